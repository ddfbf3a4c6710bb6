"""The API's hooks. A plugin implements them in its `with_api` module."""

from civbot import hookspec
from civbot_api.parts import Route
from civbot_game import Game


@hookspec
def api_routes() -> list[Route]:
    """The plugin's routes under `/api/v1`. Whatever they answer, the public may read."""


@hookspec(kind="collect")
async def game_ladders(games: list[Game]) -> dict[int, str]:
    """The name of each game's ladder, by the game's id."""
