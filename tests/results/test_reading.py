"""Files as people save them give the same games as a clean one."""

from datetime import UTC, date, datetime
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from civbot import Refusal
from civbot_results import cells, parsing
from civbot_results.choices import Choices
from civbot_results.dates import DateOrder
from civbot_results.parsing import parse

CLEAN = """game,date,player,place
1,2026-03-14,Їжак,1
1,2026-03-14,Vega,
1,2026-03-14,Lyra,
2,2026-04-05,Vega,1
2,2026-04-05,Їжак,
"""
GAMES = [
    ("2026-03-14", {"Їжак": 1, "Vega": None, "Lyra": None}),
    ("2026-04-05", {"Vega": 1, "Їжак": None}),
]


def read(data, order=None, **choices):
    return parse(data if isinstance(data, bytes) else data.encode(), order, UTC, Choices(**choices))


def games(data, order=None, **choices):
    history = read(data, order, **choices)
    return [
        (
            str(record.game.ended_at.date()),
            {history.mentions[s.stays[0].member_id][0]: s.place for s in record.game.seats},
        )
        for record in history.records
    ]


def refusal(data, **choices):
    with pytest.raises(Refusal) as raised:
        games(data, **choices)
    return raised.value.reason.in_language("en")


def workbook(*sheets):
    book, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def dated(first, second):
    return CLEAN.replace("2026-03-14", f'"{first}"').replace("2026-04-05", f'"{second}"')


SPELLINGS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "Windows-1251": CLEAN.encode("cp1251"),
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "case": CLEAN.replace("game,date,player", "GAME,Date,PLAYER").replace("05,Vega", "05,VEGA"),
    "spaces": CLEAN.replace(",", " \N{NO-BREAK SPACE}, "),
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "title": f"sep=,\nOur league; season 3\nplayer,games\n\n{CLEAN}",
    "repeated header": CLEAN.replace(
        "2,2026-04-05,Vega", "game,date,player,place\n2,2026-04-05,Vega"
    ),
    "Ukrainian": CLEAN.replace("game,date,player,place", "№ гри,Дата,Ім’я гравця,Місце"),
    "won": CLEAN.replace("place", "Won?").replace(",1\n", ",TRUE\n").replace(",\n", ",no\n"),
    "перемога": CLEAN.replace("place", "Перемога").replace(",1\n", ",так\n"),
    "ordinals": CLEAN.replace(",1\n", ",1st\n").replace(",\n", ",-\n"),
    "merged cells": CLEAN.replace("1,2026-03-14,V", ",,V").replace("1,2026-03-14,L", ",,L"),
    "newest first": "\n".join(CLEAN.splitlines()[i] for i in (0, 4, 1, 5, 2, 3)),
    "dots": dated("14.03.2026", "5.4.26"),
    "day first": dated("14/03/2026", "05/04/2026"),
    "month first": dated("3/14/2026 9:30 PM", "4/5/2026 0:00"),
    "English words": dated("Saturday, March 14th, 2026", "5-Apr-26"),
    "Ukrainian words": dated("14 березня 2026 р.", "5 квіт. 2026"),
    "a weekday, and a year's mark": dated("Sat 14/03/2026", "05.04.2026 р."),
    "Ukrainian ordinals": dated("субота, 14-го березня 2026 року", "5 Квітень 2026"),
    "an unusual heading for dates": CLEAN.replace("date", "Evening of"),
    "units": CLEAN.replace("place\n", "place\n,YYYY-MM-DD,,1 = winner\n"),
    "units in brackets": CLEAN.replace("place\n", "place\n(no.),(day),[text],#\n"),
    "past the 200th column": CLEAN.replace(",", "," * 100),
    "numbers for games to come": f"{CLEAN}3,,,\n4,,,\n",
    "serial numbers": dated("46095", "46117.75"),
    "zones": dated("2026-03-15T01:00:00+03:00", "20260405"),
    "others in a cell": 'date,winner,others\n2026-03-14,Їжак,"Vega, Lyra"\n2026-04-05,Vega,Їжак',
    "all in a cell": "Дата,Переможець,Гравці\n2026-03-14,Їжак,Vega;Їжак;Lyra\n2026-04-05,Vega,Їжак",
    "columns": "id,date,winner,Player 2,P3\n1,2026-03-14,Їжак,Vega,Lyra\n2,2026-04-05,Vega,Їжак,",
    "ragged": "date,winner,others\n2026-03-14,Їжак,Vega,Lyra\n2026-04-05,Vega,Їжак",
}


