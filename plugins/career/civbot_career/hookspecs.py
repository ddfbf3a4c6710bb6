"""The hooks of the career plugin."""

from civbot import hookspec


@hookspec
async def on_production_stale(game_id: int) -> None:
    """emit: the game's save has yet to be read for what its empires produced."""


@hookspec
async def career_link(guild_id: int) -> str | None:
    """collect: the address of the career page, if a site shows this guild."""
