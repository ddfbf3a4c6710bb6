"""The ways in which the rule sets' files differ."""

from dataclasses import dataclass

from civ5save.header import CORES
from civ5save.model import Rules

CORE_IDS = {rules: core for core, rules in CORES.items()}


@dataclass(frozen=True, slots=True)
class Layout:
    core: str = CORE_IDS[Rules.VANILLA]
    game_version: int = 1
    numbers_before_turns: tuple[int, ...] = ()
    timer_bytes: int = 0
    extra_tables: int = 0
    log_version: int = 2
    event_bytes: int = 0
    action_log: bool = False
    votes_version: int | None = None  # None: no votes
    database: bool = True
    plot_flags: int = 0
    yields: int = 6
    yield_lists: int = 10
    lists_before_slot: tuple[tuple[int, ...], ...] = ()  # Lekmod has one from v34.12
    other_list: tuple[int, int] | None = None  # after how many lists of yields, and its length


LAYOUTS = {
    Rules.VANILLA: Layout(),
    Rules.LEK: Layout(
        CORE_IDS[Rules.LEK], timer_bytes=9, event_bytes=12, votes_version=0, plot_flags=2, yields=7
    ),
    Rules.PATCH: Layout(
        CORE_IDS[Rules.PATCH],
        game_version=1002,
        timer_bytes=13,
        extra_tables=1,
        log_version=1001,
        event_bytes=12,
        action_log=True,
        votes_version=1000,
    ),
    Rules.KEK: Layout(
        CORE_IDS[Rules.PATCH],
        game_version=1001,
        timer_bytes=9,
        log_version=1001,
        event_bytes=12,
        action_log=True,
        votes_version=1000,
    ),
    Rules.OTHER: Layout(core="00000000-0000-4000-8000-000000000001"),
}
