"""What this process knows of the outbox without asking the database."""

import asyncio
from datetime import datetime, timedelta

type Lane = tuple[int, str]  # a guild and a plugin

# The worker reads the outbox this often and this far ahead. So it finds timers, and what other
# processes have emitted.
HORIZON = timedelta(seconds=1)


class Agenda:
    def __init__(self) -> None:
        self.due: dict[Lane, datetime] = {}
        self.is_in_doubt = True
        self.changed = asyncio.Event()

    def expect(self, lane: Lane, when: datetime) -> None:
        self.due[lane] = min(when, self.due.get(lane, when))
        self.changed.set()

    def look_again(self) -> None:
        """Has the worker read the outbox now, for a change that `expect` did not tell of."""
        self.is_in_doubt = True
        self.changed.set()
