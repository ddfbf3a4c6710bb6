"""Which DLC each nation comes with. Brave New World is needed to play at all."""

from collections.abc import Collection

from civbot import Translator

_ = Translator(__name__)

PACKS = {
    "gods": _("Gods & Kings"),
    "babylon": _("Babylon"),
    "denmark": _("Denmark"),
    "korea": _("Korea"),
    "mongolia": _("Mongolia"),
    "polynesia": _("Polynesia"),
    "spain": _("Spain and Inca"),
}
# Any one of a nation's packs gives it. Ethiopia came with Gods & Kings, but Brave New World has it.
_GODS = ("AUSTRIA", "BYZANTIUM", "CARTHAGE", "CELTS", "HUNS", "MAYA", "NETHERLANDS", "SWEDEN")
_SOLD_IN = {key: {"gods"} for key in _GODS} | {
    "BABYLON": {"babylon"},
    "DENMARK": {"denmark"},
    "INCA": {"spain"},
    "KOREA": {"korea"},
    "MONGOL": {"mongolia"},
    "POLYNESIA": {"polynesia"},
    "SPAIN": {"spain", "gods"},
}


def nations_needing(lacked: Collection[str]) -> frozenset[str]:
    """The keys of the nations that someone without these packs cannot play."""
    return frozenset(f"CIVILIZATION_{k}" for k, packs in _SOLD_IN.items() if packs <= set(lacked))
