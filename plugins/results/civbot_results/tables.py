"""Finds the tables of results among a file's sheets."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from civbot import Refusal, Translator
from civbot_results import cells as read
from civbot_results.choices import Choices
from civbot_results.columns import HEADINGS, OF_A_SEAT, bare, heading_of, letter_of
from civbot_results.dates import looks_like_date
from civbot_results.layout import Layout, layout_of
from civbot_results.sheets import HEADER_WITHIN, Row, Sheet, sheets_in

_ = Translator(__name__)

SAMPLE = 200
MEANINGS = ("ignore", *(name for name in HEADINGS if name != "counter"), "ranking")
_DATE_FORM = re.compile(r"(?i)\W*(?:[dmyдмр]{1,4}[./-]){2}[dmyдмр]{1,4}\b.*")
_UNIT = re.compile(r"(?i)[(\[].*[)\]]|[-–—#№%]?|units?|text|string|int|integer|count|текст|шт\.?")
_TOTAL = re.compile(
    r"(?i)(?:(?:grand )?total|totals|sum|average|avg|разом|[ву]сього|сума|середнє):?"
)


@dataclass(frozen=True, eq=False)
class Table:
    sheet: str
    layout: Layout
    sample: list[list[str]]  # its first rows
    rows: Iterator[Row]  # all that are below the header

    @property
    def tells_games_apart(self) -> bool:
        return bool({"game", "date"} & self.layout.columns.keys())

    @property
    def is_standings(self) -> bool:
        """Each player has one row, and no two rows share a game."""
        layout = self.layout
        if layout.slots or "player" not in layout.columns or len(self.sample) < 2:
            return False
        players, games, days = (
            Counter(layout.cell(cells, name) for cells in self.sample)
            for name in ("player", "game", "date")
        )
        # With dates, such as of each one's last game, nobody could have played alone on theirs.
        return (
            len(players) == len(self.sample)
            and ("game" not in layout.columns or len(games) == len(self.sample))
            and ("date" not in layout.columns or (1 in days.values() and "" not in days))
        )

    @property
    def is_unclear(self) -> bool:
        """It may hold the real results, under the league's own headings: dates, and recurrences."""
        layout = self.layout
        if not layout.missing or "date" not in layout.columns:
            return False
        others = set(range(len(layout.header))) - {layout.columns["date"]}
        columns = ([read.at(cells, index) for cells in self.sample] for index in others)
        return sum(1 < len(set(own) - {""}) < len(own) - own.count("") for own in columns) > 1


def tables_in(data: bytes, choices: Choices) -> list[Table]:
    """A table for each sheet, however little of it is understood."""
    for meaning in choices.columns.values():
        if not heading_of(meaning).meaning:
            known = ", ".join(MEANINGS)
            raise Refusal(_("“{typed}” is not one of: {known}.", typed=meaning, known=known))
    named = {read.folded(heading) for heading in choices.columns}
    sheets = sheets_in(data, lambda cell: heading_of(cell).meaning or read.folded(cell) in named)
    return [_table(sheet, choices.columns) for sheet in sheets]


def candidates(tables: list[Table], choices: Choices) -> list[Table]:
    """The sheets that were named; else those that could hold results; else the nearest miss."""
    if choices.sheets and any(table.sheet for table in tables):
        by_name = {read.folded(table.sheet): table for table in tables}
        for name in choices.sheets:
            if read.folded(name) not in by_name:
                why = _("There is no sheet “{name}”, only {names}.", name=name, names=names(tables))
                raise Refusal(why)
        wanted = {read.folded(name) for name in choices.sheets}
        return [table for name, table in by_name.items() if name in wanted]
    filled = [table for table in tables if table.sample and not table.is_standings]
    whole = [table for table in filled if not table.layout.missing]
    if found := [table for table in whole if table.tells_games_apart] or whole:
        return [table for table in filled if table in found or table.is_unclear]
    near = sorted(tables, key=lambda t: (not t.sample, len(t.layout.missing), -len(t.layout.used)))
    return near[:1]


def results_in(data: bytes, choices: Choices) -> list[Table]:
    tables = candidates(tables_in(data, choices), choices)
    if not (choices.sheets or are_one_table(tables)):
        why = _(
            "Several sheets could hold the results: {names}. Choose with --sheet, once for each "
            "sheet to read.",
            names=names(tables),
        )
        raise Refusal(why)
    for heading in choices.columns:
        found = (_chosen(table.layout.header, {heading: ""}) for table in tables)
        if tables and tables[0].layout.header and not any(found):
            known = ", ".join(filter(None, map(read.quoted, tables[0].layout.header[:50])))
            raise Refusal(
                _("There is no column “{name}”, only {names}.", name=heading, names=known)
            )
    for table in tables or [Table("", Layout([]), [], iter(()))]:
        _check(table)
    return tables


def names(tables: list[Table]) -> str:
    return ", ".join(table.sheet for table in tables)


