"""Forming sides, as arithmetic. Sides count from 1, and are all of one size."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

MOST_PLAYERS = 12


class Shape(NamedTuple):
    sides: int
    each: int

    @property
    def size(self) -> int:
        return self.sides * self.each

    def __str__(self) -> str:
        return "v".join([str(self.each)] * self.sides)


SHAPES = {
    str(shape): shape
    for sides in range(2, MOST_PLAYERS // 2 + 1)
    for shape in (Shape(sides, each) for each in range(2, MOST_PLAYERS // sides + 1))
}


def balanced(ratings: Sequence[float], sides: int) -> list[int]:
    """Each player's side, so that the sides' totals vary as little as they can.

    Of splits that are as good, the first in the players' order wins.
    """
    each, mean = len(ratings) // sides, sum(ratings) / sides
    least, best = inf, list[tuple[int, ...]]()

    def split(rest: Sequence[int], groups: list[tuple[int, ...]], cost: float) -> None:
        nonlocal least, best
        if not rest:
            least, best = cost, groups
            return
        for mates in combinations(rest[1:], each - 1):
            group = (rest[0], *mates)
            more = cost + (sum(ratings[player] for player in group) - mean) ** 2
            if more < least - 1e-6:
                split([player for player in rest if player not in group], [*groups, group], more)

    split(range(len(ratings)), [], 0)
    found = {player: side for side, group in enumerate(best, 1) for player in group}
    return [found[player] for player in range(len(ratings))]


def dealt(chosen: Sequence[int | None], sides: int) -> list[int]:
    """Each player's side. In order, whoever has none joins the first of the smallest."""
    counts = {side: chosen.count(side) for side in range(1, sides + 1)}
    result = []
    for side in chosen:
        if side is None:
            side = min(counts, key=counts.__getitem__)
            counts[side] += 1
        result.append(side)
    return result


def turns(shape: Shape) -> Iterator[int]:
    """The order in which captains pick: 1, 2, 2, 1, 1, 2 and so on."""
    order = list(range(1, shape.sides + 1))
    for _round in range(shape.each - 1):
        yield from order
        order.reverse()
