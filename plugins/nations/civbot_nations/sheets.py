"""Adds up games, or takes them off again. It knows nothing of the database."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from civbot_game import Rules, nations_of
from civbot_nations.figures import Counts
from civbot_nations.queries import ALL_GAMES


class Played(NamedTuple):
    """A seat."""

    nation: str | None
    won: bool
    chance: float
    hand: list[str]
    players: list[int]  # member ids, from the starter on


class Entry(NamedTuple):
    """All that a game adds to the statistics."""

    season: int
    rules: str
    mode: str
    seats: list[Played]
    bans: list[tuple[str, bool]]  # each nation, and whether a player banned it


@dataclass
class Form:
    played: int = 0
    won: int = 0
    par: float = 0


@dataclass
class Sheet:
    """How the tallies of one kind of game change. A `sign` of -1 takes a game off."""

    nations: defaultdict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    players: defaultdict[tuple[str, int], Form] = field(default_factory=lambda: defaultdict(Form))
    games_with_bans: int = 0
    standing_bans: Counter[str] = field(default_factory=Counter)

    def add(self, entry: Entry, sign: int) -> None:
        self.nations[ALL_GAMES].played += sign
        par = sum(seat.won for seat in entry.seats) / len(entry.seats)
        for seat in entry.seats:
            self._add_seat(seat, par, sign)
        # A game with no player's ban, such as an imported one, says nothing about bans.
        if any(by_player for _key, by_player in entry.bans):
            self.games_with_bans += sign
            for key, by_player in entry.bans:
                if by_player:
                    self.nations[key].banned += sign
                else:
                    self.standing_bans[key] += sign

    def _add_seat(self, seat: Played, par: float, sign: int) -> None:
        for offered in seat.hand:
            self.nations[offered].offered += sign
            self.nations[offered].picked += sign * (offered == seat.nation)
        if not seat.nation:
            return
        counts = self.nations[seat.nation]
        counts.played += sign
        counts.won += sign * seat.won
        counts.expected += sign * seat.chance
        for member_id in set(seat.players):
            form = self.players[seat.nation, member_id]
            form.played += sign
            form.won += sign * (seat.won and member_id == seat.players[-1])
            form.par += sign * par

    def totals(self, rules: str) -> dict[str, Counts]:
        for key in nations_of(Rules(rules)) if self.games_with_bans or self.standing_bans else ():
            self.nations[key].bannable = self.games_with_bans - self.standing_bans[key]
        return self.nations
