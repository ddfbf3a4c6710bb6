"""One backup for each day on which the bot runs, of which the latest few are kept."""

import asyncio
import logging
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from civbot import Delivery, Member, Refusal, Translator, current_app, job, plugin_config
from civbot.maintenance import sqlite_file
from civbot_operations.backup.apart import back_up_apart
from civbot_operations.backup.failures import refusing
from civbot_operations.backup.folders import MB, SPARE_BYTES, files_in, league_folders
from civbot_operations.backup.shelf import new_name, remove_drafts, shelf, shelved
from civbot_operations.backup.taking import lost_files
from civbot_operations.settings import Config

_ = Translator(__name__)
log = logging.getLogger(__name__)


@job(timedelta(hours=1), timeout=timedelta(hours=6))
async def back_up_daily() -> None:
    """The files' dates say whether one is due, since a restore resets the job's schedule."""
    keep, today = plugin_config(Config).daily_backups, datetime.now(UTC).date()
    earlier = shelved("daily")
    if not keep or any(moment.date() == today for moment in earlier.values()):
        return
    if (
        not await Member.exists()
    ):  # after a loss of data, empty backups must not replace the good ones
        return
    with refusing(_("The backup failed:")):
        target = new_name("daily")
        await asyncio.to_thread(_make_room, list(earlier))
        try:
            await back_up_apart(target)
        finally:
            remove_drafts("daily")
        await asyncio.to_thread(_remove, list(earlier)[::-1][keep - 1 :])
    log.info("The daily backup is in %s", target)
    for finding in await lost_files(current_app()):
        log.warning("The backup lacks a file. %s", finding.text.in_language("en"))


def _make_room(earlier: list[Path]) -> None:
    """Backups must not fill the league's disk. Old ones give way, but never the latest."""
    remove_drafts("daily")
    app = current_app()
    files = files_in(league_folders(app.config.data_dir, app.plugins))
    league = sum(map(_size, [*files.values(), sqlite_file(app.config)]))
    lacking = max([league, *map(_size, earlier[-1:])]) + SPARE_BYTES
    lacking -= shutil.disk_usage(shelf()).free
    if lacking > sum(map(_size, earlier[:-1])):
        raise Refusal(
            _(
                "The disk of {folder} lacks {size} MB for a backup.",
                folder=shelf(),
                size=lacking // MB + 1,
            )
        )
    for path in earlier[:-1]:
        if lacking > 0:
            lacking -= _size(path)
            path.unlink(missing_ok=True)
            log.warning("%s was deleted early, to make room for today's backup", path)


def _size(path: Path | None) -> int:
    try:
        return path.stat().st_size if path else 0
    except FileNotFoundError:
        return 0


def _remove(paths: list[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


async def last_failure() -> str | None:
    """Why the latest attempt failed, if it did."""
    failed = Delivery.filter(hook=f"{__name__}.{back_up_daily.__name__}", failures__gt=0)
    return next((each.error for each in await failed), None)
