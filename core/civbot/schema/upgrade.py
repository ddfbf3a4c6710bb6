"""Brings the database up to the code, one whole migration at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from pkgutil import ModuleInfo

from aerich import Command
from aerich.migrate import Migrate
from aerich.models import Aerich
from aerich.utils import import_py_module
from tortoise import BaseDBAsyncClient, connections

from civbot.app import App
from civbot.database import model_modules, sqlite_file, tortoise_config
from civbot.i18n import Translator
from civbot.plugins import CORE
from civbot.refusal import Refusal
from civbot.schema import migration_folder

_ = Translator(__name__)
log = logging.getLogger(__name__)


class _AtomicUpgrade(Command):
    async def _upgrade(
        self,
        conn: BaseDBAsyncClient,
        version_file: str,
        fake: bool = False,
        version_module: ModuleInfo | None = None,
    ) -> None:
        assert version_module is not None
        try:
            await _run_script(conn, await import_py_module(version_module).upgrade(conn))
        except Exception as error:
            raise Refusal(
                _(
                    "Migration {file} of {plugin} failed and was undone: {why}",
                    file=version_file,
                    plugin=self.app,
                    why=error,
                )
            ) from error
        await super()._upgrade(conn, version_file, True, version_module)  # only records it
        log.debug("Applied migration %s of %s", version_file, self.app)


async def _run_script(connection: BaseDBAsyncClient, script: str) -> None:
    if connection.capabilities.dialect != "sqlite":
        if script.strip():
            await connection.execute_script(script)
        return
    # Given a whole script, SQLite's driver commits first, and a failure leaves half of it applied.
    for statement in _statements(script):
        await connection.execute_query(statement)
    if broken := await connection.execute_query_dict("PRAGMA foreign_key_check"):
        raise sqlite3.IntegrityError(f"FOREIGN KEY constraint failed in {broken[0]['table']}")


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    if statement:
        yield statement


async def upgrade(app: App) -> None:
    [connection] = connections.all()
    dialect = connection.capabilities.dialect
    config = tortoise_config(app)
    await Migrate.init(config, CORE, "", offline=True)
    await connection.execute_script(Migrate.add_model(Aerich))
    applied = set(await Aerich.all().values_list("app", "version"))

    behind = []
    for name in model_modules(app):
        Migrate.migrate_location = migration_folder(app.plugins[name], dialect)
        known = set(Migrate.get_all_version_files())
        done = {version for owner, version in applied if owner == name}
        if newer := done - known:
            raise Refusal(
                _(
                    "The database is newer than the code: {plugin} does not know migration "
                    "{file}. Install the newer version, or restore a copy of the database.",
                    plugin=name,
                    file=min(newer),
                )
            )
        if known - done:
            behind.append(name)
    if not behind:
        return

    file = sqlite_file(app.config)
    if file and applied:
        log.info("Copied the database to %s", await asyncio.to_thread(_copy, file))
    if file:
        # Rebuilding a table, SQLite's only way to alter a column, would delete its children.
        await connection.execute_query("PRAGMA foreign_keys = OFF")
    for name in behind:
        Migrate.migrate_location = migration_folder(app.plugins[name], dialect)
        await _AtomicUpgrade(config, name).upgrade()
    if file:
        await connection.execute_query("PRAGMA foreign_keys = ON")


def _copy(file: Path) -> Path:
    copy = file.with_name(f"{file.name}.before-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy
