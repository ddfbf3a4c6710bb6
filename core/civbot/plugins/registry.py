"""Registers the plugins' hooks with pluggy, and refuses those that could never run."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from inspect import iscoroutinefunction, isfunction, signature
from types import ModuleType
from typing import Any

import pluggy

from civbot.app import Listener, Plugin
from civbot.i18n import Translator
from civbot.markers import Job
from civbot.refusal import Refusal

_ = Translator(__name__)


def register_hooks(plugins: dict[str, Plugin]) -> dict[str, list[Listener]]:
    """Each hook's listeners, in dependency order but for `tryfirst` and `trylast`."""
    manager = pluggy.PluginManager("civbot")
    for plugin in plugins.values():
        if hookspecs := plugin.module("hookspecs"):
            manager.add_hookspecs(hookspecs)
    listeners: dict[str, list[Listener]] = {name: [] for name in vars(manager.hook)}
    for plugin in plugins.values():
        for module, needs in _hook_modules(plugin, plugins):
            for hook, found in _register(manager, plugin.name, module):
                # A module that imports another's hook offers pluggy the same function again.
                if all(known.function is not found.function for known in listeners[hook]):
                    rank = found.trylast - found.tryfirst
                    listener = Listener(plugin.name, needs, found.function, found.argnames, rank)
                    listeners[hook].append(listener)
            for each in _jobs_in(module):
                listener = Listener(plugin.name, needs, each, tuple(signature(each).parameters))
                listeners.setdefault(f"{each.__module__}.{each.__name__}", [listener])
    return {hook: sorted(found, key=lambda each: each.rank) for hook, found in listeners.items()}


def _jobs_in(module: ModuleType) -> list[Callable[..., Any]]:
    return [
        each
        for each in vars(module).values()
        if isfunction(each) and isinstance(getattr(each, "job", None), Job)
    ]


def _hook_modules(
    plugin: Plugin, plugins: dict[str, Plugin]
) -> Iterator[tuple[ModuleType, frozenset[str]]]:
    for module in (plugin.package, *map(plugin.module, ("hooks", "cog", "cli"))):
        if module:
            yield module, frozenset({plugin.name})
    if module := plugin.module("privacy"):
        yield module, frozenset()  # a person's rights do not depend on a switch
    for name in (*plugin.requires, *plugin.optional):
        if name in plugins and (module := plugin.module(plugins[name].extension)):
            yield module, frozenset({plugin.name, name})


def _register(
    manager: pluggy.PluginManager, plugin: str, module: ModuleType
) -> Iterator[tuple[str, pluggy.HookImpl]]:
    known = list(vars(manager.hook))
    try:
        manager.register(module)
    except pluggy.PluginValidationError as error:
        raise Refusal(
            _("The plugin {name} failed to load: {why}", name=plugin, why=error)
        ) from None
    for caller in manager.get_hookcallers(module) or ():
        where = {"name": plugin, "hook": f"{module.__name__}.{caller.name}"}
        if caller.spec is None:
            nearest = ", ".join(get_close_matches(caller.name, known, n=1, cutoff=0))
            raise Refusal(
                _(
                    "The plugin {name} implements {hook}, but there is no such hook. "
                    "The nearest is {nearest}.",
                    nearest=nearest,
                    **where,
                )
            )
        for implementation in caller.get_hookimpls():
            if implementation.plugin is not module:
                continue
            is_async = iscoroutinefunction(caller.spec.function)
            # Pluggy would silently never pass a parameter that has a default.
            if iscoroutinefunction(implementation.function) != is_async or (
                implementation.kwargnames
            ):
                raise Refusal(
                    _(
                        "The plugin {name} must declare {hook} with `{keyword}` "
                        "and without default values.",
                        keyword="async def" if is_async else "def",
                        **where,
                    )
                )
            yield caller.name, implementation
