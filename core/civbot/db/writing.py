"""Writes rows with less work than Tortoise's own ways, which validate and signal besides."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from tortoise import Model, fields

from civbot.db.instances import builder
from civbot.db.sql import change_rows, in_dialect, marks
from civbot.db.tables import connection, is_sqlite, quoted
from civbot.db.transactions import atomic


async def create_row[M: Model](model: type[M], **values: Any) -> M:
    """Like `create`, for a table with a generated `id`. Name a relation by its id: `game_id=`.

    Nothing is validated, and only JSON is converted. Give moments in UTC, also for a column with
    `auto_now_add`.
    """
    sql, defaults = _insert(model)
    usual = {name: each() if callable(each) else each for name, each in defaults.items()}
    cells = _cells(model, usual | values)
    database = connection()
    if is_sqlite(database):
        key = await database.execute_insert(in_dialect(sql, database), cells)
    else:
        [key] = await database.execute_insert(f"{sql} RETURNING id", cells)
    created: M = builder(model, ("id", *defaults))(iter([key, *cells]))
    return created


async def save_rows(rows: Sequence[Model], *columns: str) -> None:
    """Like each row's `save`, in one round trip: for these columns, or for all.

    As with `create_row`, nothing is validated, only JSON is converted, and `auto_now` does nothing.
    """
    if not rows:
        return
    model = type(rows[0])
    columns = columns or tuple(_insert(model)[1])
    sql = _update(model, columns)
    values = [[row.pk, *_cells(model, {name: vars(row)[name] for name in columns})] for row in rows]
    if len(values) == 1:
        await change_rows(sql, *values[0])
    else:
        await _change_many(sql, values)


async def insert_rows(
    model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]], on_conflict: str = ""
) -> None:
    """Inserts many rows at once. Other columns get their plain defaults.

    Nothing is converted: give moments in UTC, and JSON as text. `on_conflict` is the SQL that
    follows ON CONFLICT.
    """
    meta = model._meta
    defaults = {
        column: default
        for name, column in meta.fields_db_projection.items()
        if column not in columns and (default := meta.fields_map[name].default) is not None
    }
    sql = _into(model, [*columns, *defaults]) + (on_conflict and f" ON CONFLICT {on_conflict}")
    if values := [[*row, *defaults.values()] for row in rows]:
        await _change_many(sql, values)


@atomic
async def _change_many(sql: str, values: list[list[Any]]) -> None:
    database = connection()
    await database.execute_many(in_dialect(sql, database), values)


def _cells(model: type[Model], values: dict[str, Any]) -> list[Any]:
    for name in _json_columns(model).intersection(values):
        values[name] = None if values[name] is None else json.dumps(values[name])
    return list(values.values())


def _into(model: type[Model], columns: Sequence[str]) -> str:
    names = ", ".join(map(quoted, columns))
    return f"INSERT INTO {quoted(model._meta.db_table)} ({names}) VALUES ({marks(columns)})"


@cache
def _json_columns(model: type[Model]) -> frozenset[str]:
    declared = model._meta.fields_map.items()
    return frozenset(name for name, field in declared if isinstance(field, fields.JSONField))


@cache
def _insert(model: type[Model]) -> tuple[str, dict[str, Any]]:
    meta = model._meta
    defaults = {n: meta.fields_map[n].default for n in meta.fields_db_projection if n != "id"}
    return _into(model, list(defaults)), defaults


@cache
def _update(model: type[Model], columns: tuple[str, ...]) -> str:
    changes = ", ".join(f"{quoted(name)} = ${n}" for n, name in enumerate(columns, 2))
    return f"UPDATE {quoted(model._meta.db_table)} SET {changes} WHERE id = $1"
