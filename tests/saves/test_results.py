"""The result in a save, the closing of its game, and what stays secret until then."""

import re

import pytest

import civ5save
from civ5save import Section
from civbot import collect
from civbot_game import Status, Victory, hookspecs
from civbot_saves import details_are_public, load_save, may_be_running
from tests.evening import finished, started
from tests.saves.dropping import (
    NATIONS,
    STRANGERS,
    attached,
    built,
    cancel,
    cast,
    drop,
    labels,
    pick,
    rematch,
    say_who,
    won,
)

CONFIRM = "Confirm the save's result"


async def test_one_click_takes_the_winner_and_places_by_elimination_and_score(league):
    table = await started(league, 6)
    entrants = cast(
        table.players, eliminated_turn={0: 15, 1: 18}, score={2: 100, 3: 900, 4: 500, 5: 500}
    )
    _message, card = await drop(table, won(entrants, 2, civ5save.Victory.CULTURE))
    assert "Lyra · Tourism" in card.text
    assert not re.search(r"\b900\b", card.text)
    assert "no access" in (await league.players[7].press(card, CONFIRM)).text

    await table.host.press(table.card, CONFIRM)

    game = await table.game()
    assert (game.status, game.victory, game.turns) == (Status.CLOSED, Victory.TOURISM, 20)
    assert [(await table.seat(person)).place for person in table.players] == [6, 5, 1, 2, 3, 3]
    assert CONFIRM not in labels(card)


async def test_a_concession_is_shown_as_one(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast(table.players), 1, civ5save.Victory.CONCEDE))
    assert "Vega · Concession" in card.text


async def test_a_scrap_has_no_winner(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast(table.players), None, civ5save.Victory.SCRAP))
    await table.host.press(card, CONFIRM)
    game = await table.game()
    assert (game.status, game.victory, game.winners) == (Status.CLOSED, Victory.SCRAP, [])


async def test_the_ais_victory_proposes_nothing_and_contradicts_nothing(league):
    table = await started(league, 2)
    _message, card = await drop(table, won(cast([*table.players, ""], ai={2: True}), 2))
    assert "the AI · Science" in card.text
    assert CONFIRM not in labels(card)
    action = f"saves:result:{table.id}:{(await attached(table)).upload_id}"
    assert "no result to confirm" in (await table.host.send_component(card, action)).text

    await table.finish(victory="concession")
    await table.confirm()
    assert await table.status() is Status.CLOSED


async def test_a_finished_game_waits_72_hours_for_its_save(league):
    table = await finished(league, 2)
    await league.wait(hours=71)
    assert "The game has no save yet." in table.card.text
    assert await table.status() is Status.FINISHED
    await league.wait(hours=1)
    assert await table.status() is Status.CLOSED


async def test_the_wait_is_a_setting(league):
    table = await finished(league, 2)
    await table.confirm()
    await league.set("saves.wait_hours", 0)
    assert await table.status() is Status.CLOSED


async def test_a_confirmed_game_closes_as_soon_as_its_save_is_matched(league):
    table = await started(league, 3)
    await pick(table, [NATIONS[0], NATIONS[1], NATIONS[9]])
    await table.finish()
    await table.confirm()

    entrants = cast(STRANGERS[:3], nation={2: NATIONS[0]})  # two Polands: the pick tells nothing
    _message, card = await drop(table, won(entrants))
    await league.wait(hours=100)
    assert "Not matched to the save yet" in table.card.text

    await say_who(card, 0, table.host)
    assert await table.status() is Status.CLOSED


async def test_a_contradicted_result_blocks_closing_until_a_moderator_decides(league):
    table = await started(league, 2)
    await pick(table, NATIONS)
    await table.finish()
    await table.confirm()

    _message, card = await drop(table, won(cast(table.players), winner=1))
    await league.wait(hours=100)
    assert "The save shows another result: Vega · Science." in table.card.text
    assert "Only moderators" in (await table.players[1].press(card, "Use the save's result")).text
    assert await table.status() is Status.FINISHED

    await league.moderator.press(card, "Use the save's result")
    game = await table.game()
    assert (game.status, game.winners[0].player.name) == (Status.CLOSED, "Vega")


async def test_with_the_same_winner_the_victory_type_is_the_saves_and_the_thread_is_told(league):
    table = await started(league, 2)
    await drop(table, won(cast(table.players)))
    await table.finish(victory="military")
    game = await table.game()
    assert (game.status, game.victory) == (Status.CLOSED, Victory.SCIENCE)
    assert table.thread.find("The victory type is now the save's: Science")


@pytest.mark.parametrize("given", [{}, {"turn": 5}])
async def test_a_save_that_confirms_a_result_gives_it_its_last_turn(league, given):
    table = await (await started(league, 2)).pick_all()
    await table.finish(**given)
    picks = {slot: (await table.seat(each)).picked for slot, each in enumerate(table.players)}
    await drop(table, won(cast(table.players, nation=picks), turn=20))
    game = await table.game()
    assert (game.status, game.turns) == (Status.CLOSED, 20)


