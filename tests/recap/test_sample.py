import pytest
from playwright.async_api import expect

from tests.stories.chatting import sandbox


@pytest.mark.slow
async def test_the_sample_league_has_a_recap_and_nation_statistics(tmp_path, browser):
    page = await browser.new_page()
    async with sandbox(tmp_path, "--games", "1") as (chat, site):
        await page.goto(chat)
        await page.get_by_role("button", name="Open thread Game #1 ").click(timeout=60_000)
        await expect(page.get_by_text("Game #1: how it went")).to_be_visible(timeout=60_000)
        await expect(page.locator("img[src*='recap.jpg']")).to_have_js_property(
            "naturalWidth", 1200
        )

        await page.goto(f"{site}/login")
        await page.locator("[data-member]").first.click()
        await page.goto(f"{site}/nations")
        await expect(page.get_by_role("main")).to_contain_text("1 game ·")
