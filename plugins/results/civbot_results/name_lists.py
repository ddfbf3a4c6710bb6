"""Several players in one cell."""

import re
from collections import defaultdict
from collections.abc import Iterable

from civbot_results.cells import folded, tidy

_VERSUS = r"(?i: (?:vs?\.?|versus|проти) )"
_MARKS = [re.compile(mark) for mark in (r"\n", ";", r"\|", rf",| & | \+ | / |{_VERSUS}")]
# These also stand inside names, such as AC/DC.
_JOINS = re.compile(r"(?<=\w) ?([+/&]) ?(?=\w)| (and|і|й|та) ")


def _plainly(cell: str) -> list[str]:
    """A comma separates names only where nothing plainer does, since a name may hold one."""
    cell = "\n".join(map(tidy, cell.splitlines()))
    mark = next((mark for mark in _MARKS if mark.search(cell)), _MARKS[0])
    return [part.strip() for part in mark.split(cell) if part.strip()]


def _pieces(part: str) -> list[str]:
    return _JOINS.split(part)[::3]


def _joins(part: str) -> set[str]:
    return {found[1] or found[2] for found in _JOINS.finditer(part)}


class NameLists:
    """Splits a table's cells. "A+B" is two players only if the table shows that it is."""

    def __init__(self, single: Iterable[str], listed: Iterable[str]) -> None:
        self.whole = set(map(folded, set(single)))
        parts = {folded(part) for cell in set(listed) for part in _plainly(cell)} | self.whole
        company: dict[str, int] = defaultdict(int)
        for part in parts:
            for piece in set(_pieces(part)):
                company[piece] += 1
        self.known = {piece for piece, parts in company.items() if parts > 1}
        self.joins = {
            join
            for part in parts - self.whole
            if len(pieces := _pieces(part)) > 2 or self.known.intersection(pieces)
            for join in _joins(part)
        }

    def names_in(self, cell: str) -> list[str]:
        if folded(cell) in self.whole:
            return [cell]
        parts = _plainly(cell)
        is_a_list = len(parts) > 1 and not re.search(_VERSUS, tidy(cell))
        return [name for part in parts for name in self._split(part, is_a_list)]

    def _split(self, part: str, is_in_a_list: bool) -> list[str]:
        pieces = _pieces(part)
        if len(pieces) == 1 or folded(part) in self.whole:
            return [part]
        if self.known.issuperset(map(folded, pieces)):
            return pieces
        return pieces if not is_in_a_list and _joins(part) <= self.joins else [part]
