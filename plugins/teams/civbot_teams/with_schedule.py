from civbot import Actor, hookimpl
from civbot_game import Game
from civbot_teams.actions import make_teams
from civbot_teams.forming import SHAPES


@hookimpl
async def night_teams() -> dict[str, int]:
    return {name: shape.size for name, shape in SHAPES.items()}


@hookimpl
async def team_night_opening(game: Game, host: Actor, teams: str) -> None:
    await make_teams(game.id, host, teams)
