"""Times the answer to a button while ten real saves are being read and attached."""

import asyncio
import gc
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import civ5save
from civbot_game import cancel
from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing import League
from tests.evening import Table, started

SAVES = Path(__file__).resolve().parents[2] / "shared" / "data" / "saves"
AT_ONCE = 10
ROUNDS = 4
IDLE_SECONDS = 5
PRESS_EVERY = 0.1
MAX_MILLISECONDS = 100


def multiplayer_saves() -> list[tuple[int, bytes]]:
    """The largest files that a lobby can seat, each with its number of people."""
    paths = [path for kind in ("bnw", "lekmod", "edited") for path in SAVES.glob(f"{kind}*")]
    files = sorted((path.read_bytes() for path in paths), key=len, reverse=True)
    counted = [(len(civ5save.read(data).people), data) for data in files]
    return [(people, data) for people, data in counted if people > 1][:AT_ONCE]


async def press_until(done: asyncio.Future[Any], table: Table) -> list[float]:
    """Presses at a steady rate, so that a stall is met by as many presses as it deserves."""
    card = table.card

    async def press() -> float:
        start = time.perf_counter()
        await table.host.press(card, f"game:menu:{table.id}")
        return (time.perf_counter() - start) * 1000

    presses = []
    while not done.done():
        presses.append(asyncio.create_task(press()))
        await asyncio.sleep(PRESS_EVERY)
    return await asyncio.gather(*presses)


async def by_thread(table: Table, data: bytes) -> None:
    message = await table.host.drop(table.thread, "a.Civ5Save", data)
    await answered(lambda: "".join(m.text for m in table.thread.messages if m.reply_to is message))


async def by_command(table: Table, data: bytes) -> None:
    answer = await table.host.command("save", where=table.thread, file=("a.Civ5Save", data))
    await answered(lambda: answer.text)


async def answered(text: Callable[[], str]) -> None:
    while not text():  # noqa: ASYNC110 (watching every change would cost more than it saves)
        await asyncio.sleep(0.1)
    if "Save refused" in text():  # it may not have been read at all
        raise SystemExit(text())


async def at_once() -> None:
    """In place of `settle`: a press returns with its answer, whatever else the bot is doing."""


async def measure(league: League, saves: list[tuple[int, bytes]]) -> list[tuple[str, str, str]]:
    bystanders = await started(league, 4)
    gc.freeze()  # as the `civbot` command does
    league.discord.settle = at_once
    idle = await press_until(asyncio.create_task(asyncio.sleep(IDLE_SECONDS)), bystanders)
    rows = [("Button with no saves, 99th perc.", percentile(idle, 99), "")]
    for door, upload in (("in threads", by_thread), ("by /save", by_command)):
        presses, durations = [], []
        for _ in range(ROUNDS):
            league.discord.settle = league.settle
            tables = [await started(league, people) for people, _data in saves]
            league.discord.settle, start = at_once, time.perf_counter()
            uploads = asyncio.gather(*map(upload, tables, (data for _people, data in saves)))
            presses += await press_until(uploads, bystanders)
            await uploads
            durations.append(time.perf_counter() - start)
            for table in tables:  # frees the maps for the next round
                await cancel(table.id, await league.actor(table.host))
        rows += [
            (f"{len(saves)} real saves at once, {door}", f"{max(durations):.1f} s", ""),
            ("  a button meanwhile, median", percentile(presses, 50), f"{len(presses)} presses"),
            ("  99th percentile", percentile(presses, 99), f"under {MAX_MILLISECONDS} ms"),
        ]
    return rows


def percentile(values: list[float], rank: int) -> str:
    return f"{statistics.quantiles(values, n=100, method='inclusive')[rank - 1]:.0f} ms"


async def main() -> None:
    if not SAVES.is_dir():
        print("The intake benchmark needs the real saves in ../shared/data/saves.")
        return
    saves = multiplayer_saves()
    with TemporaryDirectory() as folder:
        async with League(StandIn(), Path(folder), {}) as league:
            rows = await measure(league, saves)
    for name, value, target in rows:
        print(f"{name:<36}{value:>10}  {target}".rstrip())


if __name__ == "__main__":
    asyncio.run(main())
