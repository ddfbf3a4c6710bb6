"""How many have to say Yes. A scale such as `2/3, 21: 75%, 51: all-1, 71: all` says it by turn."""

import re
from fractions import Fraction
from itertools import pairwise
from math import ceil

from civbot import Translator

_ = Translator(__name__)

ALL = "all"
_STEP = re.compile(
    r"(?:(?P<turn>\d{1,4}):)?(?P<threshold>all(?:-\d\d?)?|\d\d?/[1-9]\d?|\d{1,3}%)", re.ASCII
)


def read_scale(typed: str) -> dict[int, str]:
    """Each threshold by its first turn. Until the first that is given, it takes everyone."""
    plain = re.sub("[ув]сі", ALL, re.sub("[−–—]", "-", "".join(typed.casefold().split())))
    steps = []
    for part in re.split("[,;]", plain):
        if not (found := _STEP.fullmatch(part)):
            example = "2/3, 21: 75%, 51: all-1, 71: all"
            raise ValueError(_("write it like this: {example}", example=example))
        if not Fraction(1, 2) < _share(found["threshold"]) <= 1:
            raise ValueError(_("a share must be over a half, and at most the whole"))
        steps.append((int(found["turn"] or 0), found["threshold"]))
    if any(earlier >= later for (earlier, _a), (later, _b) in pairwise(steps)):
        raise ValueError(_("each step needs a later turn than the one before it"))
    return {0: ALL} | dict(steps)


def threshold_at(scale: str, turn: int) -> str:
    steps = read_scale(scale)
    return steps[max(first for first in steps if first <= turn)]


def needed(threshold: str, voters: int) -> int:
    """Never half or fewer: "all but one" must not let one side of a duel decide alone."""
    against = int(threshold.partition("-")[2] or 0)
    return max(ceil(_share(threshold) * voters) - against, voters // 2 + 1)


def _share(threshold: str) -> Fraction:
    return Fraction(1 if threshold.startswith(ALL) else threshold.replace("%", "/100"))