async def test_undoing_a_substitution_takes_the_confirmation_back_while_a_save_is_awaited(league):
    table = await (await started(league, 2)).pick_all()
    pollux, moderator = league.players[9], league.moderator
    await moderator.command("game substitute", player=table.players[1], substitute=pollux)
    await table.finish()
    await table.confirm(by=pollux)
    await moderator.choose(await table.my_menu(moderator), "Undo a substitution", "Pollux")
    assert "A second player has to confirm" in table.card.text


async def test_a_reporter_cannot_match_a_contradicting_save_to_their_own_result(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    await drop(table, won(cast(table.players), 1), by=vega)
    await table.finish(orion)

    for player, person in (("Vega · Korea", orion), ("Orion · Poland", vega)):
        answer = await rematch(table, orion, player, person)
        assert "another player or a moderator" in answer.text
    assert await table.status() is Status.FINISHED

    await rematch(table, lyra, "Vega · Korea", orion)
    assert await table.status() is Status.CLOSED


async def test_a_save_whose_winner_the_reporter_changed_needs_a_second_player(league):
    table = await started(league, 3)
    orion, vega, _lyra = table.players
    _, card = await drop(table, won(cast(table.players), 1), by=vega)
    await rematch(table, orion, "Vega · Korea", orion)
    await orion.press(card, "Confirm the save's result")
    assert await table.status() is Status.FINISHED
    assert "it does not confirm their result" in table.card.text
    await table.confirm(by=vega)
    assert await table.status() is Status.CLOSED


async def test_a_concession_agrees_with_a_diplomatic_victory_whose_votes_are_unread(league):
    table = await started(league, 2)
    data = won(cast(table.players), 0, civ5save.Victory.CONCEDE, unread=(Section.VOTES,))
    await drop(table, data)
    assert (await attached(table)).victory is Victory.DIPLOMATIC
    await table.finish(victory="concession")
    game = await table.game()
    assert (game.status, game.victory) == (Status.CLOSED, Victory.CONCESSION)


async def test_lists_get_a_note_and_other_plugins_the_whole_save(league):
    table = await started(league, 2)
    data = built(cast(table.players))
    await drop(table, data)
    game, save = await table.game(), await attached(table)

    notes = await collect(game.guild_id, hookspecs.game_notes, [game], list(range(70_000)), None)

    assert [n.value for each in notes for n in each if n.kind == "save"] == [20]
    assert await load_save(save) == civ5save.read(data)
    assert save.seat_ids == {n: (await table.seat(p)).id for n, p in enumerate(table.players)}


async def test_details_are_secret_until_the_game_is_closed(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    later = civ5save.read(built(cast(STRANGERS[:3]), turn=30))  # known by its map alone
    await league.wait(hours=49)
    await table.finish()
    assert not details_are_public(await table.game())
    assert await may_be_running(league.guild.id, later)

    await table.confirm()
    assert details_are_public(await table.game())
    assert not await may_be_running(league.guild.id, later)


async def test_a_cancelled_games_details_stay_secret_for_a_day(league):
    table = await started(league, 2)
    await cancel(table)
    save = civ5save.read(built(cast(table.players)))
    await league.wait(hours=23)
    assert not details_are_public(await table.game())
    assert await may_be_running(league.guild.id, save)

    await league.wait(hours=1)
    assert details_are_public(await table.game())
    assert not await may_be_running(league.guild.id, save)


async def test_a_running_game_with_no_save_is_recognised_by_its_nations_or_players(league):
    async def is_secret(entrants):
        return await may_be_running(league.guild.id, civ5save.read(built(entrants)))

    table = await started(league, 2)
    await pick(table, NATIONS[:2])
    others = {0: NATIONS[5], 1: NATIONS[6]}

    assert await is_secret(cast(STRANGERS[:2]))
    assert await is_secret(cast(table.players, nation=others))
    assert not await is_secret(cast(STRANGERS[:2], nation=others))
    assert await is_secret(cast(STRANGERS[:3]))  # someone may play who never joined the lobby
    assert not await is_secret(cast(STRANGERS[:3], nation=others))


async def test_a_rehost_keeps_the_map_of_a_long_cancelled_game_secret(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    await cancel(table)
    await league.wait(hours=25)
    later = civ5save.read(built(cast(table.players), turn=30))
    assert not await may_be_running(league.guild.id, later)

    await started(league, 2)
    assert await may_be_running(league.guild.id, later)


async def test_a_matched_game_is_still_recognised_by_its_people_under_other_nations(league):
    async def is_secret(names):
        entrants = cast(names, nation={0: NATIONS[5], 1: NATIONS[6]})
        return await may_be_running(league.guild.id, civ5save.read(built(entrants, seed=7)))

    table = await started(league, 2)
    await pick(table, NATIONS)
    await drop(table, built(cast(STRANGERS[:2]), seed=6))

    assert await is_secret(table.players)
    assert await is_secret(STRANGERS[:2])
    assert not await is_secret(STRANGERS[2:4])
