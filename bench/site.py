"""Times the site's pages over HTTP, on SQLite, with 500 players and every plugin on.

Both leagues are three years and one season old, so the larger has ten times the games in
each month and for each player. A third has the larger one's games and ten times the players.
"""

import asyncio
import gzip
import logging
import re
import statistics
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from quart import has_request_context

from bench._league import running_league
from civbot import Member, atomic, insert_rows
from civbot_game import (
    Game,
    Mode,
    Occupant,
    Rules,
    Seat,
    Status,
    Victory,
    count_history,
    nations_of,
)
from civbot_ratings.replay import rebuild
from civbot_sandbox.testing import League, Visitor, visitor

PLAYERS, SMALL, LARGE = 500, 5_000, 50_000
HISTORY = timedelta(days=3 * 365)
ONGOING, BATCH, ROUNDS = 8, 1_000, 100


@dataclass(frozen=True)
class Timing:
    median: float
    p95: float
    queries: int  # with nothing kept from an earlier visit


class QueryCount(logging.Handler):
    """Tortoise logs each query, at the debug level. The outbox's own are not the page's."""

    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += has_request_context()


async def fill(league: League, games: int, players: int = PLAYERS) -> None:
    guild_id, random = league.guild.id, Random(games)
    await league.actor(league.players[0])
    await Member.bulk_create(
        Member(guild_id=guild_id, user_id=n, name=f"Player {n}", folded_name=f"player {n}")
        for n in range(10**17 + 1, 10**17 + players - 1)
    )
    members = [member.id for member in await Member.filter(guild_id=guild_id)]
    for first in range(1, games + 1, BATCH):
        await add_games(guild_id, range(first, first + BATCH), games, members, random)
    await count_history(guild_id)
    await rebuild(guild_id)
    await league.settle()


@atomic
async def add_games(
    guild_id: int, numbers: range, total: int, members: list[int], random: Random
) -> None:
    games, seats, stays = [], [], []
    nations, now = sorted(nations_of(Rules.VANILLA)), datetime.now(UTC)
    for number in numbers:
        size = random.choice([2, 4, 6, 6, 6, 6, 8, 8])
        at = now - HISTORY * (total - number) / total
        mode = Mode.DUEL if size == 2 else Mode.FFA
        start = (number, guild_id, number, size, mode, at, at - timedelta(hours=5))
        if is_over := number <= total - ONGOING:
            victory, turns = random.choice(list(Victory)[:5]), random.randint(110, 240)
            games.append((*start, Status.CLOSED, at, at, victory, turns))
        else:
            games.append((*start, Status.ONGOING, None, None, None, None))
        drawn = zip(random.sample(members, size), random.sample(nations, size), strict=True)
        for position, (member_id, nation) in enumerate(drawn, 1):
            seat_id = number * 8 + position
            seats.append((seat_id, number, position, nation, position if is_over else None))
            stays.append((seat_id, member_id))
    begun = ("id", "guild_id", "number", "size", "mode", "changed_at", "started_at")
    await insert_rows(Game, (*begun, "status", "ended_at", "closed_at", "victory", "turns"), games)
    await insert_rows(Seat, ("id", "game_id", "position", "picked", "place"), seats)
    await insert_rows(Occupant, ("seat_id", "member_id"), stays)


async def change_a_row() -> None:
    """Makes the site work out again whatever it keeps between visits."""
    await Game.filter(id=1).update(changed_at=datetime.now(UTC))


async def timed(
    site: Visitor, path: str, *, after_change: bool = False, rounds: int = ROUNDS
) -> Timing:
    page = await site.get(path)
    assert page.status == 200 and "unavailable" not in page.html, f"{path} does not work"
    await change_a_row()
    counter, log = QueryCount(), logging.getLogger("tortoise.db_client")
    log.addHandler(counter)
    log.setLevel(logging.DEBUG)
    await site.get(path)
    log.setLevel(logging.NOTSET)
    log.removeHandler(counter)
    times = []
    for _round in range(rounds):
        if after_change:
            await change_a_row()
        started = time.perf_counter()
        await site.get(path)
        times.append((time.perf_counter() - started) * 1000)
    return Timing(statistics.median(times), statistics.quantiles(times, n=20)[-1], counter.count)


async def weight(site: Visitor) -> int:
    """The overview with its stylesheet and scripts, each compressed as the site does it."""
    page = (await site.get("/")).html
    waiting, bodies = re.findall(r'"(/static/[^"]+)"', page), {"/": page}
    for path in waiting:
        if path not in bodies:
            bodies[path] = (await site.get(path)).html
            folder = path.rpartition("/")[0]
            waiting += [folder + name for name in re.findall(r'"\.(/[^"]+\.js)"', bodies[path])]
    return sum(len(gzip.compress(body.encode(), 5)) for body in bodies.values())


async def measure(games: int, players: int = PLAYERS) -> tuple[dict[str, Timing], int]:
    async with running_league() as league:
        await fill(league, games, players)
        viewer = league.players[0]
        pages = {"Overview": "/", "Game list": "/games", "Profile": f"/players/{viewer.id}"}
        async with visitor(league, viewer, zone="Europe/Kyiv") as site:
            timings = {name: await timed(site, path) for name, path in pages.items()}
            for name in ("Overview", "Profile"):
                timing = await timed(site, pages[name], after_change=True)
                timings[f"{name} after a change"] = timing
            return timings, await weight(site)


def main() -> None:
    (small, size), (large, _size) = (asyncio.run(measure(games)) for games in (SMALL, LARGE))
    crowded, _size = asyncio.run(measure(LARGE, 10 * PLAYERS))
    again, changed = small["Overview"], small["Overview after a change"]
    queries = f"{again.queries}, {large['Overview'].queries}"
    rows = [
        (f"Overview, p95 at {SMALL:,} games", f"{again.p95:.0f} ms", "under 50 ms"),
        ("Overview after a change, p95", f"{changed.p95:.0f} ms", "under 50 ms"),
        ("  against an unchanged league", f"{changed.p95 / again.p95:.2f}x", "at most 1.5x"),
        ("Overview, queries at both sizes", queries, "equal"),
        ("Overview, compressed", f"{size / 1000:.0f} KB", "under 150 KB"),
    ]
    for name, timing in small.items():
        ratio = large[name].median / timing.median
        rows.append((f"{name}, median at {SMALL:,} games", f"{timing.median:.0f} ms", ""))
        rows.append((f"{name}, at {LARGE:,} games", f"{ratio:.2f}x", "at most 1.5x"))
        ratio = crowded[name].median / timing.median
        rows.append((f"{name}, and {10 * PLAYERS:,} players", f"{ratio:.2f}x", "at most 1.5x"))
    for name, value, target in rows:
        print(f"{name:<48}{value:>10}  {target}".rstrip())


if __name__ == "__main__":
    main()
