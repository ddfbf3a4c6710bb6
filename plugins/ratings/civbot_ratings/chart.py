"""Lays out a player's rating over time, in percent of the drawing's size."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil, floor
from typing import NamedTuple

from civbot_ratings.queries import Step

STEPS = (10, 20, 25, 50, 100, 200, 500, 1000, 5000)
MOST_GAPS = 5


class Point(NamedTuple):
    """Plain values, which the template takes apart: a chart has a hundred."""

    x: str
    y: str
    number: int  # the game's
    ended_at: datetime
    before: int
    after: int
    won: bool


@dataclass(frozen=True)
class Chart:
    line: str  # an SVG polyline's points, from the rating before the first game
    points: list[Point]
    levels: dict[int, float]  # the height of each labelled rating
    peak: float


def rating_chart(history: list[Step]) -> Chart:
    """Games stand at equal distances, since an evening may hold several and a month none."""
    ratings = [history[0].change.before, *(each.change.after for each in history)]
    spread = max(ratings) - min(ratings)
    step = next((step for step in STEPS if spread <= step * (MOST_GAPS - 1)), STEPS[-1])
    low = floor(min(ratings) / step) * step
    high = max(ceil(max(ratings) / step) * step, low + step)

    def height(rating: float) -> float:
        return round(100 * (high - rating) / (high - low), 2)

    places = [(f"{100 * i / len(history):.1f}", f"{height(r):.1f}") for i, r in enumerate(ratings)]
    return Chart(
        " ".join(f"{x},{y}" for x, y in places),
        [
            Point(*place, number, at, round(change.before), round(change.after), change.won)
            for place, (_id, number, at, _victory, change) in zip(places[1:], history, strict=True)
        ],
        {rating: height(rating) for rating in range(low, high + 1, step)},
        max(ratings),
    )
