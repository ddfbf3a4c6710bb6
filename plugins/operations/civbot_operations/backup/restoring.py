"""Puts an archive's league in place of what is there: all of it, or nothing."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import SecretStr
from tortoise import BaseDBAsyncClient
from tortoise.transactions import in_transaction

from civbot import App, Busy, Refusal, Translator, locked, open_database
from civbot.maintenance import (
    LEDGER,
    STORAGE_ERRORS,
    UNFINISHED_RESTORE,
    Migration,
    applied_migrations,
    apply,
    connected,
    connection,
    copy_sqlite,
    create_ledger,
    due_migrations,
    installed_packages,
    migrations_of,
    prepare_folders,
    quoted,
    sqlite_file,
    table_names,
    tortoise_config,
)
from civbot_operations.backup.archive import Archive, Manifest, checked_archive
from civbot_operations.backup.failures import refusing
from civbot_operations.backup.folders import files_in, league_folders, swapped_in
from civbot_operations.backup.ids import skip_lost_ids
from civbot_operations.backup.replaced import (
    copy_league,
    copy_remains,
    file_the_forgotten,
    retire_sqlite,
)
from civbot_operations.backup.rows import fill

_ = Translator(__name__)


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    copies: list[Path]  # of what it replaced


async def restore(
    app: App,
    source: Path,
    *,
    overwrite: bool = False,
    skip_missing: bool = False,
    keep_copy: bool = True,
) -> Restored:
    data_dir, file = app.config.data_dir, sqlite_file(app.config)
    folders = league_folders(data_dir, installed_packages())
    with checked_archive(source) as archive, refusing(_("Nothing was restored:")):
        schema = _schema_of(archive.manifest, "sqlite" if file else "postgres", skip_missing)
        prepare_folders(app.config)
        # A restore that was cut short has already made the copy, of a league that was whole.
        keep_copy = keep_copy and not (data_dir / UNFINISHED_RESTORE).exists()
        copies = await _set_aside(app, archive, folders, keep_copy) if overwrite else []
        with ExitStack() as unless_replaced:
            for copy in copies:
                unless_replaced.callback(copy.unlink)
            async with _alone(_with_draft(app, file)):
                await _check_room(file, folders, archive, overwrite)
                skip_lost_ids(archive.manifest)
                # The files change places last, and change back if the database does not commit.
                with ExitStack() as files:
                    async with _emptied(file) as db:
                        await create_ledger(db)
                        await apply(db, schema)
                        await fill(db, archive, await _tables_to_fill(db, archive, skip_missing))
                        await apply(db, due_migrations(app, list(schema)))
                        files.enter_context(swapped_in(archive, data_dir, folders))
                        unless_replaced.pop_all()
        copies += retire_sqlite(app, archive)
    async with open_database(app):
        pass  # which forgets again whoever has been forgotten since the archive's time
    return Restored(archive.manifest, copies)


async def _set_aside(
    app: App, archive: Archive, folders: list[Path], keep_copy: bool
) -> list[Path]:
    """Saves what must outlive the league that is here. Returns the copies of it."""
    file, damaged = sqlite_file(app.config), None
    with refusing(_("Nothing was restored, since no copy could be kept (see --no-copy):")):
        try:
            if not file or _has_content(file):
                async with _alone(app):
                    if await applied_migrations(connection()):
                        await file_the_forgotten(connection(), archive)
                        return await copy_league(app) if keep_copy else []
        except STORAGE_ERRORS as error:
            if keep_copy and not _is_damage(error):
                raise
            damaged = file
        has_remains = damaged or files_in(folders)
        return copy_remains(app, damaged, folders) if keep_copy and has_remains else []


def _is_damage(error: BaseException | None) -> bool:
    """Tortoise wraps some of SQLite's errors."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    is_own = code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
    return is_own or bool(error and _is_damage(error.__context__))


