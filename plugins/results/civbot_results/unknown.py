"""Nations and victories that were not understood. They cost no game, and the report lists them."""

from collections import Counter
from collections.abc import Callable, Mapping
from difflib import get_close_matches

from civbot import Text, Translator, Words, joined
from civbot_results import cells as read

_ = Translator(__name__)

MOST_LISTED = 20


class Unknown:
    def __init__(self) -> None:
        self.found: dict[Callable[[str], object], Counter[str]] = {}

    def read[T](self, reader: Callable[[str], T], cell: str) -> T | None:
        try:
            return reader(cell)
        except KeyError:
            self.found.setdefault(reader, Counter())[read.quoted(cell)] += 1
            return None

    def notes(self) -> list[Text]:
        notes = []
        if typed := self.found.get(read.read_nation):
            names = _listed(typed, read.nation_names())
            notes.append(_("Nations that I do not know, and left empty: {names}.", names=names))
        if typed := self.found.get(read.read_victory):
            names = _listed(typed, read.victory_names())
            notes.append(_("Victories that I do not know, and left empty: {names}.", names=names))
        if typed := self.found.get(read.read_format):
            names = _listed(typed, read.format_names())
            notes.append(_("Types that I do not know, and left out: {names}.", names=names))
        return notes


def _listed(typed: Counter[str], names: Mapping[str, Words]) -> Text:
    def with_nearest(cell: str) -> Text:
        if nearest := get_close_matches(cell.casefold(), names, 1, cutoff=0.7):
            return _("“{typed}” (did you mean {name}?)", typed=cell, name=names[nearest[0]])
        return _("“{typed}”", typed=cell)

    shown = [with_nearest(cell) for cell, _count in typed.most_common(MOST_LISTED)]
    return joined(", ", [*shown, "…" * (len(typed) > MOST_LISTED)])
