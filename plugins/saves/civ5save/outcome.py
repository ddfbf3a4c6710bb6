"""The game block (winner and scores), the mods' votes, and the result that they add up to."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from civ5save.cursor import MAJOR_SLOTS, SLOTS, Cursor, Misfit, expect, key_hash
from civ5save.model import Player, Result, Rules, Victory, Vote, VoteKind, VoteStatus

# By the game's index. Only the league mods have the last one.
VICTORIES = (
    *(Victory.TIME, Victory.SCIENCE, Victory.DOMINATION, Victory.CULTURE, Victory.DIPLOMACY),
    Victory.SCRAP,
)
SETTLER = key_hash("UNIT_SETTLER")
MAX_TIMER_BYTES = 64
TURN_COUNTERS = 5
MAX_VOTES = 2000
VOTE_SIZE = 99


@dataclass(frozen=True, slots=True)
class GameBlock:
    version: int
    timer_bytes: int  # what a mod inserted; 0 without one
    start_turn: int
    winning_turn: int
    winning_team: int
    victory: int
    scores: tuple[int, ...]


def read_game_block(body: bytes, turn: int) -> GameBlock:
    for timer_bytes in range(MAX_TIMER_BYTES + 1):
        with suppress(Misfit):
            return _game_block(Cursor(body), timer_bytes, turn)
    raise Misfit


def _game_block(cursor: Cursor, timer_bytes: int, turn: int) -> GameBlock:
    version, _, *counters = cursor.ints(30)
    cursor.skip(timer_bytes)
    expect(max(cursor.take(10)) <= 1)
    for _ in range(cursor.count(1000)):  # adviser tips
        expect(cursor.text().isprintable())
    team, victory, state = cursor.ints(12)[4:7]
    expect(-1 <= team < SLOTS and 0 <= state <= 2)
    cursor.text()  # script data
    _, _, ranks, scores, *_ = (cursor.ints(SLOTS) for _ in range(7))
    ranked = sorted(ranks[:-1])  # the barbarians have no rank
    expect(ranked == list(range(SLOTS - 1)) or not any(ranked))
    expect(cursor.count() and cursor.u32() == SETTLER)
    start_turn, won = _turns(counters[: TURN_COUNTERS + timer_bytes // 4], turn)
    return GameBlock(version, timer_bytes, start_turn, won, team, victory, scores)


def _turns(counters: Sequence[int], turn: int) -> tuple[int, int]:
    """The starting and winning turns. Newer Lekmod puts one of its own numbers before them."""

    def fit(shift: int) -> tuple[bool, bool]:
        elapsed, start, _won, start_year, last_turn = counters[shift : shift + TURN_COUNTERS]
        # The sum alone is not enough: a zero before the elapsed turns adds up just as well.
        return start_year < 0 < last_turn, elapsed + start == turn

    shift = max(range(len(counters) - TURN_COUNTERS + 1), key=fit)
    start, won = counters[shift + 1 : shift + 3]
    return start, start + won


def find_votes(body: bytes, end: int) -> tuple[Vote, ...]:
    """Reads the list that ends at `end`. Nothing marks its start, so each length is tried."""
    # An empty list comes last: the end of a record can look like one.
    for count in (*range(1, min(MAX_VOTES, (end - 8) // VOTE_SIZE) + 1), 0):
        cursor = Cursor(body, end - count * VOTE_SIZE - 8)
        version, stated = cursor.ints(2)
        if stated == count and (version == 0 or 1000 <= version < 2000):
            with suppress(Misfit):
                return tuple(_vote(cursor, number) for number in range(count))
    raise Misfit


def _vote(cursor: Cursor, number: int) -> Vote:
    index, marker, turn, _turns_left, kind, status, proposer, subject = cursor.ints(8)
    expect(index == number and marker == -1 and kind in VoteKind and status in VoteStatus)
    flags = cursor.take(1 + 3 * MAJOR_SLOTS)
    eligible, voted, agreed = flags[1::3], flags[2::3], flags[3::3]
    slots = range(MAJOR_SLOTS)
    return Vote(
        turn,
        VoteKind(kind),
        VoteStatus(status),
        proposer,
        subject if subject in slots else None,
        eligible=tuple(slot for slot in slots if eligible[slot]),
        yes=tuple(slot for slot in slots if voted[slot] and agreed[slot]),
        no=tuple(slot for slot in slots if voted[slot] and not agreed[slot]),
    )


def decide(
    game: GameBlock, votes: Sequence[Vote], players: Sequence[Player], rules: Rules
) -> Result | None:
    if game.victory < 0:
        return None
    passed = [vote for vote in votes if vote.status == VoteStatus.PASSED]
    # Past the five standard kinds, the index means something only in a league mod.
    known = VICTORIES[:-1] if rules in (Rules.VANILLA, Rules.OTHER) and not passed else VICTORIES
    expect(game.victory < len(known))
    victory = known[game.victory]
    if victory == Victory.SCRAP:  # stored as won by whoever saved
        return Result(victory, (), game.winning_turn)
    if game.winning_team < 0:
        return None
    if victory == Victory.DIPLOMACY and any(map(_concedes, passed)):
        victory = Victory.CONCEDE
    slots = tuple(player.slot for player in players if player.team == game.winning_team)
    return Result(victory, slots, game.winning_turn)


def _concedes(vote: Vote) -> bool:
    # The Patch treats a scrap that names a player as a concession to them.
    names_player = vote.kind == VoteKind.SCRAP and vote.subject is not None
    return vote.kind == VoteKind.CONCEDE or names_player
