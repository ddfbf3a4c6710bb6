import asyncio

from civbot_game import Status
from tests.evening import button, finished, started, without

civbot_config = without("saves", "ratings", "webui")


async def stays(table, person):
    return [(o.member.name, o.from_turn, o.quit) for o in (await table.seat(person)).occupants]


async def test_a_seat_remembers_its_starter_its_substitute_and_the_turn(league):
    table = await (await started(league, 3, draft=True)).pick_all()
    vega, nova = table.players[1], league.players[11]
    nation = (await table.seat(vega)).picked
    form = await vega.press(await table.my_menu(vega), "I need a substitute")
    await vega.submit(form, turn="60")
    call = league.channel.find("needs a substitute for Vega, turn 60")
    assert "already in this game" in (await table.host.press(call, "Substitute for Vega")).text
    await nova.press(call, "Substitute for Vega")
    assert call.deleted
    assert await stays(table, nova) == [("Vega", None, False), ("Nova", 60, False)]
    assert (await table.seat(nova)).picked == nation
    assert "in place of Vega from turn 60" in table.card.text
    assert table.thread.find("takes over").pinged == {nova.id, vega.id}
    assert "no access" in (await table.finish(by=vega)).text
    assert "saved" in (await table.finish(nova, by=nova)).text


async def test_only_the_player_or_a_moderator_opens_or_withdraws_a_substitution(league):
    table = await started(league, 2)
    orion, vega = table.players
    refused = await orion.command("game substitute", where=table.thread, player=vega)
    assert "Only the seat's player or a moderator" in refused.text
    await league.moderator.command("game substitute", number=1, player=vega)
    take = button(table.card, "Substitute for Vega").custom_id
    await vega.press(await table.my_menu(vega), "I no longer need a substitute")
    assert "no longer needs" in (await league.players[5].send_component(table.card, take)).text


async def test_of_several_volunteers_one_gets_the_seat(league):
    table = await started(league, 2)
    await table.host.command("game substitute")
    presses = (person.press(table.card, "Substitute for Orion") for person in league.players[2:6])
    assert sum("the seat is yours" in a.text for a in await asyncio.gather(*presses)) == 1
    assert sorted(len(seat.occupants) for seat in (await table.game()).seats) == [1, 2]


async def test_a_player_may_return_to_their_own_seat_but_not_to_another(league):
    table = await started(league, 2)
    orion, vega, lyra = league.players[:3]
    await orion.command("game substitute", turn=10)
    await lyra.press(table.card, "Substitute for Orion")
    await vega.command("game substitute")
    assert "another seat" in (await orion.press(table.card, "Substitute for Vega")).text
    await lyra.command("game substitute", turn=20)
    await orion.press(table.card, "Substitute for Lyra")
    assert [stay[:2] for stay in await stays(table, orion)] == [
        ("Orion", None),
        ("Lyra", 10),
        ("Orion", 20),
    ]


async def test_an_open_substitution_keeps_a_finished_game_from_closing(league):
    table = await finished(league, 3)
    await table.players[2].command("game substitute")
    await table.confirm()
    await league.wait(days=5)
    assert "The substitution for Lyra is still open" in table.card.text
    await league.players[5].press(table.card, "Substitute for Lyra")
    await league.wait(minutes=58)
    assert (await table.game()).status is Status.FINISHED
    await league.wait(minutes=3)
    assert (await table.game()).status is Status.CLOSED


async def test_a_passer_by_cannot_make_a_finished_games_win_their_own(league):
    table = await finished(league, 2)
    orion, pollux = table.host, league.players[9]
    await orion.command("game substitute")
    await table.confirm()
    await pollux.press(league.channel.find("if it was you who played"), "Substitute for Orion")
    assert "another player has to confirm" in (await table.confirm(by=pollux)).text
    await orion.submit(await orion.press(table.card, "Dispute"), reason="I played")
    own = await table.my_menu(league.moderator)
    await league.moderator.choose(own, "Undo a substitution", "Pollux")
    await league.moderator.press(own, "Close the game")
    assert await stays(table, orion) == [("Orion", None, False)]
    assert "🏆 **Orion**" in table.card.text


async def test_a_moderator_marks_and_unmarks_a_quit_which_changes_no_place(league):
    table = await finished(league, 3, places="Vega, Lyra")
    vega = table.players[1]
    assert "Only moderators" in (await table.host.command("game quit", player=vega)).text
    await league.moderator.command("game quit", where=table.thread, player=vega)
    assert await stays(table, vega) == [("Vega", None, True)]
    assert ((await table.seat(vega)).place, "🚪 quit" in table.card.text) == (2, True)
    own = await table.my_menu(league.moderator)
    await league.moderator.choose(own, "Mark or unmark a quit", "Vega")
    assert "🚪" not in table.card.text
