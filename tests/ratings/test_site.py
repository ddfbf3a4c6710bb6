import re
from itertools import product

import pytest

from civbot import add_placeholders
from civbot_ratings import seasons_of, web
from civbot_ratings.actions import start_season
from civbot_ratings.models import Standing
from civbot_ratings.queries import history_of, latest_steps, leaders, row_of, standing_of, standings
from civbot_sandbox.testing import visitor
from tests.evening import finished
from tests.ratings.playing import add_history, cast, play, seated
from tests.webui.visiting import DESKTOP, PHONE, assert_fits, browsing


async def test_the_leaderboard_block_has_places_nations_and_your_row_twice(league):
    moderator, members = await cast(league)
    vega = league.players[1]
    async with visitor(league, vega) as site:
        assert "No rated games this season yet." in (await site.get("/")).part("leaderboard").text
        await play(moderator, members[:3])
        board = (await site.get("/")).part("leaderboard")
    assert board.text == (
        "Leaderboard First season · 3 players 1 Orion 1548 2 Lyra 1476 2 Vega You 1476 "
        "2 Vega You 1476"
    )
    assert "medal-1" in board.html and 'aria-label="Rome"' in board.html
    assert f"/players/{vega.id}" in board.links("/players/.*")
    async with visitor(league, league.players[7], language="uk") as site:
        text = (await site.get("/")).part("leaderboard").text
    assert text.startswith("Таблиця лідерів Перший сезон · 3 гравці") and "Ви" not in text


async def test_the_pages_short_reads_agree_with_the_whole_table_and_history(league):
    moderator, members = await cast(league)
    await add_history([members[:6], members[2:8], members[:2], members[1:4]])
    await play(moderator, [members[0], [members[1], members[8]], members[2]])
    await league.settle()
    [season] = await seasons_of(league.guild.id)
    table = [row for row in await standings(season) if row.place]
    assert len({row.rating for row in table}) < len(table)  # some are level
    for most in range(1, len(table) + 2):
        least = table[:most][-1].rating
        assert await leaders(season, most) == ([r for r in table if r.rating >= least], len(table))
    for member, most in product(members, (1, 2, 9)):
        steps, history = [await read(member, season, most) for read in (latest_steps, history_of)]
        assert [(each.game_id, each.ended_at, each.change) for each in steps] == [
            (each.game_id, each.ended_at, each.changes[member.id]) for each in history
        ]


async def test_the_emblem_is_of_the_nation_played_most(league):
    moderator, (orion, vega, *_others) = await cast(league)
    for table in ([vega, orion], [vega, orion], [orion, vega]):
        await play(moderator, table)
    await league.settle()
    async with visitor(league, league.admin) as site:
        rows = (await site.get("/")).part("leaderboard").html.split("<li ")
    assert 'aria-label="Egypt"' in next(row for row in rows if "Orion" in row)


async def test_your_week_and_this_month_have_their_rating_facts(league):
    moderator, (orion, vega, *_others) = await cast(league)
    await play(moderator, [vega, orion])
    await play(moderator, [orion, vega])
    await league.settle()
    async with visitor(league, league.players[0]) as site:
        text = (await site.get("/")).text
        assert "+41 Last game Game #2 · Science · 1464 → 1505" in text
        assert "2 games · 1 win · #1 on the leaderboard" in text
        assert "Orion: the biggest win over stronger players · +41" in text
        await league.admin.press(
            (await league.admin.command("season end")).message, "End the season"
        )
        text = (await site.get("/")).text
    assert text.count("No rated games this season yet.") == 2
    assert "on the leaderboard" not in text and "First season" not in text


async def test_a_failing_leaderboard_says_so_and_a_switched_off_one_is_absent(league, monkeypatch):
    monkeypatch.setattr(web, "leaders", None)
    async with visitor(league, league.admin) as site:
        assert "The leaderboard is unavailable right now." in (await site.get("/")).text
        league.errors.clear()
        await league.switch("ratings", False)
        assert "eaderboard" not in (await site.get("/")).text
        assert (await site.get("/leaderboard")).status == 404


