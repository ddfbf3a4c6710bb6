"""The plugin's hooks. Each timer or piece of news may find that the lobby has moved on."""

from civbot import Actor, hookspec
from civbot_game import Game


@hookspec(kind="call")
async def sequel_opening(game: Game, sequel: Game, host: Actor) -> None:
    """A lobby is being opened for those whom this game left waiting. Make it alike."""


@hookspec(kind="emit")
async def on_lobby_idle(game_id: int) -> None:
    """The lobby may be about to expire."""


@hookspec(kind="emit")
async def on_lobby_short(game_id: int) -> None:
    """The lobby has lacked one or two players for a little while."""


@hookspec(kind="emit")
async def on_ready_due(game_id: int, is_final: bool) -> None:
    """The time for the ready check has run out, and with `is_final` so has a moment of grace."""


@hookspec(kind="emit")
async def on_seat_given(game_id: int, member_id: int, at: str) -> None:
    """The member got a seat from the waitlist, at this ISO 8601 time."""


@hookspec(kind="emit")
async def on_invited(game_id: int, member_ids: list[int], at: str) -> None:
    """These members were invited to the lobby, at this ISO 8601 time."""
