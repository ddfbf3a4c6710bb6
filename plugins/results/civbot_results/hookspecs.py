"""How seasons get in and out. The `call` hooks reach plugins that are switched off too."""

from civbot import Member, Text, hookspec
from civbot_results.parts import (
    Arrival,
    Candidate,
    Forecast,
    Opening,
    Prospect,
    SeasonsOfGames,
    SeasonSpan,
)


@hookspec(kind="collect")
async def import_warning(
    guild_id: int, games: list[Candidate], spans: list[SeasonSpan], first: bool
) -> Text | None:
    """A line for the report of an import, or of its dry run, before anything is written.

    The arguments are those that `games_imported` will get.
    """


@hookspec(kind="call")
async def import_table(
    guild_id: int, games: list[Prospect], spans: list[SeasonSpan], first: bool
) -> Forecast | None:
    """The table that these games would give, for the preview of an import. It stores none.

    It is not collected, since a long history takes more time than `collect` allows.
    """


@hookspec(kind="call")
async def games_imported(
    guild_id: int, games: list[Arrival], spans: list[SeasonSpan], first: bool, import_id: int | None
) -> None:
    """These games arrived, oldest first. `first` says that the guild had no results.

    `spans` has the seasons whose dates the file gives. `import_undone` gets the same id.
    """


@hookspec(kind="call")
async def exported_seasons(guild_id: int) -> SeasonsOfGames:
    """The guild's seasons, their opening ratings, and which game is in which. It only reads."""


@hookspec(kind="call")
async def openings_imported(guild_id: int, openings: list[Opening], import_id: int) -> None:
    """An export brought opening ratings, for seasons that had none. It follows `games_imported`."""


@hookspec(kind="call")
async def import_undone(guild_id: int, import_id: int, member_ids: list[int]) -> None:
    """The import's games are gone. Those whom it added go next, unless a table points at them."""


@hookspec(kind="call")
async def link_undone(member: Member, placeholder: Member, former_ids: list[int]) -> None:
    """Give the placeholder what `merge_users` gave the member from those with these ids.

    The first of them was the placeholder's own.
    """
