"""`/game pause`."""

import pytest

from civbot_game import Status, stuck_games
from civbot_sandbox.testing import visitor
from civbot_schedule.models import Pause
from tests.evening import button, gather, started, without
from tests.privacy.traces import forget
from tests.saves.dropping import NATIONS, built, cast, drop, pick
from tests.schedule.nights import pinged, saying, wait_until

civbot_config = without("ratings", "operations", "career", "nations", "recap")


async def paused(league, when="in 5 days"):
    table = await started(league, 3)
    await pick(table, NATIONS[:3])
    await table.host.command("game pause", where=table.thread, when=when)
    return table, (await table.game()).planned_for


async def test_a_game_is_carried_over_with_a_reminder_a_roll_call_and_its_save(league):
    table, at = await paused(league)
    orion, vega, lyra = table.players
    notice = table.thread.find("Will you come?")
    assert (pinged(notice), "Drop the last save" in notice.text) == (
        ["Lyra", "Orion", "Vega"],
        True,
    )
    assert f"Paused until <t:{at.timestamp():.0f}:F>" in table.card.text
    assert "Play!" not in table.card.text
    assert button(table.thread.messages[-1], "Continue now")
    await drop(table, built(cast(table.players)))
    await vega.press(notice, "I will come")
    await lyra.press(notice, "I cannot come")

    await wait_until(league, at, hours=-23)
    await league.restart()
    [reminder] = saying(table.thread, "Will you come?")
    assert (reminder.id != notice.id, len(reminder.pinged)) == (True, 3)
    assert (f"✅ <@{vega.id}>" in reminder.text, await stuck_games(league.guild.id)) == (True, [])
    async with visitor(league, orion) as site:
        assert "Paused until" in (await site.get("/games/1")).text
        assert 'href="/games/1"' in (await site.get("/games?state=ongoing")).html
        assert 'href="/games/1"' not in (await site.get("/games?state=no_result")).html
        assert "Game #1" in (await site.get("/schedule")).text

    old = reminder.snapshot()
    await wait_until(league, at, minutes=-29)
    call = table.thread.find("Roll call")
    assert (len(call.pinged), saying(table.thread, "Will you come?")) == (3, [])
    assert all(
        each in call.text for each in (f"⏳ <@{vega.id}>", f"❌ <@{lyra.id}>", "Host: Orion")
    )
    assert "roll call has begun" in (await vega.press(old, "I will come")).text
    download = await orion.press(call, "Download the save")
    assert (download.private, len(download.message.attachments)) == (True, 1)
    assert "Only the players" in (await league.players[9].press(call, "I am here")).text
    for person in (orion, orion, vega, lyra):
        assert (await table.game()).is_paused
        await person.press(call, "I am here")
    assert ("Everyone is here" in call.text, "Paused" in table.card.text) == (True, False)

    await league.wait(hours=47)
    assert (await Pause.exists(), (await table.game()).is_overdue) == (False, False)
    await league.wait(hours=2)
    assert (await table.game()).is_overdue


async def test_a_pause_is_moved_and_ended_by_any_player_and_nobody_else(league):
    table, _at = await paused(league)
    vega, nova = table.players[1], league.players[11]
    old = table.thread.find("Will you come?").snapshot()
    assert "no access" in (await nova.command("game pause", when="in 2 days", number=1)).text
    assert "60 days" in (await vega.command("game pause", when="in 70 days")).text
    await vega.command("game pause", when="in 3 days")
    assert len(saying(table.thread, "Will you come?")) == 1
    assert "another time" in (await vega.press(old, "I will come")).text

    step = table.thread.messages[-1].snapshot()
    assert "no access" in (await nova.press(step, "Continue now")).text
    await vega.press(step, "Continue now")
    assert "not paused" in (await vega.press(step, "Continue now")).text
    await league.wait(days=3)
    assert not saying(table.thread, "Will you come?") + saying(table.thread, "Roll call")

    lobby = await gather(league, [nova], size=2)
    await nova.command("game pause", when="in 2 days")
    assert (await lobby.game()).planned_for is None


async def test_the_card_stops_saying_paused_at_the_time(league):
    table, at = await paused(league, "in 3 hours")
    await wait_until(league, at, minutes=1)
    assert ("Paused" in table.card.text, len(saying(table.thread, "Roll call"))) == (False, 1)


async def test_the_message_follows_substitutes_forgetting_and_the_finish(league):
    table, at = await paused(league)
    orion, nova = table.host, league.players[11]
    await orion.command("game substitute", where=table.thread)
    await nova.press(table.card, "Substitute for Orion")
    await forget(table.players[2])
    await league.admin.delete(table.thread.find("Will you come?"))
    notice = table.thread.find("Will you come?")
    assert ("Host: Nova" in notice.text, pinged(notice)) == (True, ["Nova", "Vega"])
    await table.finish(nova, by=nova)
    await wait_until(league, at)
    assert await table.status() is Status.CLOSED
    assert not saying(table.thread, "Will you come?") + saying(table.thread, "Roll call")


async def test_an_evening_that_passed_during_downtime_pings_nobody(league):
    table, _at = await paused(league)
    await league.stop()
    await league.wait(days=6)
    await league.start()
    assert not saying(table.thread, "Will you come?") + saying(table.thread, "Roll call")
    assert ("Paused" in table.card.text, await Pause.exists()) == (False, False)


@pytest.mark.parametrize("is_cut_short", [False, True])
async def test_a_blind_draft_gets_its_whole_time_after_the_pause(league, is_cut_short):
    table = await (await gather(league, 3, draft="blind")).start(draft=True)
    await table.host.command("game pause", when="in 3 hours")
    at = (await table.game()).planned_for
    assert f"<t:{at.timestamp() + 600:.0f}:R>" in table.card.text
    await league.wait(minutes=64)
    await league.restart()
    if is_cut_short:
        await table.host.press(table.thread.messages[-1], "Continue now")
    else:
        await wait_until(league, at)
    await league.wait(minutes=9)
    assert not any(seat.nation for seat in (await table.game()).seats)
    await league.wait(minutes=2)
    assert all(seat.nation for seat in (await table.game()).seats)
