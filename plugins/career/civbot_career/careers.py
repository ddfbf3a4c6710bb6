"""A career: a player's games, added up at some rates."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import timedelta

from civbot_career.credits import Credit, Played, credit
from civbot_career.levels import LEVELS, Level, level_at
from civbot_career.settings import Settings
from civbot_game import Rules


@dataclass
class Counters:
    """What some games add up to. Plain values, so that they can be stored as JSON."""

    rated_games: int = 0
    turns: int = 0
    production: int = 0
    other_turns: int = 0
    seconds: float = 0
    # Production. Unrated games count here too.
    by_nation: dict[str, int] = field(default_factory=dict)
    by_rules: dict[str, int] = field(default_factory=dict)

    def plus(self, credits: Iterable[Credit]) -> "Counters":
        total = deepcopy(self)
        for each in credits:
            if each.game.earns:
                total.rated_games += 1
                total.turns += each.turns
                total.production += each.production
            else:
                total.other_turns += each.turns
            total.seconds += each.time.total_seconds()
            if each.production:
                nation, rules = each.game.nation or "", str(each.game.rules)
                total.by_nation[nation] = total.by_nation.get(nation, 0) + each.production
                total.by_rules[rules] = total.by_rules.get(rules, 0) + each.production
        return total


class Tally:
    """The lifetime counters, and the mastery that they are worth."""

    def __init__(
        self,
        games: Sequence[Played],
        adjustment: int,
        rates: Settings,
        earlier: Counters | None = None,
    ) -> None:
        self.rates, self.adjustment = rates, adjustment
        self.credits = [credit(game, rates) for game in games]
        total = (earlier or Counters()).plus(self.credits)
        self.rated_games, self.production = total.rated_games, total.production
        self.turns, self.other_turns = total.turns, total.other_turns
        self.time = timedelta(seconds=total.seconds)
        self.by_nation = _largest_first(total.by_nation)
        self.by_rules = [(Rules(key), amount) for key, amount in _largest_first(total.by_rules)]
        self.for_turns = self.turns * rates.per_turn
        self.for_production = self.production * rates.per_1000_production // 1000
        self.earned = self.for_turns + self.for_production
        self.mastery = max(0, self.earned + adjustment)
        self.level = level_at(self.mastery)

    def worth(self, one: Credit) -> int:
        return Tally([one.game], 0, self.rates).earned


def _largest_first(amounts: dict[str, int]) -> list[tuple[str, int]]:
    return sorted(amounts.items(), key=lambda each: (-each[1], each[0]))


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
