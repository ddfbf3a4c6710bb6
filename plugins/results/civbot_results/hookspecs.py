"""How seasons get in and out. Both hooks reach plugins that are switched off too."""

from civbot import hookspec
from civbot_results.parts import Arrival, SeasonsOfGames, SeasonSpan


@hookspec
async def games_imported(
    guild_id: int, games: list[Arrival], spans: list[SeasonSpan], first: bool
) -> None:
    """call: these games arrived, oldest first. `first` says that the guild had no results.

    `spans` has the seasons whose dates the file gives.
    """


@hookspec
async def exported_seasons(guild_id: int) -> SeasonsOfGames:
    """call: the guild's seasons, and which game is in which. It only reads."""
