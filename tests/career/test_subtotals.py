"""A long career is added up once, and stays equal to adding it up afresh."""

import threading

import pytest

from civbot import merge_members
from civbot_career import subtotals
from civbot_career.models import Subtotal
from civbot_game import Correction, cancel, correct, undo_cancel
from tests.career.living import career, member, past_game
from tests.evening import closed, started
from tests.privacy.traces import forget


async def veteran(league, games=30):
    """Returns one of Orion's games that is in the subtotal."""
    orion = league.players[0]
    oldest = await past_game(league, orion)
    await past_game(league, orion, times=games - 1)
    await league.wait(days=2)
    assert await career(orion, "Rated turns") == 100 * games
    assert await Subtotal.exists()
    return oldest


@pytest.mark.parametrize("games", [30, 300])
async def test_a_look_reads_only_the_latest_games_and_off_the_loop(league, monkeypatch, games):
    read, threads = [], set()
    games_played, credit = subtotals.games_played, subtotals.credit

    async def reading(member, seat_ids):
        read.extend(seat_ids)
        return await games_played(member, seat_ids)

    def crediting(game, rates):
        threads.add(threading.current_thread())
        return credit(game, rates)

    monkeypatch.setattr(subtotals, "credit", crediting)
    await veteran(league, games)
    assert threads and threading.current_thread() not in threads
    await closed(league, 2)
    monkeypatch.setattr(subtotals, "games_played", reading)
    assert await career(league.players[0], "Rated games") == games + 1
    assert len(read) == subtotals.LATEST + 1


async def test_a_game_that_was_running_meanwhile_still_counts(league):
    table = await started(league, 2, draft=True)
    await veteran(league)
    await (await table.pick_all()).finish(turn=50)
    await league.moderator.command("game close", where=table.thread)
    assert await career(table.host, "Rated turns") == 3050
    await past_game(league, table.host, times=20)
    await league.wait(days=2)
    for _look in range(2):
        assert await career(table.host, "Rated turns") == 5050


@pytest.mark.parametrize("is_on", [True, False])
async def test_it_follows_a_correction_of_an_old_game(league, is_on):
    oldest = await veteran(league)
    await league.switch("career", is_on)
    await correct(oldest.id, await league.actor(league.moderator), Correction(voided=True), "Why")
    await league.switch("career", True)
    assert await career(league.players[0], "Rated turns", "Other turns") == (2900, 100)


async def test_a_restored_game_counts_once_it_is_closed(league):
    table, moderator = await started(league, 2, draft=True), await league.actor(league.moderator)
    await cancel(table.id, moderator)
    await veteran(league)
    await undo_cancel(table.id, moderator)
    await league.settle()
    await (await table.pick_all()).finish(turn=50)
    await league.moderator.command("game close", where=table.thread)
    assert await career(table.host, "Rated turns") == 3050


async def test_it_follows_new_rates_and_a_merge_and_goes_with_the_player(league):
    orion, vega = league.players[:2]
    await past_game(league, vega)
    await veteran(league)
    await league.set("career.most_turns", 10)
    assert await career(orion, "Rated turns") == 300
    old, new = await member(league, vega), await member(league, orion)
    await merge_members(await league.actor(league.admin), old.id, new.id)
    assert await career(orion, "Rated turns") == 310
    await forget(orion)
    assert not await Subtotal.exists(member_id=new.id)
