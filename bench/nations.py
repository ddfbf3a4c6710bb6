"""Times nation statistics on SQLite, with three years of rated games that all had a draft."""

import asyncio
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.site import LARGE, fill, timed
from civbot import atomic
from civbot_draft import Deal
from civbot_game import Game, Rules, nations_of
from civbot_nations.counting import month_of, recount
from civbot_sandbox.standin import StandIn
from civbot_sandbox.testing import League, visitor


@atomic
async def deal_hands() -> None:
    random, keys = Random(0), sorted(nations_of(Rules.VANILLA))
    deals = []
    for game_id, size in await Game.all().values_list("id", "size"):
        hands = [random.sample(keys, 3) for _seat in range(size)]
        deals.append(Deal(game_id=game_id, round=0, seed="", next_seed="", hands=hands))
    await Deal.bulk_create(deals, 1000)


async def measure() -> dict[str, str]:
    rows = {}
    with TemporaryDirectory() as folder:
        async with League(StandIn(), Path(folder), {}) as league:
            await league.switch("nations", False)
            await fill(league, LARGE)
            await deal_hands()
            for name, month in (("all games", 0), ("after a result", month_of(datetime.now(UTC)))):
                started = time.perf_counter()
                await recount(league.guild.id, month)
                rows[f"Nations, counting {name}"] = f"{time.perf_counter() - started:.2f} s"
            await league.switch("nations", True)
            async with visitor(league, league.players[0]) as site:
                timing = await timed(site, "/nations", after_change=True)
                rows[f"Nations, the page at {LARGE:,} games, p95"] = f"{timing.p95:.0f} ms"
    return rows


if __name__ == "__main__":
    for name, value in asyncio.run(measure()).items():
        print(f"{name:<48}{value:>10}")
