"""The connection, and the one way to open a transaction."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from typing import Any

from tortoise.backends.base.config_generator import expand_db_url
from tortoise.context import TortoiseContext
from tortoise.transactions import in_transaction

from civbot.app import App
from civbot.config import Config
from civbot.schema.tables import is_sqlite
from civbot.work import begin_notes, notes

# None outside a transaction.
_after_commit: ContextVar[list[Callable[[], None]] | None] = ContextVar("after", default=None)
_transactions: set[asyncio.Task[Any]] = set()


async def _leave_as_is(connection: object) -> None:
    """We set nothing on a pooled connection, and asyncpg's reset would double the round trips."""


_POOL = {
    "maxsize": 10,
    "reset": _leave_as_is,
    "statement_cache_size": 500,  # one evening runs more kinds of query than the default holds
    "max_cached_statement_lifetime": 0,  # or each would hold its first caller's data on a timer
    "max_inactive_connection_lifetime": 0,  # or each query would set and cancel a timer
}


def sqlite_file(config: Config) -> Path | None:
    """The database's file, or None on PostgreSQL."""
    url = config.database.url.get_secret_value()
    if not url:
        return config.data_dir / "civbot.sqlite3"
    return Path(url.removeprefix("sqlite://")) if url.startswith("sqlite://") else None


def model_modules(app: App) -> dict[str, list[str]]:
    return {
        name: [models.__name__]
        for name, plugin in app.plugins.items()
        if (models := plugin.module("models"))
    }


def tortoise_config(app: App, url: str | None = None) -> dict[str, Any]:
    connection: dict[str, Any]
    if url is None and (file := sqlite_file(app.config)):
        # In KB. The default 2 MB is less than a large league's indexes.
        credentials = {"file_path": str(file), "cache_size": -32768}
        connection = {"engine": "tortoise.backends.sqlite", "credentials": credentials}
    else:
        url = url or app.config.database.url.get_secret_value()
        connection = expand_db_url(url.replace("postgresql://", "postgres://", 1))
    engine = "sqlite" if connection["engine"].endswith("sqlite") else "postgres"
    if engine == "postgres":
        connection["credentials"] = _POOL | connection["credentials"]
    # Tortoise caches SQL by connection name, so one process needs a name for each engine.
    apps = {
        name: {"models": modules, "default_connection": engine}
        for name, modules in model_modules(app).items()
    }
    return {"connections": {engine: connection}, "apps": apps}


@asynccontextmanager
async def connected(config: dict[str, Any]) -> AsyncIterator[None]:
    context = TortoiseContext()
    # Global, because the tasks of nextcord, Hypercorn and pytest do not all descend from this one.
    with context:
        await context.init(config, _enable_global_fallback=True)
    try:
        yield
    finally:
        await asyncio.gather(*_transactions, return_exceptions=True)
        await context.close_connections()


def atomic[**P, T](work: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Makes a function run in a transaction: its own, or its caller's if there is one."""

    async def transact(*args: P.args, **kwargs: P.kwargs) -> T:
        callbacks: list[Callable[[], None]] = []
        _after_commit.set(callbacks)
        begin_notes()
        async with in_transaction() as connection:
            if is_sqlite(connection):
                # A write comes first, so that we wait for another process instead of failing.
                await connection.execute_query("DELETE FROM aerich WHERE 0")
            result = await work(*args, **kwargs)
            await connection.commit()  # here, for Tortoise rolls back no commit that fails
        for callback in callbacks:
            callback()
        return result

    @wraps(work)
    async def shielded(*args: P.args, **kwargs: P.kwargs) -> T:
        if inside_transaction():
            return await work(*args, **kwargs)
        # Cancelling a task while it enters a transaction hangs every later query.
        task = asyncio.create_task(transact(*args, **kwargs))
        _transactions.add(task)
        task.add_done_callback(_transactions.discard)
        try:
            return await asyncio.shield(task)
        finally:
            notes().clear()  # the transaction may have changed what the caller had read

    return shielded


def inside_transaction() -> bool:
    return _after_commit.get() is not None


def after_commit(callback: Callable[[], None]) -> None:
    """Calls it once the current transaction has committed, or at once if there is none."""
    if (callbacks := _after_commit.get()) is None:
        callback()
    else:
        callbacks.append(callback)