def are_one_table(tables: list[Table]) -> bool:
    """Sheets with the same headings are, such as a sheet for each season."""
    return len({_kind(table.layout) for table in tables}) < 2


def _kind(layout: Layout) -> tuple[object, ...]:
    """Later seasons may add columns or players, but call the main ones the same."""
    main = ("game", "date", "player", "place", "won", "score", "winner")
    headings = (bare(layout.cell(layout.header, name)) for name in main)
    return *headings, bool(layout.slots), *layout.missing


def _check(table: Table) -> None:
    if table.layout.doubt:
        raise table.layout.doubt
    if not table.layout.used:
        raise Refusal(
            _(
                "The file has no header row that I understand. It needs columns such as game, "
                "date, player and place, or date, winner and players. Say what a column holds "
                'with --column "HEADING=meaning".'
            )
        )
    if table.is_standings:
        raise Refusal(
            _(
                "This looks like a table of standings, since each player has one row. Give it to "
                "`civbot ratings opening`. If it is one game, add a column with its date."
            )
        )
    if missing := table.layout.missing:
        why = _(
            "The header lacks these columns: {names}. If one is there under another heading, say "
            'so with --column "HEADING={name}".',
            names=", ".join(missing),
            name=missing[0],
        )
        raise Refusal(why)


def _table(sheet: Sheet, meanings: Mapping[str, str]) -> Table:
    """Skips any title. With no whole header, the nearest miss says what is lacking."""
    top = list(islice(sheet.rows, HEADER_WITHIN + SAMPLE))
    rows = [cells for _where, cells in top]
    best, start, best_fit = Layout([]), len(top), (False, False, -1)
    own: list[str] = []
    for index, cells in enumerate(rows[:HEADER_WITHIN]):
        header = _with_names_above(rows[index - 1], cells) if index else cells
        first = index + 1 + any(is_units(row) for row in rows[index + 1 : index + 2])
        headed = {heading_of(text).meaning for text in header} - {""}
        if not headed and any(map(looks_like_date, cells)):  # a game: there may be no header
            header, cells, first = [""] * len(cells), [], index
        if best.used and not headed and not _chosen(header, meanings):
            continue
        below = [row for row in rows[first : first + SAMPLE] if is_data(row, cells)]
        layout = layout_of(header, below, _chosen(header, meanings))
        is_whole = not layout.missing
        is_sure = is_whole and bool({"game", "counter", "date"} & headed)
        fit = is_sure, is_whole, 0 if is_whole else len(layout.used) + (len(header) > 1)
        if fit > best_fit:
            best, start, best_fit, own = layout, first, fit, cells
        if is_sure:
            break
    sample = [row for row in rows[start:] if is_data(row, own)]
    rest = (row for row in chain(top[start:], sheet.rows) if is_data(row[1], own))
    return Table(sheet.name, best, sample, rest)


def _chosen(header: list[str], meanings: Mapping[str, str]) -> dict[int, str]:
    chosen: dict[int, str] = {}
    headings = [read.folded(text) for text in header] if meanings else []
    for name, meaning in meanings.items():
        found = [index for index, text in enumerate(headings) if text == read.folded(name)]
        found = found or [index for index in range(len(header)) if letter_of(index) == name]
        chosen |= dict.fromkeys(found, meaning)
    return chosen


def _with_names_above(above: list[str], cells: list[str]) -> list[str]:
    """Joins a header of two rows, where "Orion" stands over both "Place" and "Civ"."""
    heads = [heading_of(text) for text in cells]
    facts = [head.meaning for head in heads if head.meaning in OF_A_SEAT and not head.seat]
    if len(facts) == len(set(facts)) or any(head.meaning == "player" for head in heads):
        return cells
    header, name = [], ""
    for upper, lower in zip_longest(above, cells, fillvalue=""):
        name = upper or name
        is_fact = heading_of(lower).meaning in OF_A_SEAT
        header.append(f"{name} {lower}" if is_fact and name else lower or upper)
    return header


def is_units(cells: list[str]) -> bool:
    """A row under the header that says how its columns are written."""

    def is_unit(cell: str) -> bool:
        is_heading = bare(cell) and not heading_of(cell).seat and heading_of(cell).meaning
        return bool(_UNIT.fullmatch(cell) or (is_heading and not read.is_flag(cell)))

    return any(map(_DATE_FORM.fullmatch, cells)) or all(map(is_unit, cells))


def is_data(cells: list[str], header: list[str]) -> bool:
    """Neither the header again, nor a row of totals, nor a rule of dashes."""
    if cells == header or not "".join(cells).strip("-–—_=`"):
        return False
    is_total = _TOTAL.fullmatch(cells[0] or next(filter(None, cells)))
    others = (cell for cell in cells if cell and not _TOTAL.fullmatch(cell))
    return not (is_total and all(read.is_number(c.rstrip("%")) for c in others))
