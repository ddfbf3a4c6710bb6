"""Invents an empty map: one continent with climate belts, ranges, rivers and resources."""

from collections.abc import Callable
from dataclasses import replace
from math import cos, hypot, sin, tau
from random import Random

from civ5save.world import NOBODY, Map, Relief, River, Terrain

LAND_SHARE = 0.46
LAND_RESOURCES = ("IRON", "HORSE", "WHEAT", "SHEEP", "STONE", "GOLD", "WINE", "SALT")

type Plot = tuple[int, int]


def centre(x: int, y: int) -> tuple[float, float]:
    return x + y % 2 / 2, y * 0.866


def invent_map(width: int, height: int, rng: Random) -> Map:
    plots = [(x, y) for y in range(height) for x in range(width)]
    coast, ridges, rain, valleys = (_noise(rng, size) for size in (22, 19, 16, 30))
    lift = [
        0.26 * coast(x, y) - hypot(2 * (x + 0.5) / width - 1, 2 * (y + 0.5) / height - 1)
        for x, y in plots
    ]
    sea_level = sorted(lift)[int(len(plots) * (1 - LAND_SHARE))]
    land = {
        (x, y)
        for (x, y), level in zip(plots, lift, strict=True)
        if level > sea_level and 0 < x < width - 1 and 0 < y < height - 1
    }
    blank = Map(width, height, (NOBODY,) * len(plots), b"", b"", b"", (), ())
    shallows = {near for plot in land for near in blank.neighbours(*plot)}
    upstream = {plot for plot in land if valleys(*plot) > 0}

    terrain, relief, rivers, feature, resource = [], [], [], [], []
    for x, y in plots:
        latitude = abs(2 * (y + 0.5) / height - 1) + rng.uniform(-0.04, 0.04)
        if (x, y) in land:
            wet = rain(x, y) + rng.uniform(-0.2, 0.2)
            terrain.append(_climate(latitude, wet))
            relief.append(_relief(abs(ridges(x, y)), rng))
            feature.append(None if relief[-1] == Relief.MOUNTAIN else _growth(latitude, wet, rng))
            rich = relief[-1] != Relief.MOUNTAIN and rng.random() < 0.14
            resource.append(f"RESOURCE_{rng.choice(LAND_RESOURCES)}" if rich else None)
        else:
            terrain.append(Terrain.COAST if (x, y) in shallows else Terrain.OCEAN)
            relief.append(Relief.WATER)
            feature.append("FEATURE_ICE" if latitude > 0.93 else None)
            resource.append("RESOURCE_FISH" if (x, y) in shallows and rng.random() < 0.1 else None)
        rivers.append(_rivers(x, y, land, upstream))
    return replace(
        blank,
        terrain=bytes(terrain),
        relief=bytes(relief),
        rivers=bytes(rivers),
        feature=tuple(feature),
        resource=tuple(resource),
    )


def _noise(rng: Random, wavelength: float) -> Callable[[int, int], float]:
    """A smooth field, mostly within -1 to 1: waves in random directions, the shorter the weaker."""
    waves = []
    for octave in range(7):
        angle, frequency = rng.uniform(0, tau), tau / wavelength * 1.3**octave
        phase = rng.uniform(0, tau)
        waves.append((frequency * cos(angle), frequency * sin(angle), phase, 0.42 * 0.85**octave))

    def value(x: int, y: int) -> float:
        east, north = centre(x, y)
        return sum([size * sin(a * east + b * north + phase) for a, b, phase, size in waves])

    return value


def _climate(latitude: float, wet: float) -> Terrain:
    if latitude > 0.66:
        return Terrain.SNOW if latitude > 0.8 else Terrain.TUNDRA
    if wet < -0.45 and latitude < 0.45:
        return Terrain.DESERT
    return Terrain.GRASS if wet > 0.05 else Terrain.PLAINS


def _relief(from_ridge: float, rng: Random) -> Relief:
    if from_ridge < 0.07 and rng.random() < 0.6:
        return Relief.MOUNTAIN
    return Relief.HILLS if rng.random() < (0.5 if from_ridge < 0.2 else 0.1) else Relief.FLAT


def _growth(latitude: float, wet: float, rng: Random) -> str | None:
    if latitude > 0.8 or rng.random() > 0.25 + 0.55 * wet:
        return None
    return "FEATURE_JUNGLE" if latitude < 0.2 else "FEATURE_FOREST"


def _rivers(x: int, y: int, land: set[Plot], upstream: set[Plot]) -> int:
    """Rivers follow the outline of a region, which keeps them unbroken."""
    if (x, y) not in land:
        return 0
    east = x + y % 2
    across = {
        River.SOUTH_WEST: (east - 1, y - 1),
        River.EAST: (x + 1, y),
        River.SOUTH_EAST: (east, y - 1),
    }
    return sum(
        edge
        for edge, other in across.items()
        if other in land and (other in upstream) != ((x, y) in upstream)
    )
