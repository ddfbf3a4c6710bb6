"""What one game adds to one player's career."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from civbot_career.models import Empire, SavedGame
from civbot_career.settings import Settings
from civbot_game import Rules, Status, Victory

# A result is often reported the next day, and the night between is not time in the game.
LONGEST_GAME = timedelta(hours=12)


@dataclass(frozen=True)
class Stay:
    is_own: bool
    from_turn: int | None
    quit: bool


@dataclass
class Played:
    """A closed or cancelled game, seen from the seat that the player had in it."""

    number: int
    status: Status
    rules: Rules
    victory: Victory | None
    rated: bool
    voided: bool
    turns: int | None
    started_at: datetime | None
    ended_at: datetime | None
    nation: str | None
    stays: list[Stay]  # the starter first
    save: SavedGame | None = None
    empire: Empire | None = None
    seat_id: int = 0

    @property
    def stands(self) -> bool:
        return self.status is Status.CLOSED and not self.voided

    @property
    def is_quit(self) -> bool:
        return any(stay.quit for stay in self.stays if stay.is_own)

    @property
    def earns(self) -> bool:
        return self.stands and self.rated and self.victory is not Victory.SCRAP and not self.is_quit


@dataclass(frozen=True)
class Credit:
    game: Played
    turns: int
    production: int
    time: timedelta


def credit(game: Played, rates: Settings) -> Credit:
    length = _length(game, rates)
    fell_at = game.empire.eliminated_turn if game.empire else None
    end = length if fell_at is None else min(length, fell_at)
    starts = _starts(game.stays, end)
    own = [index for index, stay in enumerate(game.stays) if stay.is_own]
    turns = sum(starts[index + 1] - starts[index] for index in own)
    share = turns / length if length else len(own) / len(game.stays)
    counted = min(turns, round(share * rates.most_turns))
    return Credit(game, counted, _production(game, starts), _duration(game) * share)


def _length(game: Played, rates: Settings) -> int:
    if game.save and game.save.is_final:
        return game.save.turn
    if game.turns is not None:
        return game.turns
    # A save from the middle of a game must not make it count for less than no save would.
    return max(game.save.turn if game.save else 0, rates.unknown_turns if game.stands else 0)


def _starts(stays: Sequence[Stay], end: int) -> list[int]:
    """The turn at which each stay began, and then `end`. Unknown ones are spread evenly."""
    known = {0: 0}
    for index, stay in enumerate(stays):
        if index and stay.from_turn is not None:
            known[index] = min(end, max(stay.from_turn, *known.values()))
    known[len(stays)] = end
    starts = [
        first + (last - first) * step // (after - before)
        for (before, first), (after, last) in pairwise(known.items())
        for step in range(after - before)
    ]
    return [*starts, end]


def _production(game: Played, starts: Sequence[int]) -> int:
    if game.empire is None or not game.stands:
        return 0
    if len(game.stays) == 1:
        return game.empire.production
    handovers = starts[1:-1]
    return sum(
        amount
        for turn, amount in game.empire.by_turn
        if game.stays[sum(turn >= handover for handover in handovers)].is_own
    )


def _duration(game: Played) -> timedelta:
    if game.started_at is None or game.ended_at is None:
        return timedelta()
    return max(timedelta(), min(game.ended_at - game.started_at, LONGEST_GAME))
