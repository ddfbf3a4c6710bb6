"""The API for plugins that work on the installation itself, as backups and the doctor do."""

from civbot.app import CORE
from civbot.config import env_file, environment_values, file_values, merged, read_config
from civbot.db.connecting import connected, model_modules, sqlite_file, tortoise_config
from civbot.db.copies import COPIES_LAST, TRANSIENT, copy_name, copy_sqlite
from civbot.db.folders import prepare_folders
from civbot.db.migrations import Migration, migration_folder, migrations_of
from civbot.db.tables import (
    STORAGE_ERRORS,
    check_foreign_keys,
    connection,
    in_one_line,
    is_sqlite,
    quoted,
    table_names,
)
from civbot.db.transactions import after_commit
from civbot.db.upgrade import (
    LEDGER,
    UNFINISHED_RESTORE,
    applied_migrations,
    apply,
    create_ledger,
    due_migrations,
    refuse_half_restored,
)
from civbot.discord.connection.opening import logged_in
from civbot.discord.overrides import NO_INTENT, UNREACHABLE
from civbot.discord.permissions import lacking_permissions
from civbot.plugins.catalogues import current_catalogues
from civbot.plugins.loading import describe_plugin, installed_packages
from civbot.runtime.logs import start_logging

__all__ = [
    "COPIES_LAST",
    "CORE",
    "LEDGER",
    "NO_INTENT",
    "STORAGE_ERRORS",
    "TRANSIENT",
    "UNFINISHED_RESTORE",
    "UNREACHABLE",
    "Migration",
    "after_commit",
    "applied_migrations",
    "apply",
    "check_foreign_keys",
    "connected",
    "connection",
    "copy_name",
    "copy_sqlite",
    "create_ledger",
    "current_catalogues",
    "describe_plugin",
    "due_migrations",
    "env_file",
    "environment_values",
    "file_values",
    "in_one_line",
    "installed_packages",
    "is_sqlite",
    "lacking_permissions",
    "logged_in",
    "merged",
    "migration_folder",
    "migrations_of",
    "model_modules",
    "prepare_folders",
    "quoted",
    "read_config",
    "refuse_half_restored",
    "sqlite_file",
    "start_logging",
    "table_names",
    "tortoise_config",
]
