from civbot import Actor, hookimpl
from civbot_game import Game
from civbot_teams.actions import make_teams
from civbot_teams.queries import teams_of


@hookimpl
async def sequel_opening(game: Game, sequel: Game, host: Actor) -> None:
    if teams := await teams_of(game):
        await make_teams(sequel.id, host, str(teams.shape), teams.plan.method)
