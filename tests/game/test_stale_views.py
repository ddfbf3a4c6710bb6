"""A press applies to what its author saw: it is merged, or refused with how things stand."""

import asyncio

from civbot_game import Status, bans_in
from civbot_sandbox.testing import visitor
from tests.evening import closed, finished, gather, started, without

civbot_config = without("saves", "ratings")

STALE = "This changed after it was shown to you"
PICK = "Choose who plays which nation"


def hand_of(message, person):
    return [o.value for o in message.menus[0].options if o.label.startswith(f"{person.name} - ")]


async def picks(table):
    return [(await table.seat(person)).picked for person in table.players]


async def give_another_result(table):
    moderator = table.league.moderator
    await moderator.press(await table.my_menu(moderator), "Withdraw the result")
    await table.finish(table.players[2], "time")


async def test_four_picks_from_one_view_of_the_draft_menu_all_stand(league):
    table = await started(league, 4, draft=True)
    view = table.card.snapshot()
    wanted = [hand_of(view, person)[1] for person in table.players]
    pairs = list(zip(table.players, wanted, strict=True))

    await asyncio.gather(*(person.choose(view, PICK, key) for person, key in pairs[:2]))
    for person, key in pairs[2:]:
        await person.choose(view, PICK, key)

    assert await picks(table) == wanted


async def test_two_different_picks_for_one_seat_from_one_view_keep_the_first(league):
    table = await started(league, 2, draft=True)
    orion, vega = table.players
    view = table.card.snapshot()
    first, second, _third = hand_of(view, vega)
    await vega.choose(view, PICK, first)

    assert STALE in (await orion.choose(view, PICK, second)).text
    assert await picks(table) == [None, first]


async def test_a_nation_is_not_taken_from_someone_who_picked_it_meanwhile(league):
    table = await started(league, 3)
    orion, vega, _lyra = table.players
    menu = (await orion.press(table.thread.find("🎯"), "Egypt")).message
    await table.assign(vega, "Egypt", by=vega)

    assert "Vega · Egypt" in (await orion.choose(menu, "Choose a player", "Orion")).text
    assert STALE in (await orion.choose(menu, "Choose a player", "❌ Clear the pick")).text
    assert await picks(table) == [None, "CIVILIZATION_EGYPT", None]


async def test_an_old_confirm_is_refused_and_shows_the_new_result(league):
    table = await finished(league, 3)
    vega = table.players[1]
    views = [table.card, table.thread.find("Result, reported by"), await table.my_menu(vega)]
    views = [message.snapshot() for message in views]
    async with visitor(league, vega) as site:
        form = (await site.get("/games/1")).form("/games/1/confirm")
        await give_another_result(table)
        answers = [await vega.press(view, "Confirm the result") for view in views]
        answers += [
            await vega.press(views[0], "Dispute"),
            await site.post("/games/1/confirm", form),
        ]

    assert all(STALE in each.text and "🏆 Lyra · Time" in each.text for each in answers)
    game = await table.game()
    assert (game.status, game.confirmed, game.disputed) == (Status.FINISHED, False, False)


async def test_a_moderator_closes_only_the_result_and_the_dispute_that_they_saw(league):
    table = await finished(league, 3)
    menu = await table.my_menu(league.moderator)
    await table.dispute(table.players[1])
    assert "disputed" in (await league.moderator.press(menu, "Close the game")).text

    await give_another_result(table)
    for label in ("Close the game", "Withdraw the result"):
        assert STALE in (await league.moderator.press(menu, label)).text
    assert await table.status() is Status.FINISHED


