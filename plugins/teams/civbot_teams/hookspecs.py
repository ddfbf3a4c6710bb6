"""What the plugin asks of the ratings, which may be absent."""

from civbot import hookspec
from civbot_game import Game


@hookspec(kind="call")
async def seat_strengths(game: Game) -> list[float]:
    """How strong each seat's player is, in the seats' order. It only reads."""


@hookspec(kind="collect")
async def chances_of_sides(game: Game) -> dict[int, float] | None:
    """Each side's chance to win, from 0 to 1."""
