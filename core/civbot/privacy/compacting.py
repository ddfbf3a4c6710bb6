"""SQLite keeps what was deleted in free pages and in its log, until the file is rewritten."""

from datetime import timedelta

from civbot import hookspecs
from civbot.app import current_app
from civbot.db.connecting import sqlite_file
from civbot.models import Delivery
from civbot.outbox.emitting import emit_later

# VACUUM blocks every query, so requests within this time share one run.
DELAY = timedelta(minutes=10)


async def compact_later(guild_id: int) -> None:
    if sqlite_file(current_app().config):
        await emit_later(DELAY, guild_id, hookspecs.on_compaction_due, guild_id)


async def compact(guild_id: int) -> None:
    if not sqlite_file(current_app().config):
        return  # the league has moved to PostgreSQL since
    hooks = (hookspecs.on_user_forgotten.__name__, hookspecs.on_posts_outdated.__name__)
    if await Delivery.exists(guild_id=guild_id, hook__in=hooks, due_at__isnull=False):
        await compact_later(guild_id)
    else:
        await Delivery._meta.db.execute_script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