async def test_the_finish_menu_never_gives_the_win_to_whoever_swapped_into_the_seat(league):
    table = await (await started(league, 3, draft=True)).pick_all()
    orion, vega, lyra = table.players
    wizard = (await orion.press(table.card, "Finish the game")).message
    await orion.choose(wizard, "Winner", "Vega")
    await orion.choose(wizard, "Victory type", "Science")
    form = await orion.press(wizard, "Add places and the turn")
    async with visitor(league, orion) as site:
        dialog = (await site.get("/games/1")).form("/games/1/finish")
        dialog |= {"winner": (await table.seat(vega)).id, "victory": "science"}
        await table.swap(vega, lyra)
        await table.pick_all()
        page = await site.post("/games/1/finish", dialog)

    assert (STALE in page.text, " checked" in page.html) == (True, False)
    assert STALE in (await orion.press(wizard, "Save the result")).text
    assert STALE in (await orion.submit(form)).text
    assert await table.status() is Status.ONGOING


async def test_the_sites_finish_dialog_does_not_undo_a_pick_made_meanwhile(league):
    table = await started(league, 2)
    orion, vega = table.players
    own, other = [(await table.seat(person)).id for person in table.players]
    answers = {"winner": own, "victory": "science", f"nation-{own}": "CIVILIZATION_ROME"}
    async with visitor(league, orion) as site:
        dialog = (await site.get("/games/1")).form("/games/1/finish") | answers
        await table.assign(vega, "Egypt", by=vega)
        page = await site.post("/games/1/finish", dialog | {f"nation-{other}": "CIVILIZATION_SIAM"})
        assert "Vega · Egypt" in page.text
        assert await picks(table) == [None, "CIVILIZATION_EGYPT"]
        await site.post("/games/1/finish", dialog)

    assert await picks(table) == ["CIVILIZATION_ROME", "CIVILIZATION_EGYPT"]
    assert await table.status() is Status.FINISHED


async def test_the_second_of_two_corrections_gets_a_fresh_preview(league):
    table = await closed(league, 3, places="Vega, Lyra")
    first, second = league.moderator, league.admin
    ours = (await first.command("game correct", number=1, winner="Vega")).message
    theirs = (await second.command("game correct", number=1, places="Lyra, Vega")).message
    form = await second.press(theirs, "Give a reason and apply")
    await first.submit(await first.press(ours, "Give a reason and apply"), reason="Vega won")

    await second.submit(form, reason="Lyra was second")

    assert await table.places() == {"Vega": 1, "Orion": 2, "Lyra": 3}
    assert STALE in theirs.text
    assert "Vega: place 1 → 3" in theirs.text
    await second.submit(await second.press(theirs, "Give a reason and apply"), reason="Still so")
    assert await table.places() == {"Orion": 1, "Lyra": 2, "Vega": 3}


async def test_a_lobby_is_started_only_with_the_players_that_were_shown(league):
    table = await gather(league, 2)
    view = table.lobby.snapshot()
    await table.players[1].press(table.lobby, "Leave")
    await league.players[2].press(table.lobby, "Join")
    for label in ("Start with a nation draft", "Start without a nation draft"):
        assert "2. Lyra" in (await table.host.press(view, label)).text
    assert await table.status() is Status.GATHERING


async def test_an_old_ban_menu_lifts_no_ban_that_it_did_not_show(league):
    table = await gather(league, 2)
    orion = table.host
    view = (await orion.press(table.lobby, "Bans")).message.snapshot()
    first, second = (each.placeholder for each in view.menus)
    await orion.command("game ban", nation="Babylon")

    assert "Your bans: Babylon" in (await orion.choose(view, first, "Egypt")).text
    await orion.choose(view, second, "Poland")
    assert list(await bans_in(await table.game())) == [
        "CIVILIZATION_BABYLON",
        "CIVILIZATION_POLAND",
    ]


async def test_swaps_from_one_view_stand_unless_they_are_for_a_slot_that_changed_hands(league):
    table = await started(league, 5)
    orion, vega, lyra, altair, deneb = table.players
    before = [(await table.seat(person)).position for person in table.players]
    view, title = table.card.snapshot(), "Swap requests between players"
    for person, partner in ((orion, vega), (vega, orion), (lyra, altair), (altair, lyra)):
        await person.choose(view, title, partner.name)

    assert STALE in (await deneb.choose(view, title, "Vega")).text
    after = [(await table.seat(person)).position for person in table.players]
    assert after == [before[n] for n in (1, 0, 3, 2, 4)]
