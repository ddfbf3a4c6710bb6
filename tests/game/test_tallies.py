"""Whatever happens, players' stored records equal a recount of the games."""

import asyncio
import runpy
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from civbot import Actor, Member, Refusal, Role, change_rows, merge_members, remember_member
from civbot.db.migrations import migration_folder
from civbot.db.tables import connection
from civbot.models import Delivery
from civbot_game import (
    Correction,
    PastGame,
    PastSeat,
    PastStay,
    Status,
    admit_staged,
    cancel,
    correct,
    drop_save_facts,
    game_action,
    games_of,
    latest_games,
    lifetime_record,
    record_substitution,
    redraw,
    stage_games,
    tallies,
    undo_cancel,
)
from civbot_game.actions.seats import undo_substitution
from civbot_game.models import Appearance, Occupant, Tally
from tests.evening import closed, gather, started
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


async def test_a_plugins_own_change_of_an_ended_game_is_counted(league):
    @game_action(Status.CLOSED)
    async def void(game, actor):
        game.voided = True

    table = await closed(league, 3)
    await void(table.id, await league.actor(league.admin))
    await assert_records_equal_a_recount(league.guild.id)


async def test_what_a_save_said_of_a_cancelled_game_goes_from_its_players_lists(league):
    @game_action(Status.CANCELLED)
    async def detach(game, actor):
        await drop_save_facts(game, actor)

    table, admin = await started(league, 3), await league.actor(league.admin)
    leaving, joining = [(await league.actor(p)).member for p in (table.host, league.players[5])]
    await record_substitution(table.id, admin, leaving, joining)
    await Occupant.filter(member_id=joining.id).update(called_by_save=True)
    await cancel(table.id, admin)
    await detach(table.id, admin)
    assert await latest_games(joining, 5) == []
    await assert_records_equal_a_recount(league.guild.id)


async def test_cards_are_drawn_while_a_long_history_is_counted(league, monkeypatch):
    table, waiting, count_again = await gather(league, 2, size=4), [], tallies.count_again

    async def count_while_people_play(guild_id, ids):
        if not waiting:
            await redraw(await table.game())
        waiting.append(await Delivery.exists(plugin="game", hook="on_game_changed"))
        await count_again(guild_id, ids)

    await league.switch("ratings", False)  # it would have the card drawn again at any moment
    monkeypatch.setattr(tallies, "BATCH", 2)
    monkeypatch.setattr(tallies, "count_again", count_while_people_play)
    seats = [PastSeat([PastStay((await league.actor(p)).member.id)], 1) for p in table.players]
    await stage_games(league.guild.id, [PastGame(datetime.now(UTC), seats)] * 9)
    await admit_staged(league.guild.id)
    await league.settle()
    assert waiting[0] and not waiting[-1]
    await assert_records_equal_a_recount(league.guild.id)
