"""aerich migrations: one folder for each plugin and database engine."""

from pathlib import Path

from civbot.plugins import Plugin
from civbot.resources import resource_folder


def migration_folder(plugin: Plugin, dialect: str) -> Path:
    return resource_folder(plugin.package.__name__, "migrations") / dialect
