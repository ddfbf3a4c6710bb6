"""The ladder's arithmetic."""

from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise

from civbot_conduct.settings import Settings


def next_step(rules: Settings, earlier: Iterable[datetime], now: datetime) -> int:
    """The step, from 1, that a quit gets now, given when the earlier ones got theirs."""
    step, top = 1, len(rules.steps)
    for before, after in pairwise([*sorted(earlier), now]):
        forgiven = max((after - before).days, 0) // rules.forgive_days if rules.forgive_days else 0
        step = min(max(step + 1 - forgiven, 1), top)
    return step


def days_of(rules: Settings, step: int) -> int:
    return rules.steps[step - 1]
