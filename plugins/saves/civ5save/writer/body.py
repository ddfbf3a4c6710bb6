"""The part of a file that is compressed: game block, log, votes, map and player records."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from civ5save import plots, records
from civ5save.cursor import MAJOR_SLOTS, SLOTS
from civ5save.log import CHAT, NO_PLOT, PLOT
from civ5save.model import Player, Save, Section, Series, Victory, Vote, VoteStatus
from civ5save.outcome import VICTORIES
from civ5save.world import BARBARIANS, NOBODY, Event, Map, Relief, Terrain
from civ5save.writer.encode import counted, guid, hashed, int_list, ints, table, text, texts
from civ5save.writer.layouts import Layout

NO_IDENTITY = "00000000-0000-0000-0000-000000000000"
START_YEAR, LAST_TURN = -4000, 330
PLOT_VERSION = 7
PLOT_TAIL = 1433
ISLET = Map(
    2,
    1,
    owner=(NOBODY, NOBODY),
    terrain=bytes([Terrain.GRASS, Terrain.COAST]),
    relief=bytes([Relief.FLAT, Relief.WATER]),
    rivers=bytes(2),
    feature=(None, None),
    resource=(None, None),
)


@dataclass(frozen=True, slots=True)
class Chat:
    turn: int
    sender: int
    text: str


def body(save: Save, layout: Layout, chat: Iterable[Chat]) -> bytes:
    database = b"SQLite format 3\0".ljust(1024, b"\0") if layout.database else b""
    return b"".join(
        [
            _game_block(save, layout),
            _log(save, layout, chat),
            bytes(64),  # deals, religions and the like
            _votes(save, layout),
            ints(len(database)) + database,
            *_map(save, layout),
            *_records(save, layout),
        ]
    )


def _game_block(save: Save, layout: Layout) -> bytes:
    team, victory, won = _winner(save)
    scores = {player.slot: player.score for player in save.players}
    ranked = sorted(range(BARBARIANS), key=lambda slot: -scores.get(slot, 0))
    standings = ints(*ranked, 0, *map(ranked.index, range(BARBARIANS)), 0)
    standings += ints(*(scores.get(slot, 0) for slot in range(SLOTS)))
    first_unit = "UNIT_UNKNOWN" if Section.RESULT in save.unread else "UNIT_SETTLER"
    return b"".join(
        [
            ints(layout.game_version, 0, *layout.numbers_before_turns),
            ints(save.turn - save.start_turn, save.start_turn, won, START_YEAR, LAST_TURN),
            bytes(4 * 23) + b"\x42" * layout.timer_bytes + bytes(10) + texts([]),
            ints(3, -1, -1, -1, team, victory, save.result is not None, *[0] * 5) + text(""),
            bytes(4 * SLOTS) + standings * 2,
            table(first_unit, 4) * (8 + layout.extra_tables),
            bytes(4 * 3 * 63) + table("SPECIALUNIT_PEOPLE", 1) + table("VICTORY_TIME", 20),
            texts([]) * 2 + bytes(24) * 2,
            (ints(1, 123_456, 789, 123_456) + bytes(1)) * 2,
        ]
    )


def _winner(save: Save) -> tuple[int, int, int]:
    """The team, victory and turn, stored with the mods' oddities."""
    result = save.result
    if result is None:
        return -1, -1, 0
    victory = result.victory
    if victory == Victory.CONCEDE:
        if not any(vote.status == VoteStatus.PASSED for vote in save.votes):
            raise ValueError("A concession is stored as a passed vote, and the save has none.")
        victory = Victory.DIPLOMACY
    winners = [player for player in save.players if player.slot in result.slots]
    team = (winners or save.players)[0].team  # a scrap names whoever saved
    return team, VICTORIES.index(victory), result.turn - save.start_turn


