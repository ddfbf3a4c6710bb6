"""The start of the plain part: which game this is, and who sits in each slot."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import PureWindowsPath

from civ5save.cursor import SLOTS, Cursor, Misfit, Overrun, Span, expect
from civ5save.errors import Reason, SaveError
from civ5save.model import GameType, Rules, Settings

FORMAT = 8
REPLAY_FORMAT = 1
SLOT_TABLE_VERSION = 3
GAME_TYPES = (GameType.SINGLE, GameType.NETWORK, GameType.HOTSEAT)
MAX_TURN = 100_000

BNW_DLC = "6da07636-4123-4018-b643-6575b4ec336b"
# The id of the rules DLL that wrote the file. KEK is a fork of the Patch and kept its id.
CORES = {
    "83f34ff0-3d60-43e7-aedb-82c79867ee3f": Rules.VANILLA,
    "13c6ca53-50ff-4a66-941b-5d5daa90c684": Rules.LEK,
    "c0cb8757-afe6-459f-8164-32b5e0578a7c": Rules.PATCH,
}
OLD_CORES = {"478f7a6e-9126-4a1c-8ecd-7b971e99a2b1", "c3b2b6b3-439c-480b-8536-1cf39fcfc682"}


class Status(IntEnum):
    OPEN = 0
    AI = 1
    CLOSED = 2
    HUMAN = 3
    OBSERVER = 4


@dataclass(frozen=True, slots=True)
class Slot:
    nickname: str
    status: int
    claim: int
    team: int
    handicap: int
    nation: str
    leader: str


@dataclass(frozen=True, slots=True)
class Header:
    turn: int
    game_type: GameType
    core: Rules
    settings: Settings
    slots: tuple[Slot, ...]
    script_paths: tuple[Span, ...]  # a custom map's path can hold an account name
    nicknames: tuple[Span, ...]  # by slot
    end: int


def read_header(data: bytes) -> Header:
    if not data.startswith(b"CIV5"):
        raise SaveError(Reason.CIV6 if data.startswith(b"CIV6") else Reason.NOT_A_SAVE)
    try:
        return _walk(Cursor(data, 4))
    except Overrun:
        raise SaveError(Reason.CUT_SHORT) from None
    except Misfit:
        raise SaveError(Reason.DAMAGED) from None


def script_file(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _walk(cursor: Cursor) -> Header:
    file_format = cursor.i32()
    if file_format == REPLAY_FORMAT:
        raise SaveError(Reason.REPLAY)
    if REPLAY_FORMAT < file_format < FORMAT:
        raise SaveError(Reason.PRE_BNW)
    expect(file_format == FORMAT)
    version, _build = cursor.text(), cursor.text()
    turn = cursor.count(MAX_TURN)
    game_type = cursor.take(1)[0]
    expect(game_type < len(GAME_TYPES))
    _nation, _handicap, start_era, era, speed, world_size = (cursor.text() for _ in range(6))
    script_at, script, script_end = cursor.at, cursor.text(), cursor.at
    dlc = [(cursor.guid(), cursor.i32(), cursor.text()) for _ in range(cursor.count())]
    mods = [(cursor.text(), cursor.i32(), cursor.text()) for _ in range(cursor.count())]
    for _ in range(3):  # two custom names and a colour
        cursor.text()
    core = cursor.guid()
    if core in OLD_CORES or (core not in CORES and all(guid != BNW_DLC for guid, _, _ in dlc)):
        raise SaveError(Reason.PRE_BNW)
    cursor.text()  # the core's version
    cursor.skip(20)

    expect(cursor.i32() >= SLOT_TABLE_VERSION)
    cursor.skip(8)  # speed and size again
    copy_at, _script, copy_end = cursor.at, cursor.text(), cursor.at
    cursor.int_list()  # database rows, which differ from mod to mod
    nicknames = Cursor(cursor.data, cursor.at).spans()
    slots = _slots(cursor)
    settings = Settings(
        version=version,
        speed=speed,
        world_size=world_size,
        map_script=PureWindowsPath(script_file(script)).stem,
        start_era=start_era,
        era=era,
        dlc=tuple(name for _, _, name in dlc),
        mods=tuple(name for _, _, name in mods),
    )
    paths = ((script_at, script_end), (copy_at, copy_end))
    rules = CORES.get(core, Rules.OTHER)
    return Header(turn, GAME_TYPES[game_type], rules, settings, slots, paths, nicknames, cursor.at)


def _slots(cursor: Cursor) -> tuple[Slot, ...]:
    nicknames = cursor.texts()
    numbers = [cursor.int_list() for _ in range(4)]
    columns = (nicknames, *numbers, cursor.texts(), cursor.texts())
    expect(all(len(column) == SLOTS for column in columns))
    return tuple(map(Slot, *columns))
