import json
from pathlib import Path

import pytest

from civbot import Actor, Member, Role, remember_member
from civbot_game import Correction, correct
from civbot_ratings import all_time_of, every_season, ladders_of, leaderboard, replay, seasons_of
from civbot_ratings.models import Rank
from civbot_ratings.queries import standings
from civbot_results import export_results, import_results, undo_import
from civbot_sandbox.testing import visitor
from tests.evening import closed, started
from tests.operations.keeping import KEPT
from tests.ratings.playing import (
    cast,
    confirmed,
    on,
    play,
    replayed,
    shown,
    stored,
)

DUEL = {"mode": "duel"}


async def add(league, name="Duels", **options):
    answer = await league.admin.invoke(
        "ladder add", {"name": name, **(options or {"mode": "Duel"})}
    )
    if answer.message.buttons:
        await league.admin.press(answer.message, "Add the ladder")


async def tables(guild_id):
    await replay.refresh(guild_id)
    return {
        (s.ladder, s.name): [(row.name, row.rating, row.games) for row in await standings(s)]
        for s in await every_season(guild_id)
        if not s.all_time
    }


async def test_an_admin_sees_who_moves_before_a_ladder_takes_its_games_and_gives_them_back(league):
    guild_id, (moderator, members) = league.guild.id, await cast(league)
    duel = await closed(league, 2)
    await play(moderator, members[1:4])
    await league.settle()
    before = await stored(guild_id)
    question = (await league.admin.command("ladder add", name="Duels", mode="Duel")).message
    assert "1 game moves to “Duels · First season”: #1" in question.text
    assert "Orion: 1536 → —" in question.text and "Orion: — → 1536" in question.text
    assert await stored(guild_id) == before and len(await ladders_of(guild_id)) == 2
    await league.admin.press(question, "Add the ladder")
    assert "**Duels** · Duel" in question.text
    assert await on(guild_id, "Duels") == {"Orion": 1536, "Vega": 1464}
    assert await shown(guild_id) == {"Vega": 1548, "Lyra": 1476, "Altair": 1476}
    assert "Counts in “Duels · First season”" in duel.card.text
    assert "1536" in (await started(league, 2)).card.text
    asked = await confirmed(league, "ladder remove", ladder="duels")
    assert "1 game moves to “First season”: #1" in asked and "are deleted" in asked
    assert await stored(guild_id) == before and len(await every_season(guild_id)) == 1


async def test_a_ladder_with_no_games_keeps_its_ranks_until_the_admin_agrees(league):
    await add(league)
    duelist = league.guild.add_role("Duelist")
    await league.admin.command("ranks set", role=duelist, rating=1500, ladder="Duels")
    question = (await league.admin.command("ladder remove", ladder="Duels")).message
    assert "ranks of “Duels” are deleted" in question.text and await Rank.exists()
    await league.admin.press(question, "Remove the ladder")
    assert len(await ladders_of(league.guild.id)) == 2 and not await Rank.exists()


async def test_a_result_that_comes_before_the_yes_asks_again(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2], **DUEL)
    question = (await league.admin.command("ladder add", name="Duels", mode="Duel")).message
    await play(moderator, members[2:4], **DUEL)
    await league.admin.press(question, "Add the ladder")
    assert "changed after it was shown" in question.text and "#1, #2" in question.text
    assert len(await ladders_of(league.guild.id)) == 2


async def test_ended_seasons_keep_their_games_unless_the_admin_reaches_back(league):
    guild_id, (moderator, members) = league.guild.id, await cast(league)
    await play(moderator, members[:2], **DUEL)
    await league.admin.command("season start", name="Spring")
    await play(moderator, members[2:4], **DUEL)
    await add(league)
    first, _spring = await seasons_of(guild_id)
    assert await shown(guild_id, first) == {"Orion": 1536, "Vega": 1464}
    assert await on(guild_id, "Duels") == {"Lyra": 1536, "Altair": 1464}
    await add(league, "Old", mode="Duel", type="Vanilla", **{"from": "2001-01-01"})
    assert len(await on(guild_id, "Old")) == 4
    assert (
        await on(guild_id, "Duels") == await shown(guild_id, (await seasons_of(guild_id))[0]) == {}
    )


