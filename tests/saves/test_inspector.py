"""The inspector: any save, nothing kept, and no look at a game that is still going."""

import pytest
from playwright.async_api import expect

import civ5save
from civbot_sandbox.testing import visitor
from civbot_saves import AttachedSave
from civbot_saves.web import inspector
from civbot_saves.workers import MAX_BYTES
from tests.evening import started
from tests.saves.dropping import (
    NATIONS,
    STRANGERS,
    built,
    cast,
    drop,
    pick,
    steam,
    stored_files,
    with_steam,
    won,
)
from tests.saves.test_site import named
from tests.webui.visiting import DESKTOP, PHONE, browsing


async def inspected(league, data):
    async with visitor(league, league.moderator) as site:
        await site.get("/inspector")
        return await site.post("/inspector", named(data))


async def test_a_strangers_save_is_shown_in_full_and_nothing_is_kept(league):
    data = won(with_steam(STRANGERS[:3]), winner=1)
    page = await inspected(league, data)

    score = civ5save.read(data).players[1].score
    assert f"Zed Korea Victory {score}" in page.part("players").text
    assert "Speed Quick" in page.part("settings").text
    assert "Founded" in page.part("replay").html
    assert steam(1) not in page.html
    assert page.headers["Cache-Control"] == "no-store"
    assert not stored_files(league)
    assert not await AttachedSave.exists()


@pytest.mark.parametrize("known_by", ["identity", "nations", "names"])
async def test_a_save_of_a_running_game_shows_only_settings_and_players(league, known_by):
    table = await started(league, 3)
    names = table.players if known_by == "names" else STRANGERS[:3]
    await pick(table, NATIONS[3:] if known_by == "names" else NATIONS)
    if known_by == "identity":
        await drop(table, built(cast(table.players), seed=5))
        names = STRANGERS[:4]
    entrants = with_steam(names, eliminated_turn={0: 30}, score={1: 7777})
    data = won(entrants, winner=1, turn=40, seed=5)
    page = await inspected(league, data)

    assert "only its settings and players are shown" in page.text
    listed = page.part("players").text
    assert listed.index("Poland") < listed.index("Korea")
    assert "Speed Quick" in page.part("settings").text
    assert page.part("replay") is None
    assert "fell" not in listed
    assert "Victory" not in listed
    save = civ5save.read(data)
    for secret in ("7777", steam(0), save.cities()[0].name, str(save.settings.map_seed)):
        assert secret not in page.text


async def test_a_closed_games_save_is_shown_in_full(league):
    table = await started(league, 2)
    data = built(cast(table.players))
    await drop(table, data)
    await table.finish()
    await league.moderator.command("game close", where=table.thread)
    assert (await inspected(league, data)).part("replay")


@pytest.mark.parametrize(
    ("size", "reason"), [(100, "not a Civilization V save"), (MAX_BYTES + 1, "at most 15 MB")]
)
async def test_a_wrong_file_is_refused_with_the_cause(league, size, reason):
    page = await inspected(league, b"x" * size)
    assert reason in page.text
    assert page.url.endswith("/inspector")


async def test_one_visitor_cannot_keep_the_workers_busy(league):
    async with visitor(league, league.players[0]) as site:
        tries = [await site.post("/inspector") for _ in range(inspector.FILES_A_MINUTE + 1)]
    assert [each.status for each in tries] == [200] * inspector.FILES_A_MINUTE + [429]
    assert (await inspected(league, built(cast(STRANGERS[:2])))).status == 200


async def choose(page, data):
    file = {"name": "<b>game</b>.Civ5Save", "mimeType": "application/octet-stream", "buffer": data}
    await page.get_by_label("Drop a save here").set_input_files(file)


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
async def test_a_chosen_save_plays_at_once_and_its_words_stay_text(browser, league, width):
    name = "</script><img src=x>"
    async with browsing(browser, league, league.players[0], "/inspector", width=width) as page:
        await choose(page, b"a letter")
        await expect(page.get_by_role("alert")).to_contain_text("not a Civ", timeout=20_000)

        await choose(page, built(cast([name, "W" * 60]), turn=40))
        await expect(page.get_by_role("slider")).to_have_value("40", timeout=20_000)
        await expect(page.get_by_role("heading", name="<b>game</b>.Civ5Save")).to_be_visible()
        for part in ("#players", ".replay-players", ".replay-moments"):
            await expect(page.locator(part)).to_contain_text(name)
        await expect(page.locator("#report img")).to_have_count(0)

        await choose(page, built(cast(STRANGERS[:2]), turn=0))
        await expect(page.get_by_role("slider")).to_have_value("0", timeout=20_000)


async def test_a_running_game_with_a_no_show_stays_hidden(league, shared_data):
    await started(league, 4)
    data = (shared_data / "saves" / "lekmod-net-3h-t050.Civ5Save").read_bytes()
    page = await inspected(league, data)
    assert "only its settings and players are shown" in page.text and page.part("replay") is None
