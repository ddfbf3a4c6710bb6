"""Quit marks and no-shows: what they propose, and what taking them back undoes."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from civbot_conduct import Settings
from civbot_conduct.ladder import days_of, next_step
from civbot_conduct.models import Entry
from civbot_game.actions.seats import undo_substitution
from tests.conduct.judging import is_kept_out, mark_quit, record
from tests.evening import closed, gather, started, without
from tests.schedule.nights import plan, wait_until

civbot_config = without("webui", "operations", "career", "nations", "recap")


@pytest.mark.parametrize(
    ("days_ago", "days"),
    [
        ([], 1),
        ([89], 3),
        ([90], 1),
        ([3, 2], 7),
        ([95, 90], 3),
        ([185, 180], 1),
        ([500, 10], 3),
        ([4, 3, 2, 1], 30),
        ([9, 8, 7, 6, 5, 4], 30),
    ],
)
def test_the_ladder_climbs_and_forgives(days_ago, days):
    now = datetime.now(UTC)
    earlier = [now - timedelta(days=each) for each in days_ago]
    assert days_of(Settings(), next_step(Settings(), earlier, now)) == days


async def test_a_wrong_ladder_is_explained(league):
    for typed in ("3, 1", "0", "one", "1.5", "9999"):
        answer = await league.admin.command("settings set", setting="conduct.ladder", value=typed)
        assert "was not changed" in answer.text, typed


async def test_one_press_applies_the_next_step_once(league):
    vega, mod = league.players[1], league.moderator
    _table, answer = await mark_quit(league, vega)
    assert (answer.private, await is_kept_out(vega)) == (True, False)
    old = answer.message.snapshot()
    presses = await asyncio.gather(*(mod.press(old, "Suspend for 1 day") for _ in range(3)))
    assert sum("already answered" in each.text for each in presses) == 2
    assert "Reason: Quit · Game #1" in (await vega.command("game create")).text.replace("\\", "")
    await league.wait(days=1)
    _table, answer = await mark_quit(league, vega)
    await league.restart()
    await mod.press(answer.message, "Suspend for 3 days")
    assert await record(vega) == [("quit", 1), ("quit", 3)]


async def test_an_old_proposal_gives_no_more_than_it_showed(league):
    vega, mod = league.players[1], league.moderator
    _table, first = await mark_quit(league, vega)
    _table, second = await mark_quit(league, vega)
    await mod.press(second.message, "Suspend for 1 day")
    assert "propose 3 days" in (await mod.press(first.message, "Suspend for 1 day")).text
    assert await record(vega) == [("quit", 0), ("quit", 1)]
    await mod.press(first.message, "No suspension")
    assert "No report or proposed" in (await mod.command("conduct inbox")).text


async def test_removing_a_mark_takes_back_its_suspension_and_its_step(league):
    await league.set("conduct.automatic", "yes")
    vega, mod = league.players[1], league.moderator
    tables = [await started(league, 2) for _ in range(2)]
    for table in tables:
        await mod.command("game quit", table.thread, player=vega)
        await mod.command("game quit", table.thread, player=vega)
    assert (await record(vega), await is_kept_out(vega)) == ([("quit", 1), ("quit", 3)], True)
    await mod.command("game quit", tables[0].thread, player=vega, undo=True)
    assert await record(vega) == [("quit", 1)]
    await mod.command("game quit", tables[1].thread, player=vega, undo=True)
    assert "Suspension taken back" in (await vega.command("help")).text
    assert (await Entry.exists(), await is_kept_out(vega)) == (False, False)


async def test_a_withdrawn_proposal_cannot_be_applied_even_if_the_plugin_was_off(league):
    vega, mod = league.players[1], league.moderator
    table, answer = await mark_quit(league, vega)
    await league.switch("conduct", False)
    await mod.command("game quit", table.thread, player=vega, undo=True)
    await league.switch("conduct", True)
    assert "taken back" in (await mod.press(answer.message, "Suspend for 1 day")).text


async def test_corrections_and_voiding_are_followed(league):
    await league.set("conduct.automatic", "yes")
    table, vega, mod = await closed(league, 3), league.players[1], league.moderator

    async def correct(command, **options):
        preview = (await mod.command(command, table.thread, **options)).message
        await mod.submit(await mod.press(preview, "Give a reason and apply"), reason="Checked")
        return await is_kept_out(vega)

    assert await correct("game correct", player="Vega", quit=True)
    assert not await correct("game void")
    assert await correct("game restore")
    assert not await correct("game correct", player="Vega", quit=False)


@pytest.mark.parametrize(("days", "turn", "expected"), [(0, 0, [0]), (2, 0, [2]), (2, 1, [])])
async def test_a_player_replaced_at_turn_0_is_a_no_show(league, days, turn, expected):
    await league.set("conduct.automatic", "yes")
    await league.set("conduct.no_show_days", days)
    table, vega = await started(league, 3), league.players[1]
    options = {"player": vega, "substitute": league.players[9], "turn": turn}
    await league.moderator.command("game substitute", table.thread, **options)
    assert await record(vega) == [("no_show", each) for each in expected]
    assert "for a quit is 1 day" in (await vega.command("conduct record")).text


async def test_a_missed_ready_check_is_only_recorded_and_coming_back_clears_it(league):
    await league.set("game.ready_check", "yes")
    await league.set("conduct.automatic", "yes")
    await league.set("conduct.no_show_days", 2)
    table = await gather(league, 3)
    orion, vega, lyra = table.players
    await orion.press(table.lobby, "Ready")
    await league.wait(minutes=6)
    assert await record(vega) == await record(lyra) == [("absence", 0)]
    back = [vega, league.players[3]]
    for label in ("Join", "Ready"):
        for person in back:
            await person.press(table.lobby, label)
    await table.start()
    assert (await record(vega), await record(lyra)) == ([], [("absence", 0)])


async def test_missing_a_game_nights_ready_check_takes_the_step(league):
    await league.set("game.ready_check", "yes")
    await league.set("conduct.automatic", "yes")
    await league.set("conduct.no_show_days", 2)
    night = await plan(league, 3, players=2)
    orion, vega, lyra = league.players[:3]
    await night.wait_until(minutes=-20)
    await vega.press(await night.lobby(), "Ready")
    await night.wait_until(minutes=6)
    assert (await record(orion), await night.seated()) == ([("absence", 2)], ["Vega", "Lyra"])
    await league.wait(minutes=6)  # the reserve had promised nothing
    assert (await record(lyra), await night.seated()) == ([("absence", 0)], ["Vega"])


async def test_undoing_a_substitution_takes_its_no_show_back(league):
    await league.set("conduct.automatic", "yes")
    await league.set("conduct.no_show_days", 2)
    table, vega, mod = await started(league, 3), league.players[1], league.moderator
    options = {"player": vega, "substitute": league.players[9], "turn": 0}
    await mod.command("game substitute", table.thread, **options)
    assert await is_kept_out(vega)
    await undo_substitution(
        table.id, await league.actor(mod), (await table.seat(options["substitute"])).id
    )
    assert (await record(vega), await is_kept_out(vega)) == ([], False)


@pytest.mark.parametrize("rehost_first", [False, True])
async def test_a_rehost_makes_no_no_show_of_someone_who_had_played(league, rehost_first):
    table, vega, mod = await started(league, 3), league.players[1], league.moderator

    async def rehost():
        await mod.press((await mod.command("game rehost", table.thread)).message, "Start again")

    async def take():
        await league.players[9].press(table.card, "game:take")

    await vega.command("game substitute", table.thread, turn=40)
    for step in (rehost, take) if rehost_first else (take, rehost):
        await step()
    assert (await table.seat(league.players[9])).occupant.from_turn == 0
    assert await record(vega) == []


@pytest.mark.parametrize("way", ["silent", "cannot come", "asks for a substitute", "plays"])
async def test_a_roll_call_marks_only_whoever_was_silent_and_had_to_be_replaced(league, way):
    table, mod = await started(league, 3), league.moderator
    orion, vega, _lyra = table.players
    await orion.command("game pause", table.thread, when="in 2 days")
    await wait_until(league, (await table.game()).planned_for, minutes=10)
    await orion.press(table.thread.find("Roll call"), "I am here")
    if way == "cannot come":
        await vega.press(table.thread.find("Roll call"), "I cannot come")
    if way != "plays":
        asking = vega if way == "asks for a substitute" else mod
        await asking.command("game substitute", table.thread, player=vega, turn=50)
        await league.players[9].press(table.card, "game:take")
    await league.wait(hours=3)
    assert await record(vega) == ([("absence", 0)] if way == "silent" else [])
