"""What outlives the league that a restore replaces: a copy, and who has been forgotten."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tortoise import BaseDBAsyncClient

from civbot import App, job
from civbot.maintenance import (
    COPIES_LAST,
    LEDGER,
    TRANSIENT,
    copy_name,
    quoted,
    sqlite_file,
    table_names,
)
from civbot_operations.backup.archive import Archive
from civbot_operations.backup.shelf import new_name, remove_drafts, shelved
from civbot_operations.backup.taking import write_files, write_league
from civbot_operations.forgotten import FIELDS, file_forgetting, forgetting_of, identity
from civbot_operations.models import Forgetting


async def copy_league(app: App) -> list[Path]:
    remove_drafts("before-restore")
    target = new_name("before-restore")
    await write_league(app, target)
    return [target]


def copy_remains(app: App, damaged: Path | None, folders: list[Path]) -> list[Path]:
    """With no database to read: the files, and a damaged SQLite file byte for byte."""
    copies = [new_name("before-restore")]
    write_files(app, copies[0], folders)
    if damaged:
        copy = copy_name(damaged)
        for ending in ("", "-wal"):
            if (source := Path(f"{damaged}{ending}")).exists():
                copies.append(Path(shutil.copy(source, f"{copy}{ending}")))
    return copies


def retire_sqlite(app: App, archive: Archive) -> list[Path]:
    """After a move to PostgreSQL, the file would keep everyone who is forgotten from then on.

    It becomes a copy with a short life, but only if the archive has every one of its rows.
    """
    file = app.config.data_dir / "civbot.sqlite3"
    if sqlite_file(app.config) or not file.exists():
        return []
    with suppress(sqlite3.Error, OSError):
        with closing(sqlite3.connect(file)) as database:
            names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            is_moved = all(_is_held(archive, database, name) for (name,) in names.fetchall())
        if is_moved and not Path(f"{file}-wal").exists():  # else a process still has it open
            return [file.rename(copy_name(file))]
    return []


def _is_held(archive: Archive, database: sqlite3.Connection, table: str) -> bool:
    if table == LEDGER or table.startswith("sqlite_") or table.endswith(TRANSIENT):
        return True
    if table not in archive.manifest.tables:
        return False
    held = set(map(tuple, archive.rows(table)))
    return all(row in held for row in database.execute(f"SELECT * FROM {quoted(table)}"))


@job(timedelta(hours=1))
async def sweep_replaced() -> None:
    for path, moment in shelved("before-restore").items():
        if datetime.now(UTC) - moment > COPIES_LAST:
            path.unlink(missing_ok=True)


async def file_the_forgotten(db: BaseDBAsyncClient, archive: Archive) -> None:
    """In plain SQL, since the database that is replaced may be of any version."""
    tables = await table_names(db)
    if (table := Forgetting._meta.db_table) in tables:
        for row in await db.execute_query_dict(f"SELECT {', '.join(FIELDS)} FROM {table}"):
            file_forgetting(Forgetting(**row))
    if "core_member" in tables and "core_member" in archive.manifest.tables:
        await _file_by_row(db, archive)


async def _file_by_row(db: BaseDBAsyncClient, archive: Archive) -> None:
    """For those forgotten before forgettings were noted: the archive has them in the same row."""
    now = {row["id"]: row for row in await db.execute_query_dict("SELECT * FROM core_member")}
    columns = archive.manifest.tables["core_member"].columns
    agreements, returning = [], []
    for values in archive.rows("core_member"):
        then = dict(zip(columns, values, strict=True))
        if (row := now.get(then["id"])) is None or then["forgotten"]:
            continue
        who = identity(then["user_id"], then["name"])
        if not row["forgotten"]:
            agreements.append(who == identity(row["user_id"], row["name"]))
        elif row["guild_id"] == then["guild_id"]:
            returning.append(forgetting_of(then["guild_id"], then["id"], [who]))
    if agreements and all(agreements):  # else it is another league, with others in those rows
        for forgetting in returning:
            file_forgetting(forgetting)