async def test_each_season_has_its_table_its_games_and_its_line_on_the_profile(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    await start_season(await league.actor(league.admin), "<Spring>")
    await play(moderator, [members[2], members[0]])
    await seated(members[4:6])
    await league.settle()
    first, spring = await seasons_of(league.guild.id)
    async with visitor(league, league.admin) as site:
        assert "1 Lyra 1536 1 1 100%" in (await site.get("/leaderboard")).text
        assert "1 Orion 1536" in (await site.get(f"/leaderboard?season={first.id}")).text
        [foreign] = await seasons_of(77)
        for query in (f"season={foreign.id}", "season=x", "page=2"):
            assert (await site.get(f"/leaderboard?{query}")).status == 404
        for season, games in ((first, ["/games/1"]), (spring, ["/games/3", "/games/2"])):
            assert (await site.get(f"/games?season={season.id}")).links(r"/games/\d+") == games
        path = f"/players/{league.players[0].id}"
        profile = await site.get(path)
        assert profile.part("seasons").text == (
            "Seasons 2 <Spring> 1 game · 0 wins 1464 1 First season 1 game · 1 win 1536"
        )
        assert "went from 1500 to 1464" in profile.part("rating").html
        assert "went from 1500 to 1536" in (await site.get(f"{path}?season={first.id}")).html
        past = await site.get(f"/leaderboard?season={first.id}")
        [link] = past.links(rf"{path}\?.*")
        assert "1536 First season #1 Place" in (await site.get(link)).part("head").text
        card = await site.get(link.replace("?", "/card?"))
        assert "1536 First season" in card.text and card.links("/players.*") == [link]


async def test_the_game_page_explains_each_change(league):
    await finished(league, 2)
    async with visitor(league, league.players[1]) as site:
        page = await site.get("/games/1")
    text = page.part("seats").text
    assert page.part("ratings") is None and text.count("Vega") == 1
    assert "Provisional until the game closes" in text
    assert re.search(r"Vega You Slot . \D+ chance 50% 1500 → 1464 −36", text)
    assert "Together: 3.00 × (−12.0) = −36.0." in text


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
async def test_a_long_board_scrolls_when_wide_and_unfolds_on_a_phone(league, browser, width):
    _moderator, members = await cast(league)
    guests = await add_placeholders(league.guild.id, [f"{'W' * 40}{n}" for n in range(19)])
    await add_history([[members[0], guest] for guest in guests])
    await league.settle()
    async with browsing(browser, league, league.players[0], width=width) as page:
        rows = page.locator("#leaderboard ol li:visible")
        if width == PHONE:
            assert await rows.count() == 10
            await page.get_by_text("Show all 20").click()
        assert await rows.count() == 20
        scrolls = "list => list.scrollHeight > list.clientHeight"
        assert await page.locator("#leaderboard ol").evaluate(scrolls) == (width == DESKTOP)
        for path in ("/games/1", f"/players/{league.players[0].id}", "/leaderboard"):
            await assert_fits(page)
            await page.goto(league.site + path)


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
async def test_the_rest_of_a_long_board_comes_when_it_is_wanted(league, browser, width):
    _moderator, members = await cast(league)
    guests = await add_placeholders(league.guild.id, [f"Guest {n}" for n in range(39)])
    await add_history([[guest, members[0]] for guest in guests])
    await league.settle()
    async with browsing(browser, league, league.players[0], width=width) as page:
        board = page.locator("#leaderboard ol")
        assert await board.locator(".points").count() == 25
        assert await board.get_by_text("Show all 40").get_attribute("href") == "/leaderboard"
        if width == PHONE:
            await page.locator("#leaderboard summary").click()
        else:
            await board.locator("a.player").nth(15).focus()  # the keyboard scrolls it too
        await board.locator("li.mine").wait_for()
        assert await board.locator("li:visible").count() == 40
        assert "Orion" in await board.locator("li").last.inner_text()
        if width == DESKTOP:
            assert (
                await board.locator("li:has(:focus) .rank").inner_text()
                == await board.locator(".rank").nth(15).inner_text()
            )
            assert await board.evaluate("list => list.scrollTop") > 0


async def test_a_profile_has_the_leaderboards_place_among_ties_and_players_without_one(league):
    _moderator, members = await cast(league)
    await add_history([members[index : index + 2] for index in range(0, 8, 2)])
    await league.settle()
    [season] = await seasons_of(league.guild.id)
    season.min_games = 2
    ratings = [1600, 1501.5, 1502.5, 1502.6, 1500.5, 1500, 1499.5, 1400]
    for member, rating in zip(members, ratings, strict=False):
        await Standing.filter(member_id=member.id).update(rating=rating, games=1 + (rating < 1600))
    rows = await standings(season)
    assert [row.place for row in rows] == [None, 1, 2, 2, 4, 4, 4, 7]
    for member in members:
        assert await standing_of(season, member) == row_of(rows, member)
