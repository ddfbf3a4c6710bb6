"""The decorators with which a plugin declares and implements hooks."""

from collections.abc import Awaitable, Callable
from inspect import iscoroutinefunction, signature
from typing import Any, Literal, get_args, overload

import pluggy

type HookKind = Literal["call", "collect", "emit"]

_mark_spec = pluggy.HookspecMarker("civbot")
hookimpl = pluggy.HookimplMarker("civbot")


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
