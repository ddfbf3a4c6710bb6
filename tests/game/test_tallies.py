"""Whatever happens, players' stored records equal a recount of the games."""

import asyncio
import runpy
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from civbot import Actor, Member, Refusal, Role, change_rows, merge_members, remember_member
from civbot.db.migrations import migration_folder
from civbot.db.tables import connection
from civbot_game import (
    Correction,
    Status,
    cancel,
    correct,
    games_of,
    lifetime_record,
    record_substitution,
    tallies,
    undo_cancel,
)
from civbot_game.actions.seats import undo_substitution
from civbot_game.models import Appearance, Tally
from tests.evening import closed
from tests.game.recounting import assert_records_equal_a_recount
from tests.privacy.traces import forget
from tests.ratings.playing import seated
from tests.ratings.test_replay import take_step

REVISIONS = ["nation", "sides", "substitute", "no-show", "return", "unsubstitute"]
KINDS = ["finish"] * 4 + ["teams", "teams", "places", "void", "scrap", "reopen", "close", "merge"]
KINDS += ["import", "import", "undo", "unlink", "start", "cancel", "restore", *REVISIONS]
EVERYTHING = ["finish", "teams", "substitute", "return", "no-show", "import", "nation", "finish"]
EVERYTHING += ["start", "cancel", "finish", "sides", "places", "import", "unlink", "merge", "void"]
EVERYTHING += ["restore", "unsubstitute", "scrap", "undo", "reopen", "cancel", "teams", "close"]


async def step(kind, random, admin):
    members = (
        await Member.filter(guild_id=admin.guild_id).exclude(id=admin.member.id).order_by("id")
    )
    games = await games_of(admin.guild_id).order_by("id")
    wanted = {"cancel": Status.ONGOING, "restore": Status.CANCELLED}.get(kind)
    games = [game for game in games if (game.status is wanted if wanted else game.has_result)]
    if kind == "start" or (wanted and not games):
        await seated(random.sample(members, 3))
    elif wanted:
        await (cancel if kind == "cancel" else undo_cancel)(random.choice(games).id, admin)
    elif kind in REVISIONS:
        await (
            revise(kind, random, admin, games, members) if games else step("finish", random, admin)
        )
    else:
        await take_step(kind, random, admin)


async def revise(kind, random, admin, games, members):
    seats = [(game, seat) for game in games for seat in game.seats]
    shared = [(game, seat) for game, seat in seats if len(seat.occupants) > 1]
    game, seat = random.choice(shared if shared and kind in ("return", "unsubstitute") else seats)
    if kind == "nation":
        await correct(game.id, admin, Correction(nations={seat.id: "CIVILIZATION_VENICE"}), "Why")
    elif kind == "sides":
        sides = {each.id: 1 + each.position % 2 for each in game.seats}
        await correct(game.id, admin, Correction(sides=sides), "Why")
    elif kind == "unsubstitute":
        await undo_substitution(game.id, admin, seat.id)
    else:
        others = [each for each in members if not game.stays_of(each)] or members
        joining = seat.occupants[0].member if kind == "return" else random.choice(others)
        turn = 0 if kind == "no-show" else None
        await record_substitution(game.id, admin, seat.player, joining, turn)


async def play_out(league, guild_id, steps):
    admin, *_players = [await remember_member(guild_id, n, f"P{n}") for n in range(1, 12)]
    for kind, seed in steps:
        with suppress(Refusal):
            await step(kind, Random(seed), Actor(admin, Role.ADMIN))
        await league.settle()
        await assert_records_equal_a_recount(guild_id)


@pytest.mark.slow
async def test_any_sequence_of_results_imports_and_merges_equals_a_recount(league, monkeypatch):
    monkeypatch.setattr(tallies, "BATCH", 3)
    loop, guild_ids = asyncio.get_running_loop(), count(1)

    @settings(max_examples=10, suppress_health_check=list(HealthCheck))
    @given(
        st.lists(st.tuples(st.sampled_from(KINDS), st.integers(0, 999)), min_size=8, max_size=16)
    )
    @example(list(zip(EVERYTHING, count())))
    def check(steps):
        asyncio.run_coroutine_threadsafe(play_out(league, next(guild_ids), steps), loop).result()

    await asyncio.to_thread(check)


@pytest.mark.slow
async def test_the_migration_counts_a_history_as_the_game_would(league):
    await play_out(league, 1, zip(EVERYTHING, count(100)))
    folder = migration_folder("civbot_game", connection().capabilities.dialect)
    script = await runpy.run_path(folder / "8_tallies.py")["upgrade"](connection())
    await Appearance.all().delete()
    await Tally.all().delete()
    for statement in script.split(";"):
        if statement.strip().startswith("INSERT"):
            await change_rows(statement)
    await assert_records_equal_a_recount(1)


async def test_a_forgotten_players_games_still_count(league):
    table = await closed(league, 3)
    member = (await league.actor(table.host)).member
    await forget(table.host)
    await assert_records_equal_a_recount(league.guild.id)
    assert (await lifetime_record(member)).record.games == 1


async def test_a_merge_while_games_are_switched_off_is_counted_afterwards(league):
    old = (await league.actor((await closed(league, 2)).host)).member
    new = (await league.actor(league.players[5])).member
    await league.switch("game", False)
    await merge_members(await league.actor(league.admin), old.id, new.id)
    await league.settle()
    await league.switch("game", True)
    await assert_records_equal_a_recount(league.guild.id)
    assert (await lifetime_record(new)).record.games == 1
