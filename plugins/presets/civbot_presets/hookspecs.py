"""The hooks of the presets plugin."""

from civbot import hookspec


@hookspec(kind="emit")
async def on_terms_changed(game_id: int) -> None:
    """A game that had already started may have other settings now, or none."""
