"""Reads who sat where, from one row per player or from one row per game."""

import re
from collections.abc import Collection

from civbot import Refusal, Translator
from civbot_game import PastSeat, PastStay
from civbot_results import cells as read
from civbot_results.columns import Layout
from civbot_results.problems import Problems, Where
from civbot_results.records import History, Person

_ = Translator(__name__)

type Row = tuple[Where, list[str]]


def seats_of_rows(
    layout: Layout, rows: list[Row], history: History, problems: Problems
) -> list[PastSeat]:
    """Rows that share a `seat` are its starter and then its substitutes."""
    seats: dict[str | Where, PastSeat] = {}
    winners = next(filter(None, (layout.cell(cells, "winner") for _where, cells in rows)), "")
    for where, cells in rows:
        with problems.at(where):
            name = read.read_name(layout.cell(cells, "player"))
            if not name:
                raise Refusal(_("The player's name is missing."))
            user_id = read.read_user_id(layout.cell(cells, "discord_id"))
            person = Person(read.folded(name), user_id, layout.cell(cells, "namesake"))
            stay = PastStay(
                history.index_of(person, name, where),
                bool(read.read_flag(layout.cell(cells, "quit"))),
                read.read_turn(layout.cell(cells, "from_turn")),
            )
            place = _place(layout, cells, name, winners)
            nation = read.read_nation(layout.cell(cells, "nation"))
            key = layout.cell(cells, "seat") or where
            earlier = seats.get(key, PastSeat([]))
            if earlier.place and place and earlier.place != place:
                raise Refusal(_("Rows that share a seat must have the same place."))
            stays = [*earlier.stays, stay]
            seats[key] = PastSeat(stays, place or earlier.place, nation or earlier.nation)
    return list(seats.values())


def _place(layout: Layout, cells: list[str], name: str, winners: str) -> int | None:
    place = read.read_place(layout.cell(cells, "place"))
    result, winner = layout.cell(cells, "won"), layout.cell(cells, "winner")
    if result.isdecimal() and int(result[:9]) > 1:  # a "result" column of places
        return place or read.read_place(result)
    won = read.read_flag(result)
    # "Victory" and "winner" head columns of yes and no as well as of kinds and of names.
    for flag in (layout.cell(cells, "victory"), winner):
        if won is None and read.is_flag(flag):
            won = read.read_flag(flag)
    if won is None and winners and not read.is_flag(winners):
        won = read.folded(name) in map(read.folded, [winners, *_listed(winners)])
    if place and won is not None and won != (place == 1):
        raise Refusal(_("The place and the win disagree."))
    return place or (1 if won else None)


def _listed(cell: str) -> list[str]:
    """A comma separates names only where nothing plainer does, since a name may hold one."""
    marks = (r"\n", ";", r"\|", r",| & | \+ | / ")
    return re.split(next((mark for mark in marks if re.search(mark, cell)), "\n"), cell)


def whole_names(layout: Layout, rows: list[Row]) -> set[str]:
    """Names that stand in a column for one player, and so are never split."""
    single = [index for index, _place, is_list in layout.names if not is_list]
    return {read.folded(cells[i]) for _where, cells in rows for i in single if i < len(cells)}


def seats_of_row(
    layout: Layout, row: Row, history: History, whole: Collection[str]
) -> list[PastSeat]:
    where, cells = row
    columns = list(layout.names)
    headed = max(index for index, heading in enumerate(layout.header) if heading)
    if columns[-1][0] == headed:  # the players may run on past the last heading
        columns += [(index, None, False) for index in range(headed + 1, len(cells))]
    places: dict[int, int | None] = {}
    for index, place, is_list in sorted(columns, key=lambda column: column[1] != 1):
        cell = cells[index] if index < len(cells) else ""
        for part in _listed(cell) if is_list and read.folded(cell) not in whole else [cell]:
            if part.strip() in ("", "-", "–", "—"):
                continue
            name = read.read_name(part.strip())
            person = history.index_of(Person(read.folded(name)), name, where)
            # A list of all the players has the winner too.
            if person in places and (places[person] != 1 or place):
                raise Refusal(_("{player} is in this game twice.", player=name))
            places.setdefault(person, place)
    nation = read.read_nation(layout.cell(cells, "nation"))
    return [
        PastSeat([PastStay(person)], place, nation if place == 1 else None)
        for person, place in places.items()
    ]
