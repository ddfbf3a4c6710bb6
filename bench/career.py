"""Times a career on SQLite, for someone who has played a tenth of the league's games."""

import asyncio
import statistics
import time

from tortoise.expressions import Subquery

from bench._league import running_league
from bench.site import LARGE, SMALL, fill, timed
from civbot_career.queries import career_of
from civbot_game import Occupant, Seat
from civbot_sandbox.testing import visitor


async def longest_stall(work: asyncio.Future[object]) -> float:
    """The longest time for which the event loop ran nothing else."""
    longest = 0.0
    while not work.done():
        started = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - started)
    return longest


async def measure(games: int) -> dict[str, float]:
    async with running_league() as league:
        await league.switch("nations", False)
        await fill(league, games)
        person = league.guild.add_member("Regular")
        member = (await league.actor(person)).member
        seats = Seat.filter(position=1, game_id__lte=games // 10).order_by().values("id")
        await Occupant.filter(seat_id__in=Subquery(seats)).update(member_id=member.id)
        started = time.perf_counter()
        stall = await longest_stall(asyncio.ensure_future(career_of(member)))
        first, times = time.perf_counter() - started, []
        for _round in range(20):
            started = time.perf_counter()
            await career_of(member)
            times.append(time.perf_counter() - started)
        async with visitor(league, person) as site:
            page = await timed(site, "/career", after_change=True, rounds=20)
    return {
        "Career, the first look": 1000 * first,
        "Career, the event loop's longest stall in it": 1000 * stall,
        "Career, later looks, median": 1000 * statistics.median(times),
        "Career, the page, median": page.median,
    }


if __name__ == "__main__":
    small, large = (asyncio.run(measure(games)) for games in (SMALL, LARGE))
    print(f"{'Games of the player':<48}{SMALL // 10:>10,}{LARGE // 10:>10,}")
    for name, value in small.items():
        print(f"{name:<48}{value:>7.0f} ms{large[name]:>7.0f} ms")
