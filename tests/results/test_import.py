import asyncio
import csv
from datetime import UTC, datetime, timedelta
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from civbot import Member, Refusal, add_placeholders, forget_person, merge_members, remember_member
from civbot_game import Correction, Game, Victory, correct, games_of
from civbot_ratings import current_season, seasons_of
from civbot_ratings.actions import end_season, start_season
from civbot_ratings.evaluation import evaluate
from civbot_ratings.replay import refresh
from civbot_results import actions, export_results, import_results, writing
from civbot_results.models import Run
from tests.ratings.playing import cast, play, replayed, shown, stored

TWO_GAMES = b"date,winner,others\n2025-03-14,Ann,Bob\n2025-03-14,Ann,Bob\n"
OTHER_GUILD = 77


def duels(count):
    rows = (f"{n},2025-01-01,P{n % 7},Q{n % 5}\n" for n in range(count))
    return f"game,date,winner,others\n{''.join(rows)}".encode()


async def tables(guild_id):
    await refresh(guild_id)
    return {str(each.title): await stored(guild_id, each) for each in await seasons_of(guild_id)}


@pytest.mark.parametrize(
    ("name", "games", "loss", "chance"),
    [("root", 2380, 1.27, 1.386), ("sidereal", 221, 1.23, 1.528)],
)
@pytest.mark.slow
async def test_real_leagues_are_foretold_better_than_chance(
    league, shared_data, name, games, loss, chance
):
    data = (shared_data / f"results/{name}-league.csv").read_bytes()
    assert (await import_results(league.guild.id, data)).games == games
    await league.settle()
    found = await evaluate(league.guild.id)
    assert (round(found.log_loss, 2), round(found.chance, 3)) == (loss, chance)


async def test_a_dry_run_changes_nothing_and_a_second_run_adds_only_what_is_new(league):
    guild_id, members = league.guild.id, await Member.all().count()
    report = await import_results(guild_id, TWO_GAMES, dry_run=True)
    assert (report.games, report.placeholders) == (2, 2)
    assert (await Game.all().count(), await Member.all().count()) == (0, members)
    await import_results(guild_id, TWO_GAMES)
    report = await import_results(guild_id, TWO_GAMES + b"2025-03-14,ANN,bob\n")
    assert (report.games, report.duplicates, report.placeholders) == (1, 2, 0)
    await league.settle()
    assert await stored(guild_id) == await replayed(guild_id)


async def test_a_game_number_does_not_hide_a_new_game_with_that_id(league):
    header = b"game,date,winner,others\n"
    await import_results(league.guild.id, header + b"0,2025-01-01,A,B\n")
    report = await import_results(league.guild.id, header + b"0,2025-01-01,A,B\n1,2025-01-01,A,B")
    assert (report.games, report.duplicates) == (1, 1)


async def test_a_linked_placeholder_is_still_recognised_by_its_old_name(league):
    moderator, members = await cast(league)
    await import_results(league.guild.id, TWO_GAMES)
    await merge_members(moderator, (await Member.get(name="Ann")).id, members[0].id)
    report = await import_results(league.guild.id, TWO_GAMES + b"2025-04-01,Ann,Bob")
    assert (report.games, report.placeholders) == (1, 0)
    await league.settle()
    assert (await stored(league.guild.id))["Orion"][1] == 3


async def test_players_are_found_by_id_then_by_name_and_namesakes_are_refused(league):
    await cast(league)
    rows = f"1,2025-01-01,Old nick,1,{league.players[0].id}\n1,2025-01-01,VEGA,2,\n"
    data = f"game,date,player,place,discord id\n{rows}".encode()
    assert (await import_results(league.guild.id, data)).placeholders == 0
    await league.settle()
    assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1464}
    await remember_member(league.guild.id, 5, "lyra")
    for other, cause in (("Lyra", "Several players are called"), ("Orion", "in this game twice")):
        with pytest.raises(Refusal) as refused:
            await import_results(league.guild.id, data.replace(b"VEGA", other.encode()))
        assert "Row " in str(refused.value.reason) and cause in str(refused.value.reason)


async def test_several_winners_make_a_team_game_that_a_moderator_can_correct(league):
    report = await import_results(league.guild.id, b"date,winner,others\n2025-01-01,A & B,C;D")
    await league.settle()
    assert report.team_games == 1 and await stored(league.guild.id) == {}
    preview = await league.moderator.command("game correct", number=1, places="C=D, A=B")
    assert "C: place — → 1" in preview.text and "A: place 1 → 2" in preview.text


