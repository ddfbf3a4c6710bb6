"""Who sits at which table."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class Ranking(NamedTuple):
    key: str
    member_ids: list[int]  # best first


def deal[T](seeded: Sequence[T], table_size: int) -> list[list[T]]:
    """Deals back and forth, so that tables are alike in strength and differ by one seat at most.

    The smaller tables are those of the best seeds.
    """
    count = max(1, ceil(len(seeded) / table_size))
    if table_size == 2:  # all the byes of a knockout fall in its first round
        count = 1 << (count - 1).bit_length()
    tables: list[list[T]] = [[] for _ in range(count)]
    for index, each in enumerate(seeded):
        lap, step = divmod(index, count)
        is_last_lap = (lap + 1) * count > len(seeded)
        tables[count - 1 - step if lap % 2 or is_last_lap else step].append(each)
    return tables


def quota(seated: int, tables: int, table_size: int, advance: int | None) -> int:
    """How many go on from a table. Every game puts someone out, so the rounds come to an end."""
    if tables == 1:
        return 1
    return max(1, min(advance or table_size // tables, seated - 1))
