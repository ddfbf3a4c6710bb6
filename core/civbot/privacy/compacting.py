"""Removes what SQLite keeps of deleted rows.

It overwrites them as they go, but its log has the earlier pages, and a page that was once split
can keep a stray copy of a row until the whole file is rewritten.
"""

import logging
from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civbot import hookspecs
from civbot.app import current_app
from civbot.db.connecting import sqlite_file
from civbot.db.sql import select_rows
from civbot.db.tables import STORAGE_ERRORS, connection
from civbot.models import Delivery
from civbot.outbox.emitting import emit_later

log = logging.getLogger(__name__)

# Requests within this time share one run.
DELAY = timedelta(minutes=10)
# A rewrite stops every query, so a file that takes over a moment waits for the next start.
LARGEST_AT_ONCE = 8 * 2**20
_EMPTY_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"


async def compact_later(guild_id: int) -> None:
    if sqlite_file(current_app().config):
        await emit_later(DELAY, guild_id, hookspecs.on_compaction_due, guild_id)


async def compact(guild_id: int) -> None:
    if not sqlite_file(current_app().config):
        return  # the league has moved to PostgreSQL since
    hooks = (hookspecs.on_user_forgotten.__name__, hookspecs.on_posts_outdated.__name__)
    plugins_work = Q(due_at__lte=datetime.now(UTC), hook__not=hookspecs.on_compaction_due.__name__)
    unfinished = Q(hook__in=hooks, due_at__isnull=False) | plugins_work
    if await Delivery.exists(unfinished, guild_id=guild_id):
        await compact_later(guild_id)
    elif await _pragma("page_count") * await _pragma("page_size") <= LARGEST_AT_ONCE:
        await _rewrite()
    else:
        await connection().execute_script(f"PRAGMA user_version = 1; {_EMPTY_LOG}")


async def compact_if_owed() -> None:
    """Before anything is served. The file's `user_version` says that a rewrite was put off."""
    if sqlite_file(current_app().config) and await _pragma("user_version"):
        try:
            await _rewrite()
        except STORAGE_ERRORS as error:  # it needs room for a second copy
            log.warning("The database file will be rewritten at the next start: %s", error)


async def _rewrite() -> None:
    await connection().execute_script(f"VACUUM; PRAGMA user_version = 0; {_EMPTY_LOG}")


async def _pragma(name: str) -> int:
    [(value,)] = await select_rows(f"PRAGMA {name}")
    return int(value)
