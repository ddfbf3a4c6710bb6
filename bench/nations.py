"""Times nation statistics on SQLite, with three years of rated games that all had a draft."""

import asyncio
import json
import statistics
import time
from random import Random

from bench._league import running_league
from bench.site import LARGE, SMALL, fill, timed
from civbot import insert_rows
from civbot_draft import Deal
from civbot_game import Game, Rules, Seat, nations_of
from civbot_nations.counting import recount
from civbot_sandbox.testing import visitor


async def deal_hands() -> None:
    random, keys = Random(0), sorted(nations_of(Rules.VANILLA))
    deals = (
        (game_id, 0, "", "", json.dumps([random.sample(keys, 3) for _seat in range(size)]))
        for game_id, size in await Game.all().values_list("id", "size")
    )
    await insert_rows(Deal, ("game_id", "round", "seed", "next_seed", "hands"), deals)


async def measure(games: int) -> dict[str, str]:
    rows = {}
    async with running_league() as league:
        await league.switch("nations", False)
        await fill(league, games)
        await deal_hands()
        started = time.perf_counter()
        await league.switch("nations", True)
        rows["Nations, counting all games"] = f"{time.perf_counter() - started:.2f} s"
        last = await Game.filter(ended_at__isnull=False).order_by("-ended_at").first()
        times = []
        for round_ in range(20):
            await Seat.filter(game_id=last.id).update(place=None)
            await Seat.filter(game_id=last.id, position=2 - round_ % 2).update(place=1)
            started = time.perf_counter()
            await recount(league.guild.id, last.ended_at, last.id)
            times.append(1000 * (time.perf_counter() - started))
        rows["Nations, counting a result, median"] = f"{statistics.median(times):.0f} ms"
        async with visitor(league, league.players[0]) as site:
            timing = await timed(site, "/nations", after_change=True, rounds=40)
            rows["Nations, the page after a change, p95"] = f"{timing.p95:.0f} ms"
    return rows


if __name__ == "__main__":
    small, large = (asyncio.run(measure(games)) for games in (SMALL, LARGE))
    print(f"{'Games':<48}{SMALL:>10,}{LARGE:>10,}")
    for name, value in small.items():
        print(f"{name:<48}{value:>10}{large[name]:>10}")
