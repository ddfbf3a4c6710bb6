from datetime import UTC, datetime, timedelta

import pytest

from civbot_game import Correction, correct
from civbot_ratings import Season, current_season, replay, seasons_of
from civbot_sandbox.testing import visitor
from tests.evening import closed, finished
from tests.faults.disturbed import problems
from tests.ratings.playing import cast, confirmed, day, play, podiums, shown


async def end_season(league):
    await confirmed(league, "season end")


async def test_an_ended_season_is_announced_and_stays_viewable_while_games_go_unrated(league):
    admin = league.admin
    await closed(league, 4, places="Vega, Lyra, Altair")
    await admin.command("season edit", name="Winter")
    await admin.press((await admin.command("season end")).message, "End the season")
    [podium] = podiums(league)
    assert "Winter" in podium and "🥉 **Lyra**" in podium and "Altair" not in podium
    between = await finished(league, league.players[4:6])
    assert "finished between seasons" in between.card.text
    await admin.command("season start", name="Spring")
    assert "No rated games" in (await admin.command("leaderboard")).text
    await closed(league, 2, winner=league.players[1])
    assert await shown(league.guild.id) == {"Vega": 1536, "Orion": 1464}
    assert "🥇 **Orion** · 1554" in (await admin.command("leaderboard", season="winter")).text
    await league.restart()
    assert len(podiums(league)) == 1


async def test_a_disputed_result_that_is_given_again_stays_in_its_ended_season(league):
    admin, table = league.admin, await finished(league, 2)
    await table.dispute(table.players[1])
    await admin.command("season edit", name="Winter")
    await admin.press((await admin.command("season end")).message, "End the season")
    await admin.command("season start", name="Spring")
    await league.moderator.press(await table.my_menu(league.moderator), "Withdraw the result")
    await table.finish(table.players[1])
    await league.moderator.command("game close", where=table.thread)

    assert "No rated games" in (await admin.command("leaderboard")).text
    assert "🥇 **Vega** · 1536" in (await admin.command("leaderboard", season="winter")).text


async def test_an_announcement_whose_channel_is_deleted_waits_for_another(league):
    news = league.guild.add_channel("news")
    await league.set("ratings.channel", news.id)
    await news.delete()
    await end_season(league)
    assert "season results is gone" in await problems(league)
    await league.set("ratings.channel", league.channel.id)
    assert len(podiums(league)) == 1
    assert await problems(league) == ""


async def test_a_scheduled_season_takes_over_by_itself(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    listing = await league.admin.invoke(
        "season start", {"name": "Cup", "from": day(3), "until": day(10)}
    )
    assert "**Cup** · scheduled" in listing.text and "**First season** · running" in listing.text
    assert not podiums(league)
    await league.wait(days=4)
    assert (await current_season(league.guild.id)).name == "Cup"
    assert "🥇 **Orion**" in podiums(league)[0]
    await league.wait(days=6)
    assert len(podiums(league)) == 1, "the last day belongs to the season"
    await league.wait(days=1)
    assert "Nobody made the leaderboard" in podiums(league)[1]
    assert await current_season(league.guild.id) is None


async def test_moving_a_seasons_dates_moves_its_games(league):
    moderator, members = await cast(league)
    await confirmed(league, "season end", until=day(-5))
    await play(moderator, members[:2])
    await league.settle()
    [first] = await seasons_of(league.guild.id)
    assert await shown(league.guild.id, first) == {}
    await confirmed(league, "season edit", open=True)
    assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1464}
    await confirmed(league, "season start", name="Backdated", **{"from": day(-1)})
    first, second = await seasons_of(league.guild.id)
    assert await shown(league.guild.id, first) == {}
    assert len(await shown(league.guild.id, second)) == 2


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("season start", {"name": "cup"}, "already a season"),
        ("season start", {"name": "B", "from": day(12)}, "would overlap Cup"),
        ("season start", {"name": "B", "from": day(40), "until": day(30)}, "end after it starts"),
        ("season start", {"name": "B", "from": "01/02/2027"}, "is not a date"),
        ("season edit", {"season": "Cup", "from": day(5)}, "would overlap First season"),
        ("season edit", {"season": "Nope", "name": "B"}, "There is no season"),
    ],
)
async def test_impossible_seasons_are_refused_and_nothing_changes(league, command, options, cause):
    await league.admin.invoke("season start", {"name": "Cup", "from": day(10), "until": day(20)})
    before = (await league.admin.command("season list")).text
    assert cause in (await league.admin.invoke(command, options)).text
    assert (await league.admin.command("season list")).text == before


