"""What the largest file costs the others while the site checks it, and what formatting costs."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from io import BytesIO
from random import Random
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from bench._league import running_league
from civbot_sandbox.testing import visitor

GAMES, PLAYERS, SEATS = 100_000, 500, 4
HEADER = ["game", "date", "player", "place"]
LAST_ROW = 1_048_576
READER = """
import sys, time
from pathlib import Path
from civbot_results.parsing import parse
data, started = sys.stdin.buffer.read(), time.process_time()
games = len(parse(data).records)
peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
print(f"{games} games, {time.process_time() - started:.2f} s of processor time, {peak:.0f} MB")
"""


def rows(games: int) -> list[list[object]]:
    random = Random(games)
    return [
        [game, f"2025-{game % 12 + 1:02}-{game % 28 + 1:02}", f"Player {player}", place]
        for game in range(games)
        for place, player in enumerate(random.sample(range(PLAYERS), SEATS), 1)
    ]


def workbook(games: int, formatted_to: int) -> bytes:
    """Empty cells with a style, as a spreadsheet saves whole columns that were formatted."""
    book, plain, result = Workbook(), BytesIO(), BytesIO()
    for row in [HEADER, *rows(games)]:
        book.worksheets[0].append(row)
    book.save(plain)
    empty = "".join(
        f'<row r="{n}">{"".join(f'<c r="{letter}{n}" s="0"/>' for letter in "ABCD")}</row>'
        for n in range(games * SEATS + 2, formatted_to + 1)
    )
    with ZipFile(plain) as old, ZipFile(result, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            end = b"</sheetData>"
            new.writestr(name, old.read(name).replace(end, empty.encode() + end))
    return result.getvalue()


async def medians(
    asks: list[Callable[[], Awaitable[object]]], until: Awaitable[object]
) -> list[float]:
    seconds: list[list[float]] = [[] for _ask in asks]
    waiting = asyncio.ensure_future(until)
    while not waiting.done():
        for ask, own in zip(asks, seconds, strict=True):
            started = time.perf_counter()
            await ask()
            own.append(time.perf_counter() - started)
            await asyncio.sleep(0.2)
    await waiting
    return [median(own) for own in seconds]


async def checking() -> None:
    data = "\n".join(",".join(map(str, row)) for row in [HEADER, *rows(GAMES)]).encode()
    async with (
        running_league() as league,
        visitor(league, league.admin) as admin,
        visitor(league, league.players[0]) as player,
    ):

        async def check() -> None:
            page = await admin.post("/import", {"file": BytesIO(data), "dry_run": "1"})
            assert f"{GAMES} games would be added" in page.text

        asks = [lambda: player.get("/games"), lambda: league.players[0].command("game list")]
        calm, started = await medians(asks, asyncio.sleep(10)), time.perf_counter()
        busy = await medians(asks, check())
        print(f"Check {GAMES} games on the site: {time.perf_counter() - started:.0f} s")
    for name, before, during in zip(("A page", "A command"), calm, busy, strict=True):
        figures = f"{1000 * before:.0f} ms before, {1000 * during:.0f} ms meanwhile"
        print(f"  {name}: {figures}; ratio {during / before:.1f} (goal: at most 2)")


def main() -> None:
    for name, last in (("A plain workbook", 0), ("Formatted to its last row", LAST_ROW)):
        command = [sys.executable, "-c", READER]
        read = subprocess.run(command, input=workbook(100, last), capture_output=True, check=True)
        print(f"{name}: {read.stdout.decode().strip()}")
    asyncio.run(checking())


if __name__ == "__main__":
    main()
