"""What is wrong with a file, row by row."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from civbot import Refusal, Text, Translator, joined

_ = Translator(__name__)

MOST_SHOWN = 30


class Where(NamedTuple):
    sheet: str  # empty unless a workbook has several
    row: int

    @property
    def text(self) -> Text:
        if self.sheet:
            return _("Sheet “{sheet}”, row {row}", sheet=self.sheet, row=self.row)
        return _("Row {row}", row=self.row)


class BadRows(Refusal):
    def __init__(self, lines: list[Text], advice: Text | None = None) -> None:
        self.lines = lines
        super().__init__(joined("\n", [_("Nothing was imported."), *lines, advice]))


class Problems:
    """Collects refusals, so that one run names all that needs mending."""

    def __init__(self) -> None:
        self.found: dict[Where, Refusal] = {}

    @contextmanager
    def at(self, where: Where) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.found.setdefault(where, refusal.with_traceback(None))

    def lines(self, most: int = MOST_SHOWN) -> list[Text]:
        shown = sorted(self.found)[:most]
        lines = [joined(": ", [where.text, self.found[where].reason]) for where in shown]
        if more := len(self.found) - len(shown):
            lines.append(_.ngettext("and {n} more row", "and {n} more rows", more))
        return lines

    def refuse_if_any(self, advice: Text | None = None) -> None:
        if self.found:
            raise BadRows(self.lines(), advice)
