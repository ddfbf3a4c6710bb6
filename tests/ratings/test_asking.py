"""No table is rewritten without asking, and an ended season's not by the settings at all."""

import pytest

from civbot import ServerEntry, guild_settings
from civbot_ratings import Settings, current_season, replay, seasons_of
from civbot_sandbox.testing import visitor
from tests.evening import closed
from tests.ratings.playing import cast, confirmed, play, shown
from tests.ratings.test_seasons import day, podiums
from tests.webui.visiting import PHONE, browsing

WEIGHT = {"setting": "ratings.win_weight", "value": "10"}
AT_24, AT_10 = {"Orion": 1536, "Vega": 1464}, {"Orion": 1515, "Vega": 1485}


async def duel(league, winner=0, loser=1):
    moderator, members = await cast(league)
    await play(moderator, [members[winner], members[loser]])
    await league.settle()


async def tables(league):
    return [await shown(league.guild.id, each) for each in await seasons_of(league.guild.id)]


async def test_a_constant_asks_and_then_moves_only_the_running_season(league):
    await duel(league)
    await league.admin.command("season start", name="Spring")
    await duel(league)
    entries = await ServerEntry.all().count()
    question = (await league.admin.command("settings set", **WEIGHT)).message
    assert "Ratings in “Spring” would move:\nOrion: 1536 → 1515 (−21)" in question.text
    assert "First season" not in question.text
    assert (await guild_settings(league.guild.id, Settings)).win_weight == 24
    assert await tables(league) == [AT_24, AT_24] and await ServerEntry.all().count() == entries
    await league.admin.press(question, "Change the setting")
    assert question.text == "Saved. Weight of the win: **10.0**"
    await replay.rebuild(league.guild.id)
    assert await tables(league) == [AT_24, AT_10]
    assert "1515 → 1536" in await confirmed(league, "settings reset", setting="ratings.win_weight")
    assert await tables(league) == [AT_24, AT_24]


async def test_nothing_is_asked_while_no_rating_can_move(league):
    await league.admin.invoke("season start", {"name": "Cup", "from": day(3)})
    assert "Saved." in (await league.admin.command("settings set", **WEIGHT)).text
    await league.wait(days=4)
    await duel(league)
    assert await tables(league) == [{}, AT_10]
    answer = await league.admin.command("settings set", setting="ratings.min_games", value="2")
    assert "Saved." in answer.text


async def test_a_constant_asks_while_the_plugin_is_off_too(league):
    assert await tables(league) == [{}]
    await league.switch("ratings", False)
    await duel(league)
    assert "Orion: 1536 → 1515" in await confirmed(league, "settings set", **WEIGHT)
    await league.switch("ratings", True)
    assert await tables(league) == [AT_10]


@pytest.mark.parametrize(
    ("command", "options"), [("settings set", WEIGHT), ("season end", {"until": day(-2)})]
)
async def test_a_yes_does_not_cover_a_game_that_ended_since(league, command, options):
    await duel(league)
    question = (await league.admin.invoke(command, options)).message
    await duel(league, 2, 3)
    before = await tables(league)
    await league.admin.press(question, question.buttons[0].label)
    assert "changed after it was shown" in question.text and "Lyra: 1536 →" in question.text
    assert await tables(league) == before
    await league.admin.press(question, question.buttons[0].label)
    assert await tables(league) != before


async def test_the_sites_form_asks_and_a_yes_covers_only_the_values_shown(browser, league):
    await duel(league)
    async with browsing(browser, league, league.admin, "/settings", width=PHONE) as page:
        form = page.locator("#ratings")
        for weight, button, moved in ((12, "Save", 1518), (10, "Confirm and save", 1515)):
            await form.get_by_label("Weight of the win").fill(str(weight))
            await form.get_by_role("button", name=button, exact=True).click()
            await form.get_by_text(f"Orion: 1536 → {moved}").wait_for()
            assert (await guild_settings(league.guild.id, Settings)).win_weight == 24
        await form.get_by_role("button", name="Confirm and save").click()
        await page.get_by_text("Saved.").wait_for()
    await league.settle()
    assert await tables(league) == [AT_10]


async def test_a_form_sent_without_a_yes_changes_no_constant(league):
    await duel(league)
    async with visitor(league, league.admin) as site:
        page = await site.post("/settings/ratings", {"ratings.win_weight": 10})
    assert "Vega: 1464 → 1485 (+21)" in page.text and await tables(league) == [AT_24]


@pytest.mark.parametrize(
    ("command", "options", "fate"),
    [
        ("season end", {"until": -3}, "2 games become unrated: #2, #3"),
        ("season edit", {"until": -3}, "2 games become unrated: #2, #3"),
        ("season start", {"from": -3, "name": "A: *b*" * 10}, "2 games move to “A: \\*b\\*A"),
    ],
)
async def test_a_past_date_shows_the_games_and_the_podium_first(league, command, options, fate):
    await duel(league)
    await league.wait(days=5)
    await duel(league, 1, 0)
    await duel(league, 1, 2)
    before = await tables(league)
    typed = {key: day(value) if value == -3 else value for key, value in options.items()}
    question = (await league.admin.invoke(command, typed)).message
    assert fate in question.text and f"Lyra: {before[0]['Lyra']} → —" in question.text
    assert "this podium is announced:\n🥇 Orion · 1536\n🥈 Vega · 1464" in question.text
    assert await tables(league) == before and not podiums(league)
    await league.admin.press(question, question.buttons[0].label)
    assert (await tables(league))[0] == AT_24
    assert ["🥇 **Orion** · 1536" in each for each in podiums(league)] == [True]
    running = await current_season(league.guild.id)
    assert (running and running.name) == options.get("name")


async def test_a_later_start_asks_and_a_reopened_season_takes_the_present_settings(league):
    await duel(league)
    await confirmed(league, "season end")
    await league.set("ratings.win_weight", 10)
    assert await tables(league) == [AT_24]
    assert "Orion: 1536 → 1515" in await confirmed(league, "season edit", open=True)
    assert await tables(league) == [AT_10]
    await league.wait(days=3)
    question = await confirmed(league, "season edit", **{"from": day(-1)})
    assert "1 game becomes unrated: #1" in question and await tables(league) == [{}]


async def test_a_game_that_leaves_its_season_loses_the_rating_change_on_its_card(league):
    table = await closed(league, 2)
    assert "1500 → 1536" in table.card.text
    await league.wait(days=3)
    await confirmed(league, "season edit", **{"from": day(-1)})
    assert "1500 → 1536" not in table.card.text
