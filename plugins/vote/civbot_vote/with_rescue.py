from civbot import bot_actor, hookimpl
from civbot_game import Game
from civbot_rescue import rehost


@hookimpl
async def remap_passed(game: Game) -> None:
    await rehost(game.id, bot_actor(game.guild_id))
