"""Keeps an uploaded file from its preview to its import, so that the admin sends it only once.

It is in the system's temporary folder, since a backup would take it from the data folder.
"""

import re
import secrets
import shutil
import time
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from typing import IO

from civbot import Refusal, Translator, current_app

_ = Translator(__name__)

PREFIX = "civbot-import-"
KEPT_FOR = timedelta(hours=1)
GONE = _("The file was kept for an hour. Choose it again.")


def _own_prefix() -> str:
    """Other bots on this machine share the folder, and each must leave the others' files alone."""
    home = bytes(current_app().config.data_dir.resolve())
    return f"{PREFIX}{sha256(home).hexdigest()[:8]}-"


def keep(file: IO[bytes]) -> str:
    path = Path(gettempdir(), _own_prefix() + secrets.token_hex(16))
    path.touch(0o600, exist_ok=False)
    with path.open("wb") as copy:
        shutil.copyfileobj(file, copy)
    return path.name


def kept(name: str) -> Path | None:
    path = Path(gettempdir(), name)
    return path if re.fullmatch(_own_prefix() + "[0-9a-f]{32}", name) and path.is_file() else None


def content(file: Path) -> bytes:
    """A file may go while it waits its turn, as when it was imported from another tab."""
    try:
        return file.read_bytes()
    except FileNotFoundError:
        raise Refusal(GONE) from None


def drop_old() -> None:
    for path in Path(gettempdir()).glob(_own_prefix() + "*"):
        with suppress(OSError):  # another process was quicker, or it is another user's
            if path.stat().st_mtime < time.time() - KEPT_FOR.total_seconds():
                path.unlink()
