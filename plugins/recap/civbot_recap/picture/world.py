"""The final map: quiet terrain, with each empire in its player's colour."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import cos, dist, radians, sin, sqrt

from PIL import Image, ImageDraw

from civ5save import NOBODY, Map, Relief, Terrain
from civbot_game import drawable, fitted, font
from civbot_recap.cast import Cast
from civbot_recap.picture.canvas import GROUND, TEXT, WIDTH, Point, mixed, panel
from civbot_saves import land_of, seam_of

type Box = tuple[float, float, float, float]

TALLEST, LARGEST_HEX, LONGEST_NAME = 1300, 60, 380
SEA_AROUND = 2  # plots
OCEAN, CITY_STATE = "#0e1a2b", "#7d838c"
TERRAIN: dict[int, str] = {
    Terrain.GRASS: "#3d4b3c",
    Terrain.PLAINS: "#4b4e3b",
    Terrain.DESERT: "#615a45",
    Terrain.TUNDRA: "#4a4f50",
    Terrain.SNOW: "#737c84",
    Terrain.COAST: "#172c45",
}
# Clockwise from the top, so that side n faces the nth of `_around`.
CORNERS = [(sin(radians(angle)), -cos(radians(angle))) for angle in range(0, 420, 60)]


@dataclass(frozen=True)
class _View:
    """Where plots fall in the picture."""

    world: Map
    seam: int  # the column that comes first
    radius: float
    origin: Point

    def centre(self, x: int, y: int) -> Point:
        column = (x - self.seam) % self.world.width + y % 2 / 2
        return (
            self.origin[0] + column * sqrt(3) * self.radius,
            self.origin[1] - y * 1.5 * self.radius,
        )

    def corners(self, x: int, y: int, size: float = 1) -> list[Point]:
        across, down = self.centre(x, y)
        reach = size * self.radius
        return [(across + dx * reach, down + dy * reach) for dx, dy in CORNERS]


def draw_world(world: Map, cast: Cast) -> Image.Image:
    view, height = _frame(world)
    image, pen = panel(height, OCEAN)
    colours = {slot: each.colour for slot, each in cast.items()}
    for x, y in _plots(world):
        _fill(pen, view, x, y, colours)
    for x, y in _plots(world):
        _border(pen, view, x, y, colours)
    for city in world.cities:
        is_major = city.owner in colours
        size = 0.62 if city.capital and is_major else 0.4
        centre, colour = view.centre(city.x, city.y), TEXT if is_major else CITY_STATE
        pen.circle(centre, size * view.radius, colour, GROUND, round(view.radius / 7))
        if city.capital and city.founder in colours:
            pen.circle(centre, size * view.radius / 2, colours[city.founder])
    _names(pen, view, cast, height)
    return image


def _names(pen: ImageDraw.ImageDraw, view: _View, cast: Cast, height: float) -> None:
    """Each empire's name by its most central city, wherever that covers no other name."""
    face, written = font(50, "Semibold"), list[Box]()
    for slot, who in cast.items():
        cities = [view.centre(city.x, city.y) for city in view.world.cities if city.owner == slot]
        name = fitted(drawable(who.name) or drawable(who.nation), face, LONGEST_NAME)
        half, gap = face.getlength(name) / 2 + 10, view.radius + 26
        central_first = sorted(cities, key=lambda city: sum(dist(city, each) for each in cities))
        for (x, y), shift in product(central_first, (gap, -gap)):
            x, y = min(max(x, half), WIDTH - half), y + shift
            box = (x - half, y - 28, x + half, y + 28)
            if box[1] > 0 and box[3] < height and not any(_overlap(box, b) for b in written):
                pen.text((x, y), name, TEXT, face, "mm", stroke_width=7, stroke_fill=GROUND)
                written.append(box)
                break


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _plots(world: Map) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(world.height) for x in range(world.width))


def _frame(world: Map) -> tuple[_View, float]:
    """Zooms in on what is not open sea or pole."""
    land, seam = land_of(world), seam_of(world)
    columns, rows = [(x - seam) % world.width for x, _y in land], [y for _x, y in land]
    across = (max(columns) - min(columns) + 2 * SEA_AROUND) * sqrt(3)
    down = (max(rows) - min(rows) + 2 * SEA_AROUND) * 1.5
    radius = min(WIDTH / across, TALLEST / down, LARGEST_HEX)
    left = WIDTH / 2 - (max(columns) + min(columns) + 0.5) / 2 * sqrt(3) * radius
    bottom = (max(rows) + SEA_AROUND) * 1.5 * radius
    return _View(world, seam, radius, (left, bottom)), down * radius


def _fill(pen: ImageDraw.ImageDraw, view: _View, x: int, y: int, colours: dict[int, str]) -> None:
    at = view.world.index(x, y)
    relief, owner = view.world.relief[at], view.world.owner[at]
    colour = TERRAIN.get(view.world.terrain[at], OCEAN)
    if owner != NOBODY:
        share = 0.22 if relief == Relief.WATER else 0.68 if owner in colours else 0.35
        colour = mixed(colour, colours.get(owner, CITY_STATE), share)
    if colour != OCEAN:
        pen.polygon(view.corners(x, y), colour)
    if relief == Relief.MOUNTAIN:
        peak, _, right, _, left, *_rest = view.corners(x, y, 0.6)
        pen.polygon([peak, right, left], mixed(colour, GROUND, 0.45))


def _around(x: int, y: int) -> list[tuple[int, int]]:
    """Unlike `Map.neighbours` it always gives six, so that each keeps its side."""
    east = x + y % 2
    return [
        (east, y + 1),
        (x + 1, y),
        (east, y - 1),
        (east - 1, y - 1),
        (x - 1, y),
        (east - 1, y + 1),
    ]


def _border(pen: ImageDraw.ImageDraw, view: _View, x: int, y: int, colours: dict[int, str]) -> None:
    world = view.world
    if (owner := world.owner[world.index(x, y)]) == NOBODY:
        return
    corners, width = view.corners(x, y, 0.93), max(2, round(view.radius / 6))
    for side, (a, b) in enumerate(_around(x, y)):
        a = a % world.width if world.wraps_x else a
        if not world.contains(a, b) or world.owner[world.index(a, b)] != owner:
            pen.line(corners[side : side + 2], colours.get(owner, CITY_STATE), width)
