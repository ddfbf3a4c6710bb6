"""A vote from its opening to its end, and all that can happen to the game meanwhile."""

import asyncio

import pytest

from civbot import Member, merge_members
from civbot_game import Status, Victory, blockers_of
from civbot_saves import attached_save
from civbot_vote.models import Ballot
from tests.evening import gather, started, without
from tests.privacy.traces import forget
from tests.saves.dropping import NATIONS, built, cast, detach, drop, pick
from tests.vote.voting import answer, ask, outcomes, passed, propose, times

civbot_config = without("webui", "operations")


async def test_a_concession_finishes_the_game_as_confirmed_and_can_be_disputed(league):
    table = await started(league, 4, draft=True)  # nobody has picked a nation
    orion, vega, lyra, altair = table.players
    message = await propose(table, "concede", 120, vega)
    assert set(message.pinged) == {orion.id, lyra.id, altair.id}
    assert "0 of 3" in message.text
    assert "about you" in (await vega.press(message, "Yes")).text
    for outsider in (league.players[9], league.moderator):
        assert "Only the players" in (await outsider.press(message, "Yes")).text
    await answer(message, [orion, lyra])
    assert ("2 of 3" in message.text, await table.status()) == (True, Status.ONGOING)
    await answer(message, [altair])

    game = await table.game()
    assert (game.victory, game.turns, game.confirmed) == (Victory.CONCESSION, 120, True)
    assert await table.places() == {"Vega": 1, "Orion": None, "Lyra": None, "Altair": None}
    assert message.text == "✅ The vote passed: concede the game to Vega · turn 120"
    assert [str(each.reason) for each in await blockers_of(game)] == ["The game has no save yet."]
    assert "Confirmed" in table.thread.find("Result, by vote").text
    assert "1554" in (await vega.command("rating")).text
    assert "moderators are called" in (await table.dispute(lyra)).text


async def test_a_scrap_closes_at_once_where_no_save_is_awaited(league):
    await league.switch("saves", False)
    table = await (await gather(league, 2, draft="blind")).start(draft=True)
    await passed(table, "scrap", 12)
    await league.wait(hours=1)
    game = await table.game()
    assert (game.status, game.victory, game.winners) == (Status.CLOSED, Victory.SCRAP, [])


@pytest.mark.parametrize("rescue", [True, False])
async def test_a_remap_rehosts_the_game(league, rescue):
    if not rescue:
        await league.switch("rescue", False)
    table = await started(league, 3)
    await pick(table, NATIONS[:3])
    await drop(table, built(cast(table.players), turn=5))
    await passed(table, "irrelevant", 5, table.players[2])
    await passed(table, "remap", 5, gone=table.players[2:])
    game = await table.game()
    assert (game.status, await attached_save(game)) == (Status.ONGOING, None)
    assert [(bool(seat.nation), seat.irrelevant) for seat in game.seats] == 3 * [(True, None)]
    assert (await times(table, "rehosted"), await outcomes()) == (rescue, 2 * ["passed"])


