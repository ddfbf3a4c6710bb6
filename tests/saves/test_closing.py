"""A finished game stays open for the save that is on its way, and calls for a decision."""

from datetime import timedelta

import pytest

from civbot_game import Status
from civbot_saves.actions.attaching import detach
from civbot_saves.closing import review_blockers
from civbot_saves.cog import thread
from tests.evening import started
from tests.saves.dropping import NATIONS, answer_to, attached, built, cast, drop, pick, title, won


@pytest.fixture
async def table(league):
    """Orion has won, Vega has confirmed it, and there is no save."""
    table = await started(league, 2)
    await pick(table, NATIONS)
    await table.finish()
    await table.confirm()
    return table


async def status(table):
    return (await table.game()).status


async def test_a_save_posted_in_a_downtime_that_outlasts_the_wait_is_taken(league, table):
    await league.stop()
    message, _card = await drop(table, won(cast(table.players)))
    league._move_clock(timedelta(hours=73))
    await league.start()

    assert title(answer_to(message)) == "Turn 20 accepted"
    await league.wait(minutes=5)
    assert await status(table) is Status.CLOSED


async def test_a_game_stays_open_while_its_save_waits_for_an_answer(league, table, monkeypatch):
    take_save = thread.take_save

    async def slowly(*args):
        league._move_clock(timedelta(hours=2))
        await review_blockers(await table.game())
        return await take_save(*args)

    await league.wait(hours=71)
    monkeypatch.setattr(thread, "take_save", slowly)
    _message, card = await drop(table, won(cast(table.players)))
    assert (title(card), await status(table)) == ("Turn 20 accepted", Status.CLOSED)


async def test_a_restart_and_a_refused_file_hold_a_game_only_briefly(league, table):
    await league.restart()
    await drop(table, b"junk")
    await league.wait(minutes=5)
    assert "checking the thread" not in table.card.text
    await league.wait(hours=72)
    assert await status(table) is Status.CLOSED


async def test_moderators_are_called_once_for_each_contradicting_save(league, table):
    def calls():
        return [m for m in table.thread.messages if f"<@&{league.moderators.id}>" in m.content]

    await drop(table, won(cast(table.players), winner=1))
    await league.restart()
    [call] = calls()
    assert "The save shows another result: Vega · Science." in call.content

    await drop(table, won(cast(table.players), winner=1, turn=30))
    assert len(calls()) == 2
    await drop(table, won(cast(table.players), turn=40))
    assert len(calls()) == 2


async def test_detaching_a_save_starts_the_wait_anew(league, table):
    await drop(table, won(cast(table.players), winner=1))
    await league.wait(hours=80)
    await detach(table.id, await league.actor(league.moderator), (await attached(table)).upload_id)

    await league.wait(hours=71)
    assert await status(table) is Status.FINISHED
    await league.wait(hours=1)
    assert await status(table) is Status.CLOSED


async def test_the_check_after_a_restart_holds_a_game_no_longer_than_it_takes(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    await table.finish()
    await league.restart()
    assert "checking the thread" not in table.card.text
    await table.confirm()
    assert (await table.game()).status is Status.CLOSED