async def test_an_import_that_breaks_midway_shows_nothing_and_can_be_run_again(league):
    def fail(done, total):
        raise OSError("the disk is full")

    data = duels(writing.BATCH + 5)
    with pytest.raises(OSError, match="full"):
        await import_results(league.guild.id, data, progress=fail)
    assert not await Game.exists() and not await Member.exists(user_id=None)
    steps = []
    await import_results(league.guild.id, data, progress=lambda *step: steps.append(step))
    assert steps == [(200, 205), (205, 205)]
    assert await Game.all().count() == await games_of(league.guild.id).count() == 205
    assert await Member.filter(user_id=None).count() == 12


async def test_forgetting_a_player_stops_an_import_and_says_so(league, monkeypatch):
    async def forgetting_meanwhile(*arguments):
        await forget_person(None, await add_placeholders(league.guild.id, ["Ann"]))
        return await identify(*arguments)

    identify = actions.identify
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="forgotten meanwhile"):
        patch.setattr(actions, "identify", forgetting_meanwhile)
        await import_results(league.guild.id, duels(2))
    assert not await Game.exists() and not await Run.exists()
    assert (await import_results(league.guild.id, duels(2))).games == 2


async def test_two_imports_at_once_add_each_game_once(league):
    runs = [import_results(league.guild.id, duels(450)) for _ in range(2)]
    outcomes = await asyncio.gather(*runs, return_exceptions=True)
    assert sum(each.games for each in outcomes if not isinstance(each, Refusal)) == 450
    assert await Game.all().count() == 450
    [refused] = [each for each in outcomes if isinstance(each, Refusal)]
    assert "Another import is under way" in str(refused.reason)


async def test_a_first_import_goes_into_the_first_season_and_later_ones_go_by_date(league):
    admin = await league.actor(league.admin)
    await start_season(admin, "Now")
    later = (datetime.now(UTC) + timedelta(days=2)).date().isoformat().encode()
    await import_results(league.guild.id, TWO_GAMES + later + b",Ann,Bob")
    await import_results(
        league.guild.id, b"date,winner,others\n2020-01-01,Ann,Cy\n" + later + b",Di,Cy"
    )
    found = await tables(league.guild.id)
    assert {name: games for name, (_r, games) in found["First season"].items()} == {
        "Ann": 4,
        "Bob": 3,
        "Cy": 1,
    }
    assert found["Now"].keys() == {"Di", "Cy"}


async def test_a_file_that_names_seasons_makes_them_and_leaves_the_last_running(league):
    header = b"season,date,winner,others\n"
    rows = b"One,2025-01-01,A,B\nOne,2025-02-01,A,C\nTwo,2025-02-01,D,A\n"
    await import_results(league.guild.id, header + rows)
    await import_results(league.guild.id, header + b"Cup,2025-03-01,E,F\ntwo,2020-01-01,G,D")
    found = await tables(league.guild.id)
    assert {name: "".join(sorted(rows)) for name, rows in found.items()} == {
        "One": "ABC",
        "Two": "ADG",
        "Cup": "EF",
    }
    assert (await current_season(league.guild.id)).name == "Two"
    await league.settle()
    assert not league.channel.messages, "an imported season's end is no news"


async def eventful_history(league):
    moderator, members = await cast(league)
    admin = await league.actor(league.admin)
    names = ["=1+1", "'@x", "-", 'Smith,  "J"; jr', "orion"]
    odd = await add_placeholders(league.guild.id, names)
    await play(moderator, odd, (3, 1, 2, 3))
    quitted = await play(moderator, [[members[0], members[1]], members[2], odd[4]])
    await correct(quitted.id, moderator, Correction(quits={members[0].id: True}), "left")
    voided = await play(moderator, members[:3])
    await correct(voided.id, moderator, Correction(voided=True), "a test")
    scrapped = await play(moderator, members[:3])
    await correct(scrapped.id, moderator, Correction(Victory.SCRAP), "the vote")
    await play(moderator, members[:2], rated=False)
    await end_season(admin, (await current_season(league.guild.id)).id)
    await play(moderator, members[4:6])
    await start_season(admin, "=Spring")
    await play(moderator, members[2:7], (2, 1))
    await start_season(admin, "Summer")
    return names


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
async def test_an_export_imports_back_to_the_same_tables_and_the_same_file(league, kind):
    names = await eventful_history(league)
    data, count = await export_results(league.guild.id, kind)
    assert (await import_results(OTHER_GUILD, data)).games == count == 7
    found = await tables(OTHER_GUILD)
    assert found == await tables(league.guild.id)
    assert list(found) == ["First season", "=Spring", "Summer"]
    assert found["First season"].keys() >= set(names)
    assert (await current_season(OTHER_GUILD)).name == "Summer"
    assert await csv_rows(OTHER_GUILD) == await csv_rows(league.guild.id)
    for guild_id in (league.guild.id, OTHER_GUILD):
        assert (await import_results(guild_id, data)).games == 0


