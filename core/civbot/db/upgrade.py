"""Brings the database up to the code: all the migrations that are due, or none."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tortoise import BaseDBAsyncClient
from tortoise.transactions import in_transaction

from civbot.app import App
from civbot.db.connecting import sqlite_file
from civbot.db.copies import COPIES_LAST, copy_name, copy_sqlite
from civbot.db.locks import locked
from civbot.db.migrations import Migration, migrations_of
from civbot.db.tables import check_foreign_keys, connection, is_sqlite, table_names
from civbot.i18n import Translator
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)

LEDGER = "aerich"
"""The table of applied migrations. It is aerich's, but aerich itself is too slow to start."""
UNFINISHED_RESTORE = "restore-unfinished"
"""A file that is in the data folder only while a restore is putting the league in place."""


async def upgrade(app: App) -> None:
    # Before the first query, since two processes cannot both turn a new SQLite file to WAL.
    async with locked("migrations"):
        refuse_half_restored(app)
        db = connection()
        applied = await applied_migrations(db)
        if not (due := due_migrations(app, applied)):
            return
        file = sqlite_file(app.config)
        copy = copy_name(file) if file else None
        try:
            if file and copy and applied:
                await asyncio.to_thread(copy_sqlite, file, copy)
            await _apply_together(db, due)
        except Exception:
            if copy:  # not needed, and a service in a restart loop would fill the disk
                copy.unlink(missing_ok=True)
            raise
        if copy and applied:
            log.info(
                "The database from before the upgrade is in %s for %d days", copy, COPIES_LAST.days
            )


def refuse_half_restored(app: App) -> None:
    """Refuses if a restore was cut short in this data folder."""
    if (app.config.data_dir / UNFINISHED_RESTORE).exists():
        raise Refusal(_("A restore was cut short. Run `civbot restore --overwrite` again."))


async def applied_migrations(db: BaseDBAsyncClient) -> list[Migration]:
    """The migrations that the database has had, in the order in which they were applied."""
    if LEDGER not in await table_names(db):
        return []
    rows = await db.execute_query_dict(f"SELECT app, version FROM {LEDGER} ORDER BY id")
    return [Migration(row["app"], row["version"]) for row in rows]


def due_migrations(app: App, applied: list[Migration]) -> dict[Migration, Path]:
    """The loaded plugins' migrations that are yet to run. It refuses a newer database."""
    dialect = connection().capabilities.dialect
    known: dict[Migration, Path] = {}
    for name, plugin in app.plugins.items():
        known |= migrations_of(name, plugin.package.__name__, dialect)
    for each in applied:
        if each.plugin in app.plugins and each not in known:
            raise Refusal(
                _(
                    "The database is newer than the code: {plugin} does not know migration "
                    "{file}. Install the newer version, or restore a copy of the database.",
                    plugin=each.plugin,
                    file=each.file,
                )
            )
    return {each: path for each, path in known.items() if each not in applied}


async def _apply_together(db: BaseDBAsyncClient, due: dict[Migration, Path]) -> None:
    """One transaction, so that the version from before still runs after a failure."""
    await create_ledger(db)
    if is_sqlite(db):
        # Rebuilding a table, SQLite's only way to alter a column, would delete its children.
        await db.execute_query("PRAGMA foreign_keys = OFF")
    async with in_transaction() as transaction:
        await apply(transaction, due)
    if is_sqlite(db):
        await db.execute_query("PRAGMA foreign_keys = ON")


async def create_ledger(db: BaseDBAsyncClient) -> None:
    """Creates the table of applied migrations, unless it is there."""
    key, json = ("INTEGER", "JSON") if is_sqlite(db) else ("SERIAL", "JSONB")
    await db.execute_query(
        f"CREATE TABLE IF NOT EXISTS {LEDGER} (id {key} PRIMARY KEY, "
        f"version VARCHAR(255) NOT NULL, app VARCHAR(100) NOT NULL, content {json} NOT NULL)"
    )


async def apply(db: BaseDBAsyncClient, migrations: dict[Migration, Path]) -> None:
    """Runs and records the migrations in the caller's transaction."""
    marks = "?, ?" if is_sqlite(db) else "$1, $2"
    for each, path in migrations.items():
        try:
            # The record is first: SQLite waits for another writer only before anything is read.
            await db.execute_query(
                f"INSERT INTO {LEDGER} (app, version, content) VALUES ({marks}, '{{}}')", [*each]
            )
            await _run_script(db, await _read(path)["upgrade"](db))
        except Exception as error:
            raise Refusal(
                _(
                    "Migration {file} of {plugin} failed and was undone: {why}",
                    file=each.file,
                    plugin=each.plugin,
                    why=error,
                )
            ) from error
        log.debug("Applied migration %s of %s", each.file, each.plugin)


def _read(path: Path) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": path.stem, "__file__": str(path)}
    exec(compile(path.read_bytes(), path, "exec"), names)
    return names


async def _run_script(db: BaseDBAsyncClient, script: str) -> None:
    if not is_sqlite(db):
        if script.strip():
            await db.execute_script(script)
        return
    # Given a whole script, SQLite's driver commits first, and a failure leaves half of it applied.
    for statement in _statements(script):
        await db.execute_query(statement)
    await check_foreign_keys(db)


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    if statement:
        yield statement
