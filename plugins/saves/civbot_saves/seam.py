"""Where a round world is cut open, so that every picture of it is laid out alike."""

from civ5save import NOBODY, Map, Terrain


def land_of(world: Map) -> list[tuple[int, int]]:
    """The plots that are not open sea or pole, or all plots if there are none."""
    plots = enumerate(zip(world.owner, world.terrain, strict=True))
    land = [at for at, (owner, terrain) in plots if owner != NOBODY or terrain < Terrain.SNOW]
    return [(at % world.width, at // world.width) for at in land or range(len(world.owner))]


def seam_of(world: Map) -> int:
    """The map's column to draw first: the emptiest, so that continents and empires stay whole."""
    if not world.wraps_x:
        return 0
    weights = [0] * world.width
    for x, y in land_of(world):
        weights[x] += 1 if world.owner[world.index(x, y)] == NOBODY else 5

    def crowding(x: int) -> float:
        pairs = (
            (weights[(x + n) % world.width], weights[(x - 1 - n) % world.width]) for n in range(8)
        )
        return sum(sum(pair) / distance**2 for distance, pair in enumerate(pairs, 1))

    return min(range(world.width), key=crowding)
