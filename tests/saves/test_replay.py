"""The replay on a game's page: who may see it, and using it in a browser."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

import civ5save
from civ5save import Section
from civbot_game import Game, Status
from civbot_sandbox.testing import visitor
from civbot_saves import files
from civbot_saves.seam import seam_of
from tests.evening import started
from tests.saves.dropping import built, cancel, cast, drop, stored_files, with_steam
from tests.webui.visiting import DESKTOP, PHONE, browsing

DATA = "/games/1/replay.json"
LAST_TURN, FALL = 80, 70
BOTH = pytest.mark.parametrize("width", [DESKTOP, PHONE])


async def with_save(league, status=Status.CLOSED, **story):
    table = await started(league, 3)
    data = built(with_steam(table.players, eliminated_turn={2: FALL}), turn=LAST_TURN, **story)
    await drop(table, data)
    if status is not Status.ONGOING:
        await table.finish()
    if status is Status.CLOSED:
        await league.moderator.command("game close", where=table.thread)
    assert (await table.game()).status is status
    return table, civ5save.read(data)


async def assert_hidden(site):
    page, data = await site.get("/games/1"), await site.get(DATA)
    assert page.part("replay") is None
    assert 'id="replay-hidden"' in page.html
    assert data.status == 403
    assert "Founded" not in data.html


@pytest.mark.parametrize("status", [Status.ONGOING, Status.FINISHED])
async def test_nobody_sees_the_replay_of_a_game_that_is_not_closed(league, status):
    table, _save = await with_save(league, status)
    await Game.filter(id=table.id).update(started_at=datetime.now(UTC) - timedelta(days=3))
    for person in (table.host, league.moderator):
        async with visitor(league, person) as site:
            await assert_hidden(site)


async def test_a_cancelled_game_opens_a_day_later(league):
    table, _save = await with_save(league, Status.ONGOING)
    await cancel(table)
    async with visitor(league, table.host) as site:
        await Game.filter(id=table.id).update(ended_at=datetime.now(UTC) - timedelta(hours=23))
        await assert_hidden(site)
        assert "stay hidden until" in (await site.get("/games/1")).text
        await Game.filter(id=table.id).update(ended_at=datetime.now(UTC) - timedelta(hours=25))
        assert (await site.get("/games/1")).part("replay")
        assert (await site.get(DATA)).status == 200


async def test_the_data_is_built_once_and_its_cache_keeps_the_rule(league):
    table, save = await with_save(league)
    async with visitor(league, table.host) as site:
        first = await site.get(DATA)
        assert json.loads(first.html)["owners"]["1"] == table.players[1].name
        assert save.players[0].steam_id not in first.html
        assert (await site.get(DATA, headers={"Accept-Encoding": "identity"})).html == first.html
        known = {"If-None-Match": first.headers["ETag"]}
        assert (await site.get(DATA, headers=known)).status == 304
        await Game.filter(id=table.id).update(status=Status.ONGOING)
        assert (await site.get(DATA, headers=known)).status == 403
        assert (await site.get(f"/games/{2**70}/replay.json")).status == 404
    async with visitor(league) as guest:
        assert (await guest.get(DATA, headers={"Accept": "application/json"})).status == 401


async def test_the_data_is_in_each_readers_language(league):
    table, _save = await with_save(league)
    for language, name in [("uk", "Наука"), ("en", "Science")]:
        async with visitor(league, table.host, language=language) as site:
            assert json.loads((await site.get(DATA)).html)["graphs"][1]["name"] == name


async def test_a_missing_file_is_named_and_a_second_try_works(browser, league, monkeypatch):
    monkeypatch.setattr(files, "KEPT_IN_MEMORY", 0)
    table, _save = await with_save(league)
    [path] = stored_files(league)
    moved = path.rename(path.with_suffix(".away"))
    async with browsing(browser, league, table.host, "/games/1") as page:
        await expect(page.locator("#replay")).to_contain_text("The stored save is missing")
        moved.rename(path)
        await page.get_by_role("button", name="Try again").click()
        await expect(page.get_by_role("slider")).to_have_value(str(LAST_TURN), timeout=20_000)


async def picture(page, layer):
    """What a canvas of the map shows once the next frame is drawn: 0 is terrain, 1 is borders."""
    return await page.evaluate(
        """async (layer) => {
          await new Promise(requestAnimationFrame);
          return document.querySelectorAll(".replay-view canvas")[layer].toDataURL();
        }""",
        layer,
    )


@BOTH
async def test_the_slider_graph_legend_timeline_and_map_share_one_turn(browser, league, width):
    table, save = await with_save(league)
    async with browsing(browser, league, table.host, "/games/1", width=width) as page:
        slider = page.get_by_role("slider", name="Turn")
        host = page.locator(".replay-players button", has_text=table.host.name)
        await slider.wait_for()
        at_the_end = await picture(page, 1)

        await slider.fill("30")
        await expect(host.locator("b")).to_have_text(str(dict(save.players[0].series["SCORE"])[30]))
        assert await picture(page, 1) != at_the_end
        await slider.press("End")
        assert await picture(page, 1) == at_the_end

        await page.get_by_role("combobox", name="Graph").select_option(label="Population")
        await page.locator(".replay-plot").hover()
        await expect(slider).not_to_have_value(str(LAST_TURN))
        turn, tip = int(await slider.input_value()), page.locator(".replay-plot .replay-tip")
        population = dict(save.players[0].series["POPULATION"])[turn]
        await expect(tip).to_contain_text(f"{table.host.name}{population}")
        await host.click()
        await expect(slider).to_have_value(str(LAST_TURN))
        await expect(host).to_have_attribute("aria-pressed", "false")
        await expect(page.locator(".replay-plot path:not([d=''])")).to_have_count(2)

        await page.locator(".replay-moments button", has_text="Eliminated").click()
        await expect(slider).to_have_value(str(FALL))
        await page.get_by_role("button", name="Wars").click()
        await expect(page.locator(".replay-moments")).not_to_contain_text("Captured")
        await page.get_by_role("button", name="Play", exact=True).click()
        await expect(slider).to_have_value(str(LAST_TURN), timeout=20_000)
        await expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()

        await page.get_by_text("All graphs").click()
        await page.locator(".replay-all").get_by_role("button", name="Territory").click()
        await expect(page.get_by_role("img", name="Territory")).to_be_visible()


async def test_the_map_fills_the_screen_and_comes_back(browser, league):
    table, _save = await with_save(league)
    async with browsing(browser, league, table.host, "/games/1") as page:
        slider, button = page.get_by_role("slider"), page.get_by_role("button", name="Full screen")
        await slider.fill("30")
        drawn = "document.querySelector('.replay-view canvas').width"
        usual = await page.evaluate(drawn)

        await button.click()
        await expect(page.locator(".replay:fullscreen")).to_be_visible()
        await _until(page, f"{drawn} > {usual}")
        await expect(slider).to_be_in_viewport()
        await slider.press("ArrowRight")

        await button.click()
        await expect(page.locator(":fullscreen")).to_have_count(0)
        await _until(page, f"{drawn} === {usual}")
        await expect(slider).to_have_value("31")


async def _until(page, condition):
    frames = f"while (!({condition})) await new Promise(requestAnimationFrame)"
    await page.evaluate(f"async () => {{ {frames} }}")


async def test_mouse_and_keyboard_move_the_map_and_it_names_a_city(browser, league):
    table, save = await with_save(league)
    width, height, seam = save.map.width, save.map.height, seam_of(save.map)

    def off_centre(city):
        return max(abs((city.x - seam) % width / width - 0.5), abs(city.y / height - 0.5))

    city = min((each for each in save.cities(0) if each.owner < 3), key=off_centre).name
    async with browsing(browser, league, table.host, "/games/1#turn-40") as page:
        view = page.get_by_role("application")
        await expect(page.get_by_role("slider")).to_have_value("40", timeout=20_000)
        whole = await picture(page, 1)
        await view.press("+")
        closer = await picture(page, 1)
        await view.press("ArrowLeft")
        assert len({whole, closer, await picture(page, 1)}) == 3
        await view.press("0")
        assert await picture(page, 1) == whole

        await view.dblclick()
        await page.mouse.wheel(0, -150)
        closer = await picture(page, 1)
        await view.drag_to(view, target_position={"x": 200, "y": 100})
        assert len({whole, closer, await picture(page, 1)}) == 3

        await page.locator(".replay-moments button", has_text=f"Founded {city}").click()
        # The city is in the middle unless the map's edge keeps it from there.
        for _closer in range(3):
            await page.get_by_role("button", name="Zoom in").click()
        await page.locator(".replay-moments button", has_text=f"Founded {city}").click()
        await view.hover()
        await expect(page.locator(".replay-map .replay-tip")).to_contain_text(city)


async def test_two_fingers_zoom_the_map_and_one_moves_it(browser, league):
    table, _save = await with_save(league)
    phone = {"width": PHONE, "has_touch": True}
    async with browsing(browser, league, table.host, "/games/1", **phone) as page:
        view = page.get_by_role("application")
        await view.scroll_into_view_if_needed()
        box, screen = await view.bounding_box(), await page.context.new_cdp_session(page)

        async def swipe(*steps):
            for n, xs in enumerate([*steps, []]):
                kind = "touchEnd" if not xs else "touchMove" if n else "touchStart"
                fingers = [{"x": x, "y": box["y"] + 150, "id": i} for i, x in enumerate(xs)]
                await screen.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers}
                )

        await swipe([170, 220], [150, 240], [120, 270])
        await expect(view).to_contain_class("zoomed")
        zoomed = await picture(page, 1)
        await swipe([200], [170], [120])
        assert await picture(page, 1) != zoomed


@pytest.mark.parametrize(
    ("unread", "gone", "kept"),
    [(Section.MAP, "map", "graph"), (Section.SERIES, "graph", "map")],
)
async def test_a_save_with_an_unread_part_shows_the_rest(browser, league, unread, gone, kept):
    table = await started(league, 2)
    await drop(table, built(cast(table.players), unread=(unread,)))
    await Game.filter(id=table.id).update(status=Status.CLOSED, ended_at=datetime.now(UTC))
    async with browsing(browser, league, table.host, "/games/1") as page:
        await page.locator(".replay-moments button").first.click()
        await expect(page.locator(f".replay-{kept}")).to_be_visible()
        await expect(page.locator(f".replay-{gone}")).to_be_hidden()
