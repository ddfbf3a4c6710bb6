"""Finds the 64 player records. Every mod changes them, so they are never walked.

Each has its slot number, soon after it a run of lists of yields, and then a list of 64. Mods add
yields and lists, so the distances are measured on the last record and must then fit all others.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

from civ5save.cursor import I32, SLOTS, Misfit

YIELD_COUNTS = range(6, 33)
# The game has ten lists of yields in a row. Half of them still are when a mod puts one among them.
RUN_LISTS = 5
RUN = re.compile(
    b"|".join(
        b"%s(?:.{%d}%s){%d}" % (count, 4 * yields, count, RUN_LISTS - 1)
        for yields in YIELD_COUNTS
        for count in [re.escape(I32.pack(yields))]
    ),
    re.DOTALL,
)
LAST_SLOT = I32.pack(SLOTS - 1)
# From a slot number to its list of 64 is 288 bytes in the unmodded game. Looking near is quicker.
REACHES = (512, 8 * 1024)
MAX_CANDIDATES = 500_000
MAX_CANDIDATES_IN_LAST_RECORD = 10_000
MAX_COMPARISONS = 5_000_000


@dataclass(frozen=True, slots=True)
class Spacing:
    """How far before its list of 64 a record has its slot number and its run of yields."""

    slot: int
    run: int


def find_anchors(body: bytes, start: int) -> list[int]:
    """Where each record has its slot number."""
    ends = list(_lists_of_64(body, start))
    for spacing in islice(_spacings(body, start, ends), MAX_COMPARISONS // (len(ends) + SLOTS)):
        anchors: list[int] = []
        wanted = I32.pack(0)
        for end in ends:
            at = end - spacing.slot
            if at >= start and body.startswith(wanted, at) and RUN.match(body, end - spacing.run):
                anchors.append(at)
                if len(anchors) == SLOTS:
                    return anchors
                wanted = I32.pack(len(anchors))
    raise Misfit


def _spacings(body: bytes, start: int, ends: Sequence[int]) -> Iterator[Spacing]:
    """Those that the last record may have: its slot number is the rarest one to look for."""
    for reach, end in product(REACHES, reversed(ends[-MAX_CANDIDATES_IN_LAST_RECORD:])):
        at = body.find(LAST_SLOT, max(start, end - reach), end)
        while at >= 0 and (run := RUN.search(body, at, end)):
            yield Spacing(end - at, end - run.start())
            at = body.find(LAST_SLOT, at + 1, end)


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
