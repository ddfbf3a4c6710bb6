"""The score graph. The names beside it are the key to the map's colours too."""

from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil

from PIL import Image, ImageDraw

from civbot import Translator
from civbot_game import drawable, fitted, font
from civbot_recap.cast import Cast
from civbot_recap.picture.canvas import (
    GOLD,
    GROUND,
    LINE,
    MARGIN,
    MUTED,
    TEXT,
    WIDTH,
    Point,
    mixed,
    panel,
)
from civbot_recap.story import Story

_ = Translator(__name__)

HEIGHT = 1000
LEFT, RIGHT, TOP, BOTTOM = 200, 1680, 120, 850
KEY_LEFT = RIGHT + 70
STRIP = (BOTTOM + 18, BOTTOM + 42)


@dataclass(frozen=True)
class _Axes:
    first: int
    last: int
    highest: int

    def x(self, turn: int) -> float:
        return LEFT + (RIGHT - LEFT) * (turn - self.first) / (self.last - self.first)

    def at(self, turn: int, score: int) -> Point:
        return self.x(turn), BOTTOM - (BOTTOM - TOP) * max(score, 0) / self.highest


def draw_graph(story: Story, cast: Cast) -> Image.Image:
    image, pen = panel(HEIGHT)
    best = max(score for standing in story.scores.values() for score in standing.values())
    axes = _Axes(min(story.scores), max(story.scores), max(1, ceil(best * 1.04)))
    _surge(pen, axes, story)
    _grid(pen, axes)
    _leaders(pen, axes, story, cast)
    last, fell = story.scores[axes.last], {fall.slot: fall.turn for fall in story.falls}
    order = sorted(cast, key=lambda slot: (last.get(slot, 0), fell.get(slot, 0)), reverse=True)
    for slot in sorted(
        cast, key=lambda slot: (slot in story.side_of(story.winner), last.get(slot, 0))
    ):
        _line(pen, axes, story, slot, cast[slot].colour)
    _turning_point(pen, axes, story)
    _key(pen, story, cast, order)
    return image


def _ticks(low: int, high: int, most: int) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= most * step)
    return range(ceil(low / step) * step, high + 1, step)


def _grid(pen: ImageDraw.ImageDraw, axes: _Axes) -> None:
    face = font(46)
    pen.text((MARGIN, TOP - 36), str(_("Score")), TEXT, font(52, "Semibold"), "ls")
    for score in _ticks(0, axes.highest, 6):
        y = axes.at(axes.first, score)[1]
        pen.line([(LEFT, y), (RIGHT, y)], LINE, 3)
        if score:
            pen.text((LEFT - 20, y), str(score), MUTED, face, "rm")
    for turn in _ticks(axes.first, axes.last, 9):
        pen.text((axes.x(turn), STRIP[1] + 56), str(turn), MUTED, face, "ms")
    pen.text((LEFT - 40, STRIP[1] + 56), str(_("turn")), MUTED, face, "rs")


def _leaders(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story, cast: Cast) -> None:
    """A strip under the graph, in the colour of whoever led."""
    spans = pairwise([*(lead.turn for lead in story.leads), axes.last])
    for lead, (since, until) in zip(story.leads, spans, strict=True):
        box = (axes.x(since), STRIP[0], axes.x(until) + 4, STRIP[1])
        pen.rectangle(box, cast[lead.slot].colour, GROUND, 2)
    if story.leads:
        pen.text((LEFT - 20, STRIP[1] + 2), str(_("lead")), MUTED, font(42), "rs")


def _line(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story, slot: int, colour: str) -> None:
    """It ends in a cross where the player fell, rather than plunging to zero."""
    alive = [(turn, each[slot]) for turn, each in story.scores.items() if each.get(slot, 0) > 0]
    if not alive:
        return
    points = [axes.at(*each) for each in alive]
    pen.line(points, colour, 12 if slot in story.side_of(story.winner) else 6, "curve")
    x, y = points[-1]
    if alive[-1][0] == axes.last:
        pen.circle((x, y), 11, colour)
    else:
        for shade, reach, width in ((GROUND, 22, 20), (colour, 18, 9)):
            pen.line([(x - reach, y - reach), (x + reach, y + reach)], shade, width)
            pen.line([(x - reach, y + reach), (x + reach, y - reach)], shade, width)


def _surge(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story) -> None:
    if (point := story.turning_point) and point.overtook is None:
        box = (axes.x(point.since), TOP, axes.x(point.turn), BOTTOM)
        pen.rectangle(box, mixed(GROUND, GOLD, 0.12))


def _turning_point(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story) -> None:
    if (point := story.turning_point) is None or story.winner is None:
        return
    x, y = axes.at(point.turn, story.scores[point.turn][story.winner])
    pen.line([(x, TOP - 20), (x, y - 26)], GOLD, 3)
    pen.circle((x, y), 26, None, GOLD, 6)
    label, face = str(_("turning point")), font(50, "Semibold")
    half = face.getlength(label) / 2
    middle = min(max(x, LEFT + 80 + half), RIGHT + 40 - half)
    pen.text((middle, TOP - 36), label, GOLD, face, "ms")


def _key(pen: ImageDraw.ImageDraw, story: Story, cast: Cast, order: list[int]) -> None:
    """Names in the order of their last score. Nations are named while there is room."""
    last, top, right = story.scores[max(story.scores)], 50, WIDTH - MARGIN
    step = min(124, (HEIGHT - top - 30) / len(order))
    has_room = step >= 100
    size = round(min(58, step * 0.75))
    for index, slot in enumerate(order):
        who, score, y = cast[slot], last.get(slot, 0), top + index * step
        name, land = drawable(who.name), drawable(who.nation)
        face = font(size, "Bold" if slot in story.side_of(story.winner) else "Regular")
        ink = GOLD if slot in story.side_of(story.winner) else TEXT if score else MUTED
        height = size + 36 if has_room else size
        pen.rounded_rectangle((KEY_LEFT, y, KEY_LEFT + 26, y + height), 8, who.colour)
        figure, baseline = str(score or "×"), y + size * 0.76
        room = right - KEY_LEFT - 70 - face.getlength(figure)
        pen.text((KEY_LEFT + 48, baseline), fitted(name or land, face, room), ink, face, "ls")
        pen.text((right, baseline), figure, ink, face, "rs")
        if has_room and name not in ("", land):
            pen.text(
                (KEY_LEFT + 48, y + height - 4), fitted(land, font(42), room), MUTED, font(42), "ls"
            )