async def test_a_new_ladder_starts_with_the_season_of_the_ladder_that_has_its_games(league):
    guild_id, (moderator, members) = league.guild.id, await cast(league)
    await play(moderator, members[:2], sides=(1, 2), rules="lek")
    await league.admin.command("season start", name="Spring", ladder="teams")
    await play(moderator, members[2:4], sides=(1, 2), rules="lek")
    await add(league, "LEK teams", mode="Teams", type="LEK")
    first, _spring = await seasons_of(guild_id, "teams")
    assert await shown(guild_id, first) == {"Orion": 1536, "Vega": 1464}
    assert await on(guild_id, "LEK teams") == {"Lyra": 1536, "Altair": 1464}


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("ladder add", {"name": "B"}, "a mode, a type, or both"),
        ("ladder add", {"name": "B", "mode": "Duel"}, "already have a ladder: Duels"),
        ("ladder add", {"name": "B", "mode": "Teams"}, "Team games already have"),
        ("ladder add", {"name": "основний", "type": "LEK"}, "already a ladder"),
        ("ladder rename", {"ladder": "Duels", "name": "TEAMS"}, "already a ladder"),
        ("ladder remove", {"ladder": "teams"}, "so it stays"),
        ("ladder remove", {"ladder": "Nope"}, "There is no ladder “Nope”"),
        ("ladder set", {"ladder": "main", "setting": "start", "value": "9"}, "/settings"),
        ("ladder set", {"ladder": "Duels", "setting": "channel", "value": "9"}, "not a season's"),
        ("ladder set", {"ladder": "Duels", "setting": "scale", "value": "1"}, "50"),
        ("leaderboard", {"ladder": "Nope"}, "There is no ladder"),
        ("season edit", {"season": "all", "name": "B"}, "There is no season"),
    ],
)
async def test_what_makes_no_sense_is_refused_and_nothing_changes(league, command, options, cause):
    await add(league)
    before = (await league.admin.command("ladder list")).text
    assert cause in (await league.admin.invoke(command, options)).text
    assert (await league.admin.command("ladder list")).text == before


async def test_only_admins_change_ladders(league):
    await add(league)
    for command, options in {
        "add": {"name": "LEK", "type": "LEK"},
        "remove": {"ladder": "Duels"},
        "rename": {"ladder": "Duels", "name": "Mine"},
        "set": {"ladder": "Duels", "setting": "start", "value": "1"},
    }.items():
        assert "admins" in (await league.moderator.invoke(f"ladder {command}", options)).text


async def test_a_ladder_has_its_own_constants_seasons_and_ranks_through_a_renaming(league):
    guild_id, (moderator, members) = league.guild.id, await cast(league)
    knight, duelist = league.guild.add_role("Knight"), league.guild.add_role("Duelist")
    await league.restart()
    await add(league)
    await play(moderator, members[:2], **DUEL)
    await play(moderator, members[:3])
    await league.settle()
    asked = await confirmed(league, "ladder set", ladder="Duels", setting="start", value="1000")
    assert "Orion: 1536 → 1036" in asked
    await league.admin.command("ranks set", role=knight, rating=1030)
    await league.admin.command("ranks set", role=duelist, rating=1030, ladder="duels")
    await league.admin.command("ladder rename", ladder="Duels", name="1v1 & co")
    await league.set("ratings.win_weight", 12)
    assert await on(guild_id, "1v1 & co") == {"Orion": 1018, "Vega": 982}
    await league.set("ratings.win_weight", 24)
    orion, vega = league.players[:2]
    assert (set(orion.roles), vega.roles) == ({knight, duelist}, [knight])
    listing = await league.admin.command("season start", name="Cup", ladder="1v1 & co")
    assert "**1v1 & co · Cup** · running" in listing.text
    assert "The season is over: 1v1 & co · First season" in league.channel.messages[-2].text
    assert orion.roles == [knight] and (await shown(guild_id))["Orion"] == 1548
    offered = await orion.suggest("leaderboard", ladder="1v1 & co", season="")
    assert [name for name, _key in offered] == [
        "1v1 & co · Cup",
        "All time",
        "1v1 & co · First season",
    ]
    assert "1036" in (await orion.command("leaderboard", season=offered[2][1])).text
    for command in ("rating", "season end", "ladder set"):
        assert await league.admin.suggest(command, ladder="1v") == [("1v1 & co", "1v1 & co")]


