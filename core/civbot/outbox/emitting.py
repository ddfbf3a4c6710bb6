"""Writes an emitted hook to the outbox, one row for each plugin that listens."""

import hashlib
import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from secrets import token_hex
from typing import Any

from civbot.db.guilds import lock_guild
from civbot.db.sql import change_rows
from civbot.db.transactions import after_commit, atomic
from civbot.models import Delivery
from civbot.outbox.due import HORIZON, expect
from civbot.plugins.hooks import listeners, named_arguments

# A stream of changes postpones a delayed delivery by at most this many delays.
LONGEST_WAIT = 3

_in_order = json.JSONEncoder(sort_keys=True).encode
_UPSERT = """
    INSERT INTO core_delivery
        (guild_id, hook, arguments, revision, since, due_at, failures, error, key, plugin)
    VALUES {rows}
    ON CONFLICT (key) DO UPDATE SET revision = $4, failures = 0, due_at = CASE
        WHEN core_delivery.since < $7 AND core_delivery.due_at < $6 THEN core_delivery.due_at
        ELSE $6 END
"""


async def emit[**P](
    guild_id: int, spec: Callable[P, Awaitable[None]], /, *args: P.args, **kwargs: P.kwargs
) -> None:
    """Has the listeners run after the commit, at least once. The arguments are stored as JSON."""
    await _enqueue(guild_id, spec.__name__, named_arguments("emit", spec, args, kwargs), None)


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
    await _enqueue(guild_id, spec.__name__, named_arguments("emit", spec, args, kwargs), when)


@atomic
async def cancel_timer[**P](
    guild_id: int, spec: Callable[P, Awaitable[None]], /, *args: P.args, **kwargs: P.kwargs
) -> None:
    """Takes back what `emit_later` set with these arguments, unless it is already running."""
    hook, arguments = spec.__name__, named_arguments("emit", spec, args, kwargs)
    await lock_guild(guild_id)
    plugins = {each.plugin for each in await listeners(None, hook)}
    await Delivery.filter(
        key__in=[delivery_key(guild_id, plugin, hook, arguments) for plugin in plugins]
    ).delete()


def delivery_key(guild_id: int, plugin: str, hook: str, arguments: dict[str, Any]) -> str:
    identity = _in_order([guild_id, plugin, hook, arguments])
    return hashlib.sha256(identity.encode()).hexdigest()


@atomic
async def _enqueue(
    guild_id: int, hook: str, arguments: dict[str, Any], when: datetime | timedelta | None
) -> None:
    # Outbox rows are shared between transactions, so all take the guild before them.
    await lock_guild(guild_id)
    now = datetime.now(UTC)
    if isinstance(when, timedelta):
        # A row that has waited since before `overdue` is not put off again.
        due_at, overdue = now + when, now - (LONGEST_WAIT - 1) * when
    else:
        due_at, overdue = (when or now).astimezone(UTC), None  # SQLite compares moments as text
    wanting = [each for each in await listeners(guild_id, hook) if await each.wants(arguments)]
    plugins = dict.fromkeys(each.plugin for each in wanting)
    if plugins:
        shared = guild_id, hook, json.dumps(arguments), token_hex(16), now, due_at, overdue
        own = [v for name in plugins for v in (delivery_key(guild_id, name, hook, arguments), name)]
        slots = range(len(shared) + 1, len(shared) + len(own), 2)
        rows = ", ".join(f"($1, $2, $3, $4, $5, $6, 0, '', ${n}, ${n + 1})" for n in slots)
        await change_rows(_UPSERT.format(rows=rows), *shared, *own)
    for plugin in plugins if due_at < now + HORIZON else ():
        after_commit(partial(expect, (guild_id, plugin), due_at))
    if isinstance(when, datetime):
        # A plugin that is off now may have the timer from before, which must move too.
        for plugin in {each.plugin for each in await listeners(None, hook)} - plugins.keys():
            timer = Delivery.filter(key=delivery_key(guild_id, plugin, hook, arguments))
            await timer.update(due_at=due_at, revision=token_hex(16), failures=0)
