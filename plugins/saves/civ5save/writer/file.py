"""A whole file: header, slot table and pre-game block, then the packed body."""

from collections.abc import Callable, Iterable, Mapping

from civ5save.container import pack_body
from civ5save.cursor import MAJOR_SLOTS, SLOTS
from civ5save.header import BNW_DLC, FORMAT, GAME_TYPES, SLOT_TABLE_VERSION, Slot, Status
from civ5save.model import Player, Save, Section
from civ5save.outcome import VICTORIES
from civ5save.pregame import VERSION
from civ5save.roster import ASSIGNED, MINOR
from civ5save.world import BARBARIANS
from civ5save.writer.body import Chat, body
from civ5save.writer.encode import bool_list, counted, guid, info, int_list, ints, text, texts
from civ5save.writer.layouts import LAYOUTS, Layout

# As in real files, an unused slot still names a nation.
UNUSED = Slot("", Status.OBSERVER, 0, MAJOR_SLOTS - 1, 8, "CIVILIZATION_ROME", "LEADER_AUGUSTUS")


def write(
    save: Save, *, layout: Layout | None = None, chat: Iterable[Chat] = (), private: str = ""
) -> bytes:
    """A file that reads back as `save`, in the layout of its rules unless another is given.

    `private` goes into every password, e-mail, alias and path field. The sections named in
    `save.unread` are written so that they cannot be read.
    """
    layout = layout or LAYOUTS[save.rules]
    slots = _slots(save)
    script = f"Users\\{private}\\Maps\\{save.settings.map_script}.lua"
    plain = _header(save, layout, slots, script) + _pregame(save, slots, script, private)
    return plain + pack_body(body(save, layout, chat), level=1)


def _slots(save: Save) -> list[Slot]:
    slots = [UNUSED] * MAJOR_SLOTS
    slots += (Slot("", Status.CLOSED, 0, team, 8, MINOR, "") for team in range(MAJOR_SLOTS, SLOTS))
    slots[BARBARIANS] = Slot("", Status.AI, 0, BARBARIANS, 8, "CIVILIZATION_BARBARIAN", "")
    for minor in save.city_states:
        status = Status.AI if minor.alive else Status.CLOSED
        slots[minor.slot] = Slot("", status, ASSIGNED, minor.slot, 8, MINOR, "")
    for player in save.players:
        slots[player.slot] = _slot(player)
    return slots


def _slot(player: Player) -> Slot:
    playing = Status.HUMAN if player.human and not player.left else Status.AI
    return Slot(
        f"{player.nickname}@{player.steam_id}" if player.steam_id else player.nickname,
        playing if player.alive else Status.CLOSED,
        ASSIGNED,
        player.team,
        player.handicap,
        player.nation,
        player.leader,
    )


def _header(save: Save, layout: Layout, slots: list[Slot], script: str) -> bytes:
    settings = save.settings
    return b"".join(
        [
            b"CIV5" + ints(FORMAT) + text(settings.version, "403694") + ints(save.turn),
            bytes([GAME_TYPES.index(save.game_type)]),
            text(slots[0].nation, "HANDICAP_PRINCE", settings.start_era, settings.era),
            text(settings.speed, settings.world_size, script),
            counted(guid(BNW_DLC) + ints(1) + text(name) for name in settings.dlc),
            counted(text("id") + ints(1) + text(name) for name in settings.mods),
            text("", "", "PLAYERCOLOR_WHITE") + guid(layout.core) + text("1.0.0") + bytes(20),
            ints(SLOT_TABLE_VERSION, 0, 0) + text(script) + int_list(range(SLOTS)),
            texts(slot.nickname for slot in slots),
            int_list([slot.status for slot in slots]),
            int_list([slot.claim for slot in slots]),
            int_list([slot.team for slot in slots]),
            int_list([slot.handicap for slot in slots]),
            texts(slot.nation for slot in slots),
            texts(slot.leader for slot in slots),
        ]
    )


def _pregame(save: Save, slots: list[Slot], script: str, private: str) -> bytes:
    def by_slot[T](
        encode: Callable[[list[T]], bytes], values: Mapping[int, T], default: T
    ) -> bytes:
        return encode([values.get(slot, default) for slot in range(SLOTS)])

    def options(values: Mapping[str, int]) -> bytes:
        return counted(text(key) + ints(value) for key, value in values.items())

    settings = save.settings
    secret, secrets = text(private), texts([private] * SLOTS)
    blanks, zeros, switches = texts([""] * SLOTS), int_list([0] * SLOTS), bool_list([False] * SLOTS)
    version = VERSION + (Section.SETTINGS in save.unread)
    return b"".join(
        [
            ints(version, 0) + secret + ints(0) + secret + zeros,
            bytes(17) + info("CALENDAR_DEFAULT") + blanks + blanks + secrets + blanks,
            ints(0) + info("CLIMATE_TEMPERATE") + bytes(44) + ints(0) + secrets,
            ints(0) + blanks + switches + ints(-1) + text(settings.name),
            ints(0) + b"\1" + ints(save.turn) + bytes([GAME_TYPES.index(save.game_type)]),
            ints(0, 0) + zeros,
            by_slot(int_list, {player.slot: player.handicap for player in save.people}, -1),
            bytes(2) + blanks + secret + secret,
            bytes(1) + settings.map_seed.to_bytes(4, "little") + bytes(2) + text(script),
            ints(0, settings.turn_limit, settings.city_states),
            by_slot(texts, {minor.slot: minor.key for minor in save.city_states}, ""),
            switches + bytes(1) + switches + zeros + texts(slot.nickname for slot in slots),
            ints(len(VICTORIES), settings.turn_timer) + switches,
            by_slot(texts, {player.slot: player.color for player in save.players}, ""),
            bytes(10) + switches + ints(0) + info("SEALEVEL_MEDIUM") + bytes(5),
            zeros + zeros + secret + ints(0, 0) + zeros + bytes(1),
            info("TURNTIMER_FAST") + bytes(21),
            bool_list([victory in settings.victories for victory in VICTORIES]) + switches,
            ints(2) + info(settings.world_size) + bytes(80),
            options(settings.options) + options(settings.map_options),
            text("403694 FINAL_RELEASE") + switches + switches + secrets,
        ]
    )
