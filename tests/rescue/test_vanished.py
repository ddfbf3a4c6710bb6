"""Two players call a substitute for a third."""

import pytest

from tests.evening import started, without
from tests.privacy.traces import forget
from tests.saves.dropping import built, cast, drop
from tests.schedule.nights import pinged, saying

civbot_config = without("ratings", "webui", "operations")
ASKED = "are you there?"


async def report(table, by, **options):
    return await by.command("game substitute", where=table.thread, player=table.host, **options)


async def test_the_second_players_word_calls_the_substitute(league):
    table, nova = await started(league, 4), league.players[11]
    orion, vega, lyra, altair = table.players
    assert "Only the seat's player" in (await report(table, nova)).text
    for _twice in range(2):
        assert "second player" in (await report(table, vega, turn=30)).text
    [question] = saying(table.thread, ASKED)
    for person in (vega, nova, orion):
        await person.press(question, "Call a substitute")
    assert "Only Orion" in (await lyra.press(question, "I am here")).text
    assert (pinged(question), (await table.game()).open_calls) == (["Orion"], [])

    await league.restart()
    old = question.snapshot()
    await lyra.press(question, "Call a substitute")
    assert "settled" in (await altair.press(old, "Call a substitute")).text
    assert "already been called" in (await report(table, altair, turn=0)).text
    await nova.press(table.card, "Substitute for Orion")
    assert ((await table.seat(nova)).occupant.from_turn, saying(table.thread, ASKED)) == (30, [])


@pytest.mark.parametrize(("first", "second", "agreed"), [(0, 50, 50), (50, 0, 50), (None, 0, None)])
async def test_neither_of_the_two_sets_an_earlier_turn_alone(league, first, second, agreed):
    table = await started(league, 3)
    await report(table, table.players[1], **({} if first is None else {"turn": first}))
    await report(table, table.players[2], turn=second)
    assert [seat.substitute_turn for seat in (await table.game()).open_calls] == [agreed]


async def test_a_save_that_came_after_the_report_moves_its_turn_on(league):
    table = await started(league, 3)
    _orion, vega, lyra = table.players
    await report(table, vega, turn=18)
    await drop(table, built(cast(table.players), turn=20), by=vega)
    await lyra.press(table.thread.find(ASKED), "Call a substitute")
    assert [seat.substitute_turn for seat in (await table.game()).open_calls] == [20]


async def test_a_report_ends_when_the_player_answers_or_an_hour_passes(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    await report(table, vega)
    await orion.press(table.thread.find(ASKED), "I am here")
    assert saying(table.thread, ASKED) == []
    await report(table, lyra)
    await league.wait(minutes=61)
    assert saying(table.thread, ASKED) == []
    await report(table, vega)
    assert (await table.game()).open_calls == []
    await forget(orion)
    assert saying(table.thread, ASKED) == []


async def test_a_duel_needs_a_moderator_and_so_does_a_server_without_the_plugin(league):
    duel, table = await started(league, 2), await started(league, league.players[2:5])
    assert "ask a moderator" in (await report(duel, duel.players[1])).text
    await league.switch("rescue", False)
    assert "Only the seat's player" in (await report(table, table.players[1])).text
