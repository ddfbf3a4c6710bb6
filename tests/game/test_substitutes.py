import asyncio

from civbot_game import Status
from tests.evening import button, finished, started, without

civbot_config = without("saves", "ratings", "webui", "rescue")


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


async def test_after_the_finish_a_call_holds_nothing_up_and_nobody_can_take_the_seat(league):
    table = await (await started(league, 2, draft=True)).pick_all()
    orion, pollux = table.host, league.players[9]
    await orion.command("game substitute")
    call, card = league.channel.find("needs a substitute"), table.card.snapshot()
    await table.finish()

    assert call.deleted
    assert "only a moderator" in (await pollux.press(card, "Substitute for Orion")).text
    assert "only a moderator" in (await orion.command("game substitute")).text
    assert "Only moderators" in (await orion.command("game substitute", substitute=pollux)).text
    await table.confirm()
    assert await table.status() is Status.CLOSED
    assert await stays(table, orion) == [("Orion", None, False)]


async def test_a_substitution_after_the_finish_needs_a_new_confirmation_not_the_reporters(league):
    table = await finished(league, 3)
    lyra, pollux = table.players[2], league.players[9]
    await league.wait(hours=23)
    await league.moderator.command("game substitute", player=lyra, substitute=pollux, turn=80)

    assert await stays(table, pollux) == [("Lyra", None, False), ("Pollux", 80, False)]
    notice = table.thread.find("takes over")
    assert (notice.pinged, "Done by Moderator" in notice.text) == ({lyra.id, pollux.id}, True)
    assert "another player has to confirm" in (await table.confirm(by=table.host)).text
    await league.wait(hours=23)
    assert await table.status() is Status.FINISHED

    await league.moderator.choose(
        await table.my_menu(league.moderator), "Undo a substitution", "Pollux"
    )
    assert await stays(table, lyra) == [("Lyra", None, False)]


async def test_undoing_the_winners_substitution_is_told_and_starts_the_wait_anew(league):
    table = await (await started(league, 3, draft=True)).pick_all()
    lyra, pollux, moderator = table.players[2], league.players[9], league.moderator
    await moderator.command("game substitute", player=lyra, substitute=pollux, turn=80)
    await table.finish(pollux)
    await league.wait(hours=23)
    await moderator.choose(await table.my_menu(moderator), "Undo a substitution", "Pollux")

    assert table.thread.find("undone: Pollux → Lyra").pinged == {lyra.id, pollux.id}
    assert "changed since:\n🏆 Lyra" in table.thread.find("reported by").text
    await league.wait(hours=23)
    assert await table.status() is Status.FINISHED


async def test_an_older_menu_does_what_its_button_says(league):
    table = await started(league, 2)
    orion, moderator = table.host, league.moderator
    own, moderators = await table.my_menu(orion), await table.my_menu(moderator)
    await orion.command("game substitute", turn=30)
    await moderator.command("game quit", player=orion)

    await orion.submit(await orion.press(own, "I need a substitute"))
    await moderator.choose(moderators.snapshot(), "Mark or unmark a quit", "Orion")

    seat = await table.seat(orion)
    assert (seat.wants_substitute, seat.substitute_turn, seat.occupant.quit) == (True, 30, True)


async def test_a_volunteer_takes_the_seat_only_from_the_turn_that_they_saw(league):
    table = await started(league, 2)
    await table.host.command("game substitute", turn=90)
    card = table.card.snapshot()
    await table.host.command("game substitute", turn=0)

    answer = await league.players[5].press(card, "Substitute for Orion")

    assert "needs a substitute for Orion, turn 0" in answer.text
    assert await stays(table, table.host) == [("Orion", None, False)]


async def test_no_turn_is_before_a_substitutions(league):
    table = await (await started(league, 2, draft=True)).pick_all()
    vega, lyra = league.players[1:3]
    await vega.command("game substitute", turn=60)
    await lyra.press(table.card, "Substitute for Vega")

    for answer in (await lyra.command("game substitute", turn=59), await table.finish(turn=59)):
        assert "A substitute came in at turn 60" in answer.text
    await table.finish(turn=60)
    assert await table.status() is Status.FINISHED


async def test_an_open_call_comes_back_with_its_cancelled_game(league):
    table = await started(league, 2)
    await table.host.command("game substitute", turn=30)
    call = league.channel.find("needs a substitute")
    await table.ask_to_cancel(league.moderator)
    assert call.deleted

    await league.moderator.command("game restore")

    call = league.channel.find("needs a substitute for Orion, turn 30")
    assert "the seat is yours" in (await league.players[5].press(call, "Substitute for Orion")).text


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
