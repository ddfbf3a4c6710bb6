"""Keeps an uploaded file from its preview to its import, so that the admin sends it only once.

It is in the system's temporary folder, since a backup would take it from the data folder.
"""

import re
import secrets
import shutil
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import gettempdir
from typing import IO

PREFIX = "civbot-import-"
KEPT_FOR = timedelta(hours=1)


def keep(file: IO[bytes]) -> str:
    path = Path(gettempdir(), PREFIX + secrets.token_hex(16))
    path.touch(0o600, exist_ok=False)
    with path.open("wb") as copy:
        shutil.copyfileobj(file, copy)
    return path.name


def kept(name: str) -> Path | None:
    path = Path(gettempdir(), name)
    return path if re.fullmatch(PREFIX + "[0-9a-f]{32}", name) and path.is_file() else None


def drop_old() -> None:
    for path in Path(gettempdir()).glob(PREFIX + "*"):
        with suppress(OSError):  # another process was quicker, or it is another user's
            if path.stat().st_mtime < time.time() - KEPT_FOR.total_seconds():
                path.unlink()
