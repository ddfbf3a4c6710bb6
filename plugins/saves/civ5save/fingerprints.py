"""Tells games apart. The map's GUID cannot: a network game gets a new one when it resyncs."""

import hashlib
import json
from collections.abc import Mapping

from civ5save.container import read_plain_part
from civ5save.cursor import MAJOR_SLOTS
from civ5save.header import Header, Slot
from civ5save.model import Player, Settings
from civ5save.pregame import Pregame

OBSERVERS_TEAM = MAJOR_SLOTS - 1


def fingerprint(data: bytes) -> str | None:
    """`Save.fingerprint`, without inflating the file.

    Raises `SaveError` unless the part before the compressed body is that of a whole save.
    """
    header, pregame, _body_at = read_plain_part(bytes(data))
    return of_file(header, pregame)


def of_file(header: Header, pregame: Pregame | None) -> str | None:
    return of_game(pregame.settings, dict(enumerate(header.slots))) if pregame else None


def of_game(settings: Settings, slots: Mapping[int, Slot | Player]) -> str | None:
    """Fingerprints are stored, so a change to what is hashed needs a migration."""
    if not settings.map_seed:
        return None
    # An unused slot names a random nation. Its team gives it away, and unlike a slot's status
    # that stays the same when people die, leave or come to watch.
    nations = [
        (number, slot.nation)
        for number, slot in sorted(slots.items())
        if number < MAJOR_SLOTS and slot.nation and slot.team != OBSERVERS_TEAM
    ]
    # The seed is a clock reading, which two games can share.
    lobby = (settings.world_size, settings.map_script.lower(), settings.speed, settings.start_era)
    return hashlib.sha256(json.dumps([settings.map_seed, lobby, nations]).encode()).hexdigest()
