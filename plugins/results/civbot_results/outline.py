"""A file's sheets and columns as they were understood, for an owner to put right."""

from dataclasses import dataclass

from civbot import Text, Translator, Words, joined
from civbot_results import cells as read
from civbot_results.choices import Choices
from civbot_results.columns import letter_of, name_of
from civbot_results.layout import Layout, Slot
from civbot_results.tables import are_one_table, candidates, tables_in

_ = Translator(__name__)

ROWS_SHOWN = 4
MOST_UNUSED = 60
MEANINGS = {
    "ignore": _("Leave out"),
    "game": _("Game's id"),
    "date": _("Date"),
    "time": _("Time of day"),
    "player": _("Player"),
    "place": _("Place"),
    "score": _("Score"),
    "won": _("Won or lost"),
    "winner": _("Winner"),
    "others": _("List of players"),
    "ranking": _("Players in finishing order"),
    "nation": _("Nation"),
    "victory": _("Victory type"),
    "type": _("Type"),
    "mode": _("Mode"),
    "turns": _("Turns"),
    "season": _("Season"),
    "ladder": _("Ladder"),
    "discord_id": _("Discord id"),
    "seat": _("Seat"),
    "side": _("Side"),
    "quit": _("Quit the game"),
    "rated": _("Rated game"),
}


@dataclass(frozen=True)
class Column:
    name: str  # what `Choices.columns` calls it
    heading: str
    understood: Words
    cells: list[str]


@dataclass(frozen=True)
class Outline:
    sheets: dict[str, bool]  # whether each is read; empty unless there is a choice
    columns: list[Column]  # of the first that is read


def outline_of(data: bytes, choices: Choices) -> Outline:
    tables = tables_in(data, choices)
    taken = candidates(tables, choices)
    if not (choices.sheets or are_one_table(taken)):
        taken = taken[:1]
    sheets = {table.sheet: table in taken for table in tables} if len(tables) > 1 else {}
    if not taken:
        return Outline(sheets, [])
    layout, rows = taken[0].layout, taken[0].sample[:ROWS_SHOWN]
    meanings = _meanings(layout)
    columns = [
        Column(
            name_of(layout.header, index),
            read.quoted(heading) or letter_of(index),
            meanings.get(index, MEANINGS["ignore"]),
            [read.quoted(read.at(cells, index)) for cells in rows],
        )
        for index, heading in enumerate(layout.header)
        if index in meanings or (index < MOST_UNUSED and _is_filled(heading, rows, index))
    ]
    return Outline(sheets, columns)


def _is_filled(heading: str, rows: list[list[str]], index: int) -> bool:
    return bool(heading) or any(read.at(cells, index) for cells in rows)


def _meanings(layout: Layout) -> dict[int, Words]:
    found: dict[int, Words] = {
        index: MEANINGS.get(name, name) for name, index in layout.columns.items()
    }
    for slot in layout.slots:
        if slot.column is not None:
            found[slot.column] = _named(slot)
        whose = slot.name or layout.header[slot.column or 0]
        found |= {
            index: joined(": ", [MEANINGS[fact], whose]) for fact, index in slot.facts.items()
        }
    return found


def _named(slot: Slot) -> Text:
    if slot.heading.place == 1:
        return MEANINGS["winner"]
    if slot.heading.place:
        return _("Player in place {place}", place=slot.heading.place)
    return MEANINGS[slot.heading.meaning]
