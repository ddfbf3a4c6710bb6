"""The ratings' own deliveries, which other plugins may listen to as well."""

from civbot import hookspec


@hookspec
async def on_ratings_stale(guild_id: int, game_id: int | None) -> None:
    """emit: some season has to be replayed from its start, perhaps because of this game."""


@hookspec
async def on_ratings_changed(guild_id: int) -> None:
    """emit: a leaderboard of the guild may have changed."""


@hookspec
async def on_season_due(guild_id: int, season_id: int, ending: bool) -> None:
    """emit: the season may have begun or ended. Read its dates: they may have moved."""


@hookspec
async def on_ranks_due(guild_id: int) -> None:
    """emit: time has passed, so a player may have left the leaderboard for inactivity."""
