import asyncio

from civbot_draft import current_deal
from civbot_game import (
    Correction,
    Status,
    Victory,
    change_bans,
    correct,
    journal_of,
    nation,
    open_substitution,
)
from civbot_sandbox.testing import visitor
from tests.evening import closed, finished, gather, started

ROME, EGYPT = "CIVILIZATION_ROME", "CIVILIZATION_EGYPT"


async def test_the_page_has_seats_hands_bans_result_and_journal(league):
    table = await gather(league, 3)
    await change_bans(table.id, await league.actor(table.host), [ROME])
    await table.start(draft=True)
    await table.pick_all()
    await table.finish(league.players[1], "military", places="Lyra", turn=212)
    game = await table.game()
    async with visitor(league, league.players[5]) as site:
        page = await site.get("/games/1")
    assert "Winner Vega Military 212 turns" in page.part("result").text
    assert "A second player has to confirm the result." in page.part("result").text
    seats = page.part("seats").text
    assert seats.index("1 Vega") < seats.index("2 Lyra") < seats.index("— Orion")
    for seat in game.seats:
        assert str(nation(seat.nation).name) in seats
        for key in (await current_deal(game)).hand(seat):
            assert str(nation(key).name) in page.part("hands").text
    assert page.part("bans").text == "Bans Rome Orion"
    assert "Result: Vega · Military Orion ·" in page.part("journal").text
    assert 'action="/games' not in page.html


async def test_the_card_in_discord_links_to_the_page(league):
    table = await started(league, 2)
    assert f"{league.site}/games/1" in [button.url for button in table.card.buttons]


async def test_what_a_moderator_changes_after_closing_is_listed_as_a_correction(league):
    table = await closed(league, 2)
    async with visitor(league, table.host) as site:
        assert (await site.get("/games/1")).part("corrections") is None
        await correct(
            table.id, await league.actor(league.moderator), Correction(voided=True), "A test"
        )
        corrections = (await site.get("/games/1")).part("corrections")
    assert "A test" in corrections.text
    assert "Moderator" in corrections.text


async def test_a_pick_redraws_the_card_and_cannot_take_anothers_nation(league):
    table = await started(league, 2)
    first, second = (await table.game()).seats
    async with visitor(league, table.host, language="uk") as site:
        await site.post(f"/games/1/seats/{second.id}/pick", {"nation": ROME})
        assert "Rome" in table.card.text
        taken = await site.post(f"/games/1/seats/{first.id}/pick", {"nation": ROME})
        unknown = await site.post(f"/games/1/seats/{first.id}/pick", {"nation": "ATLANTIS"})
    assert "Цю націю щойно обрали для іншого слота" in taken.text
    assert "Цю націю вже не можна обрати для цього слота" in unknown.text
    assert [seat.picked for seat in (await table.game()).seats] == [None, ROME]


async def test_a_moderator_without_a_seat_only_looks(league):
    table = await started(league, 2, draft=True)
    await table.pick_all()
    seat = await table.seat(table.host)
    async with visitor(league, league.moderator) as site:
        page = await site.get("/games/1")
        assert "Finish the game" not in page.text
        assert "/pick" not in page.html
        for path in (f"seats/{seat.id}/pick", "finish"):
            refused = await site.post(f"/games/1/{path}", {"winner": seat.id, "victory": "science"})
            assert "Only the players of this game can do this." in refused.text
    assert (await table.game()).status is Status.ONGOING
    assert (await table.seat(table.host)).picked == seat.picked


