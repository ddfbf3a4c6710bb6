"""Opens the database, and runs the bot and the plugins' services until told to stop."""

import asyncio
import logging
import signal
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import asyncpg
from tortoise.exceptions import BaseORMException

from civbot import hookspecs
from civbot.app import App
from civbot.database import connected, sqlite_file, tortoise_config
from civbot.discord.bot import Bot, logged_in
from civbot.hooks import contributions
from civbot.hookspecs import Service
from civbot.i18n import Translator
from civbot.locks import locked
from civbot.monitoring import monitor_until
from civbot.outbox import deliver_until
from civbot.refusal import Refusal
from civbot.schema.upgrade import upgrade

_ = Translator(__name__)
log = logging.getLogger(__name__)

STOP_TIMEOUT = 10.0


@asynccontextmanager
async def open_database(app: App) -> AsyncIterator[None]:
    """Connects, and applies the migrations that are due."""
    async with AsyncExitStack() as stack:
        try:
            app.config.data_dir.mkdir(parents=True, exist_ok=True)
            if file := sqlite_file(app.config):
                file.parent.mkdir(parents=True, exist_ok=True)
            await stack.enter_async_context(connected(tortoise_config(app)))
            await upgrade(app)
        except (OSError, sqlite3.Error, asyncpg.PostgresError, BaseORMException) as error:
            raise Refusal(_("The database cannot be opened: {why}", why=error)) from error
        yield


async def serve(app: App, stop: asyncio.Event, only: str | None = None) -> None:
    """Runs until `stop` is set or a service fails. The database must be open."""
    offered = [each for _plugin, found in contributions(hookspecs.services) for each in found]
    parts = sorted({"bot", *(service.part for service in offered)})
    if only and only not in parts:
        raise Refusal(_("--only must be one of: {parts}.", parts=", ".join(parts)))
    async with locked("running", shared=True), logged_in(app) as bot:
        services = [Service("bot", bot.listen_until), Service("bot", deliver_until), *offered]
        tasks = [asyncio.ensure_future(s.run(stop)) for s in services if only in (None, s.part)]
        tasks.append(asyncio.create_task(monitor_until(stop)))
        try:
            await _until_stopped_or_failed(tasks, stop)
        finally:
            stop.set()
            app.outbox_changed.set()
            await _wind_down(tasks, bot)


async def _until_stopped_or_failed(tasks: list[asyncio.Task[None]], stop: asyncio.Event) -> None:
    def stop_if_failed(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            stop.set()

    for task in tasks:
        task.add_done_callback(stop_if_failed)
    await stop.wait()
    for task in tasks:
        if task.done():
            task.result()


async def _wind_down(tasks: list[asyncio.Task[None]], bot: Bot) -> None:
    running = [*tasks, *bot.handlers]
    _done, late = await asyncio.wait(running, timeout=STOP_TIMEOUT)
    for task in late:
        log.warning("Cancelling %r, which did not stop in time", task)
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


def stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(RuntimeError):  # Windows has no such handlers; Ctrl+C cancels the task there
            loop.add_signal_handler(number, stop.set)
    return stop
