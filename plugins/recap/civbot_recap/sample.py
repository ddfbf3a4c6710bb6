"""Gives one of the sandbox's closed games a thread, and has its recap posted there."""

from civbot import emit, hookimpl
from civbot_game import Game, Status, change_game
from civbot_recap import hookspecs
from civbot_sandbox import SampleLeague
from civbot_saves import AttachedSave


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    async def bring_to_discord(game: Game) -> None:
        game.channel_id = league.channel_id
        await emit(league.guild_id, hookspecs.on_recap_due, game.id, 0)

    saves = AttachedSave.filter(guild_id=league.guild_id, game__status=Status.CLOSED)
    if largest := await saves.order_by("-game__size", "-game_id").first():
        await change_game(league.guild_id, largest.game_id, bring_to_discord)
