"""Written-out SQL, for the queries that each click runs and for rows by the thousand.

Tortoise takes several times longer to build a query than the database takes to answer it.
In all of these `$1`, `$2`… stand for the values, on either engine.
"""

import json
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import cache
from typing import Any

from pypika_tortoise.context import SqlContext
from pypika_tortoise.terms import Term, ValueWrapper
from tortoise import Model
from tortoise.fields import ReverseRelation

from civbot.db.tables import connection, is_sqlite
from civbot.db.transactions import atomic

# NO KEY: a full lock would deadlock with inserts of rows that point at the locked one.
_LOCK = " FOR NO KEY UPDATE"


async def _execute(sql: str, values: Sequence[object]) -> tuple[int, Sequence[Any]]:
    database = connection()
    if is_sqlite(database):
        sql = sql.replace("$", "?").removesuffix(_LOCK)  # it runs one transaction at a time
    return await database.execute_query(sql, list(values))


def marks(values: Sized, first: int = 1) -> str:
    """`$1, $2`… for `IN (…)` with a short list. A database takes at most about 32,000 values."""
    return ", ".join(f"${first + n}" for n in range(len(values))) or "NULL"


def id_list(ids: Iterable[int]) -> Term:
    """Any number of ids as one value, for Tortoise's filters: `game_id__in=id_list(ids)`."""
    return _IdList(json.dumps(list(ids)))


class _IdList(Term):
    def __init__(self, as_json: str) -> None:
        super().__init__()
        self.as_json = as_json

    def get_sql(self, ctx: SqlContext) -> str:
        bound = ValueWrapper(self.as_json).get_sql(ctx)
        if is_sqlite(connection()):
            return f"(SELECT value FROM json_each({bound}))"
        return f"(SELECT json_array_elements_text({bound}::text::json)::bigint)"


async def change_rows(sql: str, *values: object) -> int:
    """Runs a statement that writes. For UPDATE and DELETE, returns how many rows it met."""
    return (await _execute(sql, values))[0]


async def select_rows(sql: str, *values: object) -> list[Any]:
    """Runs a query, and returns the driver's own rows, which are read by position or by name.

    Nothing is converted: JSON is text, and on SQLite so is a moment, and a boolean is a number.
    """
    return list((await _execute(sql, values))[1])


async def select[M: Model](model: type[M], condition: str, *values: object) -> list[M]:
    """The model's rows, given the SQL that follows WHERE, with `$1`, `$2`… for the values."""
    rest = f"{model._meta.db_table} WHERE {condition}"
    return [found for (found,) in await select_joined((model,), rest, *values)]


async def select_one[M: Model](
    model: type[M], condition: str, *values: object, lock: bool = False
) -> M | None:
    """Like `select`, for the first row or None.

    With `lock`, other transactions that lock or change the row wait for the current one.
    """
    found = await select(model, f"{condition} LIMIT 1{_LOCK if lock else ''}", *values)
    return found[0] if found else None


async def select_joined(
    models: tuple[type[Model], ...], source: str, *values: object
) -> list[list[Any]]:
    """An instance of each model for each row, given what follows FROM.

    Use no table aliases. Where a LEFT JOIN finds nothing, the instance is None.
    """
    _count, rows = await _execute(f"SELECT {_columns(models)} FROM {source}", values)
    return [[_instance(model, cells) for model in models] for cells in map(iter, rows)]


@atomic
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
    names = [f'"{column}"' for column in (*columns, *defaults)]
    slots = marks(names).replace("$", "?") if is_sqlite(meta.db) else marks(names)
    sql = f'INSERT INTO "{meta.db_table}" ({", ".join(names)}) VALUES ({slots})'
    sql += on_conflict and f" ON CONFLICT {on_conflict}"
    if values := [[*row, *defaults.values()] for row in rows]:
        await meta.db.execute_many(sql, values)


def set_related[M: Model](relation: ReverseRelation[M], rows: list[M]) -> None:
    """Fills a relation as `prefetch_related` would."""
    relation._set_result_for_query(rows)


@cache
def _columns(models: tuple[type[Model], ...]) -> str:
    return ", ".join(
        f'{model._meta.db_table}."{column}"'
        for model in models
        for column in model._meta.fields_db_projection.values()
    )


def _instance(model: type[Model], cells: Iterator[Any]) -> Model | None:
    """The next cells as an instance, which Tortoise builds as it does for its own queries."""
    row = dict(zip(model._meta.fields_db_projection.values(), cells, strict=False))
    return None if row[model._meta.db_pk_column] is None else model._init_from_db(**row)