def _schema_of(manifest: Manifest, dialect: str, skip_missing: bool) -> dict[Migration, Path]:
    """The migrations that made the archive's tables, as they are written for this engine."""
    installed = installed_packages()
    owners = {each.plugin for each in manifest.migrations}
    owners |= {name.partition("/")[0] for name in manifest.files}
    _refuse_missing(owners - installed.keys(), skip_missing)
    known: dict[Migration, Path] = {}
    for plugin in owners & installed.keys():
        known |= migrations_of(plugin, installed[plugin], dialect)
    for each in manifest.migrations:
        if each.plugin in installed and each not in known:
            raise Refusal(
                _(
                    "The archive is newer than the code: {plugin} does not know migration "
                    "{file}. Install the newer version.",
                    plugin=each.plugin,
                    file=each.file,
                )
            )
    return {each: known[each] for each in manifest.migrations if each in known}


def _refuse_missing(names: set[str], skip_missing: bool) -> None:
    if names and not skip_missing:
        raise Refusal(
            _(
                "The archive has data whose plugin is not installed: {names}. "
                "Install it, or add --skip-missing to leave that data out.",
                names=", ".join(sorted(names)),
            )
        )


async def _tables_to_fill(db: BaseDBAsyncClient, archive: Archive, skip_missing: bool) -> list[str]:
    made = set(await table_names(db))
    _refuse_missing(archive.manifest.tables.keys() - made, skip_missing)
    return [name for name in archive.manifest.tables if name in made]


def _with_draft(app: App, file: Path | None) -> App:
    """A SQLite league is built in a draft beside it."""
    if not file:
        return app
    draft = app.config.database.model_copy(update={"url": SecretStr(f"sqlite://{_draft_of(file)}")})
    return replace(app, config=app.config.model_copy(update={"database": draft}))


@asynccontextmanager
async def _alone(app: App) -> AsyncIterator[None]:
    """Connects, and keeps other processes out."""
    try:
        async with (
            connected(tortoise_config(app)),
            locked("running", wait=False),
            locked("migrations"),
        ):
            yield
    except Busy:
        raise Refusal(_("CivBot is running on this database. Stop it first.")) from None


async def _check_room(
    file: Path | None, folders: list[Path], archive: Archive, overwrite: bool
) -> None:
    tables = [] if file else await table_names(connection())
    if tables and LEDGER not in tables:
        raise Refusal(_("The database has another program's tables. Give CivBot its own."))
    if overwrite:
        return
    if tables or (file and _has_content(file)):
        raise Refusal(_("There is a league in the database. Add --overwrite to replace it."))
    for name, path in files_in(folders).items():
        if not archive.holds(name, path):
            raise Refusal(_("{file} would be lost. Add --overwrite to go on.", file=path))


def _has_content(file: Path) -> bool:
    return file.exists() and file.stat().st_size > 0


def _emptied(file: Path | None) -> AbstractAsyncContextManager[BaseDBAsyncClient]:
    """A transaction on a database with no tables, which replaces the league's on its commit."""
    return _emptied_sqlite(file) if file else _emptied_postgres()


@asynccontextmanager
async def _emptied_postgres() -> AsyncIterator[BaseDBAsyncClient]:
    async with in_transaction() as db:
        for name in await table_names(db):
            await db.execute_query(f"DROP TABLE {quoted(name)} CASCADE")
        yield db


@asynccontextmanager
async def _emptied_sqlite(file: Path) -> AsyncIterator[BaseDBAsyncClient]:
    draft = _draft_of(file)
    _remove(draft)
    try:
        await connection().execute_query("PRAGMA foreign_keys = OFF")
        async with in_transaction() as db:
            yield db
        await connection().close()
        try:
            copy_sqlite(draft, file)
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
            _remove(file)
            draft.replace(file)
    finally:
        await connection().close()
        _remove(draft)


def _draft_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.restore.part")


def _remove(database: Path) -> None:
    for ending in ("-wal", "-shm", "-journal", ""):
        database.with_name(database.name + ending).unlink(missing_ok=True)
