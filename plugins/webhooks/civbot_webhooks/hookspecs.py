from typing import Any

from civbot import hookspec


@hookspec(kind="emit")
async def on_webhook_due(guild_id: int, webhook_id: int) -> None:
    """The webhook may have a message to send."""


@hookspec(kind="call")
async def season_payload(season_id: int) -> dict[str, Any] | None:
    """The season as a webhook's receiver gets it, or None if it is gone. It only reads."""
