"""The rating formula. It knows nothing of the database."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from math import inf
from statistics import fmean
from typing import NamedTuple


@dataclass(frozen=True)
class Constants:
    start: float = 1500
    scale: float = 400
    win_weight: float = 24
    place_weight: float = 24
    newcomer_boost: float = 2
    boost_games: float = 10
    quit_penalty: float = 15


class Entrant(NamedTuple):
    """A seat, as far as ratings care."""

    seat_id: int
    place: int | None
    nation: str | None
    stays: list[tuple[int, bool]]  # the member's id and quit mark, in order of sitting
    starter: int = 0  # an index into `stays`; those before it are no-shows
    side: int | None = None


class Contest(NamedTuple):
    game_id: int
    ended_at: datetime
    entrants: list[Entrant]


@dataclass
class Form:
    """A player's season so far."""

    rating: float
    games: int = 0
    wins: int = 0
    last_played: float = 0  # a Unix time
    nations: dict[str, int] = field(default_factory=dict)
    # An opening table listed them with no count of games, so they need none for a place.
    uncounted: bool = False

    @property
    def has_played(self) -> bool:
        return self.games > 0 or self.uncounted


class SeatTerms(NamedTuple):
    """The arithmetic for one seat, from its starter's rating and number of games.

    In a team game, the rating, the chance and the two terms are its side's.
    """

    seat_id: int
    rating: float
    games: int
    chance: float
    won: bool
    win_term: float
    place_term: float
    factor: float
    total: float


class Change(NamedTuple):
    """What a game did to one player, and all that is needed to take it back exactly."""

    member_id: int
    seat_id: int
    before: float
    amount: float
    won: bool
    quit: bool
    nation: str | None
    played_before: float

    @property
    def after(self) -> float:
        return self.before + self.amount

    @property
    def shown(self) -> int:
        """The change as people read it: the gap between the two ratings that they see."""
        return round(self.after) - round(self.before)


class Forms(dict[int, Form]):
    """Each player's form by member id. A newcomer appears at the starting rating."""

    def __init__(self, constants: Constants) -> None:
        super().__init__()
        self.constants = constants

    def __missing__(self, member_id: int) -> Form:
        form = self[member_id] = Form(self.constants.start)
        return form

    def play(self, contest: Contest) -> tuple[list[SeatTerms], list[Change]]:
        starters = [self[entrant.stays[entrant.starter][0]] for entrant in contest.entrants]
        seats = seat_terms(contest.entrants, starters, self.constants)
        changes, played = [], contest.ended_at.timestamp()
        for entrant, terms in zip(contest.entrants, seats, strict=True):
            seat_id, _place, nation, stays, _starter, _side = entrant
            for member_id, amount, quit in _shares(entrant, terms.total, self.constants):
                form = self[member_id]
                won = terms.won and member_id == stays[-1][0]
                rating, last = form.rating, form.last_played
                changes.append(Change(member_id, seat_id, rating, amount, won, quit, nation, last))
                form.rating, form.last_played = rating + amount, played
                _count(form, won, nation, 1)
        return seats, changes

    def take_back(self, change: Change) -> None:
        """Undoes the player's latest change."""
        form = self[change.member_id]
        form.rating, form.last_played = change.before, change.played_before
        _count(form, change.won, change.nation, -1)


def _count(form: Form, won: bool, nation: str | None, step: int) -> None:
    form.games += step
    form.wins += step * won
    if nation:
        form.nations[nation] = times = form.nations.get(nation, 0) + step
        if not times:
            del form.nations[nation]


def chances(ratings: Sequence[float], scale: float) -> list[float]:
    best = max(ratings)  # subtracted, with a floor, so that no power overflows or vanishes
    strengths = [10 ** max((rating - best) / scale, -100) for rating in ratings]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def _result_terms(
    places: Sequence[float], ratings: Sequence[float], constants: Constants
) -> list[tuple[float, float, float]]:
    """The chance, the win term and the place term of each player, or of each side."""
    odds = chances(ratings, constants.scale)
    losers = [(place, chance) for place, chance in zip(places, odds, strict=True) if place > 1]
    are_ranked = len({place for place, _chance in losers}) > 1
    terms = []
    for place, chance in zip(places, odds, strict=True):
        place_term = 0.0
        if are_ranked and place > 1:
            # Two players' chances are in the ratio of their expected scores against each other.
            # The seat's comparison with itself is a draw between equals, which adds nothing.
            surplus = 0.0
            for other, rival in losers:
                score = 1.0 if place < other else 0.5 if place == other else 0.0
                surplus += score - chance / (chance + rival)
            place_term = constants.place_weight / (len(places) - 2) * surplus
        terms.append((chance, constants.win_weight * ((place == 1) - chance), place_term))
    return terms


def seat_terms(
    entrants: Sequence[Entrant], forms: Sequence[Form], constants: Constants
) -> list[SeatTerms]:
    """A side is rated as one player with its starters' mean rating."""
    places = [entrant.place or inf for entrant in entrants]
    ratings = [form.rating for form in forms]
    units: Sequence[int] = range(len(entrants))  # each seat's index into those two lists
    if entrants[0].side:
        sides = list(dict.fromkeys(entrant.side for entrant in entrants))
        units = [sides.index(entrant.side) for entrant in entrants]
        members = [
            [n for n, unit in enumerate(units) if unit == side] for side in range(len(sides))
        ]
        places = [min(places[n] for n in own) for own in members]
        ratings = [fmean(ratings[n] for n in own) for own in members]
    terms, last, seats = _result_terms(places, ratings, constants), max(places), []
    for entrant, form, unit in zip(entrants, forms, units, strict=True):
        chance, win_term, place_term = terms[unit]
        factor = 1 + constants.newcomer_boost / (1 + form.games / constants.boost_games)
        total = factor * (win_term + place_term)
        if places[unit] == last:
            total = min(total, 0.0)
        seat_id, rating, games, won = entrant.seat_id, ratings[unit], form.games, places[unit] == 1
        seats.append(
            SeatTerms(seat_id, rating, games, chance, won, win_term, place_term, factor, total)
        )
    return seats


def _shares(entrant: Entrant, total: float, constants: Constants) -> list[tuple[int, float, bool]]:
    """Member, amount and quit mark. A gain goes to the last occupant, a loss to the starter."""
    stays = entrant.stays
    taker, has_quit = stays[-1 if total > 0 else entrant.starter]
    if len(stays) == 1 and not has_quit:
        return [(taker, total, False)]
    shares = {taker: (taker, total, False)}
    for member_id, quit in stays:
        if quit:
            own = min(total, 0.0) if member_id == taker else 0.0
            shares[member_id] = member_id, own - constants.quit_penalty, True
    return list(shares.values())
