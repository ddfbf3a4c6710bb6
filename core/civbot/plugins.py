"""Finds the installed plugins and puts them in dependency order."""

import logging
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points, version
from importlib.util import find_spec
from types import ModuleType

from pydantic import BaseModel

from civbot.config import Config, parse_section
from civbot.i18n import Translator, Words
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)

CORE = "core"


@dataclass(frozen=True)
class Plugin:
    """What a plugin's `__init__.py` declares."""

    name: str
    version: str
    package: ModuleType
    summary: Words
    requires: tuple[str, ...]
    optional: tuple[str, ...]
    switchable: bool
    extension: str
    settings: type[BaseModel] | None
    config: BaseModel

    def module(self, name: str) -> ModuleType | None:
        """One of the plugin's conventional files, if it has it."""
        path = f"{self.package.__name__}.{name}"
        if not hasattr(self.package, "__path__") or find_spec(path) is None:
            return None
        return _import(self.name, path)


class _Loading(BaseModel):
    load: bool = True


def find_plugins(config: Config) -> dict[str, Plugin]:
    """Core and the plugins that the configuration leaves in, each after those it depends on."""
    installed = {point.name: point for point in entry_points(group="civbot")}
    for name in config.plugins:
        if name not in installed and _is_wanted(config, name):
            raise Refusal(
                _(
                    "The configuration asks for the plugin {name}, which is not installed.",
                    name=name,
                )
            )
    wanted = {
        name: describe(point, config)
        for name, point in sorted(installed.items())
        if _is_wanted(config, name)
    }
    loaded = {CORE: _core(config)}
    for plugin in _in_order(wanted):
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
            log.info("%s is left out together with %s", plugin.name, ", ".join(missing))
        else:
            loaded[plugin.name] = plugin
    return loaded


def _is_wanted(config: Config, name: str) -> bool:
    asked = config.plugins.get(name, {}).get("load", True)
    return parse_section(_Loading, {"load": asked}, "plugins", name).load


def _core(config: Config) -> Plugin:
    package = import_module("civbot")
    settings = import_module("civbot.guilds").Settings
    return Plugin(
        CORE, version("civbot"), package, _("General"), (), (), False, "", settings, config
    )


def describe(point: EntryPoint, config: Config) -> Plugin:
    package = _import(point.name, point.module)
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


def _import(plugin: str, module: str) -> ModuleType:
    try:
        return import_module(module)
    except Exception as error:
        log.debug("Importing %s failed", module, exc_info=True)
        raise Refusal(
            _("The plugin {name} failed to load: {why}", name=plugin, why=repr(error))
        ) from error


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
