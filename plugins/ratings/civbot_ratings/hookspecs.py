"""The ratings' own deliveries, which other plugins may listen to as well."""

from civbot import hookspec


@hookspec(kind="emit")
async def on_ratings_stale(guild_id: int, game_id: int | None) -> None:
    """Some season has to be replayed from its start, perhaps because of this game."""


@hookspec(kind="emit")
async def on_ratings_changed(guild_id: int) -> None:
    """A leaderboard of the guild may have changed."""


@hookspec(kind="emit")
async def on_podium_changed(guild_id: int, season_id: int) -> None:
    """The table or the name of a season that has ended may have changed."""


@hookspec(kind="emit")
async def on_season_due(guild_id: int, season_id: int, ending: bool) -> None:
    """The season may have begun or ended. Read its dates: they may have moved."""


@hookspec(kind="emit")
async def on_season_started(guild_id: int, season_id: int) -> None:
    """A season of some ladder has begun. It may be told again if its dates are edited."""


@hookspec(kind="emit")
async def on_season_ending(season_id: int) -> None:
    """The season may end within a week. Read its dates: they may have moved."""


@hookspec(kind="emit")
async def on_season_waiting(season_id: int) -> None:
    """The season has ended, and its podium waits for games that are still running."""


@hookspec(kind="emit")
async def on_podium_due(guild_id: int, season_id: int) -> None:
    """The games that a podium waits for may be over, or their time may have run out."""


@hookspec(kind="emit")
async def on_season_ended(guild_id: int, season_id: int) -> None:
    """A season of some ladder is over, and waits for no game: `leaderboard` has its podium.

    It is told again if the season gets another end. For a correction, `on_podium_changed` is.
    """


@hookspec(kind="emit")
async def on_ranks_due(guild_id: int) -> None:
    """Rank roles may be out of step: a player has become inactive, or a batch is still to give."""


@hookspec(kind="emit")
async def on_rank_lost(grant_id: int) -> None:
    """A player has come back to the guild without their rank's role."""


@hookspec(kind="emit")
async def on_pinned_table_due(guild_id: int) -> None:
    """The pinned leaderboard has to be posted, brought up to date, moved or removed."""


@hookspec(kind="emit")
async def on_pinned_table_aged(guild_id: int) -> None:
    """Hours have passed, in which the pinned leaderboard's names or players may have changed."""
