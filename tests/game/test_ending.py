import asyncio

import pytest

from civbot import Refusal
from civbot_game import Result, Status, Victory, finish, game_action, journal_of
from tests.evening import button, closed, finished, gather, started, without

civbot_config = without("saves", "ratings", "webui")


async def test_finishing_needs_every_nation_and_says_so_in_the_users_language(league):
    table = await started(league, 2)
    orion, vega = table.players
    await table.assign(orion, "Egypt")
    vega.locale = "uk"
    assert (await table.finish()).text == "All players must pick their nations before finishing!"
    answer = await vega.command(
        "гра завершити", where=table.thread, переможець=vega, перемога="time"
    )
    assert answer.text == "Щоб завершити гру, усі гравці мають обрати нації!"
    assert await table.status() is Status.ONGOING


async def test_a_result_has_a_winner_a_victory_places_with_ties_and_a_turn(league):
    table = await (await started(league, 6, draft=True)).pick_all()
    _, vega, lyra, _, deneb, _ = table.players
    typed = f"{(await table.seat(lyra)).position}, altair = {deneb.mention}; @Orion"
    await table.finish(vega, "military", places=typed, turn=212)
    expected = {"Vega": 1, "Lyra": 2, "Altair": 3, "Deneb": 3, "Orion": 5, "Rigel": None}
    assert await table.places() == expected
    assert "**Finished** · Military · turn 212" in table.card.text
    assert "🏆 **Vega**" in table.card.text
    assert "🏆 **Vega**" in table.lobby.text
    assert table.card.menus == []


async def test_places_take_names_with_separators_in_them_and_a_leading_winner(league):
    names = ["Orion", "=Mira+1", "Smith, John", "Лис", "Лис Микита"]
    people = [league.players[0], *map(league.guild.add_member, names[1:])]
    table = await finished(league, people, places="Orion, ЛИС МИКИТА, =Mira+1 = smith, john")
    assert await table.places() == dict(zip(names, (1, 3, 3, None, 2), strict=True))


async def test_a_bad_result_is_refused_with_the_cause(league):
    table = await (await started(league, 3, draft=True)).pick_all()
    outsider = league.players[5]
    for options, cause in [
        ({"by": outsider}, "no access"),
        ({"winner": outsider}, "Rigel is not in this game"),
        ({"places": "Vega, Vega"}, "Vega is given two places"),
        ({"places": "Vega, Orion"}, "Orion is given two places"),
        ({"places": "Vega, 9"}, "cannot tell who “9” is"),
    ]:
        answer = await table.finish(**options)
        assert answer.private
        assert cause in answer.text
    assert await table.status() is Status.ONGOING


@pytest.mark.parametrize("with_places", [False, True])
async def test_a_game_is_finished_with_buttons_alone(league, with_places):
    table = await (await started(league, 3, draft=True)).pick_all()
    orion = table.host
    wizard = (await orion.press(table.card, "Finish the game")).message
    await orion.choose(wizard, "Winner", "Lyra")
    await orion.choose(wizard, "Victory type", "Tourism")
    if with_places:
        form = await orion.press(wizard, "Add places and the turn")
        assert "A turn is a number" in (await orion.submit(form, places="Vega", turn="x")).text
        form = await orion.press(wizard, "Correct it")
        await orion.submit(form, places="Vega", turn="140")
    else:
        await orion.press(wizard, "Save the result")
    game = await table.game()
    assert (game.victory, game.turns) == (Victory.TOURISM, 140 if with_places else None)
    assert await table.places() == {"Lyra": 1, "Vega": 2 if with_places else None, "Orion": None}
    assert "The result is saved" in wizard.text


async def test_finishing_from_two_doors_at_once_gives_one_result(league):
    table = await (await started(league, 3, draft=True)).pick_all()
    orion, vega, lyra = table.players
    by_vega = Result(Victory.TIME, {(await table.seat(vega)).id: 1})
    outcomes = await asyncio.gather(
        table.finish(orion),
        finish(table.id, await league.actor(vega), by_vega),
        table.finish(lyra, by=lyra),
        return_exceptions=True,
    )
    texts = [str(o.reason) if isinstance(o, Refusal) else getattr(o, "text", "") for o in outcomes]
    assert sum("already has a result" in text for text in texts) == 2
    game = await table.game()
    assert len(game.winners) == len(await journal_of(game, "finished")) == 1


async def test_a_plugins_action_that_calls_the_games_own_keeps_what_both_did(league):
    @game_action(Status.ONGOING)
    async def friendly_win(game, actor):
        game.rated = False
        await finish(game.id, actor, Result(Victory.TIME, {game.seat_of(actor.member).id: 1}))

    table = await (await started(league, 2, draft=True)).pick_all()
    await friendly_win(table.id, await league.actor(table.host))
    await league.settle()
    assert "**Finished** · Time · unrated" in table.card.text


