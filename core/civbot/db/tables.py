"""What the connected database holds, whatever plugins are loaded."""

import sqlite3

import asyncpg
from tortoise import BaseDBAsyncClient
from tortoise.context import require_context
from tortoise.exceptions import BaseORMException

STORAGE_ERRORS = (
    OSError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    BaseORMException,
)
"""The exceptions with which the disk and either database fail."""


def in_one_line(error: Exception) -> str:
    """The text of such an exception. PostgreSQL would put its details on lines of their own."""
    return "; ".join(str(error).splitlines()) or repr(error)


def connection() -> BaseDBAsyncClient:
    """The connection to the database, or the current transaction's."""
    only: BaseDBAsyncClient
    [only] = require_context().connections.all()
    return only


def is_sqlite(db: BaseDBAsyncClient) -> bool:
    """Whether the connection is to SQLite, and not to PostgreSQL."""
    return db.capabilities.dialect == "sqlite"


def quoted(name: str) -> str:
    """The name of a table or a column, quoted for SQL."""
    return '"' + name.replace('"', '""') + '"'


async def table_names(db: BaseDBAsyncClient) -> list[str]:
    """The database's tables, sorted."""
    rows = await db.execute_query_dict(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        if is_sqlite(db)
        else "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()"
    )
    return sorted(row["name"] for row in rows)


async def check_foreign_keys(db: BaseDBAsyncClient) -> None:
    """Raises if a row of SQLite's points nowhere, after work with foreign keys off."""
    if broken := await db.execute_query_dict("PRAGMA foreign_key_check"):
        raise sqlite3.IntegrityError(f"FOREIGN KEY constraint failed in {broken[0]['table']}")


async def columns_pointing_at(db: BaseDBAsyncClient, table: str) -> list[tuple[str, str]]:
    """Each foreign key to this table, as its own table and column."""
    _count, rows = await db.execute_query(
        """SELECT own.name, link."from"
        FROM sqlite_master own, pragma_foreign_key_list(own.name) link
        WHERE own.type = 'table' AND link."table" = ?"""
        if is_sqlite(db)
        else """SELECT relname, attname FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
        JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
        WHERE confrelid = $1::text::regclass""",
        [table],
    )
    return [(row[0], row[1]) for row in rows]
