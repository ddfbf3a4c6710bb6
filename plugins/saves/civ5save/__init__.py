"""Reads Civilization V: Brave New World saves, unmodded or with Lekmod, the Patch or KEK."""

from civ5save.errors import Reason, SaveError
from civ5save.export import as_json
from civ5save.fingerprints import fingerprint
from civ5save.model import (
    STANDARD_SERIES,
    CityState,
    GameType,
    Player,
    Result,
    Rules,
    Save,
    Section,
    Series,
    Settings,
    Victory,
    Vote,
    VoteKind,
    VoteStatus,
)
from civ5save.privacy import holds_credentials, redact
from civ5save.reader import read
from civ5save.renaming import rename
from civ5save.world import BARBARIANS, NOBODY, City, Event, EventType, Map, Relief, River, Terrain

__all__ = [
    "BARBARIANS",
    "NOBODY",
    "STANDARD_SERIES",
    "City",
    "CityState",
    "Event",
    "EventType",
    "GameType",
    "Map",
    "Player",
    "Reason",
    "Relief",
    "Result",
    "River",
    "Rules",
    "Save",
    "SaveError",
    "Section",
    "Series",
    "Settings",
    "Terrain",
    "Victory",
    "Vote",
    "VoteKind",
    "VoteStatus",
    "as_json",
    "fingerprint",
    "holds_credentials",
    "read",
    "redact",
    "rename",
]
