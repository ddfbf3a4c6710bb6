"""A career: a player's games, added up at some rates."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from civbot_career.credits import Credit, Played, credit
from civbot_career.levels import LEVELS, Level, level_at
from civbot_career.settings import Settings
from civbot_game import Rules


class Tally:
    """The lifetime counters, and the mastery that they are worth."""

    def __init__(self, games: Sequence[Played], adjustment: int, rates: Settings) -> None:
        self.rates, self.adjustment = rates, adjustment
        self.credits = [credit(game, rates) for game in games]
        earning = [each for each in self.credits if each.game.earns]
        self.rated_games = len(earning)
        self.turns = sum(each.turns for each in earning)
        self.production = sum(each.production for each in earning)
        self.other_turns = sum(each.turns for each in self.credits) - self.turns
        self.time = sum((each.time for each in self.credits), timedelta())
        self.for_turns = self.turns * rates.per_turn
        self.for_production = self.production * rates.per_1000_production // 1000
        self.earned = self.for_turns + self.for_production
        self.mastery = max(0, self.earned + adjustment)
        self.level = level_at(self.mastery)

    def worth(self, one: Credit) -> int:
        return Tally([one.game], 0, self.rates).earned

    @property
    def by_nation(self) -> list[tuple[str, int]]:
        return self._production_by(lambda game: game.nation or "")

    @property
    def by_rules(self) -> list[tuple[Rules, int]]:
        return self._production_by(lambda game: game.rules)

    def _production_by[K](self, key: Callable[[Played], K]) -> list[tuple[K, int]]:
        """Unrated games count here too. The largest comes first."""
        totals: Counter[K] = Counter()
        for each in self.credits:
            totals[key(each.game)] += each.production
        return (+totals).most_common()


@dataclass(frozen=True)
class Career:
    tally: Tally
    kept_level: int = 1  # reached at earlier rates

    @property
    def level(self) -> Level:
        return LEVELS[max(self.tally.level, self.kept_level) - 1]

    @property
    def is_kept(self) -> bool:
        return self.kept_level > self.tally.level

    @property
    def to_next(self) -> int:
        return self.level.next.mastery - self.tally.mastery if self.level.next else 0

    @property
    def progress(self) -> float:
        """The share of the way from this level to the next."""
        if self.level.next is None:
            return 1
        return max(0, 1 - self.to_next / (self.level.next.mastery - self.level.mastery))
