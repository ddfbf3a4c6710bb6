"""Each flow in Chromium, on a desktop and on a phone."""

import pytest
from playwright.async_api import expect

from civbot import enabled_plugins, guild_settings
from civbot_game import Settings, Status, open_substitution
from tests.evening import closed, finished, started
from tests.overview.history import add_game, set_clock, utc
from tests.webui.visiting import DESKTOP, PHONE, assert_fits, browsing

both_widths = pytest.mark.parametrize("width", [DESKTOP, PHONE])

# What a screen reader cannot name, and text whose contrast is below WCAG AA's 4.5.
FAULTS = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3)
    .map((c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const ground = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return channels(colour)[3] === 0 ? ground(node.parentElement) : colour;
  };
  return [...document.querySelectorAll("body *:not(svg *, option, :disabled, :disabled *)")]
    .filter((node) => {
      if (node.matches("a, button, select, input:not([type=hidden])") && !(
        node.ariaLabel || node.labels?.length ||
        node.matches("a, button") && node.textContent.trim()
      )) return true;
      const hasText = [...node.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
      if (!hasText || !node.checkVisibility()) return false;
      const pair = [light(getComputedStyle(node).color), light(ground(node))];
      return Math.max(...pair) / Math.min(...pair) < 4.5;
    })
    .map((node) => node.outerHTML.slice(0, 120));
}"""


@pytest.mark.parametrize(
    ("width", "locale", "scheme"),
    [
        (DESKTOP, "en", "dark"),
        (DESKTOP, "uk", "light"),
        (PHONE, "uk", "dark"),
        (PHONE, "en", "light"),
    ],
)
async def test_every_page_fits_and_is_legible(browser, league, width, locale, scheme):
    league.players[0].name = "Ш" * 32
    league.guild.name = "A league with a name that is much too long for a phone"
    table = [league.players[0], league.admin, *league.players[1:11]]
    await add_game(league, table, victory="concession")
    await closed(league, table[:3])
    await finished(league, table[:2])
    await started(league, table, draft=True)
    await started(league, table[:2])
    paths = [
        *(f"/games/{number}" for number in range(1, 6)),
        *("/games", f"/games?player={table[0].id}", f"/players/{table[0].id}"),
        *("/search?q=ш", "/settings", "/"),
    ]
    options = {"width": width, "locale": locale, "color_scheme": scheme}
    async with browsing(browser, league, league.admin, **options) as page:
        for path in paths:
            assert (await page.goto(league.site + path)).status == 200
            await assert_fits(page)
            assert await page.evaluate(FAULTS) == [], path


@both_widths
async def test_a_guest_follows_a_deep_link_through_login_and_logs_out(browser, league, width):
    await add_game(league, league.players[:2])
    async with browsing(browser, league, None, "/games/1#turn-80", width=width) as page:
        await page.click(f'[data-member="{league.players[0].id}"]')
        await expect(page.get_by_role("heading", name="Game #1")).to_be_visible()
        assert page.url == f"{league.site}/games/1#turn-80"
        await page.get_by_label("Account: Orion").click()
        await page.get_by_role("button", name="Log out", exact=True).click()
        await page.get_by_role("button", name="Dark theme").click()
        await expect(page.locator("body")).to_have_css("background-color", "rgb(12, 17, 24)")
        await page.get_by_role("button", name="Українська").click()
        await expect(page.get_by_role("link", name="Увійти через Discord")).to_be_visible()


@both_widths
async def test_search_opens_on_slash_and_is_driven_by_the_keyboard(browser, league, width):
    await add_game(league, league.players[:3])
    async with browsing(browser, league, league.players[0], width=width) as page:
        await page.keyboard.type("/VEG")
        await expect(page.locator(".suggestions")).to_contain_text("Vega")
        await page.keyboard.press("ArrowDown")
        await page.keyboard.press("Enter")
        await page.wait_for_url(f"**/players/{league.players[1].id}")
        if width == PHONE:
            await page.get_by_role("button", name="Search").click()
        await page.get_by_role("searchbox").fill("1")
        await page.locator(".suggestions").get_by_text("Game #1").click()
        await page.wait_for_url("**/games/1")


async def test_enter_does_not_open_what_earlier_letters_found(browser, league):
    await add_game(league, league.players[:3])
    async with browsing(browser, league, league.players[0]) as page:
        await page.keyboard.type("/veg")
        await expect(page.locator(".suggestions")).to_contain_text("Vega")
        await page.route(lambda url: "live=1" in url, lambda _route: None)  # never answered
        for letter in "xy":
            async with page.expect_request(lambda request: "live=1" in request.url):
                await page.keyboard.type(letter)
        async with page.expect_navigation():
            await page.keyboard.press("Enter")
        assert page.url == f"{league.site}/search?q=vegxy"


@both_widths
async def test_a_row_opens_its_game_and_an_avatar_the_players_card(browser, league, width):
    await add_game(league, league.players[:2])
    async with browsing(browser, league, league.players[0], width=width) as page:
        if width == DESKTOP:
            await page.locator("#results").get_by_text("Orion").hover()
            await expect(page.get_by_role("link", name="View your profile")).to_be_visible()
            await page.keyboard.press("Escape")
        await page.locator("#mine").get_by_label("Vega").click()
        await expect(page.get_by_role("link", name="View profile")).to_be_focused()
        await page.keyboard.press("Enter")
        await page.wait_for_url(f"**/players/{league.players[1].id}")
        await page.locator("#recent .row").click(position={"x": 4, "y": 4})
        await page.wait_for_url("**/games/1")


@both_widths
async def test_the_menu_leads_to_the_games_and_filters_reach_the_address(browser, league, width):
    await add_game(league, league.players[:2])
    await add_game(league, league.players[1:4], status="cancelled")
    async with browsing(browser, league, league.players[0], width=width) as page:
        if width == PHONE:
            await expect(page.get_by_role("navigation")).to_be_hidden()
            await page.get_by_role("button", name="Menu").click()
        await page.get_by_role("navigation").get_by_role("link", name="Games").click()
        await page.wait_for_url("**/games")
        await page.get_by_label("Player", exact=True).fill("veg")
        await expect(page.locator("#names option")).to_have_text(["Vega"])
        await page.select_option("[name=state]", label="Cancelled")
        await page.get_by_role("button", name="Show").click()
        await page.wait_for_url(f"**/games?state=cancelled&player={league.players[1].id}")
        await expect(page.locator("#games .row")).to_have_count(1)
        await page.get_by_label("Remove Vega from the filter").click()
        await page.wait_for_url("**/games?state=cancelled")


async def test_another_filter_keeps_the_players_already_chosen(browser, league):
    await add_game(league, league.players[:2])
    path = f"/games?player={league.players[1].id}"
    async with browsing(browser, league, league.players[0], path) as page:
        await page.select_option("[name=state]", label="Cancelled")
        await page.get_by_role("button", name="Show").click()
        await page.wait_for_url(lambda url: "state=cancelled" in url)
        assert page.url == f"{league.site}{path}&state=cancelled"


@both_widths
async def test_a_player_picks_from_the_list_and_finishes_in_the_dialog(browser, league, width):
    table = await started(league, 3)
    await table.assign(table.players[2], "CIVILIZATION_RUSSIA")
    seats = [await table.seat(person) for person in table.players]
    async with browsing(browser, league, table.host, "/games/1", width=width) as page:
        await page.locator(".seat.mine").get_by_text("Pick a nation").click()
        await expect(page.get_by_label("Search the nations")).to_be_focused()
        await expect(page.get_by_role("button", name="Russia taken")).to_be_disabled()
        await page.keyboard.type("РИМ")
        await page.locator("#nations button:visible").click()
        await expect(page.locator(".seat.mine")).to_contain_text("Rome")
        await page.get_by_role("button", name="Finish the game").click()
        dialog = page.get_by_role("dialog", name="Finish the game?")
        await dialog.locator(f"[name=nation-{seats[1].id}]").select_option(label="Egypt")
        await dialog.get_by_label("Victory type").select_option(label="Science")
        await dialog.get_by_label("Place of Lyra").select_option("2")
        await dialog.get_by_role("button", name="Save the result").click()
        await expect(dialog.get_by_role("alert")).to_have_text("Choose the winner.")
        await dialog.get_by_role("radio", name="Vega").check()
        await dialog.get_by_role("button", name="Save the result").click()
        await expect(page.locator("#result h2")).to_have_text("Vega")
    assert [(await table.seat(person)).place for person in table.players] == [None, 1, 2]


@pytest.mark.parametrize(("width", "scripts"), [(DESKTOP, True), (PHONE, True), (PHONE, False)])
async def test_a_substitute_picks_from_the_hand_finishes_and_disputes(
    browser, league, width, scripts
):
    table = await started(league, 2, draft=True)
    seat = await table.seat(table.host)
    await open_substitution(table.id, await league.actor(table.host), seat.id)
    options = {"width": width, "java_script_enabled": scripts}
    async with browsing(browser, league, league.players[5], "/games/1", **options) as page:
        await page.get_by_role("button", name="Take this seat").click()
        for position in (1, 2):
            await expect(page.get_by_text("Roll · pick a nation")).to_have_count(3 - position)
            await page.locator(f"#seat-{position} .hand button").first.click()
        await expect(page.locator(".hand [aria-pressed=true]")).to_have_count(2)
        await page.get_by_role("button", name="Finish the game").click()
        await page.get_by_role("button", name="Close").click()
        await expect(page.get_by_role("dialog")).to_be_hidden()
        await page.get_by_role("button", name="Finish the game").click()
        await page.get_by_role("radio", name="Rigel").check()
        await page.get_by_label("Victory type").select_option(label="Military")
        await page.get_by_role("button", name="Save the result").click()
        await page.get_by_role("button", name="Dispute").click()
        await page.get_by_label("What is wrong?").fill("It was a concession")
        await page.keyboard.press("Enter")
        await expect(page.locator("#journal")).to_contain_text("It was a concession")
    game = await table.game()
    assert (game.status, game.disputed) == (Status.FINISHED, True)


@both_widths
async def test_an_admin_switches_a_plugin_and_edits_settings(browser, league, width):
    await league.set("game.ready_check", True)
    async with browsing(browser, league, league.admin, "/settings", width=width) as page:
        await page.get_by_role("switch", name="draft", exact=True).click()
        await expect(page.get_by_role("status")).to_contain_text("Switched off: draft.")
        await page.get_by_label("Bans per player").fill("4")
        await page.get_by_label("confirm that they are ready").uncheck()
        await page.locator("#game").get_by_role("button", name="Save").click()
        await expect(page.get_by_role("status")).to_have_text("Saved.")
    assert "draft" not in await enabled_plugins(league.guild.id)
    assert await guild_settings(league.guild.id, Settings) == Settings(bans_per_player=4)


async def test_the_first_page_already_follows_the_devices_time_zone(browser, league):
    await set_clock(league, "2027-10-10 22:00")
    await add_game(league, league.players[:2], at=utc("2027-10-10 20:00"))
    async with browsing(browser, league, league.players[0], timezone_id="Europe/Kyiv") as page:
        await expect(page.locator("#results h3")).to_have_text("Yesterday")
        await expect(page.locator("footer")).to_contain_text("UTC+03:00")


async def test_a_guest_without_scripts_reaches_the_login_too(browser, league):
    await add_game(league, league.players[:2])
    async with browsing(browser, league, None, "/games/1", java_script_enabled=False) as page:
        await page.click(f'[data-member="{league.players[0].id}"]')
        await expect(page.get_by_role("heading", name="Game #1")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
async def test_enter_picks_the_one_free_nation_that_was_typed(browser, league, scripts):
    table = await started(league, 2)
    await table.assign(table.players[1], "CIVILIZATION_POLYNESIA")
    options = {"java_script_enabled": scripts}
    async with browsing(browser, league, table.host, "/games/1", **options) as page:
        await page.locator(".seat.mine").get_by_text("Pick a nation").click()
        field = page.get_by_label("Search the nations")
        await field.fill("ind")
        await field.press("Enter")
        await expect(page.get_by_role("dialog")).to_contain_text("does not name one free nation")
        await expect(page.locator("#nations button:visible")).to_have_text(["India", "Indonesia"])
        await field.fill("pol")
        await field.press("Enter")
        await expect(page.locator(".seat.mine")).to_contain_text("Poland")


async def test_the_pick_dialog_stays_closed_after_back_or_a_reload(browser, league):
    table = await started(league, 2)
    async with browsing(browser, league, table.host, "/games/1") as page:
        async with page.expect_navigation():
            await page.locator(".seat.mine").get_by_text("Pick a nation").click()
        await page.get_by_role("button", name="Close").click()
        await page.reload()  # as an upload does
        await expect(page.get_by_role("dialog")).to_be_hidden()
        await page.locator(".seat.mine").get_by_text("Pick a nation").click()
        await page.get_by_role("button", name="Rome").click()
        await expect(page.locator(".seat.mine")).to_contain_text("Rome")
        await page.go_back()
        await expect(page.get_by_role("heading", name="Game #1")).to_be_visible()
        await expect(page.get_by_role("dialog")).to_be_hidden()


async def test_a_games_page_follows_the_game_but_not_from_under_an_open_dialog(browser, league):
    table = await started(league, 2)
    async with browsing(browser, league, table.host) as page:
        await page.clock.install()
        await page.goto(f"{league.site}/games/1")
        await page.get_by_role("button", name="Finish the game").click()
        await table.assign(table.players[1], "Egypt")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        await page.clock.run_for(30_000)
        await page.get_by_role("button", name="Close").click()
        assert asked == []
        await page.clock.run_for(20_000)
        await expect(page.locator("#seats")).to_contain_text("Egypt")
