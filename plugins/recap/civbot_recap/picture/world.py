"""The final map: quiet terrain, with each empire in its player's colour."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from math import ceil, dist, floor, sqrt

from PIL import Image, ImageChops, ImageDraw
from PIL.Image import Transform

from civ5save import NOBODY, Map, Relief, Terrain
from civbot_game import drawable, fitted, font
from civbot_recap.cast import Cast
from civbot_recap.picture.canvas import GROUND, TEXT, WIDTH, Point, mixed
from civbot_recap.picture.stamps import ring, shape, words
from civbot_saves import land_of, seam_of

type Box = tuple[float, float, float, float]

TALLEST, LARGEST_HEX, LONGEST_NAME = 650, 30, 190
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


@dataclass(frozen=True)
class View:
    """Where plots fall in the picture."""

    world: Map
    seam: int  # the column that comes first
    rows: range  # those in sight, from the north; some may lie beyond the poles
    radius: float
    origin: Point
    top: int
    bottom: int

    def centre(self, x: int, y: int) -> Point:
        column = (x - self.seam) % self.world.width + y % 2 / 2
        return (
            self.origin[0] + column * sqrt(3) * self.radius,
            self.origin[1] - y * 1.5 * self.radius,
        )


def view_of(world: Map, top: int) -> View:
    """Zooms in on what is not open sea or pole."""
    land, seam = land_of(world), seam_of(world)
    columns, rows = {(x - seam) % world.width for x, _y in land}, {y for _x, y in land}
    across = (max(columns) - min(columns) + 2 * SEA_AROUND) * sqrt(3)
    down = (max(rows) - min(rows) + 2 * SEA_AROUND) * 1.5
    radius = min(WIDTH / across, TALLEST / down, LARGEST_HEX)
    left = WIDTH / 2 - (max(columns) + min(columns) + 0.5) / 2 * sqrt(3) * radius
    south = top + (max(rows) + SEA_AROUND) * 1.5 * radius
    in_sight = range(max(rows) + SEA_AROUND, min(rows) - SEA_AROUND - 1, -1)
    return View(world, seam, in_sight, radius, (left, south), top, top + round(down * radius))


def draw_world(image: Image.Image, view: View, cast: Cast) -> None:
    """Covers all from the view's top to its bottom, and a little beyond."""
    pen = ImageDraw.Draw(image)
    colours = {slot: each.colour for slot, each in cast.items()}
    _ground(image, view, _plots(view, colours))
    _mountains(pen, view, colours)
    _borders(pen, view, colours)
    _cities(pen, view, colours)
    _names(pen, view, cast)


def _names(pen: ImageDraw.ImageDraw, view: View, cast: Cast) -> None:
    """Each empire's name by its most central city, wherever that covers no other name."""
    face, written = font(25, "Semibold"), list[Box]()
    for slot, who in cast.items():
        cities = [view.centre(city.x, city.y) for city in view.world.cities if city.owner == slot]
        name = fitted(drawable(who.name) or drawable(who.nation), face, LONGEST_NAME)
        half, gap = face.getlength(name) / 2 + 5, view.radius + 13
        central_first = sorted(cities, key=lambda city: sum(dist(city, each) for each in cities))
        for (x, y), shift in product(central_first, (gap, -gap)):
            x, y = min(max(x, half), WIDTH - half), y + shift
            box = (x - half, y - 14, x + half, y + 14)
            is_inside = view.top < box[1] and box[3] < view.bottom
            if is_inside and not any(_overlap(box, other) for other in written):
                words(name, face, "mm", outline=3.5).put(pen, (x, y), GROUND)
                words(name, face, "mm").put(pen, (x, y), TEXT)
                written.append(box)
                break


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _shade(colours: dict[int, str], terrain: int, relief: int, owner: int) -> str:
    bare = TERRAIN.get(terrain, OCEAN)
    if owner == NOBODY:
        return bare
    share = 0.22 if relief == Relief.WATER else 0.68 if owner in colours else 0.35
    return mixed(bare, colours.get(owner, CITY_STATE), share)


def _plots(view: View, colours: dict[int, str]) -> Image.Image:
    """The world from its seam on, with one pixel for each plot."""
    world = view.world
    pixel = cache(lambda *plot: bytes.fromhex(_shade(colours, *plot)[1:]))
    pixels = b"".join(map(pixel, world.terrain, world.relief, world.owner))
    plots = Image.frombytes("RGB", (world.width, world.height), pixels)
    return ImageChops.offset(plots, -view.seam, 0)


def _ground(image: Image.Image, view: View, plots: Image.Image) -> None:
    """Each row is stretched into bricks, whose pointed tops cut the row above into hexagons."""
    across, rise = sqrt(3) * view.radius, view.radius / 2
    # Columns to spare on either side, because odd rows are shifted.
    first, columns = floor(-view.origin[0] / across) - 1, ceil(WIDTH / across) + 3
    zigzag = [(n * across / 2, 0 if n % 2 else rise) for n in range(2 * columns + 1)]
    tops = shape([*zigzag, (columns * across, ceil(rise)), (0, ceil(rise))]).mask
    size, last = (tops.width, ceil(1.5 * view.radius)), first + tops.width / across
    for y in view.rows:
        middle, level = view.centre(view.seam, y)
        left, top = round(middle + (first - 0.5) * across), round(level - view.radius)
        bricks = plots.transform(size, Transform.EXTENT, (first, y, last, y + 1), fillcolor=OCEAN)
        image.paste(bricks.crop((0, 0, *tops.size)), (left, top), tops)
        image.paste(bricks, (left, top + tops.height))


def _mountains(pen: ImageDraw.ImageDraw, view: View, colours: dict[int, str]) -> None:
    world, mountain = view.world, shape(ring(view.radius * 0.6, 3))
    at = -1
    while (at := world.relief.find(Relief.MOUNTAIN, at + 1)) >= 0:
        under = _shade(colours, world.terrain[at], Relief.MOUNTAIN, world.owner[at])
        centre = view.centre(at % world.width, at // world.width)
        mountain.put(pen, centre, mixed(under, GROUND, 0.45))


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


def _borders(pen: ImageDraw.ImageDraw, view: View, colours: dict[int, str]) -> None:
    world, width = view.world, max(1, view.radius / 6)
    outer, inner = ring(view.radius + 0.3, 6), ring(view.radius + 0.3 - width, 6)
    # Clockwise from the top, so that side n faces the nth of `_around`.
    sides = [shape([outer[n], outer[(n + 1) % 6], inner[(n + 1) % 6], inner[n]]) for n in range(6)]
    owners = {
        (at % world.width, at // world.width): owner
        for at, owner in enumerate(world.owner)
        if owner != NOBODY
    }
    for (x, y), owner in owners.items():
        centre, colour = view.centre(x, y), colours.get(owner, CITY_STATE)
        for side, (a, b) in zip(sides, _around(x, y), strict=True):
            if owners.get((a % world.width if world.wraps_x else a, b)) != owner:
                side.put(pen, centre, colour)


def _cities(pen: ImageDraw.ImageDraw, view: View, colours: dict[int, str]) -> None:
    dot = cache(lambda size: shape(ring(size * view.radius)))
    for city in view.world.cities:
        centre, is_major = view.centre(city.x, city.y), city.owner in colours
        size = 0.62 if city.capital and is_major else 0.4
        dot(size).put(pen, centre, GROUND)
        dot(size - 1 / 7).put(pen, centre, TEXT if is_major else CITY_STATE)
        if city.capital and city.founder in colours:
            dot(size / 2).put(pen, centre, colours[city.founder])
