"""Reads each section on its own, and puts together what came of it."""

from collections.abc import Callable, Iterable

from civ5save import fingerprints, roster
from civ5save.anchors import find_anchors
from civ5save.container import unpack
from civ5save.cursor import Misfit
from civ5save.errors import Reason, SaveError
from civ5save.header import Header
from civ5save.log import read_log
from civ5save.model import Player, Rules, Save, Section
from civ5save.outcome import GameBlock, decide, find_votes, read_game_block
from civ5save.plots import find_database, find_map, read_map
from civ5save.records import MAX_POINTS, read_records, read_series

PATCH_VERSION = 1002
PATCH_SERIES = "CONQUEREDCITIES"


def read(data: bytes) -> Save:
    """Reads a whole Brave New World save, or raises `SaveError`.

    A section that cannot be read is left empty and named in `Save.unread`.
    """
    file = unpack(bytes(data))
    header, pregame, body = file.header, file.pregame, file.body
    unread = set() if pregame else {Section.SETTINGS}

    def attempt[T, *Args](section: Section, step: Callable[[*Args], T], *args: *Args) -> T | None:
        try:
            return step(*args)
        except Misfit:
            unread.add(section)
            return None

    game = attempt(Section.RESULT, read_game_block, body, header.turn)
    log = attempt(Section.EVENTS, read_log, body, header.turn, header.core != Rules.VANILLA)
    place = attempt(Section.MAP, find_map, body)
    anchors = attempt(Section.PLAYERS, find_anchors, body, place.plots_at if place else 0)
    if not (game or log or place or anchors) and header.core != Rules.OTHER:
        raise SaveError(Reason.DAMAGED)

    events = log.events if log else ()
    world = attempt(Section.MAP, read_map, body, place, events, header.turn) if place else None
    records = attempt(Section.PLAYERS, read_records, body, anchors) if anchors else None
    records = records or roster.guess_records(header.slots, game)

    start_turn = game.start_turn if game else 0
    turns = range(start_turn, header.turn + 1)
    players = []
    majors = roster.major_slots(header.slots, records)
    for slot in majors:
        series = None
        if anchors:
            record, share = (anchors[slot], anchors[slot + 1]), MAX_POINTS // len(majors)
            series = attempt(Section.SERIES, read_series, body, record, turns, share)
        players.append(roster.player(slot, header, pregame, game, records[slot], series or {}))
    if not anchors:
        unread.add(Section.SERIES)

    rules = _rules(header, game, players)
    votes_end = place.database_at if place else find_database(body)
    votes = attempt(Section.VOTES, find_votes, body, votes_end)
    if rules in (Rules.VANILLA, Rules.OTHER):  # not expected to have any
        unread.discard(Section.VOTES)
    result = attempt(Section.RESULT, decide, game, votes or (), players, rules) if game else None

    return Save(
        turn=header.turn,
        players=tuple(players),
        game_type=header.game_type,
        rules=rules,
        identity=place.identity if place else None,
        fingerprint=fingerprints.of_file(header, pregame),
        start_turn=start_turn,
        settings=pregame.settings if pregame else header.settings,
        result=result,
        city_states=roster.city_states(header.slots, pregame, records),
        events=events,
        votes=votes or (),
        map=world,
        unread=tuple(section for section in Section if section in unread),
    )


def _rules(header: Header, game: GameBlock | None, players: Iterable[Player]) -> Rules:
    if header.core == Rules.PATCH:
        newer = game is not None and game.version >= PATCH_VERSION
        patch = newer or any(PATCH_SERIES in player.series for player in players)
        return Rules.PATCH if patch else Rules.KEK
    # Some mods keep the game's own id.
    altered = game is not None and (game.version != 1 or game.timer_bytes > 0)
    if header.core == Rules.VANILLA and (altered or header.settings.mods):
        return Rules.OTHER
    return header.core
