"""The plugin's own deliveries."""

from civbot import hookspec


@hookspec(kind="emit")
async def on_matters_changed(guild_id: int) -> None:
    """A report or a proposed suspension has come or gone."""


@hookspec(kind="emit")
async def on_report_overdue(guild_id: int) -> None:
    """A report may have had no answer for a day."""


@hookspec(kind="emit")
async def on_records_merged(guild_id: int) -> None:
    """A member may have become suspended by a merge, and still sit in a lobby."""
