"""The plugin stores nothing but its posts, which name players."""

from civbot import Member, hookimpl, id_list, outdate_posts
from civbot.discord import shown_keys
from civbot_game import Game, played_by


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    keys = await shown_keys("rescue:")
    games = Game.filter(guild_id=guild_id, id__in=id_list(int(key.split(":")[1]) for key in keys))
    own = {str(game.id) for game in await played_by(games, await Member.get(id=member_id))}
    await outdate_posts(guild_id, [key for key in keys if key.split(":")[1] in own])
