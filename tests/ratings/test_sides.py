import pytest

from civbot_game import Correction, Game, Seat, correct
from civbot_ratings import ratings_for, seasons_of, side_chances
from civbot_results import import_results, undo_import
from civbot_sandbox.testing import visitor
from tests.evening import closed
from tests.ratings.playing import cast, on, play, seated, shown
from tests.teams.sides import playing


async def test_a_sides_chance_comes_from_its_members_mean_rating(league):
    moderator, (a, b, c, d, *_others) = await cast(league)
    await play(moderator, [a, b], sides=(1, 2))
    await play(moderator, [c, d])
    await league.settle()
    game = await seated([a, b, c, d], (1, 1, 2, 2))
    assert await ratings_for(game, [a.id, b.id, c.id]) == {a.id: 1536, b.id: 1464, c.id: 1500}
    assert await side_chances(game, [[a.id, b.id], [c.id, d.id], []]) == pytest.approx([1 / 3] * 3)
    stronger, _weaker = await side_chances(game, [[a.id, c.id], [b.id, d.id]])
    assert stronger == pytest.approx(1 / (1 + 10 ** (-36 / 400)))


async def test_four_newcomers_in_a_2v2_end_on_1536_and_1464_and_leave_the_main_table_alone(league):
    moderator, members = await cast(league)
    await play(moderator, members[:4], sides=(1, 2, 1, 2))
    await league.settle()
    expected = {"Orion": 1536, "Lyra": 1536, "Vega": 1464, "Altair": 1464}
    assert await on(league.guild.id, "teams") == expected
    assert await shown(league.guild.id) == {}
    lyra = league.players[2]
    assert (
        "**Lyra** · 1536 · 1 game · 1 win"
        in (await lyra.command("leaderboard", ladder="teams")).text
    )
    assert "**1536**" in (await lyra.command("rating", ladder="Командний")).text
    assert "Teams · First season: **1536**" in (await lyra.command("rating")).text
    answer = await lyra.press((await lyra.command("rating", game=1)).message, "Show the arithmetic")
    assert "The side's chance to win: 50%, with a mean rating of 1500." in answer.text


async def test_each_member_gets_the_sides_change_times_their_own_factor(league):
    moderator, (a, b, c, d, *_others) = await cast(league)
    await play(moderator, [a, b], sides=(1, 2))
    await play(moderator, [a, c, b, d], sides=(1, 1, 2, 2))
    await league.settle()
    term = 24 * (1 - 1 / (1 + 10 ** (-36 / 400)))
    second, first = round(36 + term * (1 + 2 / 1.1)), round(term * 3)
    assert await on(league.guild.id, "teams") == {
        "Orion": 1500 + second,
        "Lyra": 1500 + first,
        "Vega": 1500 - second,
        "Altair": 1500 - first,
    }


async def test_substitutes_and_quits_are_rated_as_without_teams(league):
    moderator, (a, b, c, d, e, f, *_others) = await cast(league)
    game = await play(moderator, [[a, e], [b, f], c, d], sides=(1, 2, 1, 2))
    await correct(game.id, moderator, Correction(quits={c.id: True}), "left early")
    await league.settle()
    expected = {e.name: 1536, b.name: 1464, c.name: 1485, d.name: 1464}
    assert await on(league.guild.id, "teams") == expected


async def test_a_team_game_without_sides_says_that_it_is_unrated(league):
    table = await closed(league, 4)
    await Game.filter(id=table.id).update(mode="teams")
    await Seat.filter(game_id=table.id, position__lte=2).update(place=1)
    moderator, members = await cast(league)
    await correct(table.id, moderator, Correction(quits={members[3].id: True}), "left early")
    await league.settle()
    assert "the sides of this team game are not known" in table.card.text
    assert await shown(league.guild.id) == await on(league.guild.id, "teams") == {}
    async with visitor(league, league.admin) as site:
        assert "the sides of this team game are not known" in (await site.get("/games/1")).text


async def test_the_card_of_a_team_game_shows_each_members_change(league):
    table = await playing(league)
    await table.finish()
    assert table.card.text.count("1500 → 1536") == table.card.text.count("1500 → 1464") == 2
    assert "1536" in (await playing(league)).card.text


async def test_an_imports_preview_foretells_the_table_of_its_team_games(league):
    data = b"date,winners,losers\n2025-01-01,A & B,C & D\n"
    preview = (await import_results(league.guild.id, data, dry_run=True)).preview
    assert str(preview.season) == "Teams · First season"
    await import_results(league.guild.id, data)
    await league.settle()
    foretold = {row.name: round(row.rating) for row in preview.table}
    assert (
        foretold
        == await on(league.guild.id, "teams")
        == {"A": 1536, "B": 1536, "C": 1464, "D": 1464}
    )


async def test_a_correction_that_changes_a_late_games_ladder_foretells_both_tables(league):
    table = await playing(league)
    await league.admin.command("season start", name="Spring")
    await table.finish()
    preview = await league.moderator.command(
        "game correct", where=table.thread, sides="1, 2, 3, 4", winner="Orion"
    )
    _places, left, joined = preview.text.split("Ratings in ")
    assert left.startswith("“Teams · First season”") and "Vega: 1536 → 1500" in left
    assert joined.startswith("“First season”") and "Orion: 1500 → 1554" in joined
    form = await league.moderator.press(preview.message, "Give a reason and apply")
    await league.moderator.submit(form, reason="There were no teams")
    first, _spring = await seasons_of(league.guild.id)
    assert (await shown(league.guild.id, first))["Orion"] == 1554
    assert await on(league.guild.id, "teams") == {}


@pytest.mark.parametrize("starts", [("", ""), ("2025-01-01", "2025-05-01")])
async def test_a_files_seasons_divide_its_team_games_too(league, starts):
    rows = "date,season,season_start,winners,losers\n"
    rows += "2025-01-02,One,{},A & B,C & D\n2025-06-01,Two,{},A & C,B & D\n".format(*starts)
    await import_results(league.guild.id, rows.encode())
    await league.settle()
    one, two = await seasons_of(league.guild.id, "teams")
    assert (one.name, two.name, two.ends_at) == ("One", "Two", None)
    assert await shown(league.guild.id, one) == {"A": 1536, "B": 1536, "C": 1464, "D": 1464}
    assert await shown(league.guild.id, two) == {"A": 1536, "C": 1536, "B": 1464, "D": 1464}
    await undo_import(await league.actor(league.admin))
    assert [season.name for season in await seasons_of(league.guild.id, "teams")] == [""]