async def test_finishing_stores_the_missing_nations_and_the_result_or_neither(league):
    table = await started(league, 2)
    first, second = (await table.game()).seats
    form = {f"nation-{first.id}": ROME, "winner": first.id, "victory": "tourism", "turns": 150}
    async with visitor(league, table.host) as site:
        refused = await site.post("/games/1/finish", form)
        assert refused.status == 400
        assert "All players must pick their nations before finishing!" in refused.text
        assert f'value="{ROME}" selected' in refused.html
        assert 'value="150"' in refused.html
        assert [seat.picked for seat in (await table.game()).seats] == [None, None]
        done = await site.post("/games/1/finish", form | {f"nation-{second.id}": EGYPT})
    assert "The result is saved." in done.text
    game = await table.game()
    assert (game.status, game.victory, game.turns) == (Status.FINISHED, Victory.TOURISM, 150)
    assert [(seat.picked, seat.place) for seat in game.seats] == [(ROME, 1), (EGYPT, None)]


async def test_a_bad_result_is_refused_with_its_cause(league):
    table = await started(league, 3, draft=True)
    await table.pick_all()
    first, second, _third = (await table.game()).seats
    good = {"winner": first.id, "victory": "science"}
    causes = [
        ({"winner": ""}, "Choose the winner."),
        ({"winner": 10**30}, "That player is not in this game."),
        ({"victory": "luck"}, "Choose the victory type."),
        ({"turns": "1.5"}, "“1.5” is not a whole number."),
        ({"turns": -1}, "A turn is a number from 0 to 9999."),
        ({f"place-{second.id}": 4}, "A place is a number from 1 to 3."),
        ({f"place-{second.id}": 1}, "A game has exactly one winner."),
    ]
    async with visitor(league, table.host) as site:
        for change, cause in causes:
            assert cause in (await site.post("/games/1/finish", good | change)).text
        assert (await table.game()).status is Status.ONGOING
        scrapped = await site.post("/games/1/finish", good | {"victory": "scrap"})
    assert "No winner Scrapped" in scrapped.part("result").text


async def test_finishing_on_the_site_and_in_discord_at_once_gives_one_result(league):
    table = await started(league, 2, draft=True)
    await table.pick_all()
    form = {"winner": (await table.seat(league.players[1])).id, "victory": "military"}
    async with visitor(league, league.players[1]) as site:
        await site.get("/games/1")
        await asyncio.gather(site.post("/games/1/finish", form), table.finish())
        late = await site.post("/games/1/finish", form)
    assert "it already has a result" in late.text
    assert len(await journal_of(await table.game(), "finished")) == 1


async def test_a_second_player_confirms_and_the_game_closes(league):
    await league.switch("saves", False)
    table = await finished(league, 2)
    async with visitor(league, table.host) as own, visitor(league, league.players[1]) as other:
        assert "Confirm the result" not in (await own.get("/games/1")).text
        assert "another player has to confirm it" in (await own.post("/games/1/confirm")).text
        assert "Confirm the result" in (await other.get("/games/1")).text
        assert "not final" not in (await other.post("/games/1/confirm")).text
    assert (await table.game()).status is Status.CLOSED


async def test_a_dispute_needs_a_reason_and_keeps_the_game_open(league):
    table = await finished(league, 2)
    async with visitor(league, league.players[1]) as site:
        assert "Say what is wrong" in (await site.post("/games/1/dispute", {"reason": " "})).text
        page = await site.post("/games/1/dispute", {"reason": "<i>I</i> won {0}"})
    assert "a moderator will decide" in page.part("result").text
    assert "Result disputed: <i>I</i> won {0}" in page.part("journal").text
    assert (await table.game()).disputed


async def test_a_member_takes_an_open_substitution_and_a_stranger_cannot(league):
    table = await started(league, 2)
    seat = await table.seat(table.host)
    await open_substitution(table.id, await league.actor(table.host), seat.id)
    stranger = league.discord.add_guild("Elsewhere").add_member("Stranger")
    path = f"/games/1/seats/{seat.id}/substitute"
    async with visitor(league, stranger) as site:
        assert (await site.post(path)).status == 403
    async with visitor(league, league.players[5]) as site:
        assert "Take this seat" in (await site.get("/games/1")).text
        assert "Orion → Rigel" in (await site.post(path)).part("seats").text
        assert "no longer needs a substitute" in (await site.post(path)).text
    assert (await table.seat(league.players[5])).id == seat.id
