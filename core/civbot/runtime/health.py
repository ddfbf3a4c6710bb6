"""What `/healthz` answers."""

import asyncio

from civbot.models import Guild

HEALTH_TIMEOUT = 5.0


async def health() -> tuple[str, int]:
    """A text and an HTTP status. Discord is left out: restarting us would not cure its outage."""
    try:
        async with asyncio.timeout(HEALTH_TIMEOUT):
            await Guild.exists()
    except Exception:
        return "the database is not answering", 503
    return "ok", 200
