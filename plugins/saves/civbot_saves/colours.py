"""A colour for each player: near their nation's, and unlike everyone else's in both themes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import atan2, cbrt, cos, dist, hypot, pow, radians, sin

from civbot_game import nation

type Oklab = tuple[float, ...]
type Matrix = Sequence[Sequence[float]]

# Oklab, as Björn Ottosson defines it: distances there follow what the eye sees.
RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
LAB_TO_CONES = (
    (1, 0.3963377774, 0.2158037573),
    (1, -0.1055613458, -0.0638541728),
    (1, -0.0894841775, -1.2914855480),
)
CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
# Lightness on a light page and on a dark one. Each keeps a contrast of 3:1 with its page.
SHADES = ((0.47, 0.63), (0.56, 0.74), (0.64, 0.86))
# Darker shades of these hues are the colour of the map's own land.
OLIVE_HUES = range(80, 140)
CHROMA, HUE_STEP = 0.19, 12
AMPLE_GAP = 0.14


@dataclass(frozen=True)
class PlayerColour:
    """A player's colour as `#rrggbb`, for drawing on a light ground and on a dark one."""

    on_light: str
    on_dark: str


def player_colours(nations: Mapping[int, str]) -> dict[int, PlayerColour]:
    """Colours by slot, for nations' keys by slot. The same nations always get the same ones."""
    # The most vivid nations choose first, as people know them by their colour.
    order = sorted(nations, key=lambda slot: -hypot(*_oklab(nation(nations[slot]).background)[1:]))
    wishes = {slot: _by_likeness(nations[slot]) for slot in order}
    gap = AMPLE_GAP
    while (chosen := _choose(wishes, gap)) is None:
        gap -= 0.005
    return chosen


def _choose(
    wishes: Mapping[int, Sequence[PlayerColour]], gap: float
) -> dict[int, PlayerColour] | None:
    chosen: dict[int, PlayerColour] = {}
    taken: set[str] = set()  # by `on_dark`, as a string is quicker to look up
    for slot, wished in wishes.items():
        if (colour := next((each for each in wished if each.on_dark not in taken), None)) is None:
            return None
        chosen[slot] = colour
        taken |= {other for other, apart in _differences(colour).items() if apart < gap}
    return chosen


@cache
def _differences(colour: PlayerColour) -> dict[str, float]:
    return {other.on_dark: difference(colour, other) for other in _palette()}


def difference(one: PlayerColour, other: PlayerColour) -> float:
    """The distance in Oklab, in the theme where the two are more alike."""
    on_light = dist(_as_line(one.on_light), _as_line(other.on_light))
    return min(on_light, dist(_as_line(one.on_dark), _as_line(other.on_dark)))


@cache
def _as_line(colour: str) -> Oklab:
    """Two shades of one hue are easily confused in thin lines, so lightness counts for less."""
    lightness, a, b = _oklab(colour)
    return 0.55 * lightness, a, b


@lru_cache(maxsize=256)
def _by_likeness(key: str) -> list[PlayerColour]:
    ground, emblem = _tint(_oklab(nation(key).background)), _tint(_oklab(nation(key).colour))

    def unlikeness(colour: PlayerColour) -> float:
        tint = _tint(_oklab(colour.on_dark))
        return min(dist(tint, ground), 0.3 + dist(tint, emblem))

    return sorted(_palette(), key=unlikeness)


def _tint(lab: Oklab) -> tuple[float, float, float]:
    """Hue above all: a navy nation should stay blue, although no line can be that dark."""
    lightness, a, b = lab
    strength, hue = min(1, hypot(a, b) / 0.06), atan2(b, a)
    return lightness / 2, strength * cos(hue), strength * sin(hue)


@cache
def _palette() -> list[PlayerColour]:
    tints = [(CHROMA, hue) for hue in range(0, 360, HUE_STEP)]
    colours = [
        PlayerColour(_hexed(light, *tint), _hexed(dark, *tint))
        for light, dark in SHADES
        for tint in tints
        if (light, dark) == SHADES[-1] or tint[1] not in OLIVE_HUES
    ]
    return [*colours, PlayerColour("#22262e", "#f4f4f0")]


def _times(matrix: Matrix, vector: Sequence[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


@cache
def _oklab(colour: str) -> Oklab:
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    linear = [c / 12.92 if c <= 0.04045 else pow((c + 0.055) / 1.055, 2.4) for c in levels]
    return tuple(_times(CONES_TO_LAB, [cbrt(cone) for cone in _times(RGB_TO_CONES, linear)]))


def _hexed(lightness: float, chroma: float, hue: float) -> str:
    """Gives up chroma until a screen can show the colour."""
    while True:
        lab = (lightness, chroma * cos(radians(hue)), chroma * sin(radians(hue)))
        linear = _times(CONES_TO_RGB, [cone**3 for cone in _times(LAB_TO_CONES, lab)])
        if all(0 <= c <= 1 for c in linear):
            break
        chroma -= 0.005
    levels = (12.92 * c if c <= 0.0031308 else 1.055 * pow(c, 1 / 2.4) - 0.055 for c in linear)
    return "#" + bytes(round(255 * level) for level in levels).hex()