def _log(save: Save, layout: Layout, chat: Iterable[Chat]) -> bytes:
    events = [*save.events, *(Event(line.turn, CHAT, line.sender, (), line.text) for line in chat)]
    if Section.EVENTS in save.unread:
        events.append(Event(save.turn + 1, 0, NOBODY))
    log = ints(layout.log_version) + counted(
        ints(event.turn, event.type)
        + counted(PLOT.pack(*plot) for plot in event.plots or [NO_PLOT])
        + b"\xcd" * layout.event_bytes
        + ints(event.player)
        + text(event.text)
        for event in sorted(events, key=lambda event: event.turn)
    )
    if layout.action_log:
        log += ints(1000) + counted([ints(91, 0, 0, 60_000) + int_list([1]) + text("")])
    return log


def _votes(save: Save, layout: Layout) -> bytes:
    if layout.votes_version is None:
        if save.votes:
            raise ValueError("Only a mod's layout can hold votes.")
        return b""
    block = ints(layout.votes_version) + counted(map(_vote, range(len(save.votes)), save.votes))
    return block + ints(-1) if Section.VOTES in save.unread else block


def _vote(number: int, vote: Vote) -> bytes:
    subject = NOBODY if vote.subject is None else vote.subject
    return (
        ints(number, -1, vote.turn, 0, vote.kind, vote.status, vote.proposer, subject)
        + bytes([vote.status != VoteStatus.OPEN])
        + b"".join(
            bytes([slot in vote.eligible, slot in vote.yes + vote.no, slot in vote.yes])
            for slot in range(MAJOR_SLOTS)
        )
    )


def _map(save: Save, layout: Layout) -> Iterator[bytes]:
    world = save.map or ISLET
    size = world.width * world.height
    land, owned = size - world.relief.count(Relief.WATER), size - world.owner.count(NOBODY)
    yield ints(1, world.width, world.height, land, owned, 0, 90, -90)
    yield bytes([world.wraps_x, world.wraps_y]) + guid(save.identity or NO_IDENTITY)
    yield table("RESOURCE_IRON", 4) * 2

    cities = {world.index(city.x, city.y): city.owner for city in world.cities}
    key, flags = cache(hashed), bytes(layout.plot_flags)
    tail = bytes(36 + 2 * layout.yields + PLOT_TAIL)
    for index in range(1 if Section.MAP in save.unread else size):
        y, x = divmod(index, world.width)
        rivers = world.rivers[index]
        yield plots.MARKER.pack(PLOT_VERSION, x, y).ljust(plots.RIVERS, b"\0")
        yield bytes([rivers & 1, rivers >> 1 & 1, rivers >> 2]) + bytes(7) + flags
        yield bytes([world.owner[index] % 256, world.relief[index], world.terrain[index]])
        yield key(world.feature[index]) + key(world.resource[index]) + bytes(4) + b"\xff" * 14
        yield ints(cities.get(index, NOBODY)) + tail


def _records(save: Save, layout: Layout) -> Iterator[bytes]:
    players = {player.slot: player for player in save.players}
    alive = {one.slot: one.alive for one in save.players} | {BARBARIANS: True}
    alive |= {minor.slot: minor.alive for minor in save.city_states}
    inserted = b"".join(map(int_list, layout.lists_before_slot))
    lengths = [layout.yields] * layout.yield_lists
    if layout.other_list:
        lengths.insert(*layout.other_list)
    anchor = b"".join(int_list([0] * length) for length in (*lengths, SLOTS))
    for slot in range(SLOTS):
        player = players.get(slot)
        taker = player.capital_lost_to if player else None
        ever_alive = 2 if Section.PLAYERS in save.unread else slot in alive
        lost = (False, NOBODY) if taker is None else (True, taker)
        yield bytes(64) + records.FLAGS.pack(alive.get(slot, False), ever_alive, False, *lost)
        yield inserted + ints(slot, 0) + anchor
        series = _series(player, save.turn) if player else {"SCORE": Series.of([(save.turn, 0)])}
        yield texts(records.SERIES_PREFIX + name for name in series)
        if Section.SERIES not in save.unread:
            yield counted(ints(len(points)) + points.packed for points in series.values())


def _series(player: Player, turn: int) -> Mapping[str, Series]:
    """The file has no field for the turn of elimination: it shows only in the score graph."""
    if player.series or player.eliminated_turn is None:
        return player.series
    return {"SCORE": Series.of((dead, 0) for dead in range(player.eliminated_turn, turn + 1))}