async def test_an_export_carries_the_rules_that_an_ended_season_kept(league):
    moderator, members = await cast(league)
    await league.set("ratings.win_weight", 10.5)
    await play(moderator, members[:2])
    await start_season(await league.actor(league.admin), "Next")
    await league.set("ratings.win_weight", 24)
    data, _count = await export_results(league.guild.id, "csv")
    with pytest.raises(Refusal) as raised:
        await import_results(OTHER_GUILD, data.replace(b"win_weight", b"weight"))
    assert "“weight=10.5” is not a season's rule" in str(raised.value.reason)
    await import_results(OTHER_GUILD, data)
    found = await tables(OTHER_GUILD)
    assert found == await tables(league.guild.id) and found["First season"]["Orion"][0] == 1515.75


async def csv_rows(guild_id):
    """Without `namesake`, which is a member's id, and `mode`, which the seats decide."""
    data, _count = await export_results(guild_id, "csv")
    rows = csv.DictReader(StringIO(data.decode("utf-8-sig")))
    return [row | {"namesake": bool(row["namesake"]), "mode": ""} for row in rows]


async def test_no_exported_cell_is_a_formula(league):
    await eventful_history(league)
    cells = [cell for row in await csv_rows(league.guild.id) for cell in row.values()]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if str(cell).startswith(("=", "+", "-", "@"))]
    sheet = load_workbook(BytesIO((await export_results(league.guild.id, "xlsx"))[0])).active
    assert "f" not in {cell.data_type for row in sheet.iter_rows() for cell in row}


async def test_seasons_are_kept_though_ratings_are_off_during_the_import(league):
    await league.switch("ratings", False)
    await import_results(league.guild.id, b"season,date,winner,others\nOne,2025-01-01,A,B")
    await league.switch("ratings", True)
    assert (await current_season(league.guild.id)).name == "One"
    assert await shown(league.guild.id) == {"A": 1536, "B": 1464}


async def test_seasons_are_kept_though_ratings_are_left_out_during_the_import(league):
    league.config["plugins"] = {"ratings": {"load": False}}
    await league.restart()
    rows = b"season,date,winner,others\nOne,2025-01-01,A,B\nTwo,2025-02-01,C,A"
    await import_results(league.guild.id, rows)
    del league.config["plugins"]
    await league.restart()
    assert await tables(league.guild.id) == {
        "One": {"A": (1536, 1), "B": (1464, 1)},
        "Two": {"C": (1536, 1), "A": (1464, 1)},
    }


async def test_adding_a_discord_id_to_an_imported_name_does_not_double_its_games(league):
    file = "game,date,player,place,discord id\n1,2025-01-01,Ann,1,{}\n1,2025-01-01,Bob,2,\n"
    await import_results(league.guild.id, file.format("").encode())
    report = await import_results(league.guild.id, file.format(league.players[0].id).encode())
    assert (report.games, report.duplicates, await Game.all().count()) == (0, 1, 1)


async def test_seasons_that_are_given_only_starts_follow_each_other(league):
    rows = b"2024-02-01,A,B,Old,2024-01-01\n2025-02-01,A,B,New,2025-01-01\n"
    await import_results(league.guild.id, b"date,winner,others,season,season_start\n" + rows)
    assert (await current_season(league.guild.id)).name == "New"


async def test_a_servers_own_export_adds_nothing_though_its_numbers_are_other_games_ids(league):
    await import_results(
        league.guild.id, b"game,date,winner,others\n2,2025-01-01,A,B\n3,2025-01-01,B,A\n"
    )
    exported, _count = await export_results(league.guild.id, "csv")
    assert (await import_results(league.guild.id, exported)).games == 0


async def test_games_that_fall_in_no_season_are_reported_as_unrated(league):
    guild_id, admin = league.guild.id, await league.actor(league.admin)
    assert not (await import_results(guild_id, TWO_GAMES)).warnings
    await end_season(admin, (await current_season(guild_id)).id)
    await league.wait(days=3)
    rows = f"2025-04-01,A,B,\n{datetime.now(UTC) - timedelta(days=1):%F},C,D,"
    header = "date,winner,others,season\n"
    named = await import_results(guild_id, f"{header}{rows}Cup".encode(), dry_run=True)
    assert not named.warnings
    for dry_run in (True, False):
        report = await import_results(guild_id, f"{header}{rows}".encode(), dry_run=dry_run)
        assert "fall in no season, and so change no rating: 1." in str(report.lines[-1])
    assert (await tables(guild_id))["First season"].keys() == {"Ann", "Bob", "A", "B"}
    assert len(await seasons_of(guild_id)) == 1, "a dry run adds no season"
