"""Writes an archive while the league goes on."""

import os
from collections.abc import Iterator
from contextlib import aclosing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from tortoise import BaseDBAsyncClient
from tortoise.transactions import in_transaction

from civbot import App, Finding, Refusal, Translator, call, locked
from civbot.maintenance import (
    CORE,
    LEDGER,
    TRANSIENT,
    applied_migrations,
    connected,
    connection,
    due_migrations,
    installed_packages,
    is_sqlite,
    prepare_folders,
    refuse_half_restored,
    sqlite_file,
    table_names,
    tortoise_config,
)
from civbot_operations import hookspecs
from civbot_operations.backup.archive import (
    MANIFEST,
    Manifest,
    Table,
    checked_archive,
    file_member,
    line_of,
    table_member,
)
from civbot_operations.backup.failures import refusing
from civbot_operations.backup.folders import change_times, files_in, league_folders
from civbot_operations.backup.rows import batches_of, columns_of, last_id_of

_ = Translator(__name__)

ATTEMPTS = 200


async def back_up(app: App, target: Path, *, overwrite: bool = False) -> Manifest:
    """The database is taken as it is: no migration is applied to it."""
    with refusing(_("The backup failed:")):
        _check_target(app, target, overwrite)
        if (file := sqlite_file(app.config)) and not file.exists():
            raise _no_league()
        if file:  # on PostgreSQL, nothing is written in the data folder
            prepare_folders(app.config)
        async with connected(tortoise_config(app)), locked("running", shared=True):
            refuse_half_restored(app)
            return await write_league(app, target)


async def write_league(app: App, target: Path) -> Manifest:
    """From the database that is connected."""
    if not (applied := await applied_migrations(connection())):
        raise _no_league()
    plugins = [*installed_packages(), *(each.plugin for each in applied)]
    missing = [str(each.text) for each in await lost_files(app)]
    with _new_archive(target) as content:
        manifest = await _write(app, content, league_folders(app.config.data_dir, plugins))
        manifest.missing = missing
        content.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def write_files(app: App, target: Path, folders: list[Path]) -> None:
    """An archive with no tables."""
    files = files_in(folders)
    manifest = Manifest(
        civbot=app.plugins[CORE].version,
        created_at=datetime.now(UTC),
        engine="",
        migrations=[],
        tables={},
        files=list(files),
    )
    with _new_archive(target) as content:
        _add_files(content, files)
        content.writestr(MANIFEST, manifest.model_dump_json(indent=1))


async def lost_files(app: App) -> list[Finding]:
    """The plugins can be asked only about a database of their own version."""
    with suppress(Refusal):  # it is newer
        if not due_migrations(app, await applied_migrations(connection())):
            return list(chain(*await call(None, hookspecs.missing_files)))
    return []


def _no_league() -> Refusal:
    return Refusal(_("There is no league to back up. Check data_dir and database.url."))


def _check_target(app: App, target: Path, overwrite: bool) -> None:
    own = [sqlite_file(app.config), *league_folders(app.config.data_dir, installed_packages())]
    if any(target.resolve().is_relative_to(path.resolve()) for path in own if path):
        raise Refusal(_("{file} is among the league's own files. Choose another.", file=target))
    if not target.parent.is_dir() or (target.exists() and not target.is_file()):
        raise Refusal(_("{file} must be a file in a folder that exists.", file=target))
    if target.exists() and not overwrite:
        raise Refusal(_("{file} already exists. Add --overwrite to replace it.", file=target))


@contextmanager
def _new_archive(target: Path) -> Iterator[ZipFile]:
    # A temporary file is private to its owner, and appears under the name verified.
    with NamedTemporaryFile(
        dir=target.parent, prefix=f"{target.name}.", suffix=".part", delete_on_close=False
    ) as file:
        with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as content:
            yield content
        file.flush()
        os.fsync(file.fileno())
        file.close()
        with checked_archive(Path(file.name)):
            pass  # it has been read back, as a restore would read it
        Path(file.name).replace(target)


async def _write(app: App, content: ZipFile, folders: list[Path]) -> Manifest:
    """Copies the files, and takes the snapshot at a moment when it has every one of them.

    A file is written before its row and removed after it, so each that a row names is there then.
    """
    for _attempt in range(ATTEMPTS):
        times, files = change_times(folders), files_in(folders)
        _add_files(content, files)
        async with in_transaction() as db:
            if not is_sqlite(db):
                await db.execute_query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                # A snapshot does not hide a change of schema, so migrations have to wait.
                await db.execute_query(f"LOCK TABLE {LEDGER} IN SHARE MODE")
            migrations = await applied_migrations(db)  # the first read fixes the snapshot
            if (change_times(folders), files_in(folders)) != (times, files):
                continue
            names = [name for name in await table_names(db) if name != LEDGER]
            return Manifest(
                civbot=app.plugins[CORE].version,
                created_at=datetime.now(UTC),
                engine=db.capabilities.dialect,
                migrations=migrations,
                tables={name: await _add_table(content, db, name) for name in names},
                files=[name for name in files if file_member(name) in content.NameToInfo],
            )
    raise Refusal(_("The data folder keeps changing. Stop CivBot, and take the backup then."))


def _add_files(content: ZipFile, files: dict[str, Path]) -> None:
    for name, path in files.items():
        if file_member(name) not in content.NameToInfo:
            with suppress(FileNotFoundError):  # removed since the listing, which is then made anew
                content.write(path, file_member(name), compresslevel=1)


async def _add_table(content: ZipFile, db: BaseDBAsyncClient, name: str) -> Table:
    columns = list(await columns_of(db, name))
    table = Table(columns=columns, rows=0, last_id=await last_id_of(db, name))
    with content.open(table_member(name), "w", force_zip64=True) as member:
        if name.endswith(TRANSIENT):
            return table
        async with aclosing(batches_of(db, name, columns)) as batches:
            async for batch in batches:
                member.write(b"".join(map(line_of, batch)))
                table.rows += len(batch)
    return table
