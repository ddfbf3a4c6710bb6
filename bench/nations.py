"""Times nation statistics on SQLite, with three years of rated games that all had a draft."""

import asyncio
import json
import time
from datetime import UTC, datetime
from random import Random

from bench._league import running_league
from bench.site import LARGE, fill, timed
from civbot import insert_rows
from civbot_draft import Deal
from civbot_game import Game, Rules, nations_of
from civbot_nations.counting import month_of, recount
from civbot_sandbox.testing import visitor


async def deal_hands() -> None:
    random, keys = Random(0), sorted(nations_of(Rules.VANILLA))
    deals = (
        (game_id, 0, "", "", json.dumps([random.sample(keys, 3) for _seat in range(size)]))
        for game_id, size in await Game.all().values_list("id", "size")
    )
    await insert_rows(Deal, ("game_id", "round", "seed", "next_seed", "hands"), deals)


async def measure() -> dict[str, str]:
    rows = {}
    async with running_league() as league:
        await league.switch("nations", False)
        await fill(league, LARGE)
        await deal_hands()
        started = time.perf_counter()
        await league.switch("nations", True)
        rows["Nations, counting all games"] = f"{time.perf_counter() - started:.2f} s"
        started = time.perf_counter()
        await recount(league.guild.id, month_of(datetime.now(UTC)))
        rows["Nations, counting after a result"] = f"{time.perf_counter() - started:.2f} s"
        async with visitor(league, league.players[0]) as site:
            timing = await timed(site, "/nations", after_change=True, rounds=40)
            rows[f"Nations, the page at {LARGE:,} games, p95"] = f"{timing.p95:.0f} ms"
    return rows


if __name__ == "__main__":
    for name, value in asyncio.run(measure()).items():
        print(f"{name:<48}{value:>10}")
