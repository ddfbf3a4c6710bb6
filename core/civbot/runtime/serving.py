"""Opens the database, and runs the bot and the plugins' services until told to stop."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from civbot import hookspecs
from civbot.app import App
from civbot.db.connecting import connected, tortoise_config
from civbot.db.folders import prepare_folders
from civbot.db.locks import locked
from civbot.db.postgres import warn_of_unbound_channel
from civbot.db.tables import STORAGE_ERRORS, in_one_line
from civbot.db.upgrade import upgrade
from civbot.discord.connection.bot import Bot
from civbot.discord.connection.opening import opened
from civbot.guilds.actions import announce_loaded_plugins, drop_unfit_moderator_roles
from civbot.i18n import Translator
from civbot.outbox.due import check_outbox
from civbot.outbox.jobs import INSTALLATION, schedule_jobs
from civbot.outbox.worker import deliver_until
from civbot.plugins.hooks import call, contributions
from civbot.plugins.loading import replaced_plugins
from civbot.privacy.compacting import compact_if_owed
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)

STOP_TIMEOUT = 10.0


@asynccontextmanager
async def open_database(app: App) -> AsyncIterator[None]:
    """Connects, applies the migrations that are due, and has returning plugins catch up."""
    prepare_folders(app.config)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(connected(tortoise_config(app)))
            await upgrade(app)
            await announce_loaded_plugins()
            await drop_unfit_moderator_roles()
            await call(None, hookspecs.database_opened)
        except STORAGE_ERRORS as error:
            why = in_one_line(error)
            raise Refusal(_("The database cannot be opened: {why}", why=why)) from error
        yield


async def serve(app: App, stop: asyncio.Event, only: str | None = None) -> None:
    """Runs the bot and the services until `stop` is set or one fails. The database must be open."""
    offered = [each for _plugin, found in contributions(hookspecs.services) for each in found]
    parts = sorted({"bot", *(service.part for service in offered if service.part)})
    if only and only not in parts:
        raise Refusal(_("--only must be one of: {parts}.", parts=", ".join(parts)))
    for name, distribution in replaced_plugins().items():
        log.warning("The plugin %s comes from %s, in place of the bundled one", name, distribution)
    warn_of_unbound_channel(app.config.database.url.get_secret_value())
    async with locked("running", shared=True), opened(app) as bot:
        if only in (None, "bot"):
            await compact_if_owed()
            await bot.presence.record()  # a crash leaves `listening` set, and timers read it
            await schedule_jobs(INSTALLATION)
        work = [_cancelled_on_stop(bot.watch_token(), stop)]
        if only in (None, "bot"):
            work += [
                _cancelled_on_stop(bot.stay_connected(), stop),
                bot.presence.keep_recording(),
                deliver_until(stop),
            ]
        tasks = [asyncio.create_task(each) for each in work]
        wanted = [each for each in offered if not only or each.part in (None, only)]
        tasks += [asyncio.ensure_future(each.run(stop)) for each in wanted]
        try:
            await _until_stopped_or_failed(tasks, stop)
        finally:
            stop.set()
            check_outbox()  # wakes the worker, which then sees `stop`
            await _wind_down(tasks, bot)


async def _cancelled_on_stop(work: Coroutine[Any, Any, None], stop: asyncio.Event) -> None:
    """For work that would never end by itself."""
    task, stopped = asyncio.create_task(work), asyncio.create_task(stop.wait())
    await asyncio.wait([task, stopped], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    task.cancel()
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()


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
    def running() -> list[asyncio.Task[Any]]:
        # Until the gateway has closed, more handlers may begin.
        return [task for task in (*tasks, *bot.handlers) if not task.done()]

    with suppress(TimeoutError):
        async with asyncio.timeout(STOP_TIMEOUT):
            while running():
                await asyncio.wait(running())
    if late := running():
        log.warning("Tasks that did not stop in time are cancelled: %d", len(late))
        for task in late:
            log.debug("Cancelling %r", task)
            task.cancel()
    await asyncio.gather(*tasks, *late, return_exceptions=True)


def stop_on_signals() -> asyncio.Event:
    """An event that is set when the process is asked to stop, to give to `serve`."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(RuntimeError):  # Windows has no such handlers; Ctrl+C cancels the task there
            loop.add_signal_handler(number, stop.set)
    return stop
