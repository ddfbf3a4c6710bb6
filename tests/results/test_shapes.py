"""A league's own sheet gives the right games, or a refusal that names what settles it."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from civbot_results import cells
from tests.results.test_reading import games, read, refusal, workbook

SHEETS = Path(__file__).with_name("sheets")
PLACED = [
    ("2026-03-14", {"Orion": 1, "Vega": 2, "Lyra": 3}),
    ("2026-03-21", {"Vega": 1, "Altair": 2, "Orion": 3}),
    ("2026-03-28", {"Lyra": 1, "Altair": 2}),
]
WON = [(day, {n: 1 if p == 1 else None for n, p in table.items()}) for day, table in PLACED]
OWN_HEADINGS = {"Match no.": "game", "Played on": "date", "Who": "player", "Finished as": "place"}


def sheet(name):
    return (SHEETS / name).read_bytes()


def tables(text, **choices):
    """Each game as "A1 B2 C", from rows that are written with a space between them."""
    found = games(text.replace(" // ", "\n").replace("@", "2026-03-14"), **choices)
    return [" ".join(f"{n}{p or ''}" for n, p in sorted(table.items())) for _day, table in found]


def notes(data, **choices):
    return "\n".join(note.in_language("en") for note in read(data, **choices).notes)


@pytest.mark.parametrize(
    ("name", "choices", "expected"),
    [
        ("clean.csv", {}, PLACED),
        ("clean.xls", {}, PLACED),
        ("clean.ods", {}, PLACED),
        ("scores-only.csv", {}, PLACED),
        ("column-per-player.csv", {}, PLACED),
        ("names-as-headings.csv", {}, PLACED),
        ("places-in-words.csv", {}, PLACED),
        ("unknown-nation.csv", {}, PLACED),
        ("helper-sheet.xlsx", {"sheets": ["results"], "columns": OWN_HEADINGS}, PLACED),
        ("winner-beside-seats.csv", {}, WON),
        ("game-is-a-title.csv", {}, WON),
        ("rank-is-turn-order.csv", {"columns": {"rank": "ignore"}}, WON),
        ("rank-is-turn-order.csv", {"columns": {"D": "ignore", "winner": "ignore"}}, PLACED),
        (
            "averaged-ties.csv",
            {},
            [("2026-03-14", {"Orion": 1, "Vega": 2, "Lyra": 2, "Altair": 4})],
        ),
    ],
)
def test_a_sample_sheet_gives_its_games(name, choices, expected):
    assert games(sheet(name), **choices) == expected


SHAPES = {
    # Scores
    "game,player,score // 1,A,980 // 1,B,1 210 // 1,C,980 // 1,D,-5": ["A2 B1 C2 D4"],
    'date,p1,p1 score,p2,p2 score // @,A,"1,210",B,980': ["A1 B2"],
    "date;Player A;Score A;Player B;Score B // @;A;1,210;B;9,5": ["A2 B1"],
    "date,player,score,player,score // @,A,0,B,DNF": ["A1 B2"],
    'date,players,scores // @,"A, B, C","10, 30, 20"': ["A3 B1 C2"],
    "date,Home,Away,Home Score,Away Score // @,A,B,3,1 // @,C,B,0,2": ["A1 B2", "B1 C2"],
    "date,match,winner // @,A vs B,A // @,B vs. C,C": ["A1 B", "B C1"],
    "date,Pairing,winner // @,A+B+C,A // @,B+C,C": ["A1 B C", "B C1"],
    'date,players,winner // @,"A (Rome), B (Korea)",A // @,"A (Siam), B (Rome)",B': [
        "A1 B",
        "A B1",
    ],
    'date,players,winner // @,"A, B (2), C",A': ["A1 B (2) C"],
    "date,player 1,player 2,winner // @,A,B,Draw // @,A,B,B": ["A B", "A B1"],
    "game,player,winner // 1,A,нічия // 1,B,нічия // 2,A,B // 2,B,B": ["A B", "A B1"],
    "game,player,result // 1,A,640 // 1,B,1210": ["A2 B1"],
    "game,player,place,score // 1,A,1,5 // 1,B,2,lots": ["A1 B2"],
    "game,player,victory,score // 1,A,science,5 // 1,B,science,7": ["A2 B1"],
    # A column for each player
    "date,A,B,C,Total // @,640,1210,,1850 // @,300,DNP,310,610 // Total,940,1210,310": [
        "A2 B1",
        "A2 C1",
    ],
    "A,B,C,D // 1st,2nd,-, // 2nd,x,1st,": ["A1 B2", "A2 C1"],
    "date,A,B,C // @,W,L,L // @,,L,W": ["A1 B C", "B C1"],
    "date,A,B,C // @,1,0, // @,0,0,1": ["A1 B2", "A2 B2 C1"],
    "date,winner,A,B,C // @,B,x,x, // @,C,x,,x": ["A B1", "A C1"],
    "date,winner,A,B,C // @,B,Rome,Korea, // @,C,Spain,-,Siam": ["A B1", "A C1"],
    "date,winner,A,B // @,B,900,700": ["A B1"],
    "date,Place (A),Place (B),Civ (A) // @,2,1,Rome": ["A2 B1"],
    "дата,A місце,A нація,B_місце,B_нація // @,2,Рим,1,Корея": ["A2 B1"],
    "date,A's score,B's score,Remark // @,20,10,close": ["A1 B2"],
    "date,A,A civ,B,B civ // @,2,Rome,1,Korea": ["A2 B1"],
    "Date,A,,B, // ,Place,Civ,Place,Civ // @,2,Rome,1,Korea": ["A2 B1"],
    "date,Nick,Max,Victor // @,2,1.0E+00,3": ["Max1 Nick2 Victor3"],
    "date,Nick score,B score,Total score,High score // @,5,7,12,7": ["B1 Nick2"],
    "date,A,B // ,-,- // @,2,1 // ---,---": ["A2 B1"],
    "date,p1,score1,p2,score2,turns // ,,pts,,pts,turns // @,A,1,B,2,90": ["A2 B1"],
    "date,players,A,B,C // @,2,2,1,": ["A2 B1"],
    # Seats
    "date,player 1,player 2,player 3,winner // @,A,B,C,2 // @,A,B,,Player 1": ["A B1 C", "A1 B"],
    "date,player 1,place 1,player 2,place 2 // @,A,2,B,1": ["A2 B1"],
    "date,player,opponent,result // @,A,B,W // @,A,C,L": ["A1 B", "A C1"],
    "date,player 1,player 2,winner // @,A,B,B // 2026-03-21,,,": ["A B1"],
    "date,winner,player // @,A,B": ["A1 B"],
    "date,Перше місце,Друге місце // @,A,B": ["A1 B2"],
    "date,finishing order // @,C;A;B": ["A2 B3 C1"],
    # Players in one cell
    "winner,players // A,A/B/C // B,B&C // C,A vs C // A,A VS. B": [
        "A1 B C",
        "B1 C",
        "A C1",
        "A1 B",
    ],
    "winner,players // A+B,A+B vs C+D // C,A+C": ["A1 B1 C D", "A C1"],
    'winner,others // A,"AC/DC, R&D" // AC/DC,A // A,R&D': ["A1 AC/DC R&D", "A AC/DC1", "A1 R&D"],
    'winner,others // A,"B, C and D" // C,D': ["A1 B C D", "C1 D"],
    "winner,players // A,A\xa0+\xa0B // B,B  vs\tC": ["A1 B", "B1 C"],
    "Team 1,Team 2,winner // A+B,C+D,Team 1 // A+C,B+D,2 // A & D,B & C,B & C": [
        "A1 B1 C D",
        "A B1 C D1",
        "A B1 C1 D",
    ],
    "Team A,Team B,winner // K+L,M+N,B // K+M,L+N,team a": ["K L M1 N1", "K1 L M1 N"],
    # Places
    "date,🥇,🥈,🥉 // @,B,C,A // @,A,B,": ["A3 B1 C2", "A1 B2"],
    "game,player,place // 1,A,winner // 1,B,T2 // 1,C,2-3 // 1,D,DNF // 1,E,DNF": [
        "A1 B2 C2 D4 E4"
    ],
    "game,player,place // 1,A,1 // 1,B, // 1,C,DNF // 1,D,DNP": ["A1 B C"],
    "game;player;place // 1;A;1,5 // 1;B;1,5 // 1;C;Третє місце // 1;D;вибула": ["A1 B1 C3 D4"],
    "game,player,result // 1,A,2nd // 1,B,🏆": ["A2 B1"],
    # No id
    "date,player,place // @,A,1 // @,B,2 // @,C,3 // @,D,1 // @,A,2": ["A1 B2 C3", "A2 D1"],
    "date,player,place // @,A,3 // @,B,1 // @,C,2 // @,D,2 // @,E,1": ["A3 B1 C2", "D2 E1"],
    "date,player,place // @,A,1 // @,B,1 // @,C,3 // @,D,3": ["A1 B1 C3 D3"],
    "date,player,score // @,A,5 // ,B,7 // ,A,9 // ,B,8": ["A2 B1", "A1 B2"],
    "date,player,score // @,A,5 // @,B,7 //  // @,C,9 // @,A,8 // @,D,1": ["A2 B1", "A2 C1 D3"],
    "date,player,winner // @,A,B // @,B,B // @,A,C // @,C,C": ["A B1", "A C1"],
    "#,date,player,place // 1,@,A,1 // 2,@,B,2": ["A1 B2"],
    "game,date,player,won // Civ 5,@,A,1 // Civ 5,@,B,0 // Civ 5,@,A,1 // Civ 5,@,B,0": ["A1 B"]
    * 2,
    "player,place // A,1 // B,2 // B,1 // A,2": ["A1 B2", "A2 B1"],
}


@pytest.mark.parametrize(("text", "expected"), SHAPES.items(), ids=range(len(SHAPES)))
def test_a_shape_needs_no_option(text, expected):
    assert tables(text) == expected


@pytest.mark.parametrize(
    ("text", "cause", "choices", "expected"),
    [
        ("date,A,B,C // @,2,1,0", '"A=place" or', {"columns": {"A": "place"}}, "A2 B1"),
        ("date,A,B,C // @,2,1,0", '"A=score"', {"columns": {"A": "score"}}, "A1 B2 C3"),
        ("date,A,B,Mood // @,9,8,ok", "not clear", {"columns": {"Mood": "ignore"}}, "A1 B2"),
        ("from,to,winner,rest // @,@,A,B", '"to=date"', {"columns": {"to": "date"}}, "A1 B"),
        ("date,top,rest // @,A,B", '"HEADING=winner"', {"columns": {"top": "переможець"}}, "A1 B"),
        ("x;y // A;B", "no header row", {"columns": {"x": "2nd", "y": "1st"}}, "A2 B1"),
        ("@,A,B", "lacks", {"columns": {"B": "winner", "C": "others"}}, "A1 B"),
        ("winner,rest,turn,turn // A,B,1,2", '"D=ignore"', {"columns": {"D": "ignore"}}, "A1 B"),
        ("date,A,B // @,30,20", None, {"lowest_wins": True}, "A2 B1"),
        (
            "game,player,rank,Final // 1,A,1,2 // 1,B,2,1",
            None,
            {"columns": {"final": "place"}},
            "A2 B1",
        ),
    ],
)
def test_an_option_settles_what_is_ambiguous(text, cause, choices, expected):
    assert not cause or cause in refusal(text.replace(" // ", "\n").replace("@", "2026-03-14"))
    assert tables(text, **choices) == [expected]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rank,Player,Elo\n1,A,1712\n2,B,1640", "civbot ratings opening"),
        ("player,place\nA,2\nB,1\nC,3\nD,1\nA,2", "cannot tell where each ends"),
        ("p1,p2,winner\nA,B,A\nA,B,B\nAnn,B,Anne", "Row 4: The winner, Anne, is not among"),
        ("game,player,winner\n1,Ann,Anne\n1,B,Anne", "Row 2: The winner, Anne, is not among"),
        ("game,player,place\n1,A,1\n1,B,2.5\n1,C,3", "The place 2.5 does not fit"),
        ("game,player,score\n1,A,10\n1,B,lots", "“lots” is not a number"),
        ("p1,score1,p2,score2,winner\nA,1,B,2,A\nA,1,B,2,", "Row 3: This game has no winner"),
    ],
)
def test_what_cannot_be_known_is_not_guessed(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("guide", ["owners", "uk/owners"])
def test_the_shapes_that_the_guide_shows_need_no_option(guide):
    page = (Path(__file__).parents[2] / "docs" / guide / "import.md").read_text("utf-8")
    shown = re.findall(r"^\| [^|`]+ \| `([^`]+)` \| `([^`]+)` \|$", page, re.MULTILINE)
    assert len(shown) == 7
    for header, row in shown:
        rival = "\n1, 2026-03-14, Vega, 2" if row.startswith("1,") else ""
        [(_day, table)] = games(f"{header}\n{row}{rival}")
        assert {"Orion", "Vega"} <= table.keys() <= {"Orion", "Vega", "Lyra", "Altair"}
        assert 1 in table.values() and "do not know" not in notes(f"{header}\n{row}{rival}")


def test_a_wrong_option_is_refused_with_the_right_ones():
    assert "only Results, Calc" in refusal(sheet("helper-sheet.xlsx"), sheets=["Games"])
    assert "only game, date, player" in refusal(sheet("clean.csv"), columns={"who": "player"})
    assert "no header row" in refusal("", columns={"who": "player"})
    assert "not one of: ignore, game" in refusal(sheet("clean.csv"), columns={"game": "banana"})


@pytest.mark.parametrize("skip_bad", [False, True])
def test_a_rank_that_contradicts_the_winner_refuses_the_whole_file(skip_bad):
    assert '--column "rank=ignore"' in refusal(sheet("rank-is-turn-order.csv"), skip_bad=skip_bad)


def test_a_workbook_gives_its_one_sheet_of_results_or_names_those_that_could_be():
    results = [["date", "winner", "others"], ["2026-03-14", "A", "B"]]
    standings = [["Rank", "Player", "Points"], [1, "A", 30], [2, "B", 10]]
    unclear = [["date", "top", "bottom"], *(["2026-03-15", *pair] for pair in ("CD", "DC", "CD"))]
    roster = [["Rank", "Name", "Last seen"], [1, "A", "2026-03-14"], [2, "B", "2026-01-01"]]
    diary = [
        ["Date", "Author", "Change"],
        ["2026-01-01", "A", "Began"],
        ["2026-02-01", "A", "Bans"],
    ]
    assert len(games(workbook(roster, diary, results))) == 1
    assert len(games(workbook(standings, [["Rules"], ["Be kind"]], results))) == 1
    assert "Sheets that were read: Sheet2." in notes(workbook(standings, results))
    assert "Sheet1, Sheet2. Choose with --sheet" in refusal(workbook(results, unclear))
    assert "Results, Calc. Choose with --sheet" in refusal(sheet("helper-sheet.xlsx"))
    assert (
        len(games(sheet("helper-sheet.xlsx"), sheets=["Results", "Calc"], columns=OWN_HEADINGS)) > 3
    )


def test_each_seat_has_its_own_nation_and_the_game_its_facts():
    first, _second, third = (each.game for each in read(sheet("winner-beside-seats.csv")).records)
    assert [seat.nation[13:] for seat in first.seats] == ["ROME", "KOREA", "POLAND"]
    assert (first.turns, first.victory, third.victory) == (212, "science", "concession")
    seats = read(sheet("column-per-player.csv")).records[1].game.seats
    assert [seat.nation[13:] for seat in seats] == ["EGYPT", "SPAIN", "JAPAN"]


def test_what_is_not_understood_is_listed_with_the_nearest_name():
    assert "“random”, “Polnad” (did you mean Poland?)." in notes(sheet("unknown-nation.csv"))
    data = "winner,others,victory,type\nA,B,Sceince,casual"
    assert "“Sceince” (did you mean Science?)" in notes(data) and "“casual”" in notes(data)
    assert read(data).records[0].game.victory is None


def test_games_with_no_dates_keep_the_files_order_and_a_title_is_no_id():
    before = datetime.now(UTC)
    records = read("game,winner,others\nCiv 5,B,A\nCiv 5,A,B\nCiv 5,B,A").records
    moments = [record.game.ended_at for record in records]
    assert moments == sorted(set(moments)) and abs(moments[0] - before).total_seconds() < 3600
    assert [(r.where.row, r.label, r.day) for r in records] == [
        (2, "(1)", ""),
        (3, "(2)", ""),
        (4, "(3)", ""),
    ]


@pytest.mark.parametrize(
    "typed", ["1098", "1,098", "1 098", "1\xa0098", "1.098", "1098.0", "T1098"]
)
def test_a_turn_may_be_written_in_thousands(typed):
    assert cells.read_turn(typed) == 1098


def test_a_game_of_500_players_is_one_fault():
    rows = "".join(f"1,2026-03-14,P{n},{n}\n" for n in range(1, 501))
    [_nothing, fault] = refusal(f"game,date,player,place\n{rows}").splitlines()
    assert "2 to 24 players, and this one has 500" in fault


@pytest.mark.parametrize(
    "slip",
    [
        "2,2026-03-21,Orion,good",
        "2,2026-03-21,,3",
        "2,2026-03-21,Vega,3",
        "2,soon,Orion,3",
        "2,2026-03-12,Orion,3",
        "22,2026-03-21,Orion,3",
    ],
)
def test_a_skipped_game_is_left_out_whole_and_listed(slip):
    data = sheet("clean.csv").decode().replace("2,2026-03-21,Orion,3", slip)
    assert "--skip-bad" in refusal(data)
    assert games(data, skip_bad=True) == [PLACED[0], PLACED[2]]
    assert "\nRow 7: " in notes(data, skip_bad=True)
