"""Named locks between all the processes of one database. A lock ends with its process."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    suppress,
)
from pathlib import Path

import asyncpg

from civbot.app import current_app
from civbot.db.connecting import sqlite_file
from civbot.db.postgres import open_session

RETAKE_SECONDS = 2


class Busy(Exception):
    """Someone else holds the lock."""


def locked(
    name: str, *, shared: bool = False, wait: bool = True
) -> AbstractAsyncContextManager[None]:
    """Holds a named lock across all processes, in an `async with`.

    Any number may hold it `shared`, or one alone. Without `wait` it may raise `Busy`.
    """
    config = current_app().config
    if file := sqlite_file(config):
        if file.name == ":memory:":  # it is in no folder, and the current one is not ours
            file = config.data_dir / "memory"
        return _file_lock(file.with_name(f"{file.name}.{name}.lock"), shared, wait)
    return _advisory_lock(name, shared, wait)


@asynccontextmanager
async def _file_lock(path: Path, shared: bool, wait: bool) -> AsyncIterator[None]:
    # Only here, since it installs an audit hook, which slows the whole process.
    from filelock import AsyncReadWriteLock, Timeout

    lock = AsyncReadWriteLock(path, blocking=wait, is_singleton=False)
    try:
        try:
            await (lock.acquire_read() if shared else lock.acquire_write())
        except Timeout:
            raise Busy(path.name) from None
        yield
    finally:
        await lock.close()


@asynccontextmanager
async def _advisory_lock(name: str, shared: bool, wait: bool) -> AsyncIterator[None]:
    key = int.from_bytes(hashlib.sha256(f"civbot:{name}".encode()).digest()[:8], signed=True)
    function = f"pg_{'' if wait else 'try_'}advisory_lock{'_shared' if shared else ''}"
    take = f"SELECT {function}({key})"
    async with AsyncExitStack() as stack:
        session = await own_session()
        stack.push_async_callback(session.close)
        if await session.fetchval(take) is False:
            raise Busy(name)
        if shared:
            stack.callback(asyncio.create_task(_retake(take, session, stack)).cancel)
        yield


async def _retake(take: str, session: asyncpg.Connection, stack: AsyncExitStack) -> None:
    """A shared lock is held for months, so it has to outlast restarts of the server."""
    while True:
        await asyncio.sleep(RETAKE_SECONDS)
        if session.is_closed():
            with suppress(OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
                session = await own_session()
                stack.push_async_callback(session.close)
                await session.execute(take)


async def own_session() -> asyncpg.Connection:
    """A PostgreSQL connection outside the pool, which would drop its locks on taking it back."""
    return await open_session(current_app().config.database.url.get_secret_value())
