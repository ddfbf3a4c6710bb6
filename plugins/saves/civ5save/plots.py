"""The map: a header that holds its GUID, then one record a plot."""

import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from operator import ne

from civ5save import history
from civ5save.cursor import SLOTS, Cursor, Misfit, expect, key_hash
from civ5save.world import NOBODY, City, Event, Map, Relief, Terrain

DATABASE = b"SQLite format 3\0"
# Without a database: its size of 0, then the map's version, width, height and wrap flags.
NO_DATABASE = re.compile(rb"\0{4}(?=\x01\0\0\0(?:[^\0]\0\0\0){2}.{20}[\0\x01]{2})", re.DOTALL)
NO_DATABASE_WITHIN = 4 * 1024 * 1024
MAX_CANDIDATES = 200
MAX_PLOTS = 256 * 256

MARKER = struct.Struct("<ihh")  # a record's version, x and y
SHORTEST_PLOT = 1400
LONGEST_PLOT = 64 * 1024
HEAD = 112  # all that is read lies this near a record's start
MAX_EXTRA_FLAGS = 16
# Offsets in a record. Those from OWNER on come after the flags that a mod adds.
RIVERS, OWNER, RELIEF, TERRAIN, FEATURE, RESOURCE, CITY_OWNER = 45, 55, 56, 57, 58, 62, 84
AFTER_LAST_UNIT = 33  # from the last unit reference of a record to the next record

FEATURES = """ICE JUNGLE MARSH OASIS FLOOD_PLAINS FOREST FALLOUT ATOLL CRATER FUJI MESA REEF VOLCANO
    GIBRALTAR GEYSER FOUNTAIN_YOUTH POTOSI EL_DORADO SRI_PADA MT_SINAI MT_KAILASH ULURU
    LAKE_VICTORIA KILIMANJARO SOLOMONS_MINES"""
RESOURCES = """IRON HORSE COAL OIL ALUMINUM URANIUM WHEAT COW SHEEP DEER BANANA FISH STONE BISON
    WHALE PEARLS GOLD SILVER GEMS MARBLE IVORY FUR DYE SPICES SILK SUGAR COTTON WINE INCENSE
    JEWELRY PORCELAIN COPPER SALT CRAB TRUFFLES CITRUS COCOA NUTMEG CLOVES PEPPER ARTIFACTS
    HIDDEN_ARTIFACTS"""
KEYS: dict[int, str | None] = {0: None} | {
    key_hash(prefix + name): prefix + name
    for prefix, names in (("FEATURE_", FEATURES), ("RESOURCE_", RESOURCES))
    for name in names.split()
}


@dataclass(frozen=True, slots=True)
class MapHeader:
    database_at: int  # of its size field, where the votes end
    width: int
    height: int
    land: int
    wraps: tuple[bool, bool]
    identity: str
    plots_at: int


def find_map(body: bytes) -> MapHeader:
    for database_at in _candidates(body):
        with suppress(Misfit):
            return _map_header(Cursor(body, database_at))
    raise Misfit


def find_database(body: bytes, start: int = 0) -> int:
    """Where the size field of the embedded database is; negative if there is none."""
    return body.find(DATABASE, start) - 4


def _candidates(body: bytes) -> Iterator[int]:
    at = 0
    for _ in range(MAX_CANDIDATES):  # a line of chat can spell the signature too
        at = find_database(body, at)
        if at < 0:
            break
        yield at
        at += len(DATABASE)
    for match in islice(NO_DATABASE.finditer(body, 0, NO_DATABASE_WITHIN), MAX_CANDIDATES):
        yield match.start()


def _map_header(cursor: Cursor) -> MapHeader:
    database_at = cursor.at
    cursor.skip(cursor.count(len(cursor.data)))
    _version, width, height, land, *_ = cursor.ints(8)
    expect(0 < width < 2**15 and 0 < height < 2**15 and 0 <= land <= width * height <= MAX_PLOTS)
    wraps_x, wraps_y = cursor.take(2)
    expect(wraps_x <= 1 and wraps_y <= 1)
    identity = cursor.guid()
    cursor.skip_table(4)
    cursor.skip_table(4)
    plots_at = cursor.at
    version, x, y = MARKER.unpack(cursor.take(MARKER.size))
    expect(version > 0 and x == y == 0)
    wraps = (bool(wraps_x), bool(wraps_y))
    return MapHeader(database_at, width, height, land, wraps, identity, plots_at)


