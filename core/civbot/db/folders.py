"""The folders in which the league is written."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from civbot.config import Config
from civbot.db.connecting import sqlite_file
from civbot.i18n import Translator
from civbot.refusal import Refusal

_ = Translator(__name__)

RESERVE_BYTES = 2**20


def league_homes(config: Config) -> list[Path]:
    """The data folder, and the SQLite file's if that is another."""
    file = sqlite_file(config)
    beside = [file.parent] if file and file.name != ":memory:" else []
    return list(dict.fromkeys(path.absolute() for path in (config.data_dir, *beside)))


def prepare_folders(config: Config) -> None:
    """Makes them, for their owner alone, or refuses in a line that names what cannot be written."""
    file = sqlite_file(config)
    for home in league_homes(config):
        try:
            home.mkdir(0o700, parents=True, exist_ok=True)
            # SQLite's own words for these are "unable to open database file".
            used = [home, *(home.glob(f"{file.name}*") if file else ())]
            denied = [each for each in used if not os.access(each, os.W_OK) and each.exists()]
        except OSError as error:
            raise Refusal(
                _("The folder {folder} cannot be made: {why}.", folder=home, why=error.strerror)
            ) from None
        if denied:
            raise Refusal(
                _(
                    "{path} cannot be written to. Give it to the user who runs CivBot, "
                    "on a disk that is not read-only.",
                    path=denied[0],
                )
            )
    if file and file.name != ":memory:":
        _keep_reserve(file.with_name(f"{file.name}.reserve"))


def _keep_reserve(reserve: Path) -> None:
    """SQLite needs some room even to be read. On a full disk, this file gives it."""
    with suppress(OSError):
        free = shutil.disk_usage(reserve.parent).free
        if free < RESERVE_BYTES:
            reserve.unlink()
        elif free > 4 * RESERVE_BYTES and not reserve.exists():
            reserve.write_bytes(os.urandom(RESERVE_BYTES))  # zeros could be compressed away
