"""The ways to run a hook. Each takes the hook's specification and then its arguments."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from inspect import signature
from typing import Any
from uuid import uuid4

from civbot.agenda import HORIZON
from civbot.app import current_app
from civbot.database import after_commit, atomic, inside_transaction
from civbot.guilds import lock_guild
from civbot.outages import outage
from civbot.registry import Listener
from civbot.sql import change_rows
from civbot.switches import enabled_plugins
from civbot.work import setbacks

log = logging.getLogger(__name__)

COLLECT_TIMEOUT = 5.0
# A stream of changes postpones a delayed delivery by at most this many delays.
LONGEST_WAIT = 3

_UPSERT = """
    INSERT INTO core_delivery
        (key, guild_id, plugin, hook, arguments, revision, since, due_at, failures, error)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, '')
    ON CONFLICT (key) DO UPDATE SET revision = $6, failures = 0, due_at = CASE
        WHEN core_delivery.since < $9 AND core_delivery.due_at < $8 THEN core_delivery.due_at
        ELSE $8 END
"""
_signature = cache(signature)


def contributions[T](spec: Callable[[], T]) -> list[tuple[str, T]]:
    """What each plugin registers through a plain hook, with the plugin's name."""
    return [(each.plugin, each({})) for each in current_app().listeners[spec.__name__]]


async def call[**P, T](
    guild_id: int | None, spec: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
) -> list[T]:
    """Runs the listeners in the caller's transaction, so that an error undoes everything.

    With no guild it reaches every plugin, on or off.
    """
    arguments = _named(spec, args, kwargs)
    return [await listener(arguments) for listener in await listeners(guild_id, spec.__name__)]


async def collect[**P, T](
    guild_id: int | None,
    spec: Callable[P, Awaitable[T | None]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> list[T]:
    """Gathers the listeners' answers, leaving out None and whatever fails or hangs."""
    if inside_transaction():
        raise RuntimeError(f"{spec.__name__} is collected inside a transaction")
    arguments = _named(spec, args, kwargs)
    answers = []
    for listener in await listeners(guild_id, spec.__name__):
        try:
            async with asyncio.timeout(COLLECT_TIMEOUT):
                answers.append(await listener(arguments))
        except Exception as error:
            if isinstance(error, TimeoutError) or outage(error):
                setbacks().append(error)
            about = {"about": {"plugin": listener.plugin}}
            log.exception("%s failed in %s", listener.plugin, spec.__name__, extra=about)
    return [answer for answer in answers if answer is not None]


async def emit[**P](
    guild_id: int, spec: Callable[P, Awaitable[None]], /, *args: P.args, **kwargs: P.kwargs
) -> None:
    """Has the listeners run after the commit, at least once. The arguments are stored as JSON."""
    await _enqueue(guild_id, spec.__name__, _named(spec, args, kwargs), datetime.now(UTC))


async def emit_later[**P](
    when: datetime | timedelta,
    guild_id: int,
    spec: Callable[P, Awaitable[None]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Like `emit`, at a moment (a timer) or after a delay (to gather a burst of changes).

    Emitting the same again moves the waiting delivery instead of adding one.
    """
    await _enqueue(guild_id, spec.__name__, _named(spec, args, kwargs), when)


async def listeners(guild_id: int | None, hook: str) -> list[Listener]:
    found = current_app().listeners.get(hook, [])
    if guild_id is None or not found:
        return found
    enabled = await enabled_plugins(guild_id)
    return [listener for listener in found if listener.needs <= enabled]


def _named(spec: Callable[..., Any], args: Any, kwargs: Any) -> dict[str, Any]:
    return _signature(spec).bind(*args, **kwargs).arguments


@atomic
async def _enqueue(
    guild_id: int, hook: str, arguments: dict[str, Any], when: datetime | timedelta
) -> None:
    # Outbox rows are shared between transactions, so all take the guild before them.
    await lock_guild(guild_id)
    now = datetime.now(UTC)
    if isinstance(when, timedelta):
        # A row that has waited since before `overdue` is not put off again.
        due_at, overdue = now + when, now - (LONGEST_WAIT - 1) * when
    else:
        due_at, overdue = when.astimezone(UTC), None  # SQLite compares moments as text
    wanting = [each for each in await listeners(guild_id, hook) if await each.wants(arguments)]
    for plugin in dict.fromkeys(each.plugin for each in wanting):
        identity = json.dumps([guild_id, plugin, hook, arguments], sort_keys=True)
        key = hashlib.sha256(identity.encode()).hexdigest()
        row = key, guild_id, plugin, hook, json.dumps(arguments), uuid4().hex, now, due_at
        await change_rows(_UPSERT, *row, overdue)
        if due_at < now + HORIZON:
            after_commit(partial(current_app().agenda.expect, (guild_id, plugin), due_at))
