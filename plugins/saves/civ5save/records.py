"""The 64 player records. Every mod changes them, so they are found by an anchor, never walked."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from operator import lt

from civ5save.cursor import I32, SLOTS, Cursor, Misfit, Span, expect
from civ5save.model import POINT, Series

YIELD_COUNTS = range(6, 17)
YIELD_LISTS = 10
MAX_CANDIDATES = 500_000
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


def find_anchors(body: bytes, start: int) -> list[int]:
    """Where each record has its slot number: before ten lists of yields and a list of 64."""
    ends = list(_lists_of_64(body, start))
    for yields in YIELD_COUNTS:
        count, stride = I32.pack(yields), 4 + 4 * yields
        anchors: list[int] = []
        for end in ends:
            first = end - YIELD_LISTS * stride
            if (
                first - 8 >= start
                and body.startswith(count, first)
                and body.startswith(I32.pack(len(anchors)), first - 8)
                and all(body.startswith(count, at) for at in range(first, end, stride))
            ):
                anchors.append(first - 8)
                if len(anchors) == SLOTS:
                    return anchors
    raise Misfit


def _lists_of_64(body: bytes, at: int) -> Iterator[int]:
    # The body is mostly zeros. Looking for the one non-zero byte runs at memory speed, tens of
    # times faster than looking for all four or for a pattern.
    count = I32.pack(SLOTS)
    for _ in range(MAX_CANDIDATES):
        at = body.find(SLOTS, at + 1)
        if at < 0:
            return
        if body.startswith(count, at):
            yield at


def read_records(body: bytes, anchors: list[int]) -> list[Record]:
    for read in (_flags_before, _flags_before_list):
        with suppress(Misfit):
            records = [read(body, anchor) for anchor in anchors]
            expect(any(record.alive for record in records))
            return records
    raise Misfit


def _flags_before(body: bytes, end: int) -> Record:
    alive, ever, active, lost, taker = FLAGS.unpack(Cursor(body, end - FLAGS.size).take(FLAGS.size))
    expect(alive <= ever <= 1 and active <= 1 and lost <= 1)
    expect(taker == -1 or (ever and 0 <= taker < SLOTS))
    return Record(bool(alive), bool(ever), taker if lost and taker >= 0 else None)


def _flags_before_list(body: bytes, end: int) -> Record:
    """Later Lekmod puts a list between the flags and the slot number."""
    for items in range(MAX_INSERTED_ITEMS + 1):
        start = end - 4 - 4 * items
        if Cursor(body, start).i32() == items:
            with suppress(Misfit):
                return _flags_before(body, start)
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
