"""The save's card on a game's page."""

import io

import pytest

from civ5save import Section
from civbot_game import Status
from civbot_sandbox.testing import visitor
from civbot_saves.workers import MAX_BYTES
from tests.evening import closed, started
from tests.saves.dropping import (
    KOREA,
    POLAND,
    STRANGERS,
    attached,
    built,
    cast,
    drop,
    labels,
    nations,
    steam,
    stored_files,
    vouch,
    with_steam,
    won,
)
from tests.webui.visiting import DESKTOP, PHONE, browsing


def named(data, name="game.Civ5Save"):
    file = io.BytesIO(data)
    file.name = name
    return {"file": file}


async def state(table):
    game, save = await table.game(), await attached(table)
    matches = [player.basis for player in save.players]
    return game.status, await nations(table), save.turn, save.victory, matches, labels(table.card)


async def test_the_thread_and_the_site_leave_a_game_in_the_same_state(league):
    by_thread, by_site = await started(league, 3), await started(league, league.players[3:6])
    await drop(by_thread, won(cast(by_thread.players), seed=1))
    async with visitor(league, by_site.host) as site:
        page = await site.post("/games/2/save", named(won(cast(by_site.players), seed=2)))

    assert "Turn 20 accepted" in page.text
    assert by_site.thread.find("The save is attached to the game.").reply_to is None
    assert await state(by_thread) == await state(by_site)


async def test_a_moderator_without_a_seat_only_looks(league):
    table = await started(league, 2)
    await vouch(table, won(cast(STRANGERS[:2])))
    base, seat = f"/games/1/save/{(await attached(table)).upload_id}", await table.seat(table.host)
    async with visitor(league, league.moderator) as site:
        card = (await site.get("/games/1")).part("save")
        assert "Quux" in card.text
        assert "<form" not in card.html

        page = await site.post("/games/1/save", named(built(cast(table.players), turn=30)))
        assert "Only the players of this game can upload a save." in page.text
        assert "no access" in (await site.post(f"{base}/players/0", {"seat": str(seat.id)})).text
        assert "no access" in (await site.post(f"{base}/result")).text
    assert await nations(table) == [None, None]


async def test_bad_forms_get_their_reason_and_change_nothing(league):
    table = await started(league, 2)
    async with visitor(league, table.host) as site:
        await site.get("/games/1")
        assert "Choose a save file first." in (await site.post("/games/1/save")).text
        page = await site.post("/games/1/save", named(bytes(MAX_BYTES + 1)))
        assert "A save may be at most 15 MB." in page.text
        assert "no longer attached" in (await site.post("/games/1/save/7/result")).text
        page = await site.post("/games/1/save/7/players/0", {"seat": "x"})
        assert "not in this game" in page.text
        assert (await site.post(f"/games/{10**30}/save")).status == 404
    assert not stored_files(league)


async def test_the_card_escapes_names_and_shows_no_steam_id_or_score(league):
    table = await started(league, 2)
    entrants = with_steam(["<b>Quux</b>", "Zed"], score={0: 4321})
    await vouch(table, built(entrants, unread=(Section.MAP,)), name="<i>.Civ5Save")
    async with visitor(league, table.host) as site:
        page = await site.get("/games/1")

    card = page.part("save")
    assert "&lt;b&gt;Quux" in card.html
    assert "<i>" not in card.html
    assert "Could not be read: map" in card.text
    assert steam(0) not in page.html
    assert "4321" not in card.text


async def test_a_closed_game_offers_no_upload(league):
    table = await closed(league, 2)
    async with visitor(league, table.host) as site:
        card = (await site.get("/games/1")).part("save")
    assert "No save attached" in card.text
    assert "<form" not in card.html


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
async def test_a_player_uploads_claims_matches_and_confirms_in_a_browser(league, browser, width):
    table = await started(league, 3)
    orion, vega, _lyra = table.players
    async with browsing(browser, league, orion, "/games/1", width=width) as page:
        card = page.locator("#save")

        async def upload(data):
            file = {"name": "Хід 20.Civ5Save", "mimeType": "application/x", "buffer": data}
            await card.locator("input[type=file]").set_input_files(file)
            await card.get_by_role("button", name="Upload").click()

        await upload(built(cast(STRANGERS[:2])))
        await card.get_by_role("alert").get_by_text("does not fit this game").wait_for()
        await upload(won(with_steam(STRANGERS[:3]), winner=1))
        await card.get_by_text("In the file: Quux (Poland), Zed (Korea)").wait_for()
        await card.get_by_role("button", name="Yes, attach it").click()
        await card.get_by_text("Хід 20.Civ5Save").wait_for()

        await card.locator('[data-slot="0"]').get_by_role("button", name="This is me").click()
        await page.get_by_text("The Steam account is remembered").wait_for()
        row = card.locator('[data-slot="1"]')
        await row.get_by_role("combobox").select_option(label=vega.name)
        await row.get_by_role("button", name="Match").click()
        await card.get_by_role("button", name="Confirm the save's result").click()
        await page.get_by_text("The save's result is taken.").wait_for()

    await league.settle()
    game = await table.game()
    assert (game.status, game.winners[0].player.name) == (Status.CLOSED, vega.name)
    assert (await nations(table))[:2] == [POLAND, KOREA]
    assert "🔒 final" in table.card.text


async def test_the_progress_bar_stands_until_the_answer_comes(league, browser):
    table = await started(league, 2)
    async with browsing(browser, league, table.host, "/games/1") as page:
        held = []
        await page.route("**/games/1/save", lambda route: held.append(route))
        file = {"name": "a.Civ5Save", "mimeType": "application/x", "buffer": b"\x89PNG"}
        await page.set_input_files("#save input[type=file]", file)
        async with page.expect_request("**/games/1/save"):
            await page.click("#save-upload button")

        await page.locator("#save progress").wait_for()
        assert await page.locator("#save-upload button").is_disabled()
        await held[0].continue_()
        await page.get_by_text("This is not a Civilization V save.").wait_for()
        assert await page.locator("#save progress").is_hidden()
