"""Tortoise's engine for PostgreSQL, with connections from `open_session`.

asyncpg's own pool starts a task to take each connection back, which costs more than half as much
as a short query. It would also read the address in another way, and undo the session's settings.
"""

import asyncio
from contextlib import suppress
from typing import Any

import asyncpg
from pydantic import SecretStr
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import TransactionContext, TransactionContextPooled
from tortoise.exceptions import TransactionManagementError

from civbot.db.postgres import open_session
from civbot.db.tables import STORAGE_ERRORS

SIZE = 10
CLOSE_SECONDS = 2


class _Pool:
    def __init__(self, address: SecretStr) -> None:
        self._address = address
        self._free = asyncio.Semaphore(SIZE)
        self._idle: list[asyncpg.Connection] = []
        self._busy: set[asyncpg.Connection] = set()

    async def acquire(self) -> asyncpg.Connection:
        await self._free.acquire()
        try:
            self._busy.add(session := self._reused() or await self._opened())
        except BaseException:
            self._free.release()
            raise
        return session

    def _reused(self) -> asyncpg.Connection | None:
        # The latest, so that few connections have to prepare and keep each statement.
        while self._idle:
            if not (session := self._idle.pop()).is_closed():
                return session
        return None

    async def _opened(self) -> asyncpg.Connection:
        return await open_session(
            self._address.get_secret_value(),
            statement_cache_size=500,  # we have more distinct queries than the default of 100
            max_cached_statement_lifetime=0,  # its timer would keep the caller's data in memory
        )

    async def release(self, session: asyncpg.Connection) -> None:
        if session not in self._busy:  # it has outlived the pool before this one
            session.terminate()
            return
        task = asyncio.current_task()
        try:
            # After a cancellation nobody knows how far the last statement got.
            if session.is_closed() or session.is_in_transaction() or (task and task.cancelling()):
                with suppress(*STORAGE_ERRORS):
                    await session.close(timeout=CLOSE_SECONDS)
            else:
                self._idle.append(session)
        finally:
            self._busy.remove(session)
            self._free.release()

    async def close(self) -> None:
        for _each in range(SIZE):
            await self._free.acquire()
        await asyncio.gather(*(each.close() for each in self._idle), return_exceptions=True)

    def terminate(self) -> None:
        for session in (*self._idle, *self._busy):
            session.terminate()


class _Transaction(TransactionContextPooled):
    async def __aenter__(self) -> Any:
        try:
            return await super().__aenter__()
        except BaseException:
            # Tortoise keeps the connection if BEGIN fails, as it does on one that died unnoticed.
            if hasattr(self, "token"):  # it has taken one
                async with self.client.acquire_connection() as session:
                    session.terminate()
                await self.__aexit__(TransactionManagementError, None, None)  # with no ROLLBACK
            raise


class _Client(AsyncpgDBClient):
    def _in_transaction(self) -> TransactionContext:
        return _Transaction(TransactionWrapper(self), self._pool_init_lock)

    async def create_pool(self, **options: Any) -> Any:
        return _Pool(options["address"])


client_class = _Client
