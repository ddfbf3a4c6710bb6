"""Two hundred servers play whole evenings against the real process, on PostgreSQL."""

import asyncio
import os
import statistics
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import asyncpg

from civbot_sandbox.standin import Answer, NoAnswer, StandIn
from tests.regulars import Regulars, Step
from tests.running import Process

SERVERS = 200
PLAYERS = 8
RATE = 40
INTERACTIONS = 20_000
TRIAL_SECONDS = 45
MAX_ACKNOWLEDGE = 0.1
MAX_BEHIND = 5.0
DISCORD_ALLOWS = 50
LOST_AFTER = 60.0
LOOK_EVERY = 0.05


@dataclass
class Run:
    """What happened while the players kept one rate."""

    acknowledged: list[float] = field(default_factory=list)
    behind: list[float] = field(default_factory=list)
    lost: int = 0
    games: int = 0
    seconds: float = 0
    requests: list[float] = field(default_factory=list)
    refused: int = 0
    cpu: float = 0

    @property
    def rate(self) -> float:
        return len(self.acknowledged) / self.seconds

    @property
    def slowest_percent(self) -> float:
        return statistics.quantiles(self.acknowledged, n=100)[-1]

    @property
    def holds(self) -> bool:
        is_quick = self.slowest_percent < MAX_ACKNOWLEDGE and max(self.behind) <= MAX_BEHIND
        return is_quick and not self.lost and not self.refused


class Crowd:
    """Lets a random table that is not waiting for its card act, at random moments."""

    def __init__(self, discord: StandIn, tables: list[Regulars]) -> None:
        self.discord, self.random = discord, Random(1)
        self.ready = [(table, table.evening()) for table in tables]
        self.run = Run()

    async def play(self, process: Process, rate: float, interactions: int) -> Run:
        run = self.run = Run(cpu=-cpu_seconds(process))
        self.discord.requests.clear()
        due = start = time.monotonic()
        async with asyncio.TaskGroup() as group:
            while len(run.acknowledged) + run.lost < interactions and not run.lost:
                due += self.random.expovariate(rate)
                await asyncio.sleep(due - time.monotonic())
                while not self.ready:  # noqa: ASYNC110 (the rate that was reached will show it)
                    await asyncio.sleep(LOOK_EVERY)
                table, steps = self.ready.pop(self.random.randrange(len(self.ready)))
                if (step := next(steps, None)) is None:
                    run.games += 1
                    step = next(steps := table.evening())
                if step.name == "drop":  # a message, which is no interaction and takes no turn
                    due -= 1 / rate
                group.create_task(
                    self._take(step, lambda seat=(table, steps): self.ready.append(seat))
                )
            run.seconds, run.cpu = time.monotonic() - start, run.cpu + cpu_seconds(process)
        counted = [r for r in self.discord.requests if not r.path.startswith(EXEMPT)]
        run.requests = sorted(request.received_at for request in counted)
        run.refused = sum(request.status == 429 for request in counted)
        return run

    async def _take(self, step: Step, then: Callable[[], None]) -> None:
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
        then()


EXEMPT = ("/interactions/", "/webhooks/")  # from Discord's global limit


def _family(process: Process) -> list[Path]:
    """The process and its workers, as Linux shows them."""
    own = Path(f"/proc/{process.child.pid}")
    children = [pid for f in own.glob("task/*/children") for pid in f.read_text().split()]
    return [own, *(Path("/proc", pid) for pid in children)]


def megabytes(process: Process, *, with_workers: bool = True) -> float:
    family = _family(process)[: None if with_workers else 1]
    pages = sum(int((each / "statm").read_text().split()[1]) for each in family)
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(process: Process) -> float:
    user, system = (_family(process)[0] / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def empty_database(server_url: str) -> AsyncIterator[str]:
    name, server = f"civbot_bench_{os.getpid()}", await asyncpg.connect(server_url)
    await server.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        await server.execute(f"DROP DATABASE {name}")
        await server.close()
