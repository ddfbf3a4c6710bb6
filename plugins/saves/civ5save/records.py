"""What is read of a player's record: the flags before its anchor, and the graphs after it."""

import struct
from contextlib import suppress
from dataclasses import dataclass
from operator import lt

from civ5save.cursor import SLOTS, Cursor, Misfit, Span, expect
from civ5save.model import POINT, Series

MAX_INSERTED_LISTS = 3
MAX_INSERTED_ITEMS = 256
# Alive, ever alive, turn is active, has lost the capital, and to whom; the slot number follows.
FLAGS = struct.Struct("<BBxB12xBi2x")

SERIES_PREFIX = "REPLAYDATASET_"
MAX_SERIES = 512
MAX_POINTS = 3_000_000  # of all players together


@dataclass(frozen=True, slots=True)
class Record:
    alive: bool
    ever_alive: bool
    capital_lost_to: int | None


def read_records(body: bytes, anchors: list[int]) -> list[Record]:
    for lists in range(MAX_INSERTED_LISTS + 1):
        with suppress(Misfit):
            records = [_flags_before_lists(body, anchor, lists) for anchor in anchors]
            expect(any(record.alive for record in records))
            return records
    raise Misfit


def _flags_before(body: bytes, end: int) -> Record:
    alive, ever, active, lost, taker = FLAGS.unpack(Cursor(body, end - FLAGS.size).take(FLAGS.size))
    expect(alive <= ever <= 1 and active <= 1 and lost <= 1)
    expect(taker == -1 or (ever and 0 <= taker < SLOTS))
    return Record(bool(alive), bool(ever), taker if lost and taker >= 0 else None)


def _flags_before_lists(body: bytes, end: int, lists: int) -> Record:
    """Later Lekmod puts a list between the flags and the slot number, and may put more."""
    if not lists:
        return _flags_before(body, end)
    for items in range(MAX_INSERTED_ITEMS + 1):
        start = end - 4 - 4 * items
        if Cursor(body, start).i32() == items:
            with suppress(Misfit):
                return _flags_before_lists(body, start, lists - 1)
    raise Misfit


def read_series(body: bytes, record: Span, turns: range, points_left: int) -> dict[str, Series]:
    """The graphs of the record between two anchors. There are none before the first move."""
    start, end = record
    at = body.find(SERIES_PREFIX.encode(), start, end)
    if at < 0:
        return {}
    cursor = Cursor(body, at - 8)
    names = [cursor.text().removeprefix(SERIES_PREFIX) for _ in range(cursor.count(MAX_SERIES))]
    expect(cursor.i32() == len(names))
    series = {}
    for name in names:
        count = cursor.count(points_left)
        points_left -= count
        series[name] = _within(cursor.take(POINT.size * count), turns)
    expect(cursor.at <= end)
    return series


def _within(packed: bytes, turns: range) -> Series:
    """Drops the points that an earlier game on the same machine left behind."""
    if not packed:
        return Series()
    stored = struct.unpack(f"<{len(packed) // 4}i", packed)[::2]
    if stored[0] in turns and stored[-1] in turns and all(map(lt, stored, stored[1:])):
        return Series(packed)
    return Series.of(sorted(point for point in Series(packed) if point[0] in turns))
