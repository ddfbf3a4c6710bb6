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
)
from civbot_recap.picture.stamps import words
from civbot_recap.story import Story

_ = Translator(__name__)

HEIGHT = 500
LEFT, RIGHT, TOP, BOTTOM = 100, 840, 60, 425
KEY_LEFT = RIGHT + 35
STRIP = (BOTTOM + 9, BOTTOM + 21)
BLEED = 16  # how far marks may reach beyond the axes


@dataclass(frozen=True)
class _Axes:
    first: int
    last: int
    highest: int

    def x(self, turn: int) -> float:
        return LEFT + (RIGHT - LEFT) * (turn - self.first) / (self.last - self.first)

    def at(self, turn: int, score: int) -> Point:
        return self.x(turn), BOTTOM - (BOTTOM - TOP) * max(score, 0) / self.highest

    def doubled(self, turn: int, score: int) -> Point:
        """The same place in `_plot`, before it is halved."""
        x, y = self.at(turn, score)
        return 2 * (x - LEFT + BLEED), 2 * (y - TOP + BLEED)


def draw_graph(story: Story, cast: Cast) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), GROUND)
    pen = ImageDraw.Draw(image)
    best = max(score for standing in story.scores.values() for score in standing.values())
    axes = _Axes(min(story.scores), max(story.scores), max(1, ceil(best * 1.04)))
    image.paste(_plot(axes, story, cast), (LEFT - BLEED, TOP - BLEED))
    _labels(pen, axes, story)
    _leaders(pen, axes, story, cast)
    last, fell = story.scores[axes.last], {fall.slot: fall.turn for fall in story.falls}
    order = sorted(cast, key=lambda slot: (last.get(slot, 0), fell.get(slot, 0)), reverse=True)
    _key(pen, story, cast, order)
    return image


def _plot(axes: _Axes, story: Story, cast: Cast) -> Image.Image:
    """Pillow draws no smooth lines, so this part is drawn at twice its size and then halved."""
    size = 2 * (RIGHT - LEFT + 2 * BLEED), 2 * (BOTTOM - TOP + 2 * BLEED)
    image = Image.new("RGB", size, GROUND)
    pen = ImageDraw.Draw(image)
    _surge(pen, axes, story)
    for score in _ticks(0, axes.highest, 6):
        pen.line([axes.doubled(axes.first, score), axes.doubled(axes.last, score)], LINE, 3)
    last, winners = story.scores[axes.last], story.side_of(story.winner)
    for slot in sorted(cast, key=lambda slot: (slot in winners, last.get(slot, 0))):
        _line(pen, axes, story, slot, cast[slot].colour)
    _turning_point(pen, axes, story)
    return image.reduce(2)


def _ticks(low: int, high: int, most: int) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= most * step)
    return range(ceil(low / step) * step, high + 1, step)


def _labels(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story) -> None:
    face = font(23)
    words(str(_("Score")), font(26, "Semibold"), "ls").put(pen, (MARGIN, TOP - 18), TEXT)
    for score in _ticks(0, axes.highest, 6)[1:]:
        words(str(score), face, "rm").put(pen, (LEFT - 10, axes.at(axes.first, score)[1]), MUTED)
    for turn in _ticks(axes.first, axes.last, 9):
        words(str(turn), face, "ms").put(pen, (axes.x(turn), STRIP[1] + 28), MUTED)
    words(str(_("turn")), face, "rs").put(pen, (LEFT - 20, STRIP[1] + 28), MUTED)
    if story.turning_point and story.winner is not None:
        label = words(str(_("turning point")), font(25, "Semibold"), "ms")
        half = label.mask.width / 2
        middle = min(max(axes.x(story.turning_point.turn), LEFT + 40 + half), RIGHT + 20 - half)
        label.put(pen, (middle, TOP - 18), GOLD)


def _leaders(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story, cast: Cast) -> None:
    """A strip under the graph, in the colour of whoever led."""
    spans = pairwise([*(lead.turn for lead in story.leads), axes.last])
    for lead, (since, until) in zip(story.leads, spans, strict=True):
        box = (axes.x(since), STRIP[0], axes.x(until) + 2, STRIP[1])
        pen.rectangle(box, cast[lead.slot].colour, GROUND)
    if story.leads:
        words(str(_("lead")), font(21), "rs").put(pen, (LEFT - 10, STRIP[1] + 1), MUTED)


def _line(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story, slot: int, colour: str) -> None:
    """It ends in a cross where the player fell, rather than plunging to zero."""
    alive = [(turn, each[slot]) for turn, each in story.scores.items() if each.get(slot, 0) > 0]
    if not alive:
        return
    points = [axes.doubled(*each) for each in alive]
    if slot in story.side_of(story.winner):
        pen.line(points, colour, 12)
        # Only a thick line shows notches at its joints. Pillow's own round joints are slower.
        for joint in points[1:-1]:
            pen.circle(joint, 5, colour)
    else:
        pen.line(points, colour, 6)
    x, y = points[-1]
    if alive[-1][0] == axes.last:
        pen.circle((x, y), 11, colour)
    else:
        for shade, reach, width in ((GROUND, 22, 20), (colour, 18, 9)):
            pen.line([(x - reach, y - reach), (x + reach, y + reach)], shade, width)
            pen.line([(x - reach, y + reach), (x + reach, y - reach)], shade, width)


def _surge(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story) -> None:
    if (point := story.turning_point) and point.overtook is None:
        box = [axes.doubled(point.since, axes.highest), axes.doubled(point.turn, 0)]
        pen.rectangle(box, mixed(GROUND, GOLD, 0.12))


def _turning_point(pen: ImageDraw.ImageDraw, axes: _Axes, story: Story) -> None:
    if (point := story.turning_point) is None or story.winner is None:
        return
    x, y = axes.doubled(point.turn, story.scores[point.turn][story.winner])
    pen.line([(x, 2 * BLEED - 20), (x, y - 26)], GOLD, 3)
    pen.circle((x, y), 26, None, GOLD, 6)


def _key(pen: ImageDraw.ImageDraw, story: Story, cast: Cast, order: list[int]) -> None:
    """Names in the order of their last score. Nations are named while there is room."""
    last, top, right = story.scores[max(story.scores)], 25, WIDTH - MARGIN
    step = min(62, (HEIGHT - top - 15) / len(order))
    has_room = step >= 50
    size = round(min(29, step * 0.75))
    for index, slot in enumerate(order):
        who, score, y = cast[slot], last.get(slot, 0), top + index * step
        name, land = drawable(who.name), drawable(who.nation)
        face = font(size, "Bold" if slot in story.side_of(story.winner) else "Regular")
        ink = GOLD if slot in story.side_of(story.winner) else TEXT if score else MUTED
        height = size + 18 if has_room else size
        pen.rounded_rectangle((KEY_LEFT, y, KEY_LEFT + 12, y + height), 3, who.colour)
        figure, baseline = str(score or "×"), y + size * 0.76
        room = right - KEY_LEFT - 35 - face.getlength(figure)
        words(fitted(name or land, face, room), face, "ls").put(pen, (KEY_LEFT + 24, baseline), ink)
        words(figure, face, "rs").put(pen, (right, baseline), ink)
        if has_room and name not in ("", land):
            label = words(fitted(land, font(21), room), font(21), "ls")
            label.put(pen, (KEY_LEFT + 24, y + height - 2), MUTED)
