"""Reads saves away from the bot, in a bounded number of processes.

Each file gets a new process. That costs a tenth of a second, and in return an idle bot holds no
worker, memory goes back to the system, and a dead or killed worker leaves nothing to repair.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache

from civ5save import Reason, Save
from civ5save.worker import Reply
from civbot import Refusal, Translator, plugin_config
from civbot_saves.settings import Config

_ = Translator(__name__)
log = logging.getLogger(__name__)

MAX_MEGABYTES = 15
MAX_BYTES = MAX_MEGABYTES * 2**20
# -P keeps the working directory off the import path.
COMMAND = (sys.executable, "-P", "-m", "civ5save.worker")
# Whoever waits for a button comes first.
NICENESS = 10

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
    def __init__(self) -> None:
        super().__init__(_("Other saves are being read right now. Try again in a minute."))


async def read_save(data: bytes) -> Save:
    """Reads anyone's bytes in a worker, or raises a `Refusal` that names the cause."""
    save, _nothing = await _read(data)
    return save


async def read_and_redact(data: bytes) -> tuple[Save, bytes]:
    """The save, and its file without the private fields."""
    return await _read(data, "--redact")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(TOO_LARGE)


async def _read(data: bytes, *options: str) -> tuple[Save, bytes]:
    config = plugin_config(Config)
    async with _turn(config):
        try:
            async with asyncio.timeout(config.seconds):
                reply = await _ask_worker(data, options)
        except TimeoutError:
            raise Refusal(_("Reading this file took too long. Try again later.")) from None
    if isinstance(reply, Reason):
        raise Refusal(REASONS[reply])
    return reply


@dataclass
class _Pool:
    free: asyncio.Semaphore
    files: int = 0  # being read, or waiting


@lru_cache(maxsize=1)
def _pool(loop: asyncio.AbstractEventLoop, workers: int) -> _Pool:
    """A semaphore belongs to one loop."""
    return _Pool(asyncio.Semaphore(workers))


@asynccontextmanager
async def _turn(config: Config) -> AsyncIterator[None]:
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
            yield
        finally:
            pool.free.release()
    finally:
        pool.files -= 1


async def _ask_worker(data: bytes, options: tuple[str, ...]) -> Reply:
    worker = await asyncio.create_subprocess_exec(
        *COMMAND,
        *options,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if not name.startswith("CIVBOT_")},
        # Ctrl+C is for the bot, which lets a read finish before it stops.
        process_group=0 if os.name == "posix" else None,
    )
    try:
        _lower_priority(worker.pid)
        output, complaint = await worker.communicate(data)
    finally:
        if worker.returncode is None:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate()
    if worker.returncode:
        why = complaint.decode(errors="replace")
        log.warning("A save worker ended with code %s. %s", worker.returncode, why)
        raise Refusal(_("This file could not be read. Send it again, or try another save."))
    reply: Reply = pickle.loads(output)
    return reply


def _lower_priority(pid: int) -> None:
    """From outside, since starting Python is most of a worker's work."""
    if sys.platform != "win32":
        with suppress(OSError):  # it has ended, or the bot itself is nicer still
            os.setpriority(os.PRIO_PROCESS, pid, NICENESS)
