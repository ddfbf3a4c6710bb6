"""Connects Tortoise to SQLite or PostgreSQL, with the loaded plugins' models."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from pydantic import SecretStr
from tortoise.backends.base.config_generator import expand_db_url
from tortoise.context import TortoiseContext

from civbot.app import App
from civbot.config import Config
from civbot.db.postgres import refuse_shared_sessions
from civbot.db.threads import Threads
from civbot.db.transactions import finish_transactions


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
    if url is None and (file := sqlite_file(app.config)):
        # In KB. The default 2 MB is less than a large league's indexes.
        credentials = {"file_path": str(file), "cache_size": -32768, "secure_delete": "ON"}
        connection = {"engine": "tortoise.backends.sqlite", "credentials": credentials}
    elif (url := url or app.config.database.url.get_secret_value()).startswith("sqlite"):
        connection = expand_db_url(url)
    else:
        connection = {"engine": "civbot.db.pool", "credentials": {"address": SecretStr(url)}}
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
