"""Background work gives way to answers, since a card may be late and an answer may not."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# For each query, so that a steady stream of answers slows the rest but never stops it.
LONGEST_WAIT = 0.04

_gives_way: ContextVar[bool] = ContextVar("gives_way", default=False)
_own: ContextVar[asyncio.Future[None] | None] = ContextVar("answer", default=None)
_answers: set[asyncio.Future[None]] = set()


@contextmanager
def answering() -> Iterator[None]:
    """Marks work that a person is waiting for."""
    done = asyncio.get_running_loop().create_future()
    _answers.add(done)
    _own.set(done)
    # An answer that takes longer is waiting for Discord or a file, and needs no processor.
    expiry = done.get_loop().call_later(2 * LONGEST_WAIT, _answers.discard, done)
    try:
        yield
    finally:
        expiry.cancel()
        _finish(done)


def _finish(answer: asyncio.Future[None]) -> None:
    _answers.discard(answer)
    if not answer.done():
        answer.set_result(None)


def is_answering() -> bool:
    return bool(_answers)


def give_way() -> None:
    """From now on the current task, and those that it starts, are background work."""
    if answer := _own.get():
        _finish(answer)
    _gives_way.set(True)


async def let_answers_pass() -> None:
    if _answers and _gives_way.get():
        await asyncio.wait(_answers, timeout=LONGEST_WAIT)
