"""The hex map and the events that happen on it."""

from dataclasses import dataclass, field
from enum import IntEnum, IntFlag

NOBODY = -1
"""In place of a slot, where a plot has no owner or an event no player."""
BARBARIANS = 63
"""The slot of the barbarians."""


class Terrain(IntEnum):
    """A plot's ground, by the file's own number."""

    GRASS = 0
    PLAINS = 1
    DESERT = 2
    TUNDRA = 3
    SNOW = 4
    COAST = 5  # lakes too
    OCEAN = 6


class Relief(IntEnum):
    """A plot's height, by the file's own number."""

    MOUNTAIN = 0
    HILLS = 1
    FLAT = 2
    WATER = 3


class River(IntFlag):
    """The edges of a plot along which a river runs."""

    SOUTH_WEST = 1
    EAST = 2
    SOUTH_EAST = 4


class EventType(IntEnum):
    """The kind of an `Event`, by the file's own number."""

    OTHER = 0  # wars, peace, wonders and more, told apart only by their text
    CITY_FOUNDED = 1
    PLOTS_CHANGED = 2
    CITY_CAPTURED = 3
    CITY_RAZED = 4
    RELIGION_FOUNDED = 5
    PANTHEON_FOUNDED = 6


@dataclass(frozen=True)  # no slots: with them, pickling is several times slower
class Event:
    """A line of the game's log. Like events of one turn are merged, so count their plots."""

    turn: int
    type: int  # an EventType, unless a mod added it
    player: int  # who acted, or NOBODY
    plots: tuple[tuple[int, int], ...] = ()
    text: str = ""  # in the recording machine's language, with nicknames and [MARKUP]


@dataclass(frozen=True)
class City:
    """A city on the map. `owner` and `founder` are slots."""

    x: int
    y: int
    owner: int
    name: str = ""  # as founded
    founder: int | None = None
    founded_turn: int | None = None
    capital: bool = False  # its founder's first city


@dataclass(frozen=True)
class Map:
    """Pointy-topped hexes, row 0 in the south, odd rows shifted half a hex to the east.

    Each layer holds one item a plot, at `index(x, y)`.
    """

    width: int
    height: int
    owner: tuple[int, ...] = field(repr=False)
    terrain: bytes = field(repr=False)  # Terrain
    relief: bytes = field(repr=False)  # Relief
    rivers: bytes = field(repr=False)  # River
    feature: tuple[str | None, ...] = field(repr=False)  # FEATURE_*, or the hash of an unknown key
    resource: tuple[str | None, ...] = field(repr=False)  # RESOURCE_*, likewise
    cities: tuple[City, ...] = field(default=(), repr=False)
    wraps_x: bool = True
    wraps_y: bool = False

    def index(self, x: int, y: int) -> int:
        return y * self.width + x

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def neighbours(self, x: int, y: int) -> list[tuple[int, int]]:
        """The adjoining plots, clockwise from the north-east; fewer than six at an edge."""
        east = x + y % 2
        ring = [(east, y + 1), (x + 1, y), (east, y - 1)]
        ring += [(east - 1, y - 1), (x - 1, y), (east - 1, y + 1)]
        wrapped = (
            (a % self.width if self.wraps_x else a, b % self.height if self.wraps_y else b)
            for a, b in ring
        )
        return [plot for plot in wrapped if self.contains(*plot)]
