"""Pairs a file's games with those that are kept, from the surest sign down. It has no database.

Each game is paired once at most, so a rematch that a file adds is left over, and is new.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from difflib import SequenceMatcher
from itertools import islice

from civbot_game import replacements
from civbot_results.cells import folded
from civbot_results.people import Identity, Newcomer

# A day with more games than this is not searched to its end for a loose likeness.
MOST_TRIED = 200
# In a longer sheet, results that recur often anchor no alignment, which keeps it quick.
LONG_SHEET = 2000
ALIKE = 0.7


@dataclass(eq=False, slots=True)
class Sketch:
    """What shows which game this is. The id, the day and the clock are empty if not given."""

    label: str
    day: str
    clock: str
    ended_at: datetime
    started_at: datetime | None
    places: dict[Identity, int | None]
    table: frozenset[Identity] = field(init=False)
    result: frozenset[tuple[Identity, int | None]] = field(init=False)

    def __post_init__(self) -> None:
        self.table, self.result = frozenset(self.places), frozenset(self.places.items())


@dataclass(eq=False, slots=True)
class Kept(Sketch):
    id: int
    number: int
    days: Sequence[str]  # each on which a file may have it
    sheet: int | None  # imports of one growing file share it; None for a game played here


type Sign = Callable[[Sketch], Hashable]
type Test = Callable[[Kept, Sketch], bool]


def times_differ(kept: Kept, row: Sketch) -> bool:
    return bool(kept.clock and row.clock) and not (
        kept.clock == row.clock or kept.ended_at == row.ended_at
    )


def _shares_half(kept: Kept, row: Sketch) -> bool:
    return 2 * len(kept.table & row.table) >= max(len(kept.table), len(row.table))


def _winners(game: Sketch) -> Hashable:
    return game.table, frozenset(key for key, place in game.places.items() if place == 1)


def _swaps(kept: Kept, row: Sketch) -> dict[Identity, Identity]:
    """Who stands for whom, if nothing but names differs."""
    swaps = replacements(kept.places, row.places)
    renamed = {swaps.get(key, key): place for key, place in kept.places.items()}
    return swaps if renamed == row.places else {}


class Matching:
    def __init__(
        self,
        kept: Sequence[Kept],
        rows: Sequence[Sketch],
        names: Mapping[int, str],
        forgotten: Collection[int],
    ) -> None:
        self.kept, self.rows, self.names, self.forgotten = kept, rows, names, forgotten
        self.free, self.waiting = dict.fromkeys(kept), dict.fromkeys(rows)
        self.pairs: dict[Sketch, Kept] = {}

    def join(self, kept: Kept, row: Sketch) -> None:
        self.pairs[row] = kept
        del self.free[kept], self.waiting[row]

    def _found(
        self, keys: Callable[[Kept], Iterable[Hashable]], key: Sign, test: Test | None = None
    ) -> list[tuple[Kept, Sketch]]:
        """For each waiting row, the first free game that has its key and passes the test."""
        buckets: dict[Hashable, dict[Kept, None]] = defaultdict(dict)
        for kept in self.free if self.waiting else ():
            for each in keys(kept):
                buckets[each][kept] = None
        found = []
        for row in self.waiting if buckets else ():
            tried = islice(buckets.get(key(row), ()), MOST_TRIED)
            if match := next((each for each in tried if not test or test(each, row)), None):
                found.append((match, row))
                for each in keys(match):
                    buckets[each].pop(match, None)
        return found

    def _pair(
        self, keys: Callable[[Kept], Iterable[Hashable]], key: Sign, test: Test | None = None
    ) -> None:
        for kept, row in self._found(keys, key, test):
            self.join(kept, row)

    def _of_one_day(self, sign: Sign, test: Test | None = None) -> list[tuple[Kept, Sketch]]:
        """Two ids mean two games, so a row that has one looks only among games that have none."""

        def keys(kept: Kept) -> list[Hashable]:
            seekers = [False] if kept.label else [False, True]
            return [(day, sign(kept), seeker) for day in kept.days if day for seeker in seekers]

        return self._found(keys, lambda row: (row.day, sign(row), bool(row.label)), test)

    def _pair_by_day(self, sign: Sign, test: Test | None = None) -> None:
        for kept, row in self._of_one_day(sign, test):
            self.join(kept, row)

    def pair_same_players(self, is_export: bool) -> None:
        # Only our own export has the exact starting time, and its ids are the games' numbers.
        self._pair(
            lambda kept: [(str(kept.number), kept.started_at, kept.table)],
            lambda row: (row.label, row.started_at, row.table),
        )
        self._pair(
            lambda kept: [(kept.label, day, kept.table) for day in kept.days if kept.label],
            lambda row: (row.label, row.day, row.table),
        )
        self._pair(
            lambda kept: [(str(kept.number), day, kept.table) for day in kept.days],
            lambda row: (row.label, row.day, row.table),
            lambda kept, _row: is_export or kept.sheet is None,
        )
        self._pair_by_day(lambda game: (game.result, game.ended_at))
        self._pair_by_day(lambda game: (game.result, game.clock))
        self._pair_by_day(lambda game: game.result, lambda *both: not times_differ(*both))
        self._pair_by_day(_winners, lambda *both: not times_differ(*both))
        self._pair_by_day(lambda game: game.table, self._may_be)

    def _may_be(self, kept: Kept, row: Sketch) -> bool:
        """A game that was played here is never taken for a row with another result."""
        return kept.sheet is not None and not times_differ(kept, row)

    def pair_loosely(self) -> None:
        self._pair_renumbered()
        self._pair(
            lambda kept: [(str(kept.number), kept.started_at)],
            lambda row: (row.label, row.started_at),
            _shares_half,
        )
        self._pair(
            lambda kept: [(kept.label, day) for day in kept.days if kept.label and day],
            lambda row: (row.label, row.day),
            lambda *both: (
                self._may_be(*both) and (_shares_half(*both) or self._is_respelled(*both))
            ),
        )
        self._pair_by_day(
            lambda _game: None, lambda *b: self._may_be(*b) and self._is_respelled(*b)
        )
        self._pair_renamed()
        self._pair_in_order()
        self._pair_missing()

    def _pair_renumbered(self) -> None:
        """Rematches under new ids share one day with the earlier file. More days are no chance."""

        def same(sign: Sign) -> list[tuple[Kept, Sketch]]:
            return self._found(
                lambda kept: [(day, sign(kept)) for day in kept.days if day],
                lambda row: (row.day, sign(row)),
                self._may_be,
            )

        found = same(lambda game: game.result)
        days = {row.day for _kept, row in found}
        sheets = {kept.sheet for kept, _row in found}
        left = sum(kept.sheet in sheets for kept in self.free)
        if len(days) > 1 and 2 * len(found) > left:
            for kept, row in found:
                self.join(kept, row)
            for kept, row in same(lambda game: game.table):
                self.join(kept, row)

    def _name(self, person: Identity) -> str:
        return folded(person.name if isinstance(person, Newcomer) else self.names[person])

    def are_alike(self, one: Identity, other: Identity) -> bool:
        return SequenceMatcher(None, self._name(one), self._name(other)).ratio() >= ALIKE

    def _is_respelled(self, kept: Kept, row: Sketch) -> bool:
        swaps = _swaps(kept, row)
        return bool(swaps) and all(self.are_alike(*pair) for pair in swaps.items())

    def _pair_renamed(self) -> None:
        """One name stands for another in all of that player's games, of which there are several."""
        in_file = {key for row in self.rows for key in row.table}
        found = self._of_one_day(
            lambda _game: None,
            lambda kept, row: (
                self._may_be(kept, row)
                and _shares_half(kept, row)
                and bool(swaps := _swaps(kept, row))
                and in_file.isdisjoint(swaps)
            ),
        )
        seen = Counter(pair for both in found for pair in _swaps(*both).items())
        played = Counter(key for kept in self.free if kept.sheet is not None for key in kept.table)
        for kept, row in found:
            if all(seen[old, new] == played[old] > 1 for old, new in _swaps(kept, row).items()):
                self.join(kept, row)

    def _pair_in_order(self) -> None:
        """Without dates, a file repeats an earlier one if it has its games in their order."""
        sheets: dict[int, list[Kept]] = defaultdict(list)
        for kept in self.free:
            if kept.sheet is not None:
                sheets[kept.sheet].append(kept)
        repeated = self.repeated_sheets()
        for sheet, games in sheets.items():
            has_days = any(kept.day for kept in games)
            rows = [row for row in self.waiting if not (has_days and row.day)]
            for kept, row in self._aligned(games, rows, sheet in repeated) if rows else ():
                self.join(kept, row)

    def _aligned(
        self, games: list[Kept], rows: list[Sketch], is_repeat: bool
    ) -> list[tuple[Kept, Sketch]]:
        has_ids = all(game.label for game in (*games, *rows))
        old, new = ([g.label if has_ids else g.result for g in side] for side in (games, rows))
        facing = [(games[a], rows[b], b) for a, b in _facing(old, new)]
        in_file = {key for row in self.rows for key in row.table}
        seen = Counter(pair for kept, row, _b in facing for pair in _swaps(kept, row).items())

        def is_new_name(old: Identity, new: Identity) -> bool:
            recurs = seen[old, new] > 1 and old not in in_file
            return recurs or self.are_alike(old, new) or (old in self.forgotten and len(games) > 2)

        pairs, sure = [], []
        for kept, row, position in facing:
            swaps = _swaps(kept, row) if _shares_half(kept, row) else {}
            if kept.result == row.result or (
                swaps and all(map(is_new_name, swaps, swaps.values()))
            ):
                sure.append(position)
            if _shares_half(kept, row):
                pairs.append((kept, row))
        span = sure[-1] - sure[0] + 1 if sure else 0
        is_excerpt = len(sure) == len(rows) > 2
        if not (is_repeat or is_excerpt or 2 * len(sure) >= max(len(games), span)):
            return []
        return pairs if has_ids else _with_moved_rows(pairs, games, rows)

    def repeated_sheets(self) -> set[int]:
        """The earlier files of whose games this one has at least half."""
        found = Counter(kept.sheet for kept in self.pairs.values())
        sizes = Counter(kept.sheet for kept in self.kept)
        return {key for key, n in found.items() if key is not None and 2 * n >= sizes[key]}

    def _is_edited(self, kept: Kept, row: Sketch) -> bool:
        """It has all the players, under some spelling, or those whom it has keep their places."""
        swaps = replacements(kept.places, row.places)
        found = row.table | {old for old, new in swaps.items() if self.are_alike(old, new)}
        shared = kept.table & row.table
        return kept.table <= found or all(kept.places[key] == row.places[key] for key in shared)

    def _pair_missing(self) -> None:
        """A game that a repeated file seems to have lost was more likely edited."""
        repeated = self.repeated_sheets()
        last = {kept.sheet: kept.day for kept in sorted(self.kept, key=lambda kept: kept.day)}

        def is_missing(kept: Kept, row: Sketch) -> bool:
            return kept.sheet in repeated and _shares_half(kept, row)

        self._pair(lambda kept: [kept.label] if kept.label else [], lambda r: r.label, is_missing)
        for sign in (lambda game: game.result, lambda game: game.table, lambda _game: None):
            self._pair_by_day(sign, lambda *both: is_missing(*both) and self._is_edited(*both))
        self._pair(
            lambda kept: [] if kept.label else [kept.result],
            lambda row: row.result,
            # A row past the earlier file's end is a new game.
            lambda kept, row: is_missing(kept, row) and "" < row.day <= last[kept.sheet],
        )


def _facing(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The positions that face each other in a diff of the two, whether they are equal or not."""
    # The common start is most of a grown file, and the library is slow over it.
    unequal = (n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    start = next(unequal, min(len(old), len(new)))
    steps = SequenceMatcher(None, old[start:], new[start:], len(old) > LONG_SHEET).get_opcodes()
    return [(n, n) for n in range(start)] + [
        (start + a + n, start + b + n)
        for _kind, a, a_end, b, b_end in steps
        for n in range(min(a_end - a, b_end - b))
    ]


def _with_moved_rows(
    pairs: list[tuple[Kept, Sketch]], games: list[Kept], rows: list[Sketch]
) -> list[tuple[Kept, Sketch]]:
    """A lost game and an extra row with one result are a row that was moved."""
    taken: set[Sketch] = {each for pair in pairs for each in pair}
    lost: dict[Hashable, list[Kept]] = defaultdict(list)
    for kept in reversed(games):
        if kept not in taken:
            lost[kept.result].append(kept)
    extra = (row for row in rows if row not in taken)
    return [*pairs, *((lost[row.result].pop(), row) for row in extra if lost[row.result])]
