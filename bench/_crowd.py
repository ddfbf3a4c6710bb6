"""Many tables of regulars, who together keep a set rate of interactions."""

import asyncio
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, repeat
from random import Random

from civbot_sandbox.standin import Answer, NoAnswer, StandIn
from tests.regulars import Regulars, Step, take

EXEMPT = ("/interactions/", "/webhooks/")  # from Discord's global limit
LOST_AFTER = 60.0
LOOK_EVERY = 0.2  # looking takes the same processors that the bot runs on


@dataclass
class Run:
    """What happened while the players kept one rate. Times are in seconds."""

    acknowledged: list[float] = field(default_factory=list)
    behind: list[float] = field(default_factory=list)
    lost: int = 0
    games: int = 0
    seconds: float = 0
    requests: int = 0
    exempt: int = 0  # requests by an interaction's token, after its first response
    refused: int = 0

    @property
    def rate(self) -> float:
        return len(self.acknowledged) / self.seconds

    def percentile(self, rank: int) -> float:
        return statistics.quantiles(self.acknowledged, n=100)[rank - 1]


class Crowd:
    """At even intervals a random table acts, from those whose cards show their last step."""

    def __init__(self, discord: StandIn, tables: Sequence[Regulars]) -> None:
        self.discord, self.random, self.run = discord, Random(1), Run()
        self.ready = [self._evenings(table) for table in tables]

    def _evenings(self, table: Regulars) -> Iterator[Step]:
        for _ in count():
            yield from table.evening()
            self.run.games += 1

    def only_press(self, tables: Sequence[Regulars]) -> None:
        """From now on the players press a button of their card, and wait for no change."""
        presses = (each.press_on_card for each in tables if each.card)
        self.ready = [repeat(Step("press", press)) for press in presses]

    async def spread_out(self, steps: int) -> None:
        """Brings the tables to different points of an evening, or all would finish at once."""
        some_at_once, few_at_once = asyncio.Semaphore(25), asyncio.Semaphore(4)

        async def get_ahead(evenings: Iterator[Step], by: int) -> None:
            for _ in range(by):
                step = next(evenings)
                async with few_at_once if step.name == "drop" else some_at_once:
                    await take(step)  # more saves at once would be told that the bot is busy

        ahead = [steps * n // len(self.ready) for n in range(len(self.ready))]
        await asyncio.gather(*map(get_ahead, self.ready, ahead))

    async def play(self, rate: float, interactions: int) -> Run:
        run = self.run = Run()
        self.discord.requests.clear()
        due = start = time.monotonic()
        async with asyncio.TaskGroup() as group:
            while len(run.acknowledged) < interactions and not run.lost:
                await asyncio.sleep(due - time.monotonic())
                if not self.ready:  # the rate that was reached will show it
                    due = time.monotonic() + 1 / rate
                    continue
                evenings = self.ready.pop(self.random.randrange(len(self.ready)))
                step = next(evenings)
                due += 0 if step.name == "drop" else 1 / rate  # a message is no interaction
                group.create_task(self._take(step, evenings))
            run.seconds = time.monotonic() - start
        counted = [each for each in self.discord.requests if not each.path.startswith(EXEMPT)]
        run.exempt = sum(each.path.startswith("/webhooks/") for each in self.discord.requests)
        run.requests, run.refused = len(counted), sum(each.status == 429 for each in counted)
        return run

    async def _take(self, step: Step, evenings: Iterator[Step]) -> None:
        try:
            async with asyncio.timeout(LOST_AFTER):
                answer = await step.take()
                sent_at = time.monotonic()
                if isinstance(answer, Answer):
                    sent_at = answer.sent_at
                    self.run.acknowledged.append(answer.acknowledged_at - sent_at)
                while step.is_shown and not step.is_shown():  # noqa: ASYNC110 (as a player looks)
                    await asyncio.sleep(LOOK_EVERY)
        except (NoAnswer, TimeoutError):
            self.run.lost += 1
            return
        if step.is_shown:
            self.run.behind.append(time.monotonic() - sent_at)
        self.ready.append(evenings)
