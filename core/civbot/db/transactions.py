"""The one way to open a transaction."""

import asyncio
import errno
import os
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import ContextVar
from functools import wraps
from typing import Any

from tortoise.transactions import in_transaction

from civbot.db.tables import is_sqlite
from civbot.work.context import note_guild
from civbot.work.notes import Notes, begin_notes, clear_notes, notes

# None outside a transaction.
_after_commit: ContextVar[list[Callable[[], None]] | None] = ContextVar("after", default=None)
_transactions: set[asyncio.Task[Any]] = set()


def atomic[**P, T](work: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Makes a function run in a transaction: its own, or its caller's if there is one."""

    async def transact(*args: P.args, **kwargs: P.kwargs) -> tuple[T, Notes]:
        callbacks: list[Callable[[], None]] = []
        _after_commit.set(callbacks)
        begin_notes()
        async with in_transaction() as connection:
            if is_sqlite(connection):
                # Takes the write lock now. Asking for it after a read fails instead of waiting.
                await connection.execute_query("DELETE FROM aerich WHERE 0")
            result = await work(*args, **kwargs)
            await connection.commit()  # inside the block, so that a failed commit is rolled back
        for callback in callbacks:
            callback()
        return result, notes()

    @wraps(work)
    async def shielded(*args: P.args, **kwargs: P.kwargs) -> T:
        if inside_transaction():
            return await work(*args, **kwargs)
        if notes().disk_is_full:  # it would fail less clearly, on a member who has no row
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        # Cancelling a task while it enters a transaction hangs every later query.
        task = asyncio.create_task(transact(*args, **kwargs))
        _transactions.add(task)
        task.add_done_callback(_transactions.discard)
        try:
            result, read = await asyncio.shield(task)
        finally:
            clear_notes()  # the transaction may have changed what the caller had read
        for guild in read.guilds.values():  # as the transaction has left it
            note_guild(guild)
        return result

    return shielded


def inside_transaction() -> bool:
    return _after_commit.get() is not None


def after_commit(callback: Callable[[], None]) -> None:
    """Calls it once the current transaction has committed, or at once if there is none."""
    if (callbacks := _after_commit.get()) is None:
        callback()
    else:
        callbacks.append(callback)


async def finish_transactions() -> None:
    await asyncio.gather(*_transactions, return_exceptions=True)
