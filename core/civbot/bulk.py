"""Many rows at once, for work in which a model instance would cost more than its row."""

from collections.abc import Iterable, Sequence
from typing import Any

from tortoise import Model, connections

from civbot.database import atomic


@atomic
async def insert_rows(
    model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    """Other columns get their plain defaults. Nothing is converted: give UTC, and JSON as text."""
    meta = model._meta
    defaults = {
        column: default
        for name, column in meta.fields_db_projection.items()
        if column not in columns and (default := meta.fields_map[name].default) is not None
    }
    names = [f'"{column}"' for column in (*columns, *defaults)]
    is_sqlite = meta.db.capabilities.dialect == "sqlite"
    marks = ["?" if is_sqlite else f"${n}" for n in range(1, len(names) + 1)]
    sql = f'INSERT INTO "{meta.db_table}" ({", ".join(names)}) VALUES ({", ".join(marks)})'
    if values := [[*row, *defaults.values()] for row in rows]:
        await meta.db.execute_many(sql, values)


async def select_rows(sql: str, *values: object) -> list[Any]:
    """The driver's own rows, read by position or by name. `$1`, `$2`… stand for the values.

    Nothing is converted: JSON is text, and on SQLite so is a moment, and a boolean is a number.
    """
    [database] = connections.all()
    if database.capabilities.dialect == "sqlite":
        sql = sql.replace("$", "?")
    _count, rows = await database.execute_query(sql, list(values))
    return list(rows)
