"""Starts, reuses and ends the processes that read saves.

Starting one takes longer than most reads, so a worker waits a moment for another file. Then it
ends: an idle bot holds no worker, and memory goes back to the system. One that fails is not reused.
"""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from civ5save import Reason
from civ5save.worker import LENGTH

log = logging.getLogger(__name__)

# -P keeps the working directory off the import path.
COMMAND = (sys.executable, "-P", "-m", "civ5save.worker")
LINGER_SECONDS = 3.0
# Whoever waits for a button comes first.
NICENESS = 10


class Processes:
    def __init__(self) -> None:
        self._idle: dict[Process, asyncio.Task[None]] = {}

    async def ask[*A, T](self, work: Callable[[*A], T], *arguments: *A) -> T | Reason | None:
        """None if the worker died."""
        worker = self._take_idle() or await _start()
        try:
            answer = await _exchange(worker, pickle.dumps((work, arguments)))
            reply: T | Reason = pickle.loads(answer)
        except asyncio.IncompleteReadError:
            _output, complaint = await worker.communicate()
            why = complaint.decode(errors="replace")
            log.warning("A save worker ended with code %s. %s", worker.returncode, why)
            return None
        except BaseException:
            await _end(worker)
            raise
        self._idle[worker] = asyncio.create_task(self._linger(worker))
        return reply

    def _take_idle(self) -> Process | None:
        for worker in self._idle:
            if worker.returncode is None:
                self._idle.pop(worker).cancel()
                return worker
        return None

    async def _linger(self, worker: Process) -> None:
        try:
            await asyncio.sleep(LINGER_SECONDS)
        finally:  # also when the loop closes
            if self._idle.get(worker) is asyncio.current_task():
                del self._idle[worker]
                await _end(worker)


async def _start() -> Process:
    worker = await asyncio.create_subprocess_exec(
        *COMMAND,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        env={name: value for name, value in os.environ.items() if not name.startswith("CIVBOT_")},
        # Ctrl+C is for the bot, which lets a read finish before it stops.
        start_new_session=True,
    )
    if sys.platform != "win32":
        with suppress(OSError):  # it has ended, or the bot itself is nicer still
            os.setpriority(os.PRIO_PROCESS, worker.pid, NICENESS)
    return worker


async def _exchange(worker: Process, request: bytes) -> bytes:
    assert worker.stdin and worker.stdout
    if not worker.stdin.is_closing():  # uvloop would raise if the worker has died
        worker.stdin.write(request)
    [length] = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
    return await worker.stdout.readexactly(length)


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.communicate()
