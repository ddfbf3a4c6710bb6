"""Whatever happens, the stored ratings equal a replay from scratch."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from civbot import Actor, Member, Refusal, Role, merge_members, remember_member
from civbot_game import Correction, Mode, Rules, Victory, close_now, correct, games_of, reopen
from civbot_ratings import all_time_of, current_season, ladders_of, replay, seasons_of
from civbot_ratings.actions import end_season, start_season
from civbot_ratings.ladder_actions import add_ladder, remove_ladder, set_ladder_rule
from civbot_ratings.models import RatedGame, Standing
from civbot_ratings.preview import moves_if
from civbot_ratings.with_results.tables import set_opening
from civbot_results import import_results, read_standings, undo_import
from civbot_results.links import links_of, unlink
from tests.ratings.playing import add_history, cast, play, replayed, shown, stored

KINDS = ["finish"] * 5 + ["places", "quit", "void", "scrap", "reopen", "close", "merge"]
KINDS += ["opening", "import", "import", "undo", "unlink"]
EVERYTHING = ["finish", "opening", "finish", "import", "places", "import", "unlink", "merge"]
EVERYTHING += ["finish", "void", "undo", "opening", "quit", "undo", "reopen"]
KINDS += ["teams", "teams", "ladder", "ladder", "weight"]
LADDERS = ["finish", "teams", "ladder", "finish", "import", "ladder", "teams", "weight", "ladder"]
LADDERS += ["finish", "teams", "places", "void", "ladder", "merge", "quit", "ladder", "reopen"]
KINDS += ["end", "season", "season"]
SEASONS = ["opening", "finish", "teams", "finish", "season", "finish", "places", "ladder", "weight"]
SEASONS += ["end", "finish", "teams", "season", "opening", "finish", "import", "merge", "void"]
SEASONS += ["season", "weight", "ladder", "finish", "quit", "undo", "reopen"]
# The narrowest first.
ADDED = {
    "LEK teams": (Mode.TEAMS, Rules.LEK),
    "LEK duels": (Mode.DUEL, Rules.LEK),
    "Duels": (Mode.DUEL, None),
    "LEK": (None, Rules.LEK),
}


def any_places(random, size):
    places = [1, *(random.choice([None, *range(2, size + 1)]) for _ in range(size - 1))]
    return random.sample(places, size)


async def open_with_a_table(random, admin, names):
    listed = random.sample(sorted({*names, "Q1", "Q2"}), 6)
    rows = (f"{name},{random.uniform(1200, 1900)},{random.randint(1, 40)}\n" for name in listed)
    await set_opening(admin, read_standings(f"player,rating,games\n{''.join(rows)}".encode()))


async def import_again(random, admin, names):
    """The ids recur, so a later file corrects the games of an earlier one."""
    rows = ""
    for key in random.sample(range(4), 3):
        winner, *others = random.sample([f"Q{key}", f"Q{key + 1}", random.choice(["P2", "P3"])], 3)
        rows += f"{key},2025-01-0{key + 1},{winner},{';'.join(others)}\n"
    await import_results(admin.guild_id, f"game,date,winner,others\n{rows}".encode(), update=True)


async def link_and_unlink(random, admin, names):
    for name in sorted(name for name in names if name.startswith("Q"))[:2]:
        old, new = [await Member.get(guild_id=admin.guild_id, name=n) for n in (name, names[-1])]
        with suppress(Refusal):
            await merge_members(admin, old.id, new.id)
    if links := await links_of(admin.guild_id):
        await unlink(admin, random.choice(links).id)


async def add_or_remove_a_ladder(random, admin, names):
    name = random.choice(sorted(ADDED))
    if name in [each.name for each in await ladders_of(admin.guild_id)]:
        await remove_ladder(admin, name)
    else:
        await add_ladder(admin, name, *ADDED[name])


async def weigh_a_ladder(random, admin, names):
    ladder = random.choice((await ladders_of(admin.guild_id))[1:])
    await set_ladder_rule(admin, ladder.name, "win_weight", str(random.randint(10, 40)))


async def end_a_season(random, admin, names):
    ladder = random.choice(["main", random.choice(await ladders_of(admin.guild_id)).name])
    if season := await current_season(admin.guild_id, ladder):
        await end_season(admin, season.id)


async def start_a_season(random, admin, names):
    ladder = random.choice(["main", random.choice(await ladders_of(admin.guild_id)).name])
    await start_season(admin, f"S{random.random()}", ladder=ladder)


def ladder_among(ladders, game):
    for name, (mode, rules) in ADDED.items():
        is_of_mode = game.mode == mode if mode else game.mode != "teams"
        if name in ladders and is_of_mode and rules in (None, game.rules):
            since = ladders[name].since
            if since is None or since <= (game.started_at or game.ended_at):
                return name
    return "teams" if game.mode == "teams" else "main"


def games_in(ladders, seasons):
    def takes(game):
        return any(
            ladder_among(ladders, game) == season.ladder
            and (season.starts_at is None or season.starts_at <= game.ended_at)
            and (season.ends_at is None or game.ended_at < season.ends_at)
            for season in seasons
        )

    return takes


async def assert_every_table_equals_a_replay(guild_id, weights):
    """`weights` remembers each season's, since one that has ended keeps the last that it had."""
    ladders = {each.name: each for each in await ladders_of(guild_id)}
    for name, ladder in ladders.items():
        seasons, all_time = await seasons_of(guild_id, name), await all_time_of(guild_id, name)
        await replay.refresh(guild_id)
        weight, in_use = ladder.own.get("win_weight", 24), []
        for season in seasons:
            await season.refresh_from_db()
            if season.ends_at is None or season.id not in weights:
                weights[season.id] = weight
            takes = games_in(ladders, [season])
            expected = await replayed(guild_id, takes, weights[season.id], [season])
            assert await stored(guild_id, season) == expected, season.title
            in_use += [season] if expected else []
        await all_time.refresh_from_db()
        expected = await replayed(guild_id, games_in(ladders, seasons), weight, in_use[:1])
        assert await stored(guild_id, all_time) == expected, all_time.title


