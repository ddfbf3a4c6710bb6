"""The schedule's timers and posts, and what it asks of the plugins that may be absent."""

from civbot import Actor, Member, hookspec
from civbot_game import CardPart, Game


@hookspec(kind="emit")
async def on_night_due(night_id: int) -> None:
    """It may be time to remind a night's players, to open its lobby, or to clear its pings away."""


@hookspec(kind="emit")
async def on_night_changed(night_id: int) -> None:
    """A game night, or who comes to it, has changed."""


@hookspec(kind="emit")
async def on_night_news(night_id: int, news: str, mark: int) -> None:
    """A night's players have to be pinged. `mark` is its number of moves, or a member's id."""


@hookspec(kind="call")
async def reserve_waiting(game: Game, member: Member) -> None:
    """A night's lobby has opened with no seat for this reserve. Refuse before you write."""


@hookspec(kind="emit")
async def on_pause_due(game_id: int) -> None:
    """It may be time for a paused game's reminder or roll call, or its evening has come."""


@hookspec(kind="emit")
async def on_pause_changed(game_id: int) -> None:
    """A game's pause, or what its message shows, has changed."""


@hookspec(kind="call")
async def night_teams() -> dict[str, int]:
    """The team games that a night can be, such as `2v2`, with their numbers of players."""


@hookspec(kind="call")
async def team_night_opening(game: Game, host: Actor, teams: str) -> None:
    """A lobby is being opened for a night that was planned as one of `night_teams`."""


@hookspec(kind="collect")
async def pause_part(game: Game) -> CardPart | None:
    """Lines and buttons for a paused game's reminder and roll call."""


@hookspec(kind="collect")
async def schedule_link(guild_id: int) -> str | None:
    """The address of the page of game nights, if a site shows this guild."""
