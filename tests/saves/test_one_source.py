"""What came from a save follows its matches, and goes when it is detached."""

import pytest

from civbot import Guild
from civbot_game import Status, journal_of
from civbot_sandbox.testing import visitor
from tests.evening import started
from tests.saves.dropping import (
    EGYPT,
    INCA,
    KOREA,
    MAYA,
    NATIONS,
    POLAND,
    STRANGERS,
    attached,
    built,
    cast,
    detach,
    drop,
    nations,
    pick,
    rematch,
    say_who,
    title,
    vouch,
    won,
)

CONFIRM = "Confirm the save's result"
SCORES = {0: 400, 1: 300, 2: 200, 3: 100}


async def played(table):
    return [(await table.seat(person)).nation for person in table.players]


async def test_a_save_with_the_same_winner_closes_the_game_at_once_and_one_with_none_not(league):
    table = await started(league, 3)
    await drop(table, built(cast(table.players)))
    await table.finish(table.players[1])
    await league.wait(hours=23)
    assert await table.status() is Status.FINISHED

    await drop(table, won(cast(table.players), winner=1, turn=30))
    assert await table.status() is Status.CLOSED


async def test_a_game_that_its_save_closes_still_pings_the_others(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast(table.players)))
    await table.host.press(card, CONFIRM)
    message = table.thread.find("Result, reported by")
    assert (message.pinged, message.buttons[0].label) == ({table.players[1].id}, "Dispute")


@pytest.mark.parametrize(
    ("given", "places"),
    [("", [1, 2, 3, 4]), ("Altair", [1, 3, 4, 2]), ("Lyra = Altair", [1, 4, 2, 2])],
)
async def test_the_saves_places_fill_those_not_given_and_go_with_it(league, given, places):
    table = await started(league, 4)
    await pick(table, NATIONS)
    await table.finish(**({"places": given} if given else {}))
    await table.confirm()
    before = await table.places()

    await drop(table, won(cast(table.players, score=SCORES)))
    assert await table.status() is Status.CLOSED
    assert [(await table.seat(person)).place for person in table.players] == places

    await detach(table)
    assert await table.places() == before


async def test_the_saves_result_is_taken_only_as_it_was_shown(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    _message, card = await drop(table, won(cast(table.players)))
    views = [card.snapshot(), table.card.snapshot()]
    action = f"/games/1/save/{(await attached(table)).upload_id}/result"
    async with visitor(league, lyra) as site:
        form = (await site.get("/games/1")).form(action)
        await rematch(table, vega, "Orion · Poland", vega)
        answers = [await orion.press(view, CONFIRM) for view in views]
        answers.append(await site.post(action, form))

    assert all("Result in the save: Vega · Science" in each.text for each in answers)
    assert await table.status() is Status.ONGOING
    assert "Done by Vega" in table.thread.find("Poland in the save: Vega").text


async def test_answers_from_one_view_stand_unless_two_claim_one_seat_or_nation(league):
    table = await started(league, 4)
    orion, vega, lyra, altair = table.players
    view = (await vouch(table, built(cast(STRANGERS[:4]))))[1].snapshot()
    await say_who(view, 0, orion)
    await say_who(view, 1, vega)

    for slot, person in ((0, lyra), (2, vega)):
        assert "This changed" in (await say_who(view, slot, person)).text
    await say_who(view, 2, lyra)
    await say_who(view, 3, altair)
    assert await nations(table) == NATIONS[:4]


async def test_places_follow_a_correction_that_exchanges_two_nations(league):
    table = await started(league, 3)
    _message, card = await drop(table, won(cast(table.players, score=SCORES)))
    await table.host.press(card, CONFIRM)
    moderator = league.moderator

    preview = await moderator.command("game correct", number=1, player="Lyra", nation="Poland")
    assert "Lyra: place 3 → 1" in preview.text
    form = await moderator.press(preview.message, "Give a reason and apply")
    await moderator.submit(form, reason="Mixed up")

    assert await table.places() == {"Lyra": 1, "Vega": 2, "Orion": 3}


async def test_only_a_moderator_changes_the_matches_of_a_closed_game(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast(table.players)))
    await table.host.press(card, CONFIRM)
    assert "result is final" in (await table.players[1].press(card, "Match players")).text


