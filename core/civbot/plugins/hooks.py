"""Runs a hook now. Each function takes the hook's specification and then its arguments."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from functools import cache
from inspect import iscoroutinefunction, signature
from typing import Any

from civbot.app import Listener, current_app
from civbot.db.guilds import known_guild
from civbot.db.transactions import inside_transaction
from civbot.markers import HookKind
from civbot.plugins.switches import enabled_plugins
from civbot.work.context import skipped_errors
from civbot.work.outages import outage

log = logging.getLogger(__name__)

COLLECT_TIMEOUT = 5.0

_is_async = cache(iscoroutinefunction)


@cache
def _parameters(spec: Callable[..., Any]) -> tuple[str, ...]:
    return tuple(signature(spec).parameters)


def contributions[T](spec: Callable[[], T]) -> list[tuple[str, T]]:
    """What each plugin registers through a plain hook, with the plugin's name."""
    if _is_async(spec):
        raise TypeError(f"{spec.__name__} is async, so it is run by call, collect or emit")
    return [(each.plugin, each({})) for each in current_app().listeners[spec.__name__]]


async def call[**P, T](
    guild_id: int | None, spec: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
) -> list[T]:
    """Runs the listeners in the caller's transaction, so that an error undoes everything.

    With no guild it reaches every plugin, on or off.
    """
    arguments = named_arguments("call", spec, args, kwargs)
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
    arguments = named_arguments("collect", spec, args, kwargs)
    answers, clock = [], asyncio.get_running_loop().time
    waiting = deque(await listeners(guild_id, spec.__name__))
    while waiting:
        # Quick listeners share one timer, since setting it takes longer than most of them do.
        renew_at = clock() + COLLECT_TIMEOUT / 10
        try:
            async with asyncio.timeout(COLLECT_TIMEOUT):
                while waiting and clock() < renew_at:
                    listener = waiting.popleft()
                    answers.append(await listener(arguments))
        except Exception as error:
            if isinstance(error, TimeoutError) or outage(error):
                skipped_errors().append(error)
            about = {"about": {"plugin": listener.plugin}}
            log.exception("%s failed in %s", listener.plugin, spec.__name__, extra=about)
    return [answer for answer in answers if answer is not None]


async def listeners(guild_id: int | None, hook: str) -> list[Listener]:
    found = current_app().listeners.get(hook, [])
    if guild_id is None or not found or not (await known_guild(guild_id)).switched_off:
        return found
    enabled = await enabled_plugins(guild_id)
    return [listener for listener in found if listener.needs <= enabled]


def named_arguments(
    kind: HookKind, spec: Callable[..., Any], args: Any, kwargs: Any
) -> dict[str, Any]:
    """The arguments by name, provided that the hook may be run in this way."""
    if (declared := getattr(spec, "kind", None)) not in (None, kind):
        raise TypeError(f"{spec.__name__} is declared for {declared}, and cannot be run by {kind}")
    names = _parameters(spec)
    if not kwargs and len(args) == len(names):
        return dict(zip(names, args, strict=True))
    return signature(spec).bind(*args, **kwargs).arguments
