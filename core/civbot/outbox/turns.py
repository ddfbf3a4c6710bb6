"""Deliveries take turns, and give way to interactions: a card may be late, an answer may not."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

TURNS_AT_ONCE = 2
# A delivery that takes longer is waiting for Discord, so the next may begin.
TURN_SECONDS = 0.025
# While people wait a turn is extended, but only so often, or deliveries could stop altogether.
MOST_EXTENSIONS = 20
# An answer that takes longer is waiting for Discord or a file, and needs no processor.
ANSWER_SECONDS = 0.08

_unanswered: dict[int, float] = {}  # when each interaction arrived, by its id


@contextmanager
def answering(interaction_id: int) -> Iterator[None]:
    """Marks work that a person is waiting for, until the block ends or `answered` is called."""
    _unanswered[interaction_id] = time.monotonic()
    try:
        yield
    finally:
        answered(interaction_id)


def answered(interaction_id: int) -> None:
    _unanswered.pop(interaction_id, None)


class Turns:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(TURNS_AT_ONCE)

    async def take(self) -> "closing[_Turn]":
        """Waits for a turn. It ends with its `with` block, or sooner if the block is slow."""
        await self._free.acquire()
        return closing(_Turn(self._free))


class _Turn:
    def __init__(self, held: asyncio.Semaphore) -> None:
        self._held: asyncio.Semaphore | None = held
        self._extend(1)

    def _extend(self, times: int) -> None:
        self._timer = asyncio.get_running_loop().call_later(TURN_SECONDS, self._run_out, times)

    def _run_out(self, times: int) -> None:
        is_awaited = any(time.monotonic() - at < ANSWER_SECONDS for at in _unanswered.values())
        if is_awaited and times < MOST_EXTENSIONS:
            self._extend(times + 1)
        else:
            self.close()

    def close(self) -> None:
        if self._held:
            self._timer.cancel()
            self._held.release()
            self._held = None
