"""Runs an import or its check in a process of its own, as the command line would.

In the bot's, a large file would slow every page and command for as long as it is read, and the
memory that it took would never go back to the system.
"""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, BinaryIO

from civbot import (
    Refusal,
    Text,
    Translator,
    compose,
    current_app,
    current_language,
    load,
    set_language,
    with_database,
)

_ = Translator(__name__)
log = logging.getLogger(__name__)

# -P keeps the working directory off the import path.
COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import answer; answer()")
NICENESS = 10

# One at a time, since the largest file takes most of a gigabyte.
_turn = asyncio.Lock()


async def apart[*A, T](work: Callable[[*A], Awaitable[T]], *arguments: *A) -> T:
    """The answer's texts come back in the current language only."""
    setting = pickle.dumps((current_app().config, current_language()))
    async with _turn:
        worker = await asyncio.create_subprocess_exec(*COMMAND, stdin=PIPE, stdout=PIPE)
        try:
            output, _errors = await worker.communicate(setting + pickle.dumps((work, arguments)))
        finally:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
    if worker.returncode:
        log.error("An import's worker ended with code %s", worker.returncode)
        raise Refusal(_("The file could not be read to its end. If it is large, split it."))
    result: T = pickle.loads(output)
    return result


class _Speaking(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        return (_said, (str(value),)) if isinstance(value, Text) else NotImplemented


def _said(words: str) -> Text:
    return compose("{words}", words=words)


def answer() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    output, sys.stdout = sys.stdout.buffer, sys.stderr  # a plugin may print
    config, language = pickle.load(sys.stdin.buffer)
    load(config)
    set_language(language)
    _work(output)


@with_database
async def _work(output: BinaryIO) -> None:
    work, arguments = pickle.load(sys.stdin.buffer)
    _Speaking(output).dump(await work(*arguments))
    output.flush()
