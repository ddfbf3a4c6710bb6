"""Connects Tortoise to SQLite or PostgreSQL, with the loaded plugins' models."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
from pydantic import SecretStr
from tortoise.backends.base.config_generator import expand_db_url
from tortoise.context import TortoiseContext

from civbot.app import App
from civbot.config import Config
from civbot.db.postgres import open_session, refuse_shared_sessions
from civbot.db.threads import Threads
from civbot.db.transactions import finish_transactions


async def _leave_as_is(connection: object) -> None:
    """asyncpg's reset would undo `open_session`'s settings, and double the round trips."""


async def _pooled_session(*_dsn: object, address: SecretStr, **_rest: object) -> asyncpg.Connection:
    """Tortoise would read the address in a way of its own, so the pool connects through this."""
    return await open_session(
        address.get_secret_value(),
        statement_cache_size=500,  # we have more distinct queries than the default of 100
        max_cached_statement_lifetime=0,  # an expiry timer would keep its caller's data in memory
    )


_POOL = {
    "maxsize": 10,
    "connect": _pooled_session,
    "reset": _leave_as_is,
    # Keepalives find a dead connection. An expiry would set and cancel a timer at each query.
    "max_inactive_connection_lifetime": 0,
}


def sqlite_file(config: Config) -> Path | None:
    """The database's file, or None on PostgreSQL."""
    url = config.database.url.get_secret_value()
    if not url:
        return config.data_dir / "civbot.sqlite3"
    return Path(url.removeprefix("sqlite://")) if url.startswith("sqlite://") else None


def model_modules(app: App) -> dict[str, list[str]]:
    """The `models` module of each loaded plugin that has one."""
    return {
        name: [models.__name__]
        for name, plugin in app.plugins.items()
        if (models := plugin.module("models"))
    }


def tortoise_config(app: App, url: str | None = None) -> dict[str, Any]:
    """Tortoise's configuration for the loaded plugins, with the league's database or `url`."""
    connection: dict[str, Any]
    credentials: dict[str, Any]
    if url is None and (file := sqlite_file(app.config)):
        # In KB. The default 2 MB is less than a large league's indexes.
        credentials = {"file_path": str(file), "cache_size": -32768, "secure_delete": "ON"}
        connection = {"engine": "tortoise.backends.sqlite", "credentials": credentials}
    elif (url := url or app.config.database.url.get_secret_value()).startswith("sqlite"):
        connection = expand_db_url(url)
    else:
        credentials = _POOL | {"address": SecretStr(url)}
        connection = {"engine": "tortoise.backends.asyncpg", "credentials": credentials}
    engine = "sqlite" if connection["engine"].endswith("sqlite") else "postgres"
    # Tortoise caches SQL by connection name, so one process needs a name for each engine.
    apps = {
        name: {"models": modules, "default_connection": engine}
        for name, modules in model_modules(app).items()
    }
    return {"connections": {engine: connection}, "apps": apps}


@asynccontextmanager
async def connected(config: dict[str, Any], *, models_only: bool = False) -> AsyncIterator[None]:
    """Connects Tortoise with a `tortoise_config`, and applies no migration.

    With `models_only`, the database need not exist.
    """
    asyncio.get_running_loop().set_default_executor(Threads())
    if not models_only and (postgres := config["connections"].get("postgres")):
        await refuse_shared_sessions(postgres["credentials"]["address"].get_secret_value())
    context = TortoiseContext()
    # Global, because the tasks of nextcord, Hypercorn and pytest do not all descend from this one.
    with context:
        await context.init(config, _enable_global_fallback=True)
    try:
        yield
    finally:
        await finish_transactions()
        await context.close_connections()
