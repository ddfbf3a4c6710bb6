"""The arithmetic: rates with their uncertainty. It knows nothing of the database."""

from dataclasses import dataclass
from enum import Enum, auto
from math import exp, lgamma, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

from civbot_game import NATIONS

# With fewer cases than this, a rate is shown only as a count and is never ranked.
ENOUGH = 10
RISK = 0.05
Z = NormalDist().inv_cdf(1 - RISK / 2)


class Rate(NamedTuple):
    hits: int
    cases: int

    @property
    def share(self) -> float:
        return self.hits / self.cases

    @property
    def is_telling(self) -> bool:
        return self.cases >= ENOUGH

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays wide for few cases and at 0% and 100%."""
        if not self.cases:
            return 0, 1
        middle = self.hits + Z**2 / 2
        spread = Z * sqrt(self.hits * (1 - self.share) + Z**2 / 4)
        weight = self.cases + Z**2
        return max(0, (middle - spread) / weight), min(1, (middle + spread) / weight)


class Verdict(Enum):
    TOO_FEW = auto()
    UNCLEAR = auto()
    ABOVE = auto()
    BELOW = auto()


@dataclass
class Counts:
    offered: int = 0
    picked: int = 0  # when offered
    bannable: int = 0  # games in which players banned, and could have banned this nation
    banned: int = 0
    played: int = 0
    won: int = 0
    expected: float = 0  # the sum of its players' chances to win

    @property
    def picks(self) -> Rate:
        return Rate(self.picked, self.offered)

    @property
    def bans(self) -> Rate:
        return Rate(self.banned, self.bannable)

    @property
    def wins(self) -> Rate:
        return Rate(self.won, self.played)

    @property
    def expected_share(self) -> float:
        return self.expected / self.played if self.played else 0

    @property
    def verdict(self) -> Verdict:
        """RISK is divided among the nations, or five in a hundred would stand out by chance."""
        if not self.wins.is_telling:
            return Verdict.TOO_FEW
        if self.won > self.expected:
            verdict, hits, chance = Verdict.ABOVE, self.won, self.expected_share
        else:
            verdict, hits, chance = Verdict.BELOW, self.played - self.won, 1 - self.expected_share
        risk = RISK / 2 / len(NATIONS)
        is_luck = chance_of_at_least(hits, self.played, chance, enough=risk) >= risk
        return Verdict.UNCLEAR if is_luck else verdict


def chance_of_at_least(hits: int, cases: int, chance: float, enough: float = 1) -> float:
    """The binomial tail, for hits above the mean. Unequal chances would only make it thinner.

    A large league's tail has hundreds of terms, so the sum stops once it is `enough`.
    """
    if not 0 < chance < 1:
        return 1.0 if chance >= 1 or hits == 0 else 0.0
    ways = lgamma(cases + 1) - lgamma(hits + 1) - lgamma(cases - hits + 1)
    term = exp(ways + hits * log(chance) + (cases - hits) * log(1 - chance))
    total = 0.0
    while term > total * 1e-9 and total < enough:
        total += term
        term *= (cases - hits) / (hits + 1) * chance / (1 - chance)
        hits += 1
    return total
