"""The hooks of the swap plugin."""

from civbot import hookspec
from civbot_game import Game, Seat


@hookspec(kind="call")
async def swap_asked(game: Game, first: Seat, second: Seat) -> None:
    """One of these seats' players asks for the swap, or agrees. Raise `Refusal` to prevent it."""


@hookspec(kind="call")
async def slots_swapped(game: Game) -> None:
    """Two players have exchanged their seats, which have lost their nations."""
