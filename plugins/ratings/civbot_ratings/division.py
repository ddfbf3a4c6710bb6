"""Which ladder a game is on. Each is on exactly one, by its mode, its type and its start."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from tortoise.expressions import Q

from civbot_game import Mode

MAIN, TEAMS = "main", "teams"


class Claim(NamedTuple):
    """The games that an added ladder takes, unless a narrower one does."""

    ladder: str
    mode: str | None  # None is every mode but teams
    rules: str | None
    since: float | None  # a Unix time; a game that had started by then stays where it was

    def takes(self, mode: str, rules: str, started_at: datetime) -> bool:
        return (
            (mode == self.mode if self.mode else mode != Mode.TEAMS)
            and self.rules in (None, rules)
            and (self.since is None or datetime.fromtimestamp(self.since, UTC) <= started_at)
        )

    @property
    def condition(self) -> Q:
        """`takes`, for a query. A game that has not started is taken."""
        taken = Q(mode=self.mode) if self.mode else Q(mode__not=Mode.TEAMS)
        if self.rules:
            taken &= Q(rules=self.rules)
        if self.since is not None:
            since = datetime.fromtimestamp(self.since, UTC)
            taken &= Q(started_at__gte=since) | Q(started_at__isnull=True)
        return taken


_REST = Claim(TEAMS, Mode.TEAMS, None, None), Claim(MAIN, None, None, None)


def narrowest_first(claims: Iterable[Claim]) -> list[Claim]:
    """A mode with a type, then a mode, then a type."""
    return sorted(claims, key=lambda claim: (not claim.mode, not claim.rules, claim.ladder))


def ladder_for(claims: Sequence[Claim], mode: str, rules: str, started_at: datetime) -> str:
    return next(each.ladder for each in (*claims, *_REST) if each.takes(mode, rules, started_at))


def on_ladder(claims: Sequence[Claim], ladder: str) -> Q:
    """`ladder_for`, for a query."""
    for index, claim in enumerate((*claims, *_REST)):
        if claim.ladder == ladder:
            return Q(claim.condition, *(~earlier.condition for earlier in claims[:index]))
    return Q(id__isnull=True)  # the ladder is being removed
