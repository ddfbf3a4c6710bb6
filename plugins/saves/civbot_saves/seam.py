"""Where a round world is cut open, so that every picture of it is laid out alike."""

from civ5save import NOBODY, Map, Terrain


def land_of(world: Map) -> list[tuple[int, int]]:
    """The plots that are not open sea or pole, or all plots if there are none."""
    land = [at for at, weight in enumerate(_weights(world)) if weight]
    return [(at % world.width, at // world.width) for at in land]


def seam_of(world: Map) -> int:
    """The map's column to draw first: the emptiest, so that continents and empires stay whole."""
    if not world.wraps_x:
        return 0
    plots = _weights(world)
    columns = [sum(plots[x :: world.width]) for x in range(world.width)]

    def crowding(x: int) -> float:
        return sum(
            (columns[(x + n) % world.width] + columns[(x - 1 - n) % world.width]) / (n + 1) ** 2
            for n in range(8)
        )

    return min(range(world.width), key=crowding)


def _weights(world: Map) -> list[int]:
    """For each plot, how much it matters to keep it in sight."""
    plots, snow = zip(world.owner, world.terrain, strict=True), int(Terrain.SNOW)
    weights = [5 if owner != NOBODY else 1 if terrain < snow else 0 for owner, terrain in plots]
    return weights if any(weights) else [1] * len(weights)
