"""Migrations in aerich's format: one folder for each plugin and database engine."""

from pathlib import Path
from typing import NamedTuple

from civbot.resources import resource_folder


class Migration(NamedTuple):
    """A migration's plugin and file name."""

    plugin: str
    file: str


def migration_folder(package: str, dialect: str) -> Path:
    """Where a package keeps its migrations for `sqlite` or `postgres`."""
    return resource_folder(package, "migrations") / dialect


def migrations_of(plugin: str, package: str, dialect: str) -> dict[Migration, Path]:
    """A plugin's migrations with their files, oldest first. The package is not imported."""
    files = migration_folder(package, dialect).glob("*_*.py")
    numbered = [(int(n), path) for path in files if (n := path.name.partition("_")[0]).isdigit()]
    return {Migration(plugin, path.name): path for _n, path in sorted(numbered)}
