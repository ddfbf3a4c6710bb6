"""The loaded application: one to a process."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from civbot.agenda import Agenda
from civbot.config import Config
from civbot.plugins import CORE, Plugin, find_plugins
from civbot.registry import Listener, register_hooks


@dataclass(frozen=True)
class App:
    config: Config
    plugins: dict[str, Plugin]  # in dependency order, core first
    listeners: dict[str, list[Listener]]
    agenda: Agenda = field(default_factory=Agenda, init=False)

    def owner(self, module: str) -> Plugin:
        """The plugin that a module belongs to."""
        package = module.partition(".")[0]
        found = (p for p in self.plugins.values() if p.package.__name__ == package)
        return next(found, self.plugins[CORE])


_app: App | None = None


def load(config: Config) -> App:
    """Loads the plugins that the configuration asks for, in place of any loaded before."""
    global _app
    plugins = find_plugins(config)
    _app = App(config, plugins, register_hooks(plugins))
    return _app


def current_app() -> App:
    if _app is None:
        raise RuntimeError("civbot.load() has not been called")
    return _app


def plugin_config[C: BaseModel](declared: type[C]) -> C:
    """A plugin's section of `config.toml`, given its `Config` class."""
    config = current_app().owner(declared.__module__).config
    assert isinstance(config, declared)
    return config


def data_folder(plugin: str) -> Path:
    """The folder for a plugin's own files."""
    folder = current_app().config.data_dir / plugin
    folder.mkdir(parents=True, exist_ok=True)
    return folder
