"""A lobby whose captains are picking. The past team games are the game's own sample."""

from civbot import hookimpl
from civbot_game import create_game, join
from civbot_sandbox import SampleLeague
from civbot_teams.actions import make_teams
from civbot_teams.models import Method


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    if not league.games:
        return
    # It is full, and holds the last members, so that it gets in no visitor's way.
    host, *others = league.players[-6:]
    game_id = await create_game(host, league.channel_id)
    await make_teams(game_id, host, "3v3", Method.CAPTAINS)
    for player in others:
        await join(game_id, player)