async def test_with_a_save_attached_the_save_decides_the_nation(league):
    table = await started(league, 2)
    orion, vega = table.players
    own = await table.my_menu(orion)
    await orion.press(own, "Pick my nation")
    older = await table.my_menu(orion)
    await drop(table, built(cast(table.players)))

    answers = [
        await orion.choose(own, own.menus[0].placeholder, "Egypt"),
        await orion.press(older, "Pick my nation"),
        await table.assign(orion, "Egypt", by=vega),
    ]

    assert all("The save decides the nations now. Orion: Poland" in each.text for each in answers)
    assert (await table.seat(orion)).picked is None


async def test_no_turn_is_before_the_saves(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players), turn=50))
    for answer in (
        await table.host.command("game substitute", turn=0),
        await table.finish(turn=49),
    ):
        assert "The save reaches turn 50" in answer.text
    await table.finish(turn=50)
    assert await table.status() is Status.FINISHED


async def test_a_sender_takes_their_save_back_and_every_pick_returns(league):
    table = await started(league, 4)
    picks = [KOREA, None, POLAND, None]
    await pick(table, picks)
    await vouch(table, built(cast([table.host, *STRANGERS[:3]], nation={1: MAYA})))
    await say_who(table.thread.find("accepted"), 1, table.players[1])
    await rematch(table, table.host, "Orion · Poland", table.host)
    assert await played(table) == [POLAND, MAYA, None, None]

    await detach(table, by=table.host)

    assert await played(table) == picks
    assert "Done by Orion" in table.thread.find("Save detached").text


async def test_a_sender_takes_their_save_back_on_the_site_until_the_game_closes(league):
    table = await started(league, 2)
    async with visitor(league, table.host) as site:
        for is_closed in (False, True):
            await drop(table, built(cast(table.players)))
            action = f"/games/1/save/{(await attached(table)).upload_id}/detach"
            form = (await site.get("/games/1")).form(action)
            if is_closed:
                await table.finish()
                await table.confirm()
            await site.post(action, form)
            assert bool(await attached(table)) is is_closed


async def test_a_result_taken_from_a_save_goes_with_it_while_it_is_not_final(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast(table.players)))
    await Guild.all().update(present=False)  # so the thread is unchecked, and the game stays open
    await table.host.press(card, CONFIRM)
    assert await table.status() is Status.FINISHED

    await detach(table, by=table.host)

    assert await table.status() is Status.ONGOING
    assert await table.places() == {"Orion": None, "Vega": None}


async def test_a_closed_game_gets_its_picks_back_and_then_the_right_save(league):
    table = await started(league, 3)
    orion, _vega, lyra = table.players
    picks = [POLAND, KOREA, EGYPT]
    await pick(table, picks)
    _message, card = await drop(table, won(cast(table.players, score=SCORES)))
    await orion.press(card, CONFIRM)
    assert await played(table) == [POLAND, KOREA, INCA]

    await detach(table)
    assert await played(table) == picks
    assert await table.places() == {"Orion": 1, "Vega": None, "Lyra": None}

    right = won(cast(table.players, nation={2: EGYPT}, score=SCORES), winner=2, seed=1)
    assert "ratings are final" in (await drop(table, right, by=lyra))[1].text
    assert title((await drop(table, right, by=league.moderator))[1]) == "Turn 20 accepted"
    assert await nations(table) == picks
    assert await table.places() == {"Lyra": 1, "Orion": 2, "Vega": 3}
    assert "🏆 **Lyra**" in table.card.text


async def test_a_closed_games_reported_winner_changes_only_by_a_moderators_press(league):
    table = await started(league, 2)
    await pick(table, NATIONS)
    await table.finish()
    await league.moderator.command("game close", where=table.thread)

    _message, card = await drop(table, won(cast(table.players), winner=1), by=league.moderator)
    assert await table.places() == {"Orion": 1, "Vega": None}
    await league.moderator.press(card, "Use the save's result")

    assert await table.places() == {"Vega": 1, "Orion": 2}
    assert len(await journal_of(await table.game(), "corrected")) == 1