async def test_only_admins_run_seasons_and_only_an_empty_one_is_deleted(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2])
    assert "admins" in (await league.moderator.command("season start", name="Mine")).text
    await league.admin.command("season start", name="Oops")
    assert (
        "rated games" in (await league.admin.command("season delete", season="First season")).text
    )
    assert "Oops" not in (await league.admin.command("season delete", season="Oops")).text
    assert (
        "at least one" in (await league.admin.command("season delete", season="First season")).text
    )


async def corrected(league, table, **changes):
    await correct(table.id, await league.actor(league.moderator), Correction(**changes), "a slip")
    await league.settle()


@pytest.mark.parametrize("longest_rewind", [100, 0], ids=["rewound", "replayed"])
async def test_the_podium_follows_a_corrected_or_voided_game(league, monkeypatch, longest_rewind):
    table = await closed(league, 2)
    await end_season(league)
    monkeypatch.setattr(replay, "LONGEST_REWIND", longest_rewind)
    await corrected(league, table, places={(await table.seat(league.players[1])).id: 1})
    assert ["🥇 **Vega**" in each for each in podiums(league)] == [True]
    await corrected(league, table, voided=True)
    assert ["Nobody made the leaderboard" in each for each in podiums(league)] == [True]
    await corrected(league, table, voided=False)
    assert ["🥇 **Vega**" in each for each in podiums(league)] == [True]


async def test_the_podium_follows_the_seasons_name_but_not_later_settings(league):
    await closed(league, 2)
    await end_season(league)
    await league.admin.command("season edit", name="Winter")
    assert "over: Winter" in podiums(league)[0]
    await league.set("ratings.min_games", 2)
    assert "🥇 **Orion**" in podiums(league)[0]
    question = await confirmed(league, "season edit", rerate=True)
    assert "would be:\nNobody made the leaderboard" in question
    assert ["Nobody made the leaderboard" in each for each in podiums(league)] == [True]


async def test_an_old_question_does_not_end_a_season_whose_end_was_set_since(league):
    question = (await league.admin.command("season end")).message
    await league.admin.command("season end", until=day(5))
    await league.admin.press(question, "End the season")
    assert "changed after it was shown" in question.text
    assert await current_season(league.guild.id) and not podiums(league)


async def test_a_seasons_days_are_the_servers_and_its_moments_stay_when_the_zone_changes(league):
    await league.set("core.time_zone", "Europe/Kyiv")
    days = {"from": "2127-03-01", "until": "2127-03-31"}
    await league.admin.invoke("season start", {"name": "Cup", **days})
    cup = (await seasons_of(league.guild.id))[-1]
    async with visitor(league, league.admin, zone="America/New_York") as site:
        assert (
            "Mar 1, 2127 – Mar 31, 2127" in (await site.get(f"/leaderboard?season={cup.id}")).text
        )
    await league.set("core.time_zone", "Asia/Tokyo")
    await cup.refresh_from_db()
    assert f"{cup.starts_at:%d %H:%M} {cup.ends_at:%d %H:%M}" == "28 22:00 31 21:00"


async def test_every_one_of_many_seasons_is_on_some_page_of_the_list(league):
    first, start = await current_season(league.guild.id), datetime(2020, 1, 1, tzinfo=UTC)
    await Season.filter(id=first.id).update(ends_at=start)
    for n in range(120):
        dates = {"starts_at": start + timedelta(days=n), "ends_at": start + timedelta(days=n + 1)}
        await Season.create(guild_id=league.guild.id, name=f"{n:*>50}", **dates)
    answer, seen = await league.admin.command("season list"), ""
    for page in range(1, 10):
        assert f"page {page} of 9" in answer.text and "…" not in answer.text
        seen += answer.text
        if page < 9:
            answer = await league.admin.press(answer.message, "Next")
    assert seen.count("ended") == 121 and "First season" in answer.text
