"""A season's notices, and the games that are running when it ends."""

from civbot import Delivery
from civbot_game import cancel
from civbot_ratings import Season, seasons_of
from civbot_ratings.replay import refresh
from civbot_results import export_results, import_results
from tests.evening import closed, started
from tests.ratings.playing import confirmed, day, on, podiums, shown

WON = {"Orion": 1536, "Vega": 1464}


def news(league, words):
    return [each.text for each in league.channel.messages if words in each.text]


async def running(league, players=2):
    table = await started(league, players, draft=True)
    await table.pick_all()
    return table


async def by_season(guild_id):
    await refresh(guild_id)
    return [await shown(guild_id, season) for season in await seasons_of(guild_id)]


async def test_an_end_is_announced_a_week_ahead_and_so_is_the_new_season_when_it_starts(league):
    await league.admin.invoke("season start", {"name": "Cup", "from": day(10)})
    await league.wait(days=2)
    assert not news(league, "ends soon")
    await league.wait(days=1)
    await league.restart()
    [notice] = news(league, "The season ends soon: First season")
    assert "counts if it is finished by" in notice and not news(league, "new season")
    await league.wait(days=7)
    over, new = (each.text for each in league.channel.messages[-2:])
    assert "The season is over" in over and "A new season: Cup" in new
    await league.admin.command("season edit", until=day(30))
    assert len(news(league, "A new season")) == len(news(league, "ends soon")) == 1


async def test_an_end_that_is_moved_or_taken_back_is_announced_as_it_stands(league):
    await league.admin.command("season end", until=day(9))
    await league.admin.command("season edit", open=True)
    await league.wait(days=5)
    assert not news(league, "ends soon")
    await league.admin.command("season end", until=day(2))
    await league.admin.command("season edit", until=day(3))
    assert len(news(league, "ends soon")) == 2


async def test_an_end_that_an_older_version_set_gets_its_notice_and_its_grace(league):
    await league.admin.command("season end", until=day(9))
    await Season.all().update(grace_from=None, grace_until=None)
    await Delivery.filter(hook="on_season_ending").delete()
    await league.restart()
    await league.wait(days=4)
    assert "counts if it is finished by" in news(league, "ends soon")[0]


async def test_a_running_game_is_named_counts_in_the_ended_season_and_holds_the_podium(league):
    table = await running(league)
    assert "Still running: #1." in await confirmed(league, "season end")
    await league.admin.command("season start", name="Spring")
    assert "Still running: #1." in news(league, "waits for its last games")[0]
    assert "Counts in “First season” if finished by" in table.card.text
    await closed(league, league.players[2:4])
    await league.restart()
    await league.wait(hours=5)
    assert not podiums(league)
    await table.finish()
    assert ["🥇 **Orion** · 1536" in each for each in podiums(league)] == [True]
    expected = [WON, {"Lyra": 1536, "Altair": 1464}]
    assert await by_season(league.guild.id) == expected
    await league.wait(days=3)
    assert len(podiums(league)) == len(news(league, "waits for")) == 1
    await import_results(7, (await export_results(league.guild.id, "csv"))[0])
    assert await by_season(7) == expected


async def test_the_podium_comes_when_the_grace_runs_out_and_the_game_goes_to_the_next_season(
    league,
):
    await league.set("ratings.grace_hours", 3)
    table = await running(league)
    await league.admin.command("season start", name="Spring")
    await league.wait(hours=2)
    assert not podiums(league)
    await league.wait(hours=1, minutes=1)
    assert len(podiums(league)) == 1
    await table.finish()
    assert await by_season(league.guild.id) == [{}, WON]


async def test_the_podium_waits_for_no_cancelled_or_abandoned_game(league):
    await running(league, league.players[2:4])
    await league.wait(days=3)
    table = await running(league)
    assert "Still running: #2." in await confirmed(league, "season end")
    await cancel(table.id, await league.actor(league.moderator))
    await league.wait(minutes=16)
    assert len(podiums(league)) == 1


async def test_a_late_game_counts_though_the_plugin_was_off(league):
    table = await running(league)
    await league.admin.command("season start", name="Spring")
    await league.switch("ratings", False)
    await table.finish()
    await league.switch("ratings", True)
    await league.wait(minutes=16)
    assert await by_season(league.guild.id) == [WON, {}]
    assert ["🥇 **Orion**" in each for each in podiums(league)] == [True]


async def test_another_ladders_game_does_not_hold_the_podium(league):
    await league.admin.command("ladder add", name="Duels", mode="Duel")
    await running(league)
    assert "Still running" not in await confirmed(league, "season end")
    assert len(podiums(league)) == 1


async def test_a_new_ladder_leaves_an_ended_season_its_late_games(league):
    guild_id = league.guild.id
    over, awaited = await running(league), await running(league, league.players[2:4])
    await league.admin.command("season start", name="Spring")
    await over.finish()
    assert "**Duels**" in (await league.admin.command("ladder add", name="Duels", mode="Duel")).text
    await league.wait(hours=1)
    assert not podiums(league)
    await awaited.finish()
    await closed(league, 2)
    await import_results(7, (await export_results(guild_id, "csv"))[0])
    for key in (guild_id, 7):
        assert await by_season(key) == [WON | {"Lyra": 1536, "Altair": 1464}, {}]
        assert await on(key, "Duels") == WON


async def test_a_late_game_of_a_removed_ladder_counts_in_the_season_that_it_started_in(league):
    await league.admin.command("ladder add", name="Duels", mode="Duel")
    table = await running(league)
    await league.admin.command("season start", name="Spring")
    await table.finish()
    asked = await confirmed(league, "ladder remove", ladder="Duels")
    assert "moves to “First season”" in asked and "🥇 Orion · 1536" in asked
    assert "Spring" not in asked and "unrated" not in asked
    assert await by_season(league.guild.id) == [WON, {}]
    await league.switch("ratings", False)
    await league.switch("ratings", True)
    assert await by_season(league.guild.id) == [WON, {}]
