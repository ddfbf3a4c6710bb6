"""What the game waits for is the thread's last message, and costs few requests."""

import pytest

from civbot import Actor
from civbot_game import Status, change_game
from civbot_game.actions.picks import pick_nations
from civbot_game.actions.seats import want_substitute
from tests.evening import WITH_DRAFT, WITHOUT_DRAFT, finished, gather, started
from tests.regulars import Regulars, take
from tests.saves.dropping import built, cast, drop, labels, won

PICKING = ["Pick my nation", "Pick for another player", "My menu"]
MOST_REQUESTS = {6: 38, 8: 40}  # by the number of players


def last(table):
    return table.thread.messages[-1]


def steps(table):
    """The messages with "My menu", other than the card and the result."""
    found = [m for m in table.thread.messages if "My menu" in labels(m) and m is not table.card]
    return [m for m in found if "Result, reported by" not in m.text]


async def pick_own(table, person):
    offer = (await person.press(last(table), "Pick my nation")).message
    await person.choose(offer, offer.menus[0].custom_id, offer.menus[0].options[0].value)


@pytest.mark.parametrize("size", MOST_REQUESTS)
async def test_an_evening_with_its_steps_takes_few_requests(league, size):
    regulars = Regulars(league.guild, size)
    await league.settle()
    league.discord.requests.clear()
    for step in regulars.evening():
        await take(step)
        await league.settle()
        if regulars.card and "🔒 final" not in regulars.card.text:
            assert "My menu" in labels(regulars.lobby.thread.messages[-1]), step.name
    unlimited = ("/interactions/", "/webhooks/")
    counted = [each for each in league.discord.requests if not each.path.startswith(unlimited)]
    assert len(counted) <= MOST_REQUESTS[size]


@pytest.mark.parametrize("start", [WITH_DRAFT, WITHOUT_DRAFT])
async def test_the_last_message_leads_from_a_full_lobby_to_the_wait_for_a_save(league, start):
    table = await gather(league, 3)
    orion, vega, lyra = table.players
    full = league.channel.messages[-1]
    await vega.press(full, start)
    assert (f"<#{table.thread.id}>" in full.text, full.buttons) == (True, [])

    assert labels(last(table)) == PICKING
    await pick_own(table, orion)
    await pick_own(table, vega)
    assert (f"Waiting for: {lyra.mention}" in last(table).text, last(table).pinged) == (True, set())
    await orion.say(table.thread, "Lyra, we are waiting")
    offer = (await lyra.press(*steps(table), "Pick my nation")).message
    await lyra.choose(offer, offer.menus[0].custom_id, offer.menus[0].options[0].value)
    assert steps(table) == [last(table)]
    assert labels(last(table)) == ["Finish the game", "My menu"]

    await table.finish()
    assert (steps(table), last(table).pinged) == ([], {vega.id, lyra.id})
    await vega.press(last(table), "Confirm the result")
    assert steps(table) == [last(table)]
    assert "The game has no save yet" in last(table).text
    assert "Keep this game's history" in last(table).text

    await league.wait(hours=73)
    assert (await table.status(), steps(table)) == (Status.CLOSED, [])
    assert labels(last(table)) == ["Dispute", "My menu"]


async def test_the_step_moves_below_a_notice_but_stays_put_over_a_restart(league):
    table = await started(league, 3)
    await table.assign(table.players[1], "Egypt")
    *_, notice, step = table.thread.messages
    assert ("Nation for Vega" in notice.text, steps(table)) == (True, [step])
    await league.restart()
    assert steps(table) == [step] == [last(table)]


async def test_the_step_moves_below_a_notice_while_the_card_cannot_be_drawn(league):
    table = await started(league, 3)
    game = await table.game()
    league.channel.deny_bot("send_messages")  # where the call for a substitute has to go
    await change_game(
        game.guild_id, game.id, lambda own: want_substitute(own, None, own.seats[0], None)
    )
    await league.settle()
    await pick_nations(game.id, Actor(game.players[0]), {game.seats[1].id: "CIVILIZATION_EGYPT"})
    await league.settle()
    assert "Egypt" in table.thread.messages[-2].text
    assert steps(table) == [last(table)]


async def test_a_deleted_step_or_result_ping_leaves_the_game_with_a_step(league):
    table = await started(league, 2)
    await league.admin.delete(last(table))
    assert labels(last(table)) == PICKING
    await (await table.pick_all()).finish()
    await league.admin.delete(last(table))
    assert ("Confirm the result" in labels(last(table)), last(table).pinged) == (True, set())


@pytest.mark.parametrize("lost", ["POST /channels/*/messages", "DELETE /channels/*"])
async def test_a_move_whose_answer_is_lost_leaves_one_step(league, lost):
    table = await started(league, 2, draft=True)
    league.discord.faults.fail(lost, status=0, after_effect=True)
    await table.pick_all()
    await league.restart()
    await league.wait(minutes=5)
    assert steps(table) == [last(table)]
    assert "Finish the game" in labels(last(table))


async def test_the_step_stands_below_every_kind_of_a_saves_card(league):
    table = await started(league, 2)
    _, card = await drop(table, b"not a save")
    assert table.thread.messages[-2:] == [card, *steps(table)]

    _, card = await drop(table, built(cast(["Someone", "Else"])))
    assert table.thread.messages[-2:] == [card, *steps(table)]
    await table.host.press(last(table), "Yes, attach it")
    assert "Match players" in labels(last(table))

    table = await started(league, league.players[2:4])
    _, card = await drop(table, won(cast(table.players), seed=7))
    assert table.thread.messages[-2:] == [card, *steps(table)]
    assert labels(last(table)) == ["Confirm the save's result", "My menu"]
    await table.host.press(last(table), "Confirm the save's result")
    assert (await table.status(), steps(table)) == (Status.CLOSED, [])


async def test_a_buried_result_is_asked_about_again_without_a_second_ping(league):
    table = await finished(league, 2)
    await drop(table, b"not a save")
    assert ("🏆 Orion" in last(table).text, last(table).pinged) == (True, set())
    assert sum("Keep this game's history" in each.text for each in table.thread.messages) == 1

    await table.players[1].submit(await table.players[1].press(last(table), "Dispute"), reason="No")
    assert steps(table) == [last(table)]
    await league.moderator.press(last(table), "Let the result stand")
    assert (await table.status(), steps(table)) == (Status.CLOSED, [])


async def test_the_step_offers_a_seat_that_waits_for_a_substitute_and_goes_with_the_game(league):
    table = await started(league, 2)
    await table.host.command("game substitute")
    await league.players[5].press(last(table), "Substitute for Orion")
    assert labels(last(table)) == PICKING
    await table.ask_to_cancel(league.moderator)
    assert steps(table) == []
