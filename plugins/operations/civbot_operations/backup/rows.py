"""Reads and fills tables by what the database says of them, so a plugin need not be loaded."""

import json
from collections.abc import AsyncGenerator, Callable, Iterable
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any

from tortoise import BaseDBAsyncClient

from civbot import Translator
from civbot.maintenance import check_foreign_keys, is_sqlite, quoted
from civbot_operations.backup.archive import Archive, Table
from civbot_operations.backup.failures import refusing

_ = Translator(__name__)

BATCH = 2000


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


# SQLite takes an archive's values as they are. PostgreSQL wants these types in place of them.
_TO_POSTGRES: dict[str, Callable[[Any], object]] = {
    "bool": bool,
    "timestamptz": _moment,
    "timestamp": datetime.fromisoformat,
    "date": date.fromisoformat,
    "timetz": lambda text: _moment(f"2000-01-01 {text}").timetz(),
    "time": time.fromisoformat,
    "numeric": lambda number: Decimal(str(number)),
    # SQLite stores a document that is a bare number as a number.
    "jsonb": lambda document: document if isinstance(document, str) else json.dumps(document),
}


async def columns_of(db: BaseDBAsyncClient, table: str) -> dict[str, str]:
    """Each column's type."""
    if is_sqlite(db):
        rows = await db.execute_query_dict("SELECT name, type FROM pragma_table_info(?)", [table])
    else:
        rows = await db.execute_query_dict(
            "SELECT attname AS name, typname AS type FROM pg_attribute "
            "JOIN pg_type ON pg_type.oid = atttypid WHERE attrelid = $1::text::regclass "
            "AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum",
            [quoted(table)],
        )
    return {row["name"]: row["type"] for row in rows}


async def _sequence_of(db: BaseDBAsyncClient, table: str) -> dict[str, str] | None:
    rows = await db.execute_query_dict(
        "SELECT attname AS column, pg_get_serial_sequence($1, attname) AS name FROM pg_attribute "
        "WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
        [quoted(table)],
    )
    return next((row for row in rows if row["name"]), None)


async def last_id_of(db: BaseDBAsyncClient, table: str) -> int:
    if is_sqlite(db):
        rows = await db.execute_query_dict(
            "SELECT seq FROM sqlite_sequence WHERE name = ?", [table]
        )
    elif sequence := await _sequence_of(db, table):
        rows = await db.execute_query_dict(
            f"SELECT last_value AS seq FROM {sequence['name']} WHERE is_called"
        )
    else:
        rows = []
    return int(rows[0]["seq"]) if rows else 0


async def batches_of(
    db: BaseDBAsyncClient, table: str, columns: list[str]
) -> AsyncGenerator[list[Iterable[object]]]:
    query = f"SELECT {', '.join(map(quoted, columns))} FROM {quoted(table)}"
    query += " ORDER BY id" if "id" in columns else ""
    async with db.acquire_connection() as driver:
        if is_sqlite(db):
            async with driver.execute(query) as cursor:
                while batch := await cursor.fetchmany(BATCH):
                    yield batch
        else:
            cursor = await driver.cursor(query)
            while batch := await cursor.fetch(BATCH):
                yield batch


async def fill(db: BaseDBAsyncClient, archive: Archive, tables: list[str]) -> None:
    """Makes these tables hold the archive's rows and no others. On SQLite foreign keys are off."""
    # They are put back afterwards, so that rows may point at one another in any order.
    keys = [] if is_sqlite(db) else await db.execute_query_dict(_FOREIGN_KEYS)
    for key in keys:
        await db.execute_query(f"ALTER TABLE {key['owner']} DROP CONSTRAINT {key['name']}")
    fill_table = _fill_sqlite if is_sqlite(db) else _fill_postgres
    for name in tables:
        with refusing(
            _("The rows of {table} cannot be restored:", table=name),
            ValueError,
            TypeError,
            ArithmeticError,
        ):
            await db.execute_query(f"DELETE FROM {quoted(name)}")  # what a migration put there
            await fill_table(db, name, archive.manifest.tables[name], archive.rows(name))
    for key in keys:
        await db.execute_query(
            f"ALTER TABLE {key['owner']} ADD CONSTRAINT {key['name']} {key['rule']}"
        )
    if is_sqlite(db):
        await check_foreign_keys(db)


_FOREIGN_KEYS = """
    SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name,
        pg_get_constraintdef(oid) AS rule
    FROM pg_constraint
    WHERE contype = 'f' AND connamespace = quote_ident(current_schema())::regnamespace
    ORDER BY oid
"""


async def _fill_sqlite(
    db: BaseDBAsyncClient, name: str, table: Table, rows: Iterable[list[Any]]
) -> None:
    columns, marks = ", ".join(map(quoted, table.columns)), ", ".join("?" * len(table.columns))
    async with db.acquire_connection() as driver:
        await driver.executemany(f"INSERT INTO {quoted(name)} ({columns}) VALUES ({marks})", rows)
    if table.last_id > await last_id_of(db, name):
        await db.execute_query("DELETE FROM sqlite_sequence WHERE name = ?", [name])
        await db.execute_query("INSERT INTO sqlite_sequence VALUES (?, ?)", [name, table.last_id])


async def _fill_postgres(
    db: BaseDBAsyncClient, name: str, table: Table, rows: Iterable[list[Any]]
) -> None:
    types = await columns_of(db, name)
    converters = [_TO_POSTGRES.get(types.get(column, "")) for column in table.columns]
    records = (
        [
            convert(value) if convert and value is not None else value
            for convert, value in zip(converters, row, strict=True)
        ]
        for row in rows
    )
    async with db.acquire_connection() as driver:
        await driver.copy_records_to_table(name, records=records, columns=table.columns)
    if sequence := await _sequence_of(db, name):
        highest = f"GREATEST(MAX({quoted(sequence['column'])}), $2::bigint)"
        await db.execute_query(
            f"SELECT setval($1::text::regclass, {highest}) FROM {quoted(name)} "
            f"HAVING {highest} > 0",
            [sequence["name"], table.last_id],
        )
    await db.execute_query(f"ANALYZE {quoted(name)}")
