"""A tournament's own events, and what it asks of the plugins that may be absent."""

from civbot import Words, hookspec
from civbot_tournament.seeding import Ranking


@hookspec(kind="emit")
async def on_tournament_due(guild_id: int, tournament_id: int) -> None:
    """One of a tournament's games or entrants has changed, and its rounds have to follow."""


@hookspec(kind="emit")
async def on_tournament_changed(tournament_id: int) -> None:
    """A tournament's list, rounds or champion may have changed."""


@hookspec(kind="call")
async def tournament_ranking(guild_id: int, ladder: str | None, season: str | None) -> Ranking:
    """The table that an admin named, or a `Refusal`. `season` may be an earlier answer's `key`."""


@hookspec(kind="collect")
async def ranking_choices(
    guild_id: int, ladder: str | None, seasons: bool
) -> list[tuple[Words, str]]:
    """Labels and values to suggest: the ladders, or with `seasons` that ladder's seasons."""


@hookspec(kind="collect")
async def tournament_link(guild_id: int, tournament_id: int) -> str | None:
    """The address of a tournament's page, if a site shows this guild."""