async def test_silence_is_a_no_and_the_failed_vote_cools_down(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    with league.frozen_clock():
        message = await propose(table, "concede", player=orion)
        await answer(message, [vega])
        assert "already has an open vote" in await ask(table, "scrap", by=lyra)
        await league.wait(minutes=4, seconds=59)
        assert await outcomes() == [None]
        await league.wait(seconds=1)
        assert (await outcomes(), message.buttons) == (["failed"], [])
        await league.wait(minutes=9)
        assert "repeated in 1 minute." in await ask(table, "concede", player=orion, by=vega)
        await answer(await propose(table, "concede", player=vega), no=[orion, lyra])
        await league.wait(minutes=1)
        await passed(table, "concede", player=orion)


async def test_an_eased_vote_passes_at_its_deadline_over_a_silent_player(league):
    await league.set("vote.scrap", "2/3")
    await league.set("vote.minutes", 2)
    table = await started(league, 3)
    await answer(await propose(table, "scrap"), table.players[:2])
    await league.wait(minutes=2)
    assert (await outcomes(), await table.status()) == (["passed"], Status.FINISHED)


async def test_what_cannot_be_proposed(league):
    table, stranger = await started(league, 2), league.players[9]
    await pick(table, NATIONS[:2])
    await drop(table, built(cast(table.players), turn=50))
    assert "in the game's thread" in (await table.host.command("vote scrap", turn=60)).text
    assert "Only the players" in await ask(table, "scrap", by=league.moderator)
    assert "is not in this game" in await ask(table, "concede", player=stranger)
    assert "leave one player" in await ask(table, "irrelevant", player=table.host)
    assert "The save reaches turn 50" in await ask(table, "scrap", 49)
    await league.moderator.command("game quit", table.thread, player=table.players[1])
    assert "still playing take part" in await ask(table, "scrap", by=table.players[1])
    assert "no longer playing" in await ask(table, "concede", player=table.players[1])
    assert "Nobody else" in await ask(table, "concede", player=table.host)
    await table.finish()
    assert "This game is over" in await ask(table, "scrap")
    assert await outcomes() == []


async def test_presses_at_once_open_one_vote_and_give_one_result(league):
    table = await started(league, 5)
    answers = await asyncio.gather(*(ask(table, "scrap", by=each) for each in table.players))
    assert sum("The vote is open" in each for each in answers) == 1
    old = table.thread.find("Secret vote").snapshot()
    await asyncio.gather(*(each.press(old, "Yes") for each in 2 * table.players))
    assert (await outcomes(), await times(table, "finished")) == (["passed"], 1)


async def test_a_ballot_can_be_changed_and_an_old_message_does_not_reach_a_new_vote(league):
    table = await started(league, 2)
    orion, vega = table.players
    first = await propose(table, "scrap")
    old = first.snapshot()
    await answer(first, yes=[orion], no=[orion])
    assert "1 of 2" in first.text
    await answer(first, [vega])
    second = await propose(table, "remap")
    assert "This vote is over" in (await orion.press(old, "Yes")).text
    assert ("0 of 2" in second.text, await outcomes()) == (True, ["failed", None])


async def test_a_substitute_votes_in_place_of_the_proposer(league):
    table, nova = await started(league, 3), league.players[11]
    orion, vega, lyra = table.players
    message = await propose(table, "concede", 90, lyra)
    await answer(message, no=[orion])
    await orion.command("game substitute", table.thread, turn=91)
    assert "1 of 2" in message.text
    await nova.press(table.card, "game:take")
    assert "0 of 2" in message.text
    assert "Only the players" in (await orion.press(message, "No")).text
    await answer(message, [vega, nova])
    game = await table.game()
    assert (game.confirmed, game.turns, (await table.places())["Lyra"]) == (True, None, 1)


@pytest.mark.parametrize("way", ["quit", "forgotten"])
async def test_a_player_who_goes_loses_their_ballot_and_is_not_waited_for(league, way):
    async def goes(person):
        if way == "quit":
            await league.moderator.command("game quit", table.thread, player=person)
        else:
            await forget(person)

    table = await started(league, 4)
    orion, vega, lyra, altair = table.players
    message = await propose(table, "scrap")
    await answer(message, yes=[vega, lyra], no=[orion])
    await goes(orion)
    assert ("2 of 3" in message.text, str(orion.id) in message.content) == (True, False)
    assert ("Orion" in message.text) is (way == "quit")
    await goes(altair)
    assert await outcomes() == ["passed"]


async def test_a_save_takes_the_vote_from_the_eliminated_until_it_is_detached(league):
    table = await started(league, 4)
    await pick(table, NATIONS[:4])
    orion, vega, lyra, _altair = table.players
    message = await propose(table, "scrap")
    await answer(message, yes=[orion], no=[lyra])
    save = built(cast(table.players, eliminated_turn={2: 30, 3: 40}), turn=50)
    await drop(table, save)
    assert "1 of 2" in message.text
    assert "still playing" in (await lyra.press(message, "No")).text
    await detach(table, league.moderator)
    assert "2 of 4" in message.text
    await answer(message, [vega])
    await drop(table, save)
    assert await outcomes() == ["passed"]


async def test_a_forgotten_player_is_taken_out_of_old_votes_with_the_plugin_off(league):
    table = await started(league, 3)
    message = await propose(table, "concede", player=table.host)
    await answer(message, no=table.players[1:])
    await league.switch("vote", False)
    await forget(table.host)
    assert "Anonymous 1" in message.text
    assert [each.text for each in table.thread.messages if "Orion" in each.text] == []


async def test_a_vote_follows_merged_accounts(league):
    table, nova = await started(league, 3), league.players[11]
    orion, vega, lyra = table.players
    message = await propose(table, "concede", player=lyra)
    await answer(message, [orion])
    admin = await league.actor(league.admin)
    for old, new in ((orion, nova), (lyra, league.players[10])):
        kept = (await league.actor(new)).member
        await merge_members(admin, (await Member.get(user_id=old.id)).id, kept.id)
    await league.settle()
    await answer(message, [vega])
    assert (await table.places())[league.players[10].name] == 1


@pytest.mark.parametrize("event", ["finished", "cancelled", "rehosted", "substituted"])
async def test_a_vote_is_called_off_when_its_question_is_gone(league, event):
    table, mod = await (await started(league, 3, draft=True)).pick_all(), league.moderator
    orion, vega, lyra = table.players
    message = await propose(table, "concede", player=lyra)
    old = message.snapshot()
    await answer(message, [orion])
    if event == "finished":
        await table.finish()
    elif event == "cancelled":
        await table.ask_to_cancel(mod)
        await mod.press(table.card, "game:restore")
    elif event == "rehosted":
        await mod.press((await mod.command("game rehost", table.thread)).message, "Start again")
    else:
        await mod.command("game substitute", table.thread, player=lyra, substitute=mod)
    assert ("called off" in message.text, message.buttons) == (True, [])
    assert "This vote is over" in (await vega.press(old, "Yes")).text
    await league.wait(minutes=6)
    assert (await outcomes(), (await table.game()).confirmed) == (["called_off"], False)
    if event in ("cancelled", "rehosted"):
        await passed(table, "concede", player=lyra)  # with no cool-down


async def test_a_vote_survives_a_restart_and_the_deletion_of_its_message(league):
    table = await started(league, 2)
    message = await propose(table, "scrap")
    await answer(message, [table.host])
    await league.restart()
    await league.admin.delete(message)
    again = table.thread.find("Secret vote")
    assert "1 of 2" in again.text
    await answer(again, table.players[1:])
    assert await outcomes() == ["passed"]


@pytest.mark.parametrize(("minutes", "outcome"), [(10, "passed"), (40, "called_off")])
async def test_a_vote_is_counted_after_a_short_downtime_only(league, minutes, outcome):
    await league.set("vote.scrap", "2/3")
    table = await started(league, 3)
    await answer(await propose(table, "scrap"), table.players[:2])
    await league.stop()
    await league.wait(minutes=minutes)
    await league.start()
    assert await outcomes() == [outcome]


@pytest.mark.parametrize("is_rehosted", [False, True])
async def test_ballots_do_not_wait_for_a_plugin_that_is_off(league, is_rehosted):
    table, mod = await started(league, 3), league.moderator
    message = await propose(table, "scrap")
    await answer(message, [table.host])
    await league.switch("vote", False)
    if is_rehosted:
        await mod.press((await mod.command("game rehost", table.thread)).message, "Start again")
    await league.wait(hours=2)
    assert not await Ballot.exists()
    await league.switch("vote", True)
    assert "called off" in message.text