@pytest.mark.parametrize("data", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_games(data):
    assert games(data) == GAMES


def test_a_workbook_is_read_with_its_own_dates_and_numbers_from_every_sheet_with_a_header():
    header, march, april = ["Game", "Date", "Player", "Place"], date(2026, 3, 14), date(2026, 4, 5)
    first = [
        ["League"],
        [],
        header,
        [1, march, "Їжак", 1.0],
        [1, march, "Vega"],
        [1, march, "Lyra"],
    ]
    second = [header, [2, april, "Vega", 1], [2.0, april, "Їжак", None]]
    assert games(workbook([["Notes"]], first, second)) == GAMES


def test_western_accents_are_not_taken_for_cyrillic():
    assert "José" in games(CLEAN.replace("Їжак", "José").encode("cp1252"))[0][1]


def test_games_of_one_day_keep_the_files_order():
    data = "game,date,winner,others\n9,2026-03-14,B,A\n3,2026-03-14,A,B\n5,2026-03-13,C,A"
    assert [next(iter(seats)) for _day, seats in games(data)] == ["C", "B", "A"]


def test_columns_named_for_places_give_places():
    assert games("date,1st,2nd,3 місце\n2026-03-14,A,B,C")[0][1] == {"A": 1, "B": 2, "C": 3}


def test_optional_columns_are_read_in_either_language():
    data = (
        "гра;дата;час;гравець;місце;нація;перемога;тип;ходи;Discord ID\n"
        "1;14.03.2026;21:30;A;1;рим;Наукова;lek;212;<@123456789012345678>\n"
        "1;14.03.2026;21:30;B;2;EGYPT;science;;;\n"
    )
    history = parse(data.encode())
    game = history.records[0].game
    assert (game.victory, game.rules, game.turns, game.mode) == ("science", "lek", 212, "duel")
    assert game.ended_at == datetime(2026, 3, 14, 21, 30, tzinfo=UTC)
    assert [seat.nation for seat in game.seats] == ["CIVILIZATION_ROME", "CIVILIZATION_EGYPT"]
    assert [person.user_id for person in history.people] == [123456789012345678, None]


def test_an_ambiguous_date_is_refused_with_the_option_that_settles_it():
    data = dated("03/04/2026", "04/05/2026")
    assert "Row 2: the date “03/04/2026” is ambiguous" in refusal(data)
    assert "--date-order" in refusal(data)
    assert games(data, DateOrder.DMY)[0][0] == "2026-04-03"
    assert games(data, DateOrder.MDY)[0][0] == "2026-03-04"
    assert games(dated("26-03-14", "26-04-05"), DateOrder.YMD) == GAMES


ROUNDED_ID = [["game", "date", "player", "place", "discord id"], [1, "2026-03-14", "A", 1, 1.2e17]]
FAULTS = {
    "has no header row": b"",
    "not a CSV, XLSX, XLS or ODS": b"\x89PNG\r\n\x1a\n\0\0\0\0\0",
    "workbook is damaged": workbook([["game"]])[:900],
    "lacks these columns: player": CLEAN.replace("player", "leader"),
    "Two columns both mean “place”": CLEAN.replace("place", "place,rank"),
    "header but no games": "game,date,player,place\n",
    "different orders": dated("14/03/2026", "04/15/2026"),
    "“26-03-14” is ambiguous": dated("26-03-14", "26-04-05"),
    "Row 5: “2026-02-30” is not a date": dated("2026-03-14", "2026-02-30"),
    "Row 3: “good” is not a place": CLEAN.replace("14,Vega,", "14,Vega,good"),
    "Row 4: The player's name is missing": CLEAN.replace("Lyra", ""),
    "Row 5: This game has no winner": CLEAN.replace("Vega,1", "Vega,"),
    "Row 2: This game has a place 7": CLEAN.replace("Lyra,", "Lyra,7"),
    "Row 4: A game has 2 to 24 players": CLEAN.replace("14,Lyra", "15,Lyra"),
    "is not a Discord id": workbook(ROUNDED_ID),
    "Row 2: b is in this game twice": "date,winner,others\n2026-03-14,A,B;b",
    "quote in row 4 is never closed": CLEAN.replace("Lyra", '"Lyra'),
    "quote in row 2 is never closed": CLEAN.replace("Їжак", '"Їжак', 1) + "x\n" * 70_000,
    "Row 2: The date “14.03.2099” is in the future": "date,winner,others\n14.03.2099,A,B",
    "“1” is not a Discord id": "game,date,player,place,user_id\n1,2025-01-01,A,1,1\n1,,B,2,2",
}


def test_a_runner_up_column_is_second_place():
    assert games("date,winner,runner-up,others\n2025-01-01,A,B,C") == [
        ("2025-01-01", {"A": 1, "B": 2, "C": None})
    ]


@pytest.mark.parametrize(("cause", "data"), FAULTS.items(), ids=FAULTS)
def test_a_fault_is_named_with_its_row(cause, data):
    assert cause in refusal(data)


def test_all_bad_rows_are_named_at_once():
    rows = "".join(f"{n},soon,A,1\n" for n in range(40))
    lines = refusal(f"game,date,player,place\n{rows}").splitlines()
    assert (len(lines), lines[-1]) == (32, "and 10 more rows")


def test_too_much_is_refused_before_any_game_is_read(monkeypatch):
    assert "larger than 50 MB" in refusal(b" " * (50 * 2**20 + 1))
    monkeypatch.setattr(parsing, "MAX_GAMES", 1)
    assert "more than 100,000 games" in refusal(dated("never", "never"))


@given(st.text("'=+-@ aЇ\t", min_size=1, max_size=6).filter(lambda name: name == name.strip()))
def test_a_guarded_name_is_no_formula_and_comes_back_unchanged(name):
    assert cells.guarded(name)[0] not in "=+-@"
    assert cells.read_name(cells.guarded(name)) == name