OTHER_STEPS = {
    "end": end_a_season,
    "season": start_a_season,
    "ladder": add_or_remove_a_ladder,
    "weight": weigh_a_ladder,
    "opening": open_with_a_table,
    "import": import_again,
    "undo": lambda random, admin, names: undo_import(admin),
    "unlink": link_and_unlink,
}


async def take_step(kind, random, admin):
    members = await Member.filter(guild_id=admin.guild_id).exclude(id=admin.member.id)
    members.sort(key=lambda member: member.id)
    games = await games_of(admin.guild_id).order_by("id")
    if kind in OTHER_STEPS:
        await OTHER_STEPS[kind](random, admin, [member.name for member in members])
    elif kind == "merge" and len(members) > 5:
        await merge_members(admin, *(member.id for member in random.sample(members, 2)))
    elif kind == "teams":
        sides = random.choice([(1, 2, 1, 2), (1, 2, 2), (1, 2, 3, 1, 2, 3)])
        substitute, *seats = random.sample(members, min(len(members), len(sides) + 1))
        seats[0] = [seats[0], substitute] if random.random() < 0.3 else seats[0]
        places = any_places(random, max(sides))
        await play(admin, seats, places, sides=sides, rules=random.choice(["vanilla", "lek"]))
    elif kind in ("finish", "merge") or not games:
        substitute, *seats = random.sample(members, random.randint(3, 5))
        if random.random() < 0.3:
            seats[0] = [seats[0], substitute]
        facts = {"mode": "ffa" if seats[2:] else "duel", "rules": random.choice(["vanilla", "lek"])}
        await play(
            admin, seats, any_places(random, len(seats)), rated=random.random() < 0.9, **facts
        )
    elif kind in ("reopen", "close"):
        await {"reopen": reopen, "close": close_now}[kind](random.choice(games).id, admin)
    else:
        game = random.choice(games)
        places = zip(game.seats, any_places(random, len(game.seats)), strict=True)
        stay = random.choice([stay for seat in game.seats for stay in seat.occupants])
        correction = {
            "places": Correction(Victory.TIME, {seat.id: n for seat, n in places if n}),
            "quit": Correction(quits={stay.member_id: not stay.quit}),
            "void": Correction(voided=not game.voided),
            "scrap": Correction(Victory.SCRAP),
        }[kind]
        await correct(game.id, admin, correction, "a test")


