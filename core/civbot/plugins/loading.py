"""Finds the installed plugins and puts them in dependency order."""

import logging
import sys
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points, version
from pathlib import Path

from pydantic import BaseModel

from civbot.app import CORE, App, Plugin, import_for, set_current_app
from civbot.config import Config, parse_section
from civbot.i18n import Translator
from civbot.plugins.registry import register_hooks
from civbot.refusal import Refusal
from civbot.resources import package_folder

_ = Translator(__name__)
log = logging.getLogger(__name__)

GROUP = "civbot"


class _Loading(BaseModel):
    load: bool = True


def load(config: Config) -> App:
    """Loads the plugins that the configuration asks for, in place of any loaded before."""
    plugins = find_plugins(config)
    return set_current_app(App(config, plugins, register_hooks(plugins)))


def installed_packages() -> dict[str, str]:
    """Each installed plugin's package by the plugin's name, loaded or not."""
    return {CORE: "civbot"} | {name: point.module for name, point in _entry_points().items()}


def replaced_plugins() -> dict[str, str]:
    """The bundled plugins that an installed one stands in for, with its distribution's name."""
    bundled = {point.name for point in entry_points(group=GROUP) if _is_bundled(point)}
    return {
        name: point.dist.name
        for name, point in _entry_points().items()
        if name in bundled and point.dist and not _is_bundled(point)
    }


def _entry_points() -> dict[str, EntryPoint]:
    """An owner's plugin wins its name, so that a newly bundled plugin cannot displace it."""
    chosen: dict[str, EntryPoint] = {}
    for point in entry_points(group=GROUP):
        if rival := chosen.get(point.name):
            if point.module == rival.module:
                _import_from_outside_bundle(point.module)
            if _is_bundled(point):
                continue
        chosen[point.name] = point
    return chosen


def _is_bundled(point: EntryPoint) -> bool:
    return point.dist is not None and point.dist.name == "civbot"


def _import_from_outside_bundle(package: str) -> None:
    """An editable install comes later on the path than a bundled package of the same name."""
    bundle = package_folder("civbot").parent
    if package_folder(package).parent == bundle:
        others = [entry for entry in sys.path if Path(entry).resolve() != bundle.resolve()]
        sys.path[:0] = [entry for entry in others if Path(entry, package, "__init__.py").exists()]


def find_plugins(config: Config) -> dict[str, Plugin]:
    """Core and the plugins that the configuration leaves in, each after those it depends on."""
    installed = _entry_points()
    for name in config.plugins:
        if name not in installed and _is_wanted(config, name):
            raise Refusal(
                _(
                    "The configuration asks for the plugin {name}, which is not installed.",
                    name=name,
                )
            )
    wanted = {
        name: describe_plugin(point, config)
        for name, point in sorted(installed.items())
        if _is_wanted(config, name)
    }
    loaded = {CORE: _core(config)}
    for plugin in _in_order(_apart_from_namesakes(wanted, installed)):
        missing = [name for name in plugin.requires if name not in loaded]
        if absent := [name for name in missing if name not in installed]:
            raise Refusal(
                _(
                    "The plugin {name} requires {absent}. Install it, or remove {name}.",
                    name=plugin.name,
                    absent=", ".join(absent),
                )
            )
        if missing:
            log.debug("%s is left out together with %s", plugin.name, ", ".join(missing))
        else:
            loaded[plugin.name] = plugin
    return loaded


def _apart_from_namesakes(
    plugins: dict[str, Plugin], installed: dict[str, EntryPoint]
) -> dict[str, Plugin]:
    """Bundled plugins build on each other's packages, not on whichever plugin has that name."""
    bundled = {
        point.name: point.module for point in entry_points(group=GROUP) if _is_bundled(point)
    }
    namesakes = {name for name, package in bundled.items() if installed[name].module != package}
    kept = {}
    for name, plugin in plugins.items():
        if name not in bundled or name in namesakes:
            kept[name] = plugin
        elif lost := namesakes.intersection(plugin.requires):
            log.warning("%s is left out, since it needs the bundled %s", name, ", ".join(lost))
        else:
            optional = tuple(each for each in plugin.optional if each not in namesakes)
            kept[name] = replace(plugin, optional=optional)
    return kept


def _is_wanted(config: Config, name: str) -> bool:
    asked = config.plugins.get(name, {}).get("load", True)
    return parse_section(_Loading, {"load": asked}, "plugins", name).load


def _core(config: Config) -> Plugin:
    package = import_module("civbot")
    settings = package.CoreSettings
    return Plugin(
        CORE, version("civbot"), package, _("General"), (), (), False, "", settings, config
    )


def describe_plugin(point: EntryPoint, config: Config) -> Plugin:
    """Imports an entry point's package, and reads what it declares."""
    package = import_for(point.name, point.module)
    section = {k: v for k, v in config.plugins.get(point.name, {}).items() if k != "load"}
    return Plugin(
        name=point.name,
        version=point.dist.version if point.dist else "",
        package=package,
        summary=getattr(package, "summary", package.__doc__ or point.name),
        requires=tuple(getattr(package, "requires", ())),
        optional=tuple(getattr(package, "optional", ())),
        switchable=getattr(package, "switchable", True),
        extension=getattr(package, "extension", f"with_{point.name}"),
        settings=getattr(package, "Settings", None),
        config=parse_section(getattr(package, "Config", _Loading), section, "plugins", point.name),
    )


def _in_order(plugins: dict[str, Plugin]) -> list[Plugin]:
    graph = {name: (*plugin.requires, *plugin.optional) for name, plugin in plugins.items()}
    try:
        return [plugins[n] for n in TopologicalSorter(graph).static_order() if n in plugins]
    except CycleError as cycle:
        raise Refusal(
            _(
                "Plugins depend on each other in a circle: {circle}. Remove one of these links.",
                circle=" → ".join(cycle.args[1]),
            )
        ) from None