def read_map(body: bytes, header: MapHeader, events: Sequence[Event], turn: int) -> Map:
    # The records' heads, side by side: a field of all plots is then one strided slice.
    heads = b"".join([body[at : at + HEAD] for at in _plot_starts(body, header)])
    expect(len(heads) == HEAD * header.width * header.height)
    extra = _extra_flags(heads, header.land)

    def column(offset: int, code: str) -> list[int]:
        field = struct.Struct(f"<{offset}x{code}{HEAD - offset - struct.calcsize(code)}x")
        return [value for (value,) in field.iter_unpack(heads)]

    def keys(offset: int) -> tuple[str | None, ...]:
        hashes = column(offset, "I")
        names = {value: KEYS.get(value, f"{value:08X}") for value in set(hashes)}
        return tuple(map(names.__getitem__, hashes))

    owner, city_owner = column(OWNER + extra, "b"), column(CITY_OWNER + extra, "i")
    expect(min(owner) >= NOBODY and max(owner) < SLOTS)
    founded = history.foundings(events, turn)
    cities = []
    for index, holder in enumerate(city_owner):
        if 0 <= holder < SLOTS:
            y, x = divmod(index, header.width)
            cities.append(replace(founded.get((x, y), City(x, y, holder)), owner=holder))
    edges = zip(*(heads[RIVERS + edge :: HEAD] for edge in range(3)), strict=True)
    return Map(
        header.width,
        header.height,
        owner=tuple(owner),
        terrain=heads[TERRAIN + extra :: HEAD],
        relief=heads[RELIEF + extra :: HEAD],
        rivers=bytes([a & 1 | (b & 1) << 1 | (c & 1) << 2 for a, b, c in edges]),
        feature=keys(FEATURE + extra),
        resource=keys(RESOURCE + extra),
        cities=tuple(cities),
        wraps_x=header.wraps[0],
        wraps_y=header.wraps[1],
    )


def _plot_starts(body: bytes, header: MapHeader) -> Iterator[int]:
    """Records vary in length, so each is found by the coordinates that it starts with."""
    at = header.plots_at
    version = Cursor(body, at).i32()
    yield at
    for index in range(1, header.width * header.height):
        marker = MARKER.pack(version, index % header.width, index // header.width)
        at = body.find(marker, at + SHORTEST_PLOT, at + LONGEST_PLOT)
        if at < 0:
            raise Misfit
        # A unit reference (owner 7, id) just before the record can spell the same bytes.
        later = body.find(marker, at + AFTER_LAST_UNIT, at + CITY_OWNER)
        if later > 0 and (later - at - AFTER_LAST_UNIT) % 8 == 0:
            at = later
        yield at


def _extra_flags(heads: bytes, land: int) -> int:
    """How many bytes a mod added: the shift at which relief, terrain and land count agree."""
    plots = len(heads) // HEAD
    is_water = bytes(value == Relief.WATER for value in range(256))
    is_sea = bytes(value in (Terrain.COAST, Terrain.OCEAN) for value in range(256))
    errors = {}
    for extra in range(MAX_EXTRA_FLAGS + 1):
        relief, terrain = heads[RELIEF + extra :: HEAD], heads[TERRAIN + extra :: HEAD]
        if max(relief) <= Relief.WATER and any(relief):
            water = relief.translate(is_water)
            mismatched = sum(map(ne, water, terrain.translate(is_sea)))
            errors[extra] = mismatched + abs(water.count(0) - land)
            if not errors[extra]:
                break
    # A map script may leave a few plots inconsistent.
    expect(errors and min(errors.values()) <= plots // 50)
    return min(errors, key=errors.__getitem__)
