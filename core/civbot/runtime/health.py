"""What `/healthz` answers."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryFile

from civbot.app import current_app
from civbot.db.folders import league_homes
from civbot.models import Guild
from civbot.work.outages import postgres_refuses_writes

HEALTH_TIMEOUT = 5.0
TRIAL_BYTES = 2**16


async def health() -> tuple[str, int]:
    """What `/healthz` answers: a text and an HTTP status.

    Discord is left out, since restarting us would not cure its outage.
    """
    try:
        async with asyncio.timeout(HEALTH_TIMEOUT):
            await Guild.exists()
    except Exception:
        return "the database is not answering", 503
    try:
        for folder in league_homes(current_app().config):
            _try_writing(folder)
    except OSError as error:
        return f"the disk is full or cannot be written to ({error.strerror})", 503
    if postgres_refuses_writes():
        return "the database's disk is full or cannot be written to", 503
    return "ok", 200


def _try_writing(folder: Path) -> None:
    """Free space would not show a quota or a read-only disk. The bytes never leave the cache."""
    with TemporaryFile(dir=folder) as file:
        file.write(os.urandom(TRIAL_BYTES))
