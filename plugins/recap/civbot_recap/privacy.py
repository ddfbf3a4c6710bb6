"""A recap has names in its picture, and its save is gone, so it is deleted. Records stay."""

from civbot import Member, hookimpl, outdate_posts
from civbot.discord import Post
from civbot_game import games_naming, load_game
from civbot_recap.cog import recap_post
from civbot_saves import AttachedSave, attached_save


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    games = await games_naming(await Member.get(id=member_id))
    # A save that is still here does not name them: they only moderated that game.
    kept = await AttachedSave.filter(game_id__in=games).values_list("game_id")
    await outdate_posts(guild_id, (f"recap:{key}" for key in set(games) - {k for (k,) in kept}))


@hookimpl
async def revised_post(key: str) -> Post | None:
    """With its save still here, the game was corrected."""
    game = await load_game(int(key.removeprefix("recap:")))
    attached = await attached_save(game)
    return await recap_post(game, attached) if attached else None