@pytest.mark.slow
async def test_any_sequence_of_finishes_corrections_and_merges_equals_a_replay(league, monkeypatch):
    # So that short sequences take both ways: the rewind, and the replay beside the live rows.
    monkeypatch.setattr(replay, "LONGEST_REWIND", 3)
    loop, guild_ids = asyncio.get_running_loop(), count(1)

    async def run(steps):
        guild_id, weights = next(guild_ids), {}
        admin, *_players = [await remember_member(guild_id, n, f"P{n}") for n in range(1, 12)]
        for kind, seed in steps:
            with suppress(Refusal):
                await take_step(kind, Random(seed), Actor(admin, Role.ADMIN))
            await assert_every_table_equals_a_replay(guild_id, weights)

    @settings(
        max_examples=6, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.lists(st.tuples(st.sampled_from(KINDS), st.integers()), min_size=12, max_size=20))
    @example([(kind, n) for n, kind in enumerate(EVERYTHING)])
    @example([(kind, n) for n, kind in enumerate(LADDERS)])
    @example([(kind, n) for n, kind in enumerate(SEASONS)])
    def check(steps):
        asyncio.run_coroutine_threadsafe(run(steps), loop).result()

    await asyncio.to_thread(check)
    await league.settle()


async def test_games_finished_at_the_same_moment_are_all_rated(league):
    moderator, members = await cast(league)
    await asyncio.gather(*(play(moderator, members[i : i + 4]) for i in range(8)))
    await league.settle()
    assert await stored(league.guild.id) == await replayed(league.guild.id)
    assert await RatedGame.all().count() == 8


async def test_a_deep_correction_is_replayed_and_leaves_no_old_rows(league):
    moderator, members = await cast(league)
    await add_history([Random(n).sample(members, 4) for n in range(replay.LONGEST_REWIND + 30)])
    await league.settle()
    before = await stored(league.guild.id)
    first = await games_of(league.guild.id).get(number=1)
    first.voided = True
    foretold = await moves_if(first, await current_season(league.guild.id))
    await correct(first.id, moderator, Correction(voided=True), "a test game")
    await league.settle()
    after = await stored(league.guild.id)
    assert before != after == await replayed(league.guild.id)
    assert {m.name: foretold[m.id] for m in members} == {
        n: (before[n][0], after[n][0]) for n in after
    }
    assert await RatedGame.all().count() == replay.LONGEST_REWIND + 29
    assert await Standing.all().count() == len(members)


async def test_a_game_that_ends_during_a_long_replay_is_not_lost(league, monkeypatch):
    moderator, members = await cast(league)
    await play(moderator, members[:3])
    await league.settle()
    switch, latecomers = replay._switch, [members[2:6]]

    async def finish_first(*arguments):
        if latecomers:
            await play(moderator, latecomers.pop())
        return await switch(*arguments)

    monkeypatch.setattr(replay, "_switch", finish_first)
    await replay.rebuild(league.guild.id)
    await league.settle()
    assert len(await stored(league.guild.id)) == 6
    assert await stored(league.guild.id) == await replayed(league.guild.id)


async def test_switching_the_plugin_on_rates_the_games_already_played(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await league.switch("ratings", False)
    await play(moderator, members[1:4])
    assert len(await stored(league.guild.id)) == 2
    await league.switch("ratings", True)
    assert len(await stored(league.guild.id)) == 4
    assert await stored(league.guild.id) == await replayed(league.guild.id)


async def test_new_constants_rate_the_running_season_again(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await league.set("ratings.start", 1000)
    await league.set("ratings.win_weight", 10)
    assert await shown(league.guild.id) == {"Orion": 1015, "Vega": 985}


async def test_unrated_scrapped_sideless_and_reopened_games_change_nothing(league):
    moderator, members = await cast(league)
    await play(moderator, members[:4], rated=False)
    teams = await play(moderator, members[:4])
    await games_of(league.guild.id).filter(id=teams.id).update(mode="teams")
    await close_now(teams.id, moderator)
    scrapped = await play(moderator, members[:4])
    await correct(scrapped.id, moderator, Correction(Victory.SCRAP), "the vote passed")
    await reopen((await play(moderator, members[:4])).id, moderator)
    await league.settle()
    assert await stored(league.guild.id) == {}
