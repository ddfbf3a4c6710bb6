"""The hooks of the career plugin."""

from civbot import hookspec


@hookspec(kind="emit")
async def on_production_stale(game_id: int) -> None:
    """The game's save has yet to be read for what its empires produced."""


@hookspec(kind="collect")
async def career_link(guild_id: int) -> str | None:
    """The address of the career page, if a site shows this guild."""
