"""Who played with whom. A side is never guessed where a shared victory would look the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from civbot_game import PastSeat
from civbot_results.columns import bare
from civbot_results.layout import Layout

LOSERS = ("losers", "переможені", "програли")


def with_sides(
    layout: Layout, seats: list[PastSeat], labels: Sequence[str], is_teams: bool
) -> list[PastSeat]:
    """By the file's names for the teams, or else by places that even groups share.

    In a game with one winner, which is not said to be of teams, those names may be clans.
    """
    places = [seat.place for seat in seats]
    is_paired = bool(layout.slots) and all(labels)  # a column for each team
    if not (is_teams or is_paired or places.count(1) > 1):
        return seats
    if any(labels) or "side" in layout.columns:
        order = sorted(set(labels))
        return on_sides(seats, [order.index(label) + 1 if label else None for label in labels])
    is_complete = all(places) or is_teams or any(bare(each) in LOSERS for each in layout.header)
    if not is_complete or len(set(Counter(places).values())) > 1:
        return seats
    groups = list(dict.fromkeys(places))
    return on_sides(seats, [groups.index(place) + 1 for place in places])


def on_sides(seats: Sequence[PastSeat], sides: Sequence[int | None]) -> list[PastSeat]:
    """The seats on these sides, each with its side's place; with none if the two do not fit."""
    stated: dict[int | None, set[int]] = {side: set() for side in sides}
    for seat, side in zip(seats, sides, strict=True):
        stated[side] |= {seat.place} if seat.place else set()
    winning = sum(1 in places for places in stated.values())
    is_split = None not in stated and 1 < len(stated) < len(seats)
    if not is_split or winning > 1 or any(len(places) > 1 for places in stated.values()):
        return [replace(seat, side=None) for seat in seats]
    return [
        replace(seat, side=side, place=min(stated[side], default=None))
        for seat, side in zip(seats, sides, strict=True)
    ]


def restated_sides(
    seats: Sequence[PastSeat], before: Sequence[int | None], is_overruled: bool
) -> list[PastSeat]:
    """The sides that a game has stay, with their numbers, unless the file names others."""
    stated = [seat.side for seat in seats]
    are_same = len({*zip(stated, before, strict=True)}) == len({*stated}) == len({*before})
    keeps = is_overruled or not any(stated) or are_same
    return on_sides(seats, before if keeps else stated)
