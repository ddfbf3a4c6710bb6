"""Reads saves away from the bot, in a bounded number of processes and with a bounded queue."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import lru_cache

from civ5save import Reason, Save, read
from civ5save.privacy import read_redacted
from civbot import Refusal, Translator, plugin_config
from civbot_saves.processes import Processes
from civbot_saves.settings import Config

_ = Translator(__name__)

MAX_MEGABYTES = 15
MAX_BYTES = MAX_MEGABYTES * 2**20

TOO_LARGE = _("A save may be at most {size} MB.", size=MAX_MEGABYTES)
REASONS = {
    Reason.NOT_A_SAVE: _("This is not a Civilization V save."),
    Reason.CIV6: _("This is a Civilization VI save, and only Civilization V is supported."),
    Reason.REPLAY: _("This is a replay, not a save. Look for a .Civ5Save in the Saves folder."),
    Reason.PRE_BNW: _("This is not a Brave New World game."),
    Reason.CUT_SHORT: _("The save is cut short. Copy it again once the game has finished saving."),
    Reason.TOO_LARGE: _("The file unpacks to far more than any real save does."),
    Reason.DAMAGED: _("The save is damaged."),
}


class Busy(Refusal):
    """The refusal when too many saves are waiting to be read."""

    def __init__(self) -> None:
        super().__init__(_("Other saves are being read right now. Try again in a minute."))


async def read_save(data: bytes) -> Save:
    """Reads anyone's bytes in a worker, or raises a `Refusal` that names the cause."""
    async with _players_turn():
        return await _work(read, data)


async def read_and_redact(data: bytes) -> tuple[Save, bytes]:
    """The save, and its file without the private fields."""
    async with _players_turn():
        return await _work(read_redacted, data)


async def when_idle[*A, T](work: Callable[[*A], T], *arguments: *A) -> T:
    """Runs a function of `civ5save` on a stored file, once no player's file is waiting.

    Such work takes one worker at most, and no place in the players' queue.
    """
    async with _holding(_pool().background):
        await _in_time(_pool().no_players.wait())
        async with _holding(_pool().free):
            return await _work(work, *arguments)


def check_size(size: int) -> None:
    """Refuses a file of this many bytes if it is too large for a save, before it is fetched."""
    if size > MAX_BYTES:
        raise Refusal(TOO_LARGE)


async def _work[*A, T](work: Callable[[*A], T], *arguments: *A) -> T:
    try:
        async with asyncio.timeout(plugin_config(Config).seconds):
            reply = await _pool().processes.ask(work, *arguments)
    except TimeoutError:
        raise Refusal(_("Reading this file took too long. Try again later.")) from None
    if reply is None:
        raise Refusal(_("This file could not be read. Send it again, or try another save."))
    if isinstance(reply, Reason):
        raise Refusal(REASONS[reply])
    return reply


class _Pool:
    def __init__(self, workers: int) -> None:
        self.processes = Processes()
        self.free, self.background = asyncio.Semaphore(workers), asyncio.Semaphore()
        self.files = 0  # players' files that are being read, or waiting
        self.no_players = asyncio.Event()
        self.no_players.set()


def _pool() -> _Pool:
    return _pool_of(asyncio.get_running_loop(), plugin_config(Config).workers)


@lru_cache(maxsize=1)
def _pool_of(loop: asyncio.AbstractEventLoop, workers: int) -> _Pool:
    """One for each event loop, since a semaphore cannot be shared between them."""
    return _Pool(workers)


@asynccontextmanager
async def _players_turn() -> AsyncIterator[None]:
    pool, config = _pool(), plugin_config(Config)
    if pool.files >= config.workers + config.queue:
        raise Busy
    pool.files += 1
    pool.no_players.clear()
    try:
        async with _holding(pool.free):
            yield
    finally:
        pool.files -= 1
        if not pool.files:
            pool.no_players.set()


@asynccontextmanager
async def _holding(places: asyncio.Semaphore) -> AsyncIterator[None]:
    await _in_time(places.acquire())
    try:
        yield
    finally:
        places.release()


async def _in_time(wait: Awaitable[object]) -> None:
    try:
        await asyncio.wait_for(wait, plugin_config(Config).seconds)
    except TimeoutError:
        raise Busy from None