async def test_the_all_time_table_runs_through_the_seasons_but_not_between_them(league):
    guild_id, (moderator, (orion, vega, lyra, *_others)) = league.guild.id, await cast(league)
    first = await play(moderator, [orion, vega])
    await confirmed(league, "season end")
    between = await play(moderator, [lyra, vega])
    await league.admin.command("season start", name="Spring")
    board = await league.admin.command("leaderboard", season="all time")
    assert "All time" in board.text and "1536" in board.text and "Lyra" not in board.text
    second = await play(moderator, [orion, vega])
    await league.set("ratings.active_days", 1)
    for places in ({}, {list(first.seats)[1].id: 1}):
        if places:
            await correct(first.id, moderator, Correction(places=places), "a slip")
        await league.wait(days=2)
        table = await all_time_of(guild_id)
        assert await stored(guild_id, table) == await replayed(guild_id, lambda g: g != between)
        assert len(await leaderboard(table)) == 2
    explained = await league.players[0].command("rating", game=second.number)
    assert "1500 → 1536" in explained.text
    assert "2 games" in (await league.players[0].command("rating", season="all")).text


async def test_the_site_shows_each_ladder_its_games_and_all_time(league):
    moderator, members = await cast(league)
    await league.admin.command("season start", name="Spring")
    await add(league, "1v1 & <b>")
    await play(moderator, members[:2], **DUEL)
    await play(moderator, members[2:5])
    await play(moderator, members[5:9], sides=(1, 1, 2, 2))
    await league.settle()
    async with visitor(league, league.players[0]) as site:
        main = await site.get("/leaderboard")
        assert (
            "Lyra 1548" in main.text
            and "1536" not in main.text
            and "Main Teams 1v1 & <b>" in main.text
        )
        duels = await site.get("/leaderboard?ladder=1v1%20%26%20%3Cb%3E")
        assert "Orion You 1536" in duels.text and "Lyra" not in duels.text
        [link] = duels.links(r"/games\?season.*")
        assert set((await site.get(link)).links(r"/games/\d+")) == {"/games/1"}
        [season] = await seasons_of(league.guild.id, "teams")
        listed = await site.get(f"/games?season={season.id}")
        assert set(listed.links(r"/games/\d+")) == {"/games/3"}
        assert (await site.get("/leaderboard?ladder=teams")).text.count("1536") == 2
        assert "Lyra 1548" in (await site.get("/leaderboard?season=all")).text
        assert (await site.get("/leaderboard?ladder=nope")).status == 404
        profile = await site.get(f"/players/{league.players[0].id}")
        assert "1v1 & <b> · First season" in profile.part("seasons").text
        assert "1500 → 1536" in (await site.get("/")).text


async def test_an_export_brings_its_ladders_to_a_new_server_and_an_undoing_takes_them(league):
    moderator, members = await cast(league)
    await play(moderator, members[:2], **DUEL)
    await league.admin.command("season start", name="Spring")
    await add(league, "=Duels")
    await league.admin.command("ladder set", ladder="=Duels", setting="start", value="1000")
    await league.admin.command("ladder set", ladder="teams", setting="win_weight", value="30")
    for _season in range(2):
        await play(moderator, members[1:3], **DUEL)
        await play(moderator, members[:4])
        await play(moderator, members[:4], sides=(1, 2, 1, 2))
        for ladder in ("=Duels", "teams"):
            await league.admin.command("season start", name="Spring", ladder=ladder)
    data, _games = await export_results(league.guild.id, "csv")
    report = await import_results(7, data, dry_run=True)
    assert (
        "New ladders: =Duels." in map(str, report.lines)
        and await ladders_of(7)
        and not await Member.exists(guild_id=7)
    )
    await import_results(7, data)
    assert await tables(7) == await tables(league.guild.id)
    assert len(await tables(7)) == 6
    await undo_import(Actor(await remember_member(7, 1, "Admin"), Role.ADMIN))
    assert await tables(7) == {("main", ""): []} and len(await ladders_of(7)) == 2


async def test_a_later_import_adds_no_ladder_and_says_where_its_games_go(league):
    await closed(league, 2)
    rows = "date,winner,others,ladder,season,season_start,ladder_rules\n"
    rows += "2025-01-01,Ann,Bo,Duels,Cup,2025-01-01,mode=duel\n"
    report = await import_results(league.guild.id, rows.encode())
    assert any("another ladder than the file's (Duels)" in str(line) for line in report.lines)
    await league.settle()
    assert list(await tables(league.guild.id)) == [("main", "")]
    assert len(await shown(league.guild.id)) == 4


async def test_an_export_of_the_first_release_gives_the_ratings_that_it_had(league):
    """The file is that release's export of its kept league, with one team game more."""
    await import_results(7, (Path(__file__).parent / "released.csv").read_bytes())
    known = json.loads((KEPT / "0.1.0" / "facts.json").read_text("utf-8"))["ratings"]
    found = {name: rows for (ladder, name), rows in (await tables(7)).items() if ladder == "main"}
    assert json.loads(json.dumps(found)) == known
