"""The decorators with which a plugin declares hooks, implements them, and marks its jobs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from inspect import iscoroutinefunction, signature
from typing import Any, Literal, get_args, overload

import pluggy

type HookKind = Literal["call", "collect", "emit"]

_mark_spec = pluggy.HookspecMarker("civbot")
hookimpl = pluggy.HookimplMarker("civbot")
"""Marks a function as the implementation of the hook of the same name."""


@overload
def hookspec[F: Callable[..., Any]](spec: F, /) -> F: ...
@overload
def hookspec[F: Callable[..., Any]](*, kind: HookKind) -> Callable[[F], F]: ...
def hookspec(spec: Any = None, /, *, kind: HookKind | None = None) -> Any:
    """Declares a hook. With a `kind`, only the function of that name can run it."""

    def mark(spec: Callable[..., Any]) -> Callable[..., Any]:
        if kind and not (kind in get_args(HookKind.__value__) and iscoroutinefunction(spec)):
            raise TypeError(f"{spec.__name__} needs `async def`, and call, collect or emit as kind")
        vars(spec)["kind"] = kind
        return _mark_spec(spec)

    return mark(spec) if spec else mark


def only_if[F: Callable[..., Any]](test: Callable[..., Awaitable[object]]) -> Callable[[F], F]:
    """Spares an emitted hook's listener the deliveries that it would have nothing to do for.

    The test takes any of the hook's arguments, and runs in the transaction that emits.
    """

    def mark(listener: F) -> F:
        vars(listener)["only_if"] = test, tuple(signature(test).parameters)
        return listener

    return mark


@dataclass(frozen=True)
class Job:
    every: timedelta
    timeout: timedelta


def job[F: Callable[..., Awaitable[None]]](
    every: timedelta, *, timeout: timedelta = timedelta(minutes=2)
) -> Callable[[F], F]:
    """Has an async function run again and again, in one process at a time.

    With a parameter `guild_id` it runs for each guild where its plugin is on, and with no
    parameter once for the whole installation.
    """

    def mark(function: F) -> F:
        is_async = bool(iscoroutinefunction(function))
        if not is_async or tuple(signature(function).parameters) not in ((), ("guild_id",)):
            raise TypeError(f"{function.__name__} needs `async def`, and no parameter but guild_id")
        if every <= timedelta(0):
            raise ValueError(f"{function.__name__} needs an interval above zero")
        vars(function)["job"] = Job(every, timeout)
        return function

    return mark
