"""Reads saves away from the bot, in a bounded number of processes and with a bounded queue."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from civ5save import Reason, Save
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
    save, _nothing = await _read(data, redacting=False)
    return save


async def read_and_redact(data: bytes) -> tuple[Save, bytes]:
    """The save, and its file without the private fields."""
    return await _read(data, redacting=True)


def check_size(size: int) -> None:
    """Refuses a file of this many bytes if it is too large for a save, before it is fetched."""
    if size > MAX_BYTES:
        raise Refusal(TOO_LARGE)


async def _read(data: bytes, redacting: bool) -> tuple[Save, bytes]:
    config = plugin_config(Config)
    async with _turn(config) as processes:
        try:
            async with asyncio.timeout(config.seconds):
                reply = await processes.ask(data, redacting)
        except TimeoutError:
            raise Refusal(_("Reading this file took too long. Try again later.")) from None
    if reply is None:
        raise Refusal(_("This file could not be read. Send it again, or try another save."))
    if isinstance(reply, Reason):
        raise Refusal(REASONS[reply])
    return reply


@dataclass
class _Pool:
    free: asyncio.Semaphore
    files: int = 0  # being read, or waiting
    processes: Processes = field(default_factory=Processes)


@lru_cache(maxsize=1)
def _pool(loop: asyncio.AbstractEventLoop, workers: int) -> _Pool:
    """One for each event loop, since a semaphore cannot be shared between them."""
    return _Pool(asyncio.Semaphore(workers))


@asynccontextmanager
async def _turn(config: Config) -> AsyncIterator[Processes]:
    pool = _pool(asyncio.get_running_loop(), config.workers)
    if pool.files >= config.workers + config.queue:
        raise Busy
    pool.files += 1
    try:
        try:
            await asyncio.wait_for(pool.free.acquire(), config.seconds)
        except TimeoutError:
            raise Busy from None
        try:
            yield pool.processes
        finally:
            pool.free.release()
    finally:
        pool.files -= 1
