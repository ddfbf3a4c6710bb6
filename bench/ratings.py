"""Ratings on SQLite: their foresight beside OpenSkill's, and what finishing, importing and
correcting cost. The first two parts need the real leagues in ../shared/data/results.
"""

import asyncio
import csv
import time
from collections import defaultdict
from collections.abc import Awaitable
from datetime import UTC, datetime, timedelta
from io import StringIO
from itertools import batched
from math import exp, log
from pathlib import Path
from random import Random
from statistics import fmean, median

from openskill.models import PlackettLuce

from bench._league import running_league
from civbot import Member, add_placeholders
from civbot_game import (
    Correction,
    Mode,
    PastGame,
    PastSeat,
    PastStay,
    Result,
    Victory,
    admit_staged,
    correct,
    finish,
    games_of,
    preview_correction,
    stage_games,
)
from civbot_ratings import all_time_of
from civbot_ratings.evaluation import evaluate
from civbot_ratings.ladder_actions import add_ladder
from civbot_ratings.models import Season
from civbot_results import import_results
from civbot_results.parsing import parse
from civbot_sandbox.testing import League
from tests.ratings.playing import seated

RESULTS = Path(__file__).parents[2] / "shared/data/results"
PLAYERS, SEATS, FINISHES = 500, 6, 40


async def timed(league: League, work: Awaitable[object]) -> tuple[float, float]:
    """Seconds until the ratings are in place, and the bot's slowest answer meanwhile."""
    league.discord.settle = lambda: asyncio.sleep(0)  # an answer is timed without the outbox
    answers = [0.0]

    async def keep_asking() -> None:
        while True:
            asked = time.perf_counter()
            await league.players[0].command("game list")
            answers.append(time.perf_counter() - asked)
            await asyncio.sleep(0.25)

    asking, started = asyncio.create_task(keep_asking()), time.perf_counter()
    await work
    await until_fresh(league)
    seconds = time.perf_counter() - started
    if asking.done():
        asking.result()  # an answer that missed Discord's three seconds
    asking.cancel()
    return seconds, max(answers)


async def until_fresh(league: League) -> None:
    while await Season.exists(guild_id=league.guild.id, stale=True):  # noqa: ASYNC110
        await asyncio.sleep(0.02)


def openskill_losses(data: bytes) -> tuple[float, float]:
    """Plackett–Luce with its defaults, over the same games that CivBot rates.

    First with its own chances, and then with those of its skills at the scale that fits the first
    half best.
    """
    model, losses, tables = PlackettLuce(), [], []
    ratings = defaultdict(model.rating)
    for game in (each.game for each in parse(data).records if each.game.mode is not Mode.TEAMS):
        players = [seat.stays[0].member_id for seat in game.seats]
        places = [float(seat.place or len(players) + 1) for seat in game.seats]
        teams = [[ratings[player]] for player in players]
        losses.append(-log(model.predict_win(teams)[places.index(1)]))
        tables.append([ratings[p].mu - ratings[players[places.index(1)]].mu for p in players])
        for player, [rating] in zip(players, model.rate(teams, ranks=places), strict=True):
            ratings[player] = rating

    def loss_at(scale: float, games: list[list[float]]) -> float:
        return fmean(log(sum(exp(lead / scale) for lead in leads)) for leads in games)

    half = len(losses) // 2
    fitted = min((n / 10 for n in range(10, 400)), key=lambda scale: loss_at(scale, tables[:half]))
    return fmean(losses[half:]), loss_at(fitted, tables[half:])


def repeated(data: bytes, times: int) -> bytes:
    header, *rows = csv.reader(StringIO(data.decode()))
    text = StringIO()
    copies = ([f"{copy}-{game}", *rest] for copy in range(times) for game, *rest in rows)
    csv.writer(text).writerows([header, *copies])
    return text.getvalue().encode()


async def real_leagues() -> None:
    print("Log loss, later half   CivBot  OpenSkill  with a fitted scale  chance")
    for name in ("root", "sidereal"):
        data = (RESULTS / f"{name}-league.csv").read_bytes()
        async with running_league() as league:
            await import_results(league.guild.id, data)
            await league.settle()
            found = await evaluate(league.guild.id)
        assert found
        own, fitted = openskill_losses(data)
        print(f"{name:22} {found.log_loss:6.3f} {own:10.3f} {fitted:20.3f} {found.chance:7.3f}")
    root, seconds = (RESULTS / "root-league.csv").read_bytes(), []
    for times in (1, 10):
        async with running_league() as league:
            data, started = repeated(root, times), time.process_time()
            took, answer = await timed(league, import_results(league.guild.id, data))
            seconds.append(time.process_time() - started)
        print(f"Import and rate Root × {times}: {took:.2f} s; slowest answer {answer:.2f} s")
        print(f"  {seconds[-1]:.2f} s of processor time")
    print(f"  ratio {seconds[1] / seconds[0]:.1f} (goals: under 3 s, at most 12)")


async def fill(league: League, games: int) -> list[Member]:
    members = await add_placeholders(league.guild.id, [f"Player {n}" for n in range(PLAYERS)])
    random, now = Random(games), datetime.now(UTC)
    for batch in batched(range(games, 0, -1), 500, strict=False):
        past = []
        for age in batch:
            table = enumerate(random.sample(members, SEATS), 1)
            seats = [PastSeat([PastStay(m.id)], place, "CIVILIZATION_ROME") for place, m in table]
            past.append(PastGame(now - timedelta(hours=age), seats, victory=Victory.SCIENCE))
        await stage_games(league.guild.id, past)
    await admit_staged(league.guild.id)
    await until_fresh(league)
    await league.settle()
    return members


async def finishing(games: int, ladders: bool = False) -> float:
    """The median of `finish`, whose transaction includes the rating."""
    async with running_league() as league:
        members, random, seconds = await fill(league, games), Random(0), []
        moderator = await league.actor(league.moderator)
        if ladders:
            await add_ladder(await league.actor(league.admin), "Duels", Mode.DUEL)
            await all_time_of(league.guild.id)
            await league.settle()
        for _ in range(FINISHES):
            game = await seated(random.sample(members, SEATS))
            result = Result(Victory.SCIENCE, {seat.id: seat.position for seat in game.seats})
            started = time.perf_counter()
            await finish(game.id, moderator, result)
            seconds.append(time.perf_counter() - started)
            await league.settle()
    print(f"Finish a game at {games} games: {1000 * median(seconds):.1f} ms")
    return median(seconds)


async def correcting(games: int) -> None:
    async with running_league() as league:
        await fill(league, games)
        first = await games_of(league.guild.id).get(number=1)
        upside_down = Correction(places={s.id: SEATS + 1 - s.position for s in first.seats})
        moderator = await league.actor(league.moderator)
        preview, _answer = await timed(league, preview_correction(first.id, moderator, upside_down))
        took, answer = await timed(league, correct(first.id, moderator, upside_down, "A benchmark"))
        await league.settle()
    print(f"Correct the first of {games} games: {took:.2f} s; slowest answer {answer:.2f} s")
    print(f"  its preview {preview:.2f} s (goal: under 2 s)")


async def main() -> None:
    if RESULTS.is_dir():
        await real_leagues()
    else:
        print("Skipped the real leagues: there is no ../shared/data/results")
    await correcting(5_000)
    for ladders, note in ((False, ""), (True, ", with a second ladder and an all-time table")):
        small, large = await finishing(500, ladders), await finishing(50_000, ladders)
        print(f"  ratio {large / small:.2f}{note} (goal: at most 1.5)")


if __name__ == "__main__":
    asyncio.run(main())
