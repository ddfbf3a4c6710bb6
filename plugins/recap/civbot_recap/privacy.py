"""A recap has names in its picture, and its save is gone, so it is deleted. Records stay."""

from civbot import Member, hookimpl, id_list, outdate_posts
from civbot_game import games_naming
from civbot_recap.cog import recap_key
from civbot_saves import AttachedSave


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    games = await games_naming(await Member.get(id=member_id))
    # A save that is still here does not name them: they only moderated that game.
    kept = await AttachedSave.filter(game_id__in=id_list(games)).values_list("game_id")
    await outdate_posts(guild_id, map(recap_key, set(games) - {key for (key,) in kept}))
