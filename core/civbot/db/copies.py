"""Copies of a SQLite database. They keep whoever is forgotten later, so their life is short."""

import logging
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from civbot.app import current_app
from civbot.db.connecting import sqlite_file
from civbot.db.tables import quoted
from civbot.markers import job

log = logging.getLogger(__name__)

COPIES_LAST = timedelta(days=7)
"""How long a copy from before an upgrade or a restore is kept."""
TRANSIENT = "_transient"
"""A table whose name ends so is empty in each copy and backup: its rows must not come back."""
_STAMP = "%Y%m%d-%H%M%S"


def copy_name(file: Path) -> Path:
    """A name beside the database for a copy of it, which is deleted after `COPIES_LAST`."""
    return file.with_name(f"{file.name}.before-{datetime.now(UTC):{_STAMP}}")


def copy_sqlite(source: Path, target: Path) -> None:
    """Copies a database in one transaction on each side, so others may have either open."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA secure_delete = ON")
        for (name,) in list(new.execute("SELECT name FROM sqlite_master WHERE type = 'table'")):
            if name.endswith(TRANSIENT):
                new.execute(f"DELETE FROM {quoted(name)}")
        new.commit()


@job(timedelta(hours=1))
async def sweep_copies() -> None:
    config = current_app().config
    # A league that has moved to PostgreSQL has left its copies behind.
    file = sqlite_file(config) or config.data_dir / "civbot.sqlite3"
    ours = re.compile(rf"{re.escape(file.name)}\.before-(\d{{8}}-\d{{6}})(-wal|-shm)?")
    oldest_kept = f"{datetime.now(UTC) - COPIES_LAST:{_STAMP}}"
    for path in file.parent.glob("*.before-*"):
        if (found := ours.fullmatch(path.name)) and found[1] < oldest_kept:
            path.unlink(missing_ok=True)
            log.info("Deleted the old copy %s", path)
