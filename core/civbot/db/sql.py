"""Written-out SQL, for the queries that each click runs and for rows by the thousand.

Tortoise takes several times longer to build a query than the database takes to answer it.
In all of these `$1`, `$2`… stand for the values, on either engine.
"""

import json
from collections.abc import Iterable, Sized
from functools import cache, lru_cache
from typing import Any

from pydantic_core import from_json
from pypika_tortoise.context import SqlContext
from pypika_tortoise.terms import Term, ValueWrapper
from tortoise import BaseDBAsyncClient, Model, fields

from civbot.db.instances import builder, instances
from civbot.db.tables import connection, is_sqlite

# NO KEY: a full lock would deadlock with inserts of rows that point at the locked one.
_LOCK = " FOR NO KEY UPDATE"

type Related = tuple[tuple[tuple[type[Model], ...], str], ...]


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
        return _ids_from(ValueWrapper(self.as_json).get_sql(ctx))


def none_of(column: str, ids: Iterable[int], values: list[object]) -> str:
    """SQL that leaves out any number of ids. They are added to the query's `values`, as one."""
    if not (listed := list(ids)):
        return "TRUE"
    values.append(json.dumps(listed))
    return f"{column} NOT IN {_ids_from(f'${len(values)}')}"


def _ids_from(json_mark: str) -> str:
    if is_sqlite(connection()):
        return f"(SELECT value FROM json_each({json_mark}))"
    return f"(SELECT json_array_elements_text({json_mark}::text::json)::bigint)"


def in_dialect(sql: str, database: BaseDBAsyncClient) -> str:
    """SQLite writes `?1` for `$1`, and needs no lock, since it runs one transaction at a time."""
    return sql.replace("$", "?").removesuffix(_LOCK) if is_sqlite(database) else sql


async def change_rows(sql: str, *values: object) -> int:
    """Runs a statement that writes. For UPDATE and DELETE, returns how many rows it met."""
    database = connection()
    return (await database.execute_query(in_dialect(sql, database), list(values)))[0]


async def select_rows(sql: str, *values: object) -> list[Any]:
    """Runs a query, and returns the driver's own rows, which are read by position or by name.

    Nothing is converted: JSON is text, and on SQLite so is a moment, and a boolean is a number.
    """
    database = connection()
    if is_sqlite(database):
        return list((await database.execute_query(in_dialect(sql, database), list(values)))[1])
    database.log.debug("%s: %s", sql, values)
    async with database.acquire_connection() as session:  # `execute_query` adds a quarter
        rows: list[Any] = await session.fetch(sql, *values)
    return rows


async def select[M: Model](model: type[M], condition: str, *values: object) -> list[M]:
    """The model's rows, given the SQL that follows WHERE, with `$1`, `$2`… for the values."""
    rows = await select_rows(f"{_select_from(model)} WHERE {condition}", *values)
    return [*map(builder(model), map(iter, rows))]


async def select_one[M: Model](
    model: type[M], condition: str, *values: object, lock: bool = False
) -> M | None:
    """Like `select`, for the first row or None.

    With `lock`, other transactions that lock or change the row wait for the current one.
    """
    sql = f"{_select_from(model)} WHERE {condition} LIMIT 1{_LOCK if lock else ''}"
    rows = await select_rows(sql, *values)
    return builder(model)(iter(rows[0])) if rows else None


async def select_joined(
    models: tuple[type[Model], ...], source: str, *values: object
) -> list[list[Any]]:
    """An instance of each model for each row, given what follows FROM.

    Use no table aliases. Where a LEFT JOIN finds nothing, the instance is None.
    """
    return instances(models, await select_rows(f"SELECT {_columns(models)} FROM {source}", *values))


async def select_along[M: Model](
    model: type[M], related: Related, condition: str, *values: object, lock: bool = False
) -> list[tuple[M, list[list[list[Any]]]]]:
    """Like `select`, with the rows of more queries beside each, all in one round trip.

    Each of `related` is the models and the source for a `select_joined`, and may name the columns
    of `model`'s table. Its rows come in no order, and as JSON, so they can hold no bytes.
    """
    sql = _query_along(model, related, condition, lock, is_sqlite(connection()))
    found = []
    for cells in map(iter, await select_rows(sql, *values)):
        instance, lists = builder(model)(cells), zip(related, cells, strict=True)
        beside = [instances(query[0], from_json(rows)) if rows else [] for query, rows in lists]
        found.append((instance, beside))
    return found


@cache
def _columns(models: tuple[type[Model], ...], json_as_text: bool = False) -> str:
    return ", ".join(
        f'CAST({meta.db_table}."{column}" AS TEXT)'
        if json_as_text and isinstance(meta.fields_map[name], fields.JSONField)
        else f'{meta.db_table}."{column}"'
        for meta in (model._meta for model in models)
        for name, column in meta.fields_db_projection.items()
    )


@cache
def _select_from(model: type[Model]) -> str:
    return f"SELECT {_columns((model,))} FROM {model._meta.db_table}"


@lru_cache(maxsize=128)
def _query_along(
    model: type[Model], related: Related, condition: str, lock: bool, for_sqlite: bool
) -> str:
    rows = "json_group_array(json_array({}))" if for_sqlite else "json_agg(json_build_array({}))"
    columns = _columns((model,)) + "".join(
        f", (SELECT {rows.format(_columns(models, True))} FROM {source})"
        for models, source in related
    )
    return f"SELECT {columns} FROM {model._meta.db_table} WHERE {condition}{_LOCK if lock else ''}"
