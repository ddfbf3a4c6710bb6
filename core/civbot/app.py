"""The loaded application: one to a process."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile
from types import ModuleType
from typing import Any

from pydantic import BaseModel

from civbot.config import Config
from civbot.i18n import Translator, Words
from civbot.markers import Job
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)

CORE = "core"
"""The name under which core appears among the plugins."""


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
        return import_for(self.name, path)


def import_for(plugin: str, module: str) -> ModuleType:
    try:
        return import_module(module)
    except Exception as error:
        log.debug("Importing %s failed", module, exc_info=True)
        raise Refusal(
            _("The plugin {name} failed to load: {why}", name=plugin, why=repr(error))
        ) from error


@dataclass(frozen=True)
class Listener:
    """One plugin's implementation of one hook, or one of its jobs."""

    plugin: str
    needs: frozenset[str]  # it runs in a guild only while all of these are on
    function: Callable[..., Any]
    parameters: tuple[str, ...]
    rank: int = 0  # -1 for `tryfirst`, 1 for `trylast`

    @property
    def job(self) -> Job | None:
        return getattr(self.function, "job", None)

    def __call__(self, arguments: dict[str, Any]) -> Any:
        return self.function(**{name: arguments[name] for name in self.parameters})

    async def wants(self, arguments: dict[str, Any]) -> bool:
        test, parameters = getattr(self.function, "only_if", (None, ()))
        return not test or bool(await test(**{name: arguments[name] for name in parameters}))


@dataclass(frozen=True)
class App:
    """The loaded application: its configuration, its plugins and their hook implementations."""

    config: Config
    plugins: dict[str, Plugin]  # in dependency order, core first
    listeners: dict[str, list[Listener]]

    def owner(self, module: str) -> Plugin:
        """The plugin that a module belongs to."""
        return self._by_package.get(module.partition(".")[0]) or self.plugins[CORE]

    @cached_property
    def _by_package(self) -> dict[str, Plugin]:
        return {each.package.__name__: each for each in reversed(self.plugins.values())}


_app: App | None = None


def set_current_app(app: App) -> App:
    global _app
    _app = app
    return app


def current_app() -> App:
    """The application that `load` has loaded in this process."""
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


def plugin_secret(plugin: str) -> str:
    """A random key that is made once, and kept in the plugin's folder and out of the database."""
    path = data_folder(plugin) / "secret"
    if path.exists() and not path.read_text().strip():
        path.unlink(missing_ok=True)
    if not path.exists():
        # A temporary file is private to its owner, and appears under the name complete.
        with NamedTemporaryFile("w", dir=path.parent) as file:
            file.write(secrets.token_urlsafe(48))
            file.flush()
            with suppress(FileExistsError):  # of processes that start together, the first decides
                path.hardlink_to(file.name)
    return path.read_text().strip()
