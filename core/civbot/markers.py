from collections.abc import Awaitable, Callable
from inspect import signature
from typing import Any

import pluggy

hookspec = pluggy.HookspecMarker("civbot")
hookimpl = pluggy.HookimplMarker("civbot")


def only_if[F: Callable[..., Any]](test: Callable[..., Awaitable[object]]) -> Callable[[F], F]:
    """Spares an emitted hook's listener the deliveries that it would have nothing to do for.

    The test takes any of the hook's arguments, and runs in the transaction that emits.
    """

    def mark(listener: F) -> F:
        vars(listener)["only_if"] = test, tuple(signature(test).parameters)
        return listener

    return mark
