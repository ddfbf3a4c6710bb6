"""Deliveries take turns, and give way to interactions: a card may be late, an answer may not."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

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

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        """Waits for a turn. It ends with the block, or sooner if the block is slow."""
        await self._free.acquire()
        later = asyncio.get_running_loop().call_later

        def end() -> None:
            nonlocal timer
            if timer:
                timer.cancel()
                timer = None
                self._free.release()

        def run_out(turns: int) -> None:
            nonlocal timer
            if turns < MOST_EXTENSIONS and _someone_waits():
                timer = later(TURN_SECONDS, run_out, turns + 1)
            else:
                end()

        timer: asyncio.TimerHandle | None = later(TURN_SECONDS, run_out, 1)
        try:
            yield
        finally:
            end()


def _someone_waits() -> bool:
    return any(time.monotonic() - since < ANSWER_SECONDS for since in _unanswered.values())
