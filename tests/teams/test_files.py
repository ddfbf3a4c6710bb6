import pytest

from civbot_game import games_of
from civbot_ratings import outcomes_of
from civbot_results.actions import import_results
from civbot_results.export import export_results
from civbot_results.parsing import parse
from civbot_results.undoing import undo_import
from tests.teams.sides import playing

ROWS = "game,player,place,team,mode"


def file(text):
    return text.replace(" // ", "\n").encode()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("team 1,team 2,winner // A & B,C & D,Team 2", "C2:1 D2:1 A1:0 B1:0"),
        ("team 1,team 2,winner // A,B,A", "A0:1 B0:0"),
        ("team 1,team 2,winner // A & B,C & D,A", "A1:1 B1:1 C2:0 D2:0"),
        ("winners,losers // A & B,C & D", "A1:1 B1:1 C2:0 D2:0"),
        ("winner,others // A & B,C & D", "A0:1 B0:1 C0:0 D0:0"),
        ("winners,losers // A & B,C & D & E & F", "A0:1 B0:1 C0:0 D0:0 E0:0 F0:0"),
        ("A,B,C,D // 1,3,1,3 // 1,2,3,4", "A1:1 B2:3 C1:1 D2:3"),
        ("A,B,C,D // 1,1,3,4 // 1,2,3,4", "A0:1 B0:1 C0:3 D0:4"),
        (f"{ROWS} // 1,A,1,Red // 1,B,1,red // 1,C,2,Blue // 1,D,,Blue", "A2:1 B2:1 C1:2 D1:2"),
        (f"{ROWS} // 1,A,1,x,Teams // 1,B,,x // 1,C,,y", "A1:1 B1:1 C2:0"),
        (f"{ROWS} // 1,A,1,clan // 1,B,,clan // 1,C,,other", "A0:1 B0:0 C0:0"),
        (f"{ROWS} // 1,A,1,x // 1,B,2,x // 1,C,1,y // 1,D,2,y", "A0:1 B0:2 C0:1 D0:2"),
        (f"{ROWS} // 1,A,1 // 1,B,1 // 1,C,2 // 1,D,2", "A0:1 B0:1 C0:2 D0:2"),
    ],
)
def test_sides_are_read_only_where_the_file_shows_them(text, expected):
    history = parse(file(text))
    seats = [
        f"{history.mentions[seat.stays[0].member_id][0]}{seat.side or 0}:{seat.place or 0}"
        for seat in history.records[0].game.seats
    ]
    assert " ".join(seats) == expected


async def stored(guild_id):
    return [
        {seat.player.name: (seat.side, seat.place) for seat in game.seats}
        for game in await games_of(guild_id).order_by("ended_at")
    ]


async def test_an_export_brings_sides_back_and_invents_none(league):
    await import_results(league.guild.id, file("date,winner,others // 2025-01-01,A & B,C;D"))
    table = await playing(league, "2v2v2")
    await table.finish(table.players[2], places=table.players[5].name)
    data, _count = await export_results(league.guild.id, "csv")
    again = await import_results(league.guild.id, data)
    assert (again.duplicates, again.differing) == (2, 0)
    report = await import_results(77, data)
    assert await stored(77) == await stored(league.guild.id)
    said = " ".join(map(str, report.lines))
    assert "known sides: 1." in said and "no rating: 1. Their sides are unknown" in said


async def test_an_update_gives_sides_which_a_silent_file_keeps_and_undoing_removes(league):
    guild_id, silent = league.guild.id, file("date,winner,others // 2025-01-01,A & B,C;D")
    await import_results(guild_id, silent)
    before = await stored(guild_id)
    named = file("date,team 1,team 2,winner // 2025-01-01,A & B,C & D,1")
    assert (await import_results(guild_id, named, update=True)).corrected == 1
    await league.settle()
    assert await stored(guild_id) == [{"A": (1, 1), "B": (1, 1), "C": (2, None), "D": (2, None)}]
    [outcome] = (await outcomes_of(await games_of(guild_id))).values()
    assert sorted(round(each.after) for each in outcome.changes.values()) == [1464] * 2 + [1536] * 2
    assert (await import_results(guild_id, silent, dry_run=True)).duplicates == 1
    await undo_import(await league.actor(league.admin))
    assert await stored(guild_id) == before


async def test_a_moderator_names_the_other_side_of_an_imported_game(league):
    await import_results(
        league.guild.id, file("player,place,game // A,1,1 // B,1,1 // C,3,1 // D,3,1")
    )
    preview = await league.moderator.command("game correct", number=1, winner="D")
    assert "C: place 3 → 1" in preview.text and "B: place 1 → 3" in preview.text
