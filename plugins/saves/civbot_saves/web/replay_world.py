"""A save's map and its history, in the form that the page's scripts draw from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from civ5save import NOBODY, EventType, Map, Save
from civbot import Translator
from civbot_saves.seam import seam_of
from civbot_saves.timeline import Moment, MomentKind, Plot

_ = Translator(__name__)

TERRAINS = (
    *(_("Grassland"), _("Plains"), _("Desert"), _("Tundra"), _("Snow")),
    *(_("Coast"), _("Ocean")),
)
RELIEFS = (_("Mountain"), _("Hills"))
# A letter stands for each in the map's `features`; replay/terrain.js knows the same letters.
FEATURES = {
    "FEATURE_FOREST": ("f", _("Forest")),
    "FEATURE_JUNGLE": ("j", _("Jungle")),
    "FEATURE_MARSH": ("m", _("Marsh")),
    "FEATURE_OASIS": ("o", _("Oasis")),
    "FEATURE_FLOOD_PLAINS": ("p", _("Flood plains")),
    "FEATURE_ICE": ("i", _("Ice")),
    "FEATURE_ATOLL": ("a", _("Atoll")),
    "FEATURE_FALLOUT": ("x", _("Fallout")),
}
NATURAL_WONDER = ("w", _("Natural wonder"))


@dataclass(frozen=True)
class Sheet:
    """The map, cut open along a meridian. A tile is a plot's number on the sheet."""

    world: Map
    seam: int

    @classmethod
    def of(cls, world: Map) -> "Sheet":
        return cls(world, seam_of(world))

    def tile(self, plot: Plot | None) -> int | None:
        if plot is None or not self.world.contains(*plot):
            return None
        return self.world.index((plot[0] - self.seam) % self.world.width, plot[1])

    def laid_out[T](self, layer: Sequence[T]) -> list[T]:
        width = self.world.width
        rows = (layer[at : at + width] for at in range(0, len(layer), width))
        return [each for row in rows for each in (*row[self.seam :], *row[: self.seam])]


def world_of(save: Save, sheet: Sheet, moments: Sequence[Moment]) -> dict[str, object]:
    world = sheet.world

    def digits(layer: bytes) -> str:
        return "".join(str(min(value, 9)) for value in sheet.laid_out(layer))

    features = (FEATURES.get(key, NATURAL_WONDER)[0] if key else "." for key in world.feature)
    return {
        "width": world.width,
        "height": world.height,
        "terrain": digits(world.terrain),
        "relief": digits(world.relief),
        "rivers": digits(world.rivers),
        "features": "".join(sheet.laid_out(list(features))),
        "claims": _claims(save, sheet),
        "cities": _cities(save, sheet, moments),
        "names": {
            "terrain": list(map(str, TERRAINS)),
            "relief": list(map(str, RELIEFS)),
            "features": {code: str(name) for code, name in (*FEATURES.values(), NATURAL_WONDER)},
        },
    }


def _claims(save: Save, sheet: Sheet) -> list[list[int]]:
    """Changes of owner in turn order, each as the turn, the new owner and the tiles."""
    by_turn: dict[int, dict[int, int]] = defaultdict(dict)
    for event in save.events:
        if event.type == EventType.PLOTS_CHANGED:
            tiles = (tile for tile in map(sheet.tile, event.plots) if tile is not None)
            by_turn[event.turn] |= dict.fromkeys(tiles, event.player)
    # The log can be wrong within a turn, or unread. The plots themselves are right.
    by_turn[save.turn] = dict(enumerate(sheet.laid_out(sheet.world.owner)))
    owners: dict[int, int] = {}
    claims: dict[tuple[int, int], list[int]] = {}
    for turn in sorted(by_turn):
        for tile, owner in by_turn[turn].items():
            if owners.get(tile, NOBODY) != owner:
                owners[tile] = owner
                claims.setdefault((turn, owner), [turn, owner]).append(tile)
    return list(claims.values())


@dataclass(frozen=True)
class _City:
    tile: int | None
    name: str
    founder: int
    capital: bool
    since: int
    until: int | None = None


def _cities(save: Save, sheet: Sheet, moments: Sequence[Moment]) -> list[dict[str, object]]:
    """Each city with the turns in which it stood. It belongs to whoever owns its tile."""
    standing: dict[Plot | None, _City] = {}
    gone = []
    for moment in moments:
        old = standing.get(moment.plot)
        is_new = moment.kind is MomentKind.FOUNDED
        if old and (is_new or (moment.kind is MomentKind.RAZED and old.since < moment.turn)):
            gone.append(replace(standing.pop(moment.plot), until=moment.turn))
        if is_new:
            tile = sheet.tile(moment.plot)
            standing[moment.plot] = _City(
                tile, moment.name, moment.player, moment.capital, moment.turn
            )
    last = [
        standing.pop(
            (city.x, city.y), _City(sheet.tile((city.x, city.y)), "", city.owner, False, save.turn)
        )
        for city in sheet.world.cities
    ]
    gone += [replace(city, until=save.turn) for city in standing.values()]
    return [vars(city) for city in (*last, *gone) if city.tile is not None]
