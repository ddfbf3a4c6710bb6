"""The recap's hooks."""

from civbot import hookspec
from civbot_game import Game


@hookspec(kind="collect")
async def winners_chance(game: Game) -> float | None:
    """The chance to win, from 0 to 1, that the game's winner had before it."""


@hookspec(kind="emit")
async def on_recap_due(game_id: int, waited: int) -> None:
    """The game has closed, and its recap has waited so many times for a thread."""


@hookspec(kind="emit")
async def on_recap_missed(game_id: int) -> None:
    """The game closed or changed while the recaps were off or left out."""


@hookspec(kind="call")
async def chances_settled(guild_id: int) -> bool:
    """False while `winners_chance` may still give an outdated answer. It only reads."""
