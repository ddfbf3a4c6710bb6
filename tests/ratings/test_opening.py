"""A league that has only a table starts from it."""

import pytest

from civbot import (
    Member,
    Refusal,
    bot_actor,
    entry_text,
    forget_person,
    merge_members,
    server_journal,
)
from civbot_game import Correction, correct
from civbot_ratings import current_season, leaderboard
from civbot_ratings.actions import delete_season, start_season
from civbot_ratings.replay import refresh
from civbot_ratings.with_results.tables import set_opening
from civbot_results import export_results, import_results, read_standings, undo_import
from civbot_results.links import links_of, unlink
from civbot_sandbox.testing import visitor
from tests.ratings.playing import cast, play, replayed, stored
from tests.results.again import placeholders, said

STANDINGS = """Rank,Player,Elo,Games,Win %
1,Orion,1712,41,34%
2,Vega,1640.5,28,25%
3,Lyra,1488,12,8%
-,Altair,1500,0,
"""
BOARD = [("Orion", 1712, 41, 14), ("Vega", 1640.5, 28, 7), ("Lyra", 1488, 12, 1)]
OTHER_GUILD = 77


async def open_with(guild_id, text=STANDINGS):
    return said(await set_opening(bot_actor(guild_id), text and read_standings(text.encode())))


async def board(guild_id):
    await refresh(guild_id)
    rows = await leaderboard(await current_season(guild_id))
    return [(row.name, row.rating, row.games, row.wins) for row in rows]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Ліга\n\n№;Гравець;Рейтинг;Ігор;Перемог\n1;Ann;1 640,5;28;7", (1640.5, 28, 7)),
        ('name,points,elo,played,win rate\nAnn,12,"1,640",28.0,0.25\nBob,,,,', (1640, 28, 7)),
        ("rank,player,rating\n,Ann,1640?\nUnranked,Bob,1500", (1640, None, 0)),
        ("player;elo;W;L\n(name);(points);;\nAnn;1.640;5;3\nTotal;1.640;5;3", (1640, 8, 5)),
        ("#,player,elo\n1,Ann,1640 (+12)\n#,player,elo\n,Bob,1500\n,Average,1570", (1640, None, 0)),
    ],
)
def test_a_table_is_read_as_people_write_it(text, figures):
    assert [row[1:4] for row in read_standings(text.encode()).rows] == [figures]


def test_an_empty_rank_beside_the_same_rating_is_a_tie():
    table = read_standings(b"rank,player,rating\n1,Ann,1600\n,Bob,1600\n,Cy,1500")
    assert (len(table.rows), table.unranked) == (2, ["Cy"])


def test_the_owner_may_say_what_a_heading_means():
    meanings = {"who": "player", "Power": "rating", "Games": "ignore"}
    table = read_standings(b"Who;Elo;Power;Games\nAnn;3;1600;many", columns=meanings)
    assert [row[1:4] for row in table.rows] == [(1600, None, 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("player,games\nAnn,3", "needs the columns"),
        ("player,rating\nAnn,high", "Row 2: “high” is not a number"),
        ("player,rating\nAnn,1500\nANN,1400", "Row 3: ANN is in the table twice"),
        ("player,rating,games,wins\nAnn,1500,3,4", "from 0 to 3"),
        ("player,rating\nAnn,-", "no ranked players"),
    ],
)
def test_a_bad_table_is_refused(text, cause):
    with pytest.raises(Refusal) as refused:
        read_standings(text.encode())
    assert cause in str(refused.value.reason)


async def test_the_table_is_the_board_and_games_go_on_from_it(league):
    guild, (moderator, members) = league.guild.id, await cast(league)
    assert "Left out as unranked: Altair." in await open_with(guild)
    assert await board(guild) == BOARD
    assert "ratings of 3 players" in str(entry_text((await server_journal(guild))[-1]))
    assert "1712" in (await league.players[0].command("rating")).text
    game = await play(moderator, members[2:4])
    assert await stored(guild) == await replayed(guild)
    assert (await stored(guild))["Lyra"][1] == 13
    await correct(game.id, moderator, Correction(voided=True), "a test")
    assert await board(guild) == BOARD
    admin, season = await league.actor(league.admin), await current_season(guild)
    await start_season(admin, "Next")
    assert await board(guild) == []
    with pytest.raises(Refusal, match="has opening ratings"):
        await delete_season(admin, season.id)


async def test_a_table_with_no_counts_is_shown_and_can_be_replaced_or_removed(league):
    guild, (moderator, members) = league.guild.id, await cast(league)
    await league.set("ratings.min_games", 5)
    await open_with(guild, "player,rating\nAnn,1600\nOrion,1550")
    await correct((await play(moderator, members[:2])).id, moderator, Correction(voided=True), "no")
    assert await board(guild) == [("Ann", 1600, 0, 0), ("Orion", 1550, 0, 0)]
    async with visitor(league, league.players[0]) as site:
        for path in ("/", "/leaderboard", f"/players/{members[0].public_id}"):
            assert "1550" in (await site.get(path)).text
    await open_with(guild, "player,rating\nAnna,1600")
    assert (await board(guild), await placeholders(guild)) == ([("Anna", 1600, 0, 0)], ["Anna"])
    await open_with(guild, None)
    assert await board(guild) == await placeholders(guild) == []


async def test_opening_ratings_follow_a_link_its_undoing_and_forgetting(league):
    guild, (moderator, members) = league.guild.id, await cast(league)
    table = "player,rating,games\nAnn,1700,30\nOrion,1500,10"
    await open_with(guild, table)
    await merge_members(moderator, (await Member.get(name="Ann")).id, members[0].id)
    assert await board(guild) == [("Orion", 1650, 40, 0)]
    await unlink(moderator, (await links_of(guild))[0].id)
    assert await board(guild) == [("Ann", 1700, 30, 0), ("Orion", 1500, 10, 0)]
    data, _games = await export_results(guild, "csv")
    await forget_person(None, [await Member.get(name="Ann")])
    await open_with(guild, table)
    await import_results(guild, data)
    assert (await board(guild))[0] == ("Anonymous 1", 1700, 30, 0)
    assert await placeholders(guild) == ["Anonymous 1"]


@pytest.mark.parametrize(("kind", "games"), [("csv", 0), ("xlsx", 1)])
async def test_an_export_carries_opening_ratings(league, kind, games):
    guild, (moderator, members) = league.guild.id, await cast(league)
    await open_with(guild, f"{STANDINGS}4,=Ann,1400.123456789012,,")
    for _game in range(games):
        await play(moderator, members[1:5])
    data, _count = await export_results(guild, kind)
    assert (await import_results(OTHER_GUILD, data)).openings == 4
    for each in (guild, OTHER_GUILD):
        assert (await import_results(each, data)).openings == 0
    assert await board(OTHER_GUILD) == await board(guild)
    await undo_import(bot_actor(OTHER_GUILD))
    assert await board(OTHER_GUILD) == await Member.filter(guild_id=OTHER_GUILD) == []


async def test_opening_ratings_outlast_a_file_that_brings_its_seasons(league):
    guild = league.guild.id
    await open_with(guild)
    await import_results(guild, b"season,date,winner,others\nA,2025-01-01,X,Y\nB,2025-02-01,X,Y")
    assert set(BOARD) < set(await board(guild))
    await undo_import(bot_actor(guild))
    assert await board(guild) == BOARD
