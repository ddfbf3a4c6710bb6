import pytest

from civbot_sandbox.testing import visitor
from tests.career.living import past_game
from tests.stories.chatting import sandbox
from tests.webui.visiting import PHONE, browsing


async def test_the_page_shows_only_the_visitors_own_career(league):
    orion, vega = league.players[:2]
    await past_game(league, orion, turns=200)
    await past_game(league, orion, rated=False)
    async with visitor(league, orion) as site:
        page = await site.get("/career")
    assert "Apprentice III Mastery: 2000 1300 more to Apprentice IV" in page.part("standing").text
    assert "100 turns Unrated" in page.part("games").text
    assert "200 turns +2000" in page.part("games").text
    async with visitor(league, vega, language="uk") as site:
        assert "Учень I Майстерність: 0" in (await site.get("/career")).text
    async with visitor(league) as guest:
        assert (await guest.get("/career")).part("standing") is None


async def test_the_button_and_the_page_go_with_the_switch(league):
    async with visitor(league, league.players[0]) as site:
        assert (await site.get("/")).links("/career") == ["/career"]
        await league.switch("career", False)
        assert (await site.get("/")).links("/career") == []
        assert (await site.get("/career")).status == 404


async def test_k_opens_it_on_any_layout_but_not_while_typing(league, browser):
    async with browsing(browser, league, league.players[0], "/games") as page:
        await page.get_by_role("searchbox").first.press_sequentially("kk", delay=200)
        assert page.url.endswith("/games")
        await page.keyboard.press("Escape")
        await page.keyboard.press("k")
        await page.wait_for_url("**/career")

        await page.goto(league.site + "/games")
        await page.dispatch_event("body", "keydown", {"key": "л", "code": "KeyK"})
        await page.wait_for_url("**/career")


async def test_the_button_opens_it_on_a_phone(league, browser):
    await past_game(league, league.players[0], times=300, turns=170)
    async with browsing(browser, league, league.players[0], width=PHONE) as page:
        await page.get_by_role("link", name="Career").click()
        assert await page.locator("#standing h1").inner_text() == "Legend V"


@pytest.mark.slow
async def test_the_sample_league_has_careers_with_production(tmp_path, browser):
    page = await browser.new_page()
    async with sandbox(tmp_path, "--games", "5") as (_chat, site):
        await page.goto(f"{site}/login?next=/career")
        await page.locator("[data-member]").first.click()
        await page.wait_for_url("**/career")
        while not await page.locator("#production progress").count():  # saves are being read
            await page.wait_for_timeout(500)
            await page.reload()
        assert "Mastery: 0" not in await page.locator("#standing").inner_text()
    await page.close()
