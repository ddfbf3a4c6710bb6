"""The command and the pages."""

import pytest

from civbot_game import Rules
from civbot_sandbox.testing import visitor
from tests.evening import finished
from tests.nations.history import CHINA, EGYPT, INDIA, KEYS, ROME, add_games
from tests.webui.visiting import DESKTOP, PHONE, browsing

KOREA = "CIVILIZATION_KOREA"


async def add_a_trend_and_a_lucky_run(league):
    await add_games(league, [ROME, ROME, ROME, EGYPT] * 5, rated=False)
    await add_games(
        league, [KOREA] * 3, nations=[KOREA, INDIA, CHINA], rules=Rules.LEK, rated=False
    )


async def test_the_command_gives_a_trend_its_interval_and_three_games_only_their_count(league):
    orion = league.players[0]
    assert "No such game has a result yet" in (await orion.command("nations")).text
    await add_a_trend_and_a_lucky_run(league)
    answer = await orion.command("nations", order="wins")
    first, *_, last = answer.message.embeds[0]["fields"]
    assert answer.private and "23 games" in answer.text
    assert first["value"].splitlines() == [
        "won 15 of 20, **75%** (53–89%) · expected 25% · 🔺 above expectation",
        "Orion plays it best: won 2 of 2",
    ]
    assert "Korea" in last["name"] and last["value"] == "won 3 of 3 · too few games"
    assert "Rome" not in (await orion.command("nations", type="lek")).text


async def test_the_command_details_one_nation_in_the_askers_language(league):
    await add_a_trend_and_a_lucky_run(league)
    lys = league.guild.add_member("Лис", locale="uk")
    text = (await lys.command("nations", nation="індія", season="Перший сезон")).text
    assert "Індія · Перший сезон" in text
    assert "**LEK**: перемоги: 0 із 3 · замало ігор" in text
    orion = league.players[0]
    assert "not played" in (await orion.command("nations", nation="Siam")).text
    assert "is not one nation" in (await orion.command("nations", nation="Atlantis")).text
    assert "no season" in (await orion.command("nations", season="Winter")).text


async def test_the_buttons_turn_pages_and_keep_the_filter(league):
    table = await finished(league, 4)
    await add_games(league, [ROME], rules=Rules.LEK)
    message = (await table.host.command("nations", type="vanilla")).message
    await table.host.press(message, "Next")
    assert (
        "Nations · Vanilla" in message.text and "1 game · Most played · page 2 of 2" in message.text
    )
    assert message.text.count("picked 0 of 1") == 2


async def test_the_page_filters_sorts_and_leads_to_each_nation(league):
    await add_a_trend_and_a_lucky_run(league)
    async with visitor(league, league.players[0]) as site:
        page = await site.get("/nations?order=wins")
        links = page.links("/nations/.+")
        assert (links[0], links[-1]) == (f"/nations/{ROME}", f"/nations/{KOREA}")
        figures = "75% 53–89% 15 of 20 25% 5.0 of 20 above expectation"
        assert f"Rome Orion plays it best: won 2 of 2 {figures}" in page.text
        assert "Korea 3 of 3 1.0 of 3 too few games" in page.text
        lek = await site.get("/nations?type=lek&order=name")
        assert lek.links("/nations/.+") == [f"/nations/{k}?type=lek" for k in (CHINA, INDIA, KOREA)]

        india = await site.get(f"/nations/{INDIA}")
        assert "Vanilla 0% 0–16% 0 of 20" in india.text and "LEK 0 of 3" in india.text
        assert f"/nations/{ROME}" in (await site.get("/search?q=rom")).links("/nations/.+")
        assert (await site.get(f"/nations/{ROME}.png")).headers["Content-Type"] == "image/png"
        wrong = ("/nations?season=9", "/nations?order=x", "/nations/ATLANTIS")
        assert [(await site.get(path)).status for path in wrong] == [400, 400, 404]
        await league.switch("nations", False)
        assert (await site.get("/nations")).status == 404


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
async def test_the_pages_fit_the_screen_in_ukrainian(league, browser, width):
    await finished(league, 2)
    await add_games(league, KEYS * 3)
    orion = league.players[0]
    async with browsing(browser, league, orion, "/nations", width=width, locale="uk") as page:
        assert await page.locator("#nations .scroll").evaluate(
            "e => e.scrollWidth <= e.clientWidth"
        )
        await page.get_by_role("link", name="Рим").click()
        assert await page.locator("h1").inner_text() == "Рим"


async def test_venice_is_one_nation_although_lekmod_has_its_own_key_for_it(league):
    venice, venez = "CIVILIZATION_VENICE", "CIVILIZATION_VENEZ"
    await add_games(league, [venice], nations=[venice, ROME])
    await add_games(league, [ROME], nations=[venez, ROME], rules=Rules.LEK)
    async with visitor(league, league.players[0]) as site:
        table = (await site.get("/nations")).text
        assert table.count("Venice") == 1 and "Venice 1 of 2" in table
        for key in (venice, venez):
            text = (await site.get(f"/nations/{key}")).text
            assert "Vanilla 1 of 1" in text and "LEK 0 of 1" in text