async def test_one_player_alone_cannot_make_a_result_final(league):
    table = await finished(league, 3)
    assert "A second player has to confirm" in table.card.text
    assert "another player has to confirm" in (await table.confirm(by=table.host)).text
    assert "Only the players" in (await table.confirm(by=league.players[5])).text
    assert "Only moderators" in (await table.host.command("game close", where=table.thread)).text
    assert await table.status() is Status.FINISHED
    await table.confirm()
    assert await table.status() is Status.CLOSED
    assert "**Finished** · 🔒 final" in table.card.text
    assert [each.label for each in table.card.buttons] == ["My menu", "Dispute"]


async def test_an_unconfirmed_result_stands_after_a_day_even_across_a_restart(league):
    table = await finished(league, 2)
    await league.wait(hours=23, minutes=58)
    await league.restart()
    assert await table.status() is Status.FINISHED
    await league.wait(minutes=3)
    assert await table.status() is Status.CLOSED


async def test_with_no_wait_a_result_is_final_at_once(league):
    waiting = await finished(league, 2)
    await league.set("game.close_after_minutes", 0)
    assert await waiting.status() is Status.CLOSED
    assert await (await finished(league, 2)).status() is Status.CLOSED


async def test_a_dispute_calls_the_moderators_and_blocks_closing_until_one_closes(league):
    table = await finished(league, 3)
    await table.dispute(table.players[1], "@everyone _I_ won")
    call = table.thread.find("disputes the result")
    assert call.pinged == {league.moderator.id}
    assert r"\_I\_ won" in call.content
    await table.confirm(by=table.players[2])
    await league.wait(days=9)
    assert "The result is disputed" in table.card.text
    await league.moderator.press(await table.my_menu(league.moderator), "Close the game")
    assert await table.status() is Status.CLOSED


async def test_a_moderator_withdraws_a_wrong_result_and_the_right_one_is_given(league):
    table = await finished(league, 2)
    vega = table.players[1]
    await table.dispute(vega, "I won")
    await league.moderator.press(await table.my_menu(league.moderator), "Withdraw the result")
    assert await table.places() == {"Orion": None, "Vega": None}
    await table.finish(vega, by=league.moderator)
    await table.confirm(by=vega)
    assert (await table.status(), (await table.places())["Vega"]) == (Status.CLOSED, 1)


async def test_a_closed_game_cannot_be_finished_again_or_cancelled(league):
    table = await closed(league, 2)
    for action in ("cancel", "finish", "nations"):
        answer = await table.host.send_component(table.card, f"game:{action}:{table.id}")
        assert "its result is final" in answer.text


async def test_cancelling_asks_first_and_a_moderator_can_undo_it(league):
    table = await (await started(league, 3, draft=True)).pick_all()
    vega = table.players[1]
    assert "no access" in (await league.players[5].press(table.card, "Cancel the game")).text
    question = (await vega.press(table.card, "Cancel the game")).message
    await vega.press(question, "No, keep it")
    assert (question.deleted, await table.status()) == (True, Status.ONGOING)
    question = (await vega.command("game cancel", where=table.thread)).message
    await vega.press(question, "Yes, cancel it")
    await table.ask_to_cancel(table.host)
    assert ("**Cancelled**" in table.card.text, table.card.menus) == (True, [])
    assert "Only moderators" in (await vega.press(table.card, "Undo the cancellation")).text
    await league.moderator.command("game restore", number=1)
    assert button(table.card, "Finish the game")
    assert all(seat.picked for seat in (await table.game()).seats)


async def test_a_yes_meant_for_the_lobby_does_not_cancel_the_started_game(league):
    table = await gather(league, 2)
    question = (await table.host.press(table.lobby, "Cancel the game")).message
    await table.start()
    await table.host.press(question, "Yes, cancel it")
    assert await table.status() is Status.ONGOING


async def test_after_two_days_a_game_has_no_result_but_can_still_be_finished(league):
    table = await (await started(league, 2, draft=True)).pick_all()
    await league.wait(hours=47, minutes=58)
    assert not (await table.game()).is_overdue
    await league.wait(minutes=3)
    await table.host.command("game refresh")
    assert ((await table.game()).is_overdue, "In progress" in table.card.text) == (True, True)
    await table.finish()
    assert not (await table.game()).is_overdue


async def test_a_game_is_finished_after_its_leader_left_the_server(league):
    table = await (await started(league, 2, draft=True)).pick_all()
    orion, vega = table.players
    await orion.leave()
    wizard = (await vega.press(table.card, "Finish the game")).message
    await vega.choose(wizard, "Winner", "Orion")
    await vega.choose(wizard, "Victory type", "Science")
    await vega.press(wizard, "Save the result")
    assert "🏆 **Orion**" in table.card.text
