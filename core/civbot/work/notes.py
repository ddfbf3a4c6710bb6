"""Rows that the current piece of work has read already, and need not read again."""

import asyncio
from dataclasses import dataclass, field

from civbot.models import Guild, Member, Posted


@dataclass
class Notes:
    guilds: dict[int, Guild] = field(default_factory=dict)
    locked_guilds: set[int] = field(default_factory=set)
    # By guild and account. None for someone who is new to a guild that is known.
    members: dict[tuple[int, int], Member | None] = field(default_factory=dict)
    languages: dict[int, str | None] = field(default_factory=dict)  # by account
    posts: dict[str, dict[str, Posted]] = field(default_factory=dict)  # by topic, then by key
    disk_is_full: bool = False  # so that the asker could not be stored


# They are kept on the task. A context variable would be inherited by each task and timer that the
# work starts.
_NOTES = "civbot_notes"


def begin_notes() -> None:
    if task := asyncio.current_task():
        setattr(task, _NOTES, Notes())


def clear_notes() -> None:
    if hasattr(asyncio.current_task(), _NOTES):
        begin_notes()


def notes() -> Notes:
    """Outside any work or transaction, nothing is kept."""
    return getattr(asyncio.current_task(), _NOTES, None) or Notes()
