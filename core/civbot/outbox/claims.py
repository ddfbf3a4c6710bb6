"""Which process runs a guild's deliveries. Two at once would double its messages."""

import secrets
from contextlib import AsyncExitStack, suppress

import asyncpg

from civbot.app import current_app
from civbot.db.connecting import sqlite_file
from civbot.db.locks import Busy, locked, own_session

# A worker holds an advisory lock on its own number while it lives. A claim is taken over only if
# its worker's lock is free, that is, if the worker has died.
_CLAIM = """
    INSERT INTO core_claim (guild_id, worker) SELECT unnest($1::bigint[]), $2
    ON CONFLICT (guild_id) DO UPDATE SET worker = $2
    WHERE pg_try_advisory_xact_lock_shared(core_claim.worker)
    RETURNING guild_id
"""


class SharedClaims:
    """On PostgreSQL, each guild goes to the first worker that has something to deliver there."""

    def __init__(self) -> None:
        self._session: asyncpg.Connection | None = None
        self._worker = 0
        self._guilds: set[int] = set()

    def holds(self, guild_id: int) -> bool:
        return bool(guild_id in self._guilds and self._session and not self._session.is_closed())

    async def take(self, guild_ids: set[int]) -> None:
        if self._session is None or self._session.is_closed():
            self._guilds, self._worker = set(), secrets.randbits(63)
            session = await own_session()
            await session.execute("SELECT pg_advisory_lock($1)", self._worker)
            self._session = session
        rows = await self._session.fetch(_CLAIM, sorted(guild_ids), self._worker)
        self._guilds.update(row["guild_id"] for row in rows)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()


class SoleClaim:
    """On SQLite, which has no row locks, one worker takes all the guilds."""

    def __init__(self) -> None:
        self._lock = AsyncExitStack()
        self._is_held = False

    def holds(self, guild_id: int) -> bool:
        return self._is_held

    async def take(self, guild_ids: set[int]) -> None:
        with suppress(Busy):
            await self._lock.enter_async_context(locked("outbox", wait=False))
            self._is_held = True

    async def aclose(self) -> None:
        await self._lock.aclose()


type Claims = SharedClaims | SoleClaim


def new_claims() -> Claims:
    return SoleClaim() if sqlite_file(current_app().config) else SharedClaims()
