"""The import page shows how a file was understood, and lets an admin put that right."""

import os
import tempfile
from io import BytesIO
from pathlib import Path

import pytest

from civbot import current_app
from civbot_game import Game
from civbot_ratings.models import Season
from civbot_ratings.replay import refresh
from civbot_results import apart, attempts, import_results, uploads
from civbot_sandbox.testing import visitor
from tests.ratings.playing import cast, play, stored
from tests.results.test_shapes import sheet
from tests.webui.visiting import PHONE, browsing


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    (folder := tmp_path / "uploads").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return lambda: list(folder.glob(f"{uploads.PREFIX}*"))


async def choose(page, data, button):
    await page.set_input_files("[name=file]", {"name": "a.csv", "mimeType": "", "buffer": data})
    await press(page, button)


async def press(page, button):
    async with page.expect_navigation():
        await page.get_by_role("button", name=button, exact=True).click()


async def test_an_admin_settles_a_file_without_javascript_and_sends_it_once(league, browser, kept):
    await cast(league)
    data = sheet("rank-is-turn-order.csv").replace(b"Altair", b"<b>New").replace(b"Lyra", b"Lyrra")
    for day in (14, 21, 28):
        data = data.replace(b"2026-03-%d" % day, b"03/0%d/2026" % (day // 7))
    options = {"width": PHONE, "java_script_enabled": False}
    async with browsing(browser, league, league.admin, "/import", **options) as page:
        await choose(page, data, "Import")
        assert "is ambiguous" in await page.inner_text("#problems")
        await page.select_option("[name=order]", "mdy")
        await press(page, "Check again")
        assert "“rank” contradicts the winner" in await page.inner_text("#problems")
        await page.get_by_label("What “rank” holds").select_option("ignore")
        await press(page, "Check again")
        assert "3 games would be added" in await page.inner_text("#report")
        assert "1 Orion" in await page.inner_text("#games li")
        names = await page.locator("#names li").all_inner_texts()
        assert names == [
            "Lyrra: perhaps Lyra",
            "<b>New",
        ]
        assert await page.locator("#table tbody tr").count() == 4
        await page.get_by_label("What “winner” holds").select_option("ignore")
        await press(page, "Import")
        assert "from the scores" in await page.inner_text("#report")
        assert not await Game.exists(), "what was not previewed is not imported"
        await press(page, "Import")
        await page.get_by_text("Imported 3 games.").wait_for()
    assert {game.ended_at.month for game in await Game.all()} == {3} and not kept()


@pytest.mark.slow
async def test_a_workbook_is_read_in_another_process_from_the_sheet_that_is_ticked(league, browser):
    async with browsing(browser, league, league.admin, "/import") as page:
        await choose(page, sheet("helper-sheet.xlsx"), "Check the file")
        assert "Results, Calc" in await page.inner_text("#problems")
        assert await page.get_by_label("Results").is_checked()
        await press(page, "Check again")
        await press(page, "Import")
        await page.get_by_text("Imported 3 games.").wait_for()
    await league.settle()
    assert (await stored(league.guild.id))["Orion"][1] == 2


async def test_a_worker_that_dies_costs_only_its_file(league, monkeypatch, kept):
    monkeypatch.setattr(apart, "COMMAND", (*apart.COMMAND[:-1], "raise SystemExit(9)"))
    async with visitor(league, league.admin) as site:
        page = await site.post("/import", {"file": BytesIO(sheet("clean.ods"))})
    assert page.status == 400 and "could not be read to its end" in page.text and not kept()
    assert "ended with code 9" in league.errors.pop().getMessage()


async def test_a_file_is_kept_for_an_hour_and_no_other_can_be_named(league, kept):
    async with visitor(league, league.admin) as site:
        await site.post("/import", {"file": BytesIO(sheet("clean.csv")), "dry_run": "1"})
        [file] = kept()
        uploads.drop_old()
        assert (await site.post("/import", {"upload": file.name})).status == 200
        assert (await site.post("/import", {"upload": f"../uploads/{file.name}"})).status == 400
        os.utime(file, (0, 0))
        uploads.drop_old()
        assert "Choose it again" in (await site.post("/import", {"upload": file.name})).text


async def test_another_bots_upload_is_neither_dropped_nor_read(league, monkeypatch, kept):
    with monkeypatch.context() as other:
        other.setitem(vars(current_app().config), "data_dir", Path("another"))
        name = uploads.keep(BytesIO(sheet("clean.csv")))
    os.utime(kept()[0], (0, 0))
    uploads.drop_old()
    assert [file.name for file in kept()] == [name] and not uploads.kept(name)


@pytest.mark.slow
async def test_a_file_that_goes_while_it_waits_is_asked_for_again(league, monkeypatch, kept):
    async def too_late(*arguments):
        kept()[0].unlink()
        return await apart.apart(*arguments)

    monkeypatch.setattr(attempts, "apart", too_late)
    async with visitor(league, league.admin) as site:
        page = await site.post("/import", {"file": BytesIO(sheet("clean.ods"))})
    assert page.status == 400 and "Choose it again" in page.text


@pytest.mark.parametrize("has_played", [False, True])
async def test_the_previewed_table_is_the_one_that_results(league, has_played):
    guild_id = league.guild.id if has_played else 77
    if has_played:
        moderator, members = await cast(league)
        await play(moderator, members[:3])
    data = sheet("clean.csv").replace(b"Altair", b"Newcomer").replace(b"2026", b"2025")
    preview = (await import_results(guild_id, data, dry_run=True)).preview
    assert await Season.exists(guild_id=guild_id) == has_played
    await import_results(guild_id, data)
    await league.settle()
    await refresh(guild_id)
    table = await stored(guild_id)
    assert {row.name: row.games for row in preview.table} == {n: t[1] for n, t in table.items()}
    assert [row.rating for row in preview.table] == pytest.approx(
        sorted((rating for rating, _games in table.values()), reverse=True)
    )
