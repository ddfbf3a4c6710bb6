"""One piece of work: an interaction, a delivery, a web request, or a transaction in one."""

import asyncio
from contextvars import ContextVar
from typing import Any
from weakref import WeakKeyDictionary

type Notes = dict[object, Any]

_subject: ContextVar[dict[str, object] | None] = ContextVar("subject", default=None)
_setbacks: ContextVar[list[Exception] | None] = ContextVar("setbacks", default=None)
# No context variable, which every task and timer that the work starts would inherit and keep.
_notes = WeakKeyDictionary[asyncio.Task[Any], Notes]()


def begin_work(**subject: object) -> None:
    """Call it in the task that does the work. Its lines of log will carry these fields."""
    _subject.set({name: value for name, value in subject.items() if value is not None})
    _setbacks.set([])
    begin_notes()


def setbacks() -> list[Exception]:
    """Passing failures that the work went on without. Done again, it would come out whole."""
    found = _setbacks.get()
    return [] if found is None else found


def log_about(**fields: object) -> None:
    """Adds fields, such as `game=12`, to the lines that the current piece of work logs."""
    # The same dictionary, so that an error which the caller logs has them too.
    if (fields_so_far := _subject.get()) is not None:
        fields_so_far.update(fields)


def subject() -> dict[str, object]:
    return _subject.get() or {}


def begin_notes() -> None:
    if task := asyncio.current_task():
        _notes[task] = {}


def notes() -> Notes:
    """What this work has read already. Outside any work, it is always empty."""
    task = asyncio.current_task()
    return _notes.get(task, {}) if task else {}
