"""When this process's worker next has something to deliver, known without a query."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

type Lane = tuple[int, str]  # a guild and a plugin

# The worker reads the outbox this often and this far ahead. So it finds timers, and what other
# processes have emitted.
HORIZON = timedelta(seconds=1)


class DueLanes:
    def __init__(self) -> None:
        self.times: dict[Lane, datetime] = {}
        self.needs_reading = True
        self.changed = asyncio.Event()


_tracked: list[DueLanes] = []  # empty in a process that has no worker


@contextmanager
def tracking_due_lanes() -> Iterator[DueLanes]:
    _tracked.append(due := DueLanes())
    try:
        yield due
    finally:
        _tracked.remove(due)


def expect(lane: Lane, when: datetime) -> None:
    """Tells the worker of a delivery that falls due before it would next read the outbox."""
    for due in _tracked:
        due.times[lane] = min(when, due.times.get(lane, when))
        due.changed.set()


def check_outbox() -> None:
    """Has this process's worker read the outbox now, as after moving the clock in a test."""
    for due in _tracked:
        due.needs_reading = True
        due.changed.set()
