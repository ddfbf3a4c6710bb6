"""How near an evening is. Timers only wake the bot: the clock decides what is due."""

from datetime import UTC, datetime, timedelta
from enum import IntEnum


class Stage(IntEnum):
    AHEAD = 0
    EVE = 1
    GATHERING = 2
    PAST = 3


BEGINS = {
    Stage.EVE: -timedelta(days=1),
    Stage.GATHERING: -timedelta(minutes=30),
    Stage.PAST: timedelta(hours=2),
}


def stage_of(at: datetime) -> Stage:
    now = datetime.now(UTC)
    return max((stage for stage, gap in BEGINS.items() if at + gap <= now), default=Stage.AHEAD)


def stage_ends(at: datetime, stage: int) -> datetime:
    return at + BEGINS[Stage(stage + 1)]
