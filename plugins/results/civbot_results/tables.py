"""Finds the tables of results among a file's sheets."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from civbot import Refusal, Translator
from civbot_results.columns import Layout, layout_of
from civbot_results.sheets import HEADER_WITHIN, Row, sheets_in

_ = Translator(__name__)


@dataclass(frozen=True)
class Table:
    layout: Layout
    rows: Iterator[Row]  # those below the header


def tables_in(data: bytes) -> list[Table]:
    """Each sheet that has a header."""
    sheets = sheets_in(data, lambda heading: layout_of([heading]).known)
    found = [_table(sheet.rows) for sheet in sheets]
    found.sort(key=lambda table: len(table.layout.missing))
    if not found or found[0].layout.known < 2:
        raise Refusal(
            _(
                "The file has no header row. It needs the columns game, date, player and place, "
                "or date, winner and players."
            )
        )
    if missing := found[0].layout.missing:
        raise Refusal(_("The header lacks these columns: {names}.", names=", ".join(missing)))
    tables = [table for table in found if not table.layout.missing]
    for layout in (table.layout for table in tables):
        names = {"winner", "others", "player"} if layout.is_per_game else set()
        if twice := sorted(set(layout.repeated) - names - {"counter"}):
            raise Refusal(_("Two columns both mean “{name}”. Rename one.", name=twice[0]))
    return tables


def _table(rows: Iterator[Row]) -> Table:
    """Skips any title. With no whole header, the nearest miss says what is lacking."""
    best = layout_of([])
    for _where, cells in islice(rows, HEADER_WITHIN):
        layout = layout_of(cells)
        if not layout.missing:
            return Table(layout, (row for row in rows if row[1] != layout.header))
        best = max(best, layout, key=lambda each: each.known)
    return Table(best, iter(()))
