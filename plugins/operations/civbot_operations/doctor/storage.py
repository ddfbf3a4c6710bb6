"""The disk, the database, its migrations and its outbox."""

import asyncio
import os
import shutil
from collections.abc import Callable
from contextlib import AsyncExitStack
from itertools import groupby
from pathlib import Path

from civbot import App, Delivery, Finding, Guild, Refusal, Translator, outage
from civbot.maintenance import (
    STORAGE_ERRORS,
    applied_migrations,
    apply,
    connected,
    connection,
    create_ledger,
    due_migrations,
    in_one_line,
    refuse_half_restored,
    sqlite_file,
    tortoise_config,
)
from civbot_operations.backup.folders import MB, SPARE_BYTES, files_in, league_folders

_ = Translator(__name__)

CONNECT_SECONDS = 15


def check_disk(app: App) -> Finding:
    data_dir, file = app.config.data_dir.absolute(), sqlite_file(app.config)
    homes = [_nearest(data_dir), *([_nearest(file.absolute().parent)] if file else [])]
    cure = _("Give it to the user who runs CivBot, and run the doctor as that user.")
    if not homes[0].is_dir():
        return Finding(_("{path} is not a folder.", path=homes[0]), _("Correct data_dir."))
    try:
        folders = league_folders(data_dir, app.plugins)
        used = [*homes, *folders, *files_in(folders).values(), *([file] if file else [])]
        denied = [path for path in used if path.exists() and not os.access(path, os.R_OK | os.W_OK)]
    except OSError as error:
        denied = [error.filename]
    if denied:
        return Finding(_("{path} cannot be read and written.", path=denied[0]), cure)
    free, fullest = min((shutil.disk_usage(home).free, home) for home in homes)
    # An upgrade first copies a SQLite database.
    needed = SPARE_BYTES + (file.stat().st_size if file and file.exists() else 0)
    text = _("Free on the disk of {path}: {size} MB.", path=fullest, size=free // MB)
    if free < needed:
        return Finding(text, _("Make room: {size} MB should be free.", size=needed // MB))
    return Finding(text)


def _nearest(path: Path) -> Path:
    """The path, or the folder in which it would be made."""
    return next(each for each in (path, *path.parents) if os.access(each, os.F_OK))


async def check_database(
    app: App, stack: AsyncExitStack, report: Callable[[Finding], None]
) -> bool:
    """True if the league's tables can be read. The connection is then left on the stack."""
    file = sqlite_file(app.config)
    async with AsyncExitStack() as attempt:
        try:
            refuse_half_restored(app)
            if file and not (file.exists() and file.stat().st_size):
                report(
                    Finding(_("There is no league yet. The first start makes {file}.", file=file))
                )
                return False
            await attempt.enter_async_context(connected(tortoise_config(app)))
            report(await _check_engine(file))
            if due := due_migrations(app, await applied_migrations(connection())):
                report(
                    Finding(_("Migrations that the next start applies: {count}.", count=len(due)))
                )
                return False
            report(Finding(_("Every migration is applied.")))
            for finding in await _check_deliveries():
                report(finding)
        except Refusal as refusal:
            report(Finding(_("CivBot cannot start on this database."), refusal.reason))
            return False
        except STORAGE_ERRORS as error:
            if file and outage(error) and check_disk(app).cure:
                return False  # the disk's own finding has named the cause
            cure = (
                _("Check who may use {file}. If it is damaged, restore a backup.", file=file)
                if file
                else _("Check database.url, and that PostgreSQL runs and has that database.")
            )
            report(Finding(_("The database cannot be opened: {why}", why=in_one_line(error)), cure))
            return False
        stack.push_async_exit(attempt.pop_all())
        return True


async def _check_engine(file: Path | None) -> Finding:
    if file:
        _count, [(verdict,)] = await connection().execute_query("PRAGMA quick_check(1)")
        text = _("The database is the SQLite file {file}.", file=file)
        if verdict != "ok":
            why = verdict.splitlines()[-1]
            return Finding(
                _("{file} is damaged: {why}", file=file, why=why), _("Restore a backup.")
            )
        return Finding(text)
    async with asyncio.timeout(CONNECT_SECONDS):
        [facts] = await connection().execute_query_dict(
            "SELECT current_database() AS name, current_setting('server_version') AS version, "
            "has_schema_privilege(current_schema(), 'CREATE') AS may_create"
        )
    if not facts.pop("may_create"):
        return Finding(
            _("The user in database.url may not make tables in {name}.", name=facts["name"]),
            _("Make that user the database's owner."),
        )
    return Finding(_("The database is {name}, on PostgreSQL {version}.", **facts))


async def _check_deliveries() -> list[Finding]:
    parked = await Delivery.filter(due_at=None, failures__gt=0).order_by("guild_id", "plugin", "id")
    names = dict(await Guild.filter(present=True).values_list("id", "name"))
    findings = []
    # Nobody could retry them in a server that the bot has left.
    for (guild_id, plugin), group in groupby(parked, lambda each: (each.guild_id, each.plugin)):
        if guild_id in names:
            deliveries = list(group)
            text = _(
                "{server}: parked deliveries of {plugin}: {count}. The last error: {why}",
                server=names[guild_id],
                plugin=plugin,
                count=len(deliveries),
                why=deliveries[-1].error,
            )
            findings.append(Finding(text, _("Mend the cause, then retry them in `/plugins list`.")))
    return findings or [Finding(_("No delivery is parked."))]


async def connect_to_nothing(app: App, stack: AsyncExitStack) -> None:
    """An empty league in memory, so that the other checks run with every setting's default."""
    await stack.enter_async_context(connected(tortoise_config(app, "sqlite://:memory:")))
    await create_ledger(connection())
    await apply(connection(), due_migrations(app, []))
