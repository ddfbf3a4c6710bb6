"""Written-out SQL, for the queries that each click runs and for rows by the thousand.

Tortoise takes several times longer to build a query than the database takes to answer it.
In all of these `$1`, `$2`… stand for the values, on either engine.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from functools import cache
from typing import Any

from pydantic_core import from_json
from pypika_tortoise.context import SqlContext
from pypika_tortoise.terms import Term, ValueWrapper
from tortoise import Model, fields
from tortoise.fields import ReverseRelation

from civbot.db.tables import connection, is_sqlite

# NO KEY: a full lock would deadlock with inserts of rows that point at the locked one.
_LOCK = " FOR NO KEY UPDATE"
# Both drivers give these fields' values as the models hold them.
_PLAIN = (fields.IntField, fields.BigIntField, fields.CharField, fields.TextField)

type Related = tuple[tuple[tuple[type[Model], ...], str], ...]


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
    return _instances(models, rows)


async def select_along[M: Model](
    model: type[M], related: Related, condition: str, *values: object, lock: bool = False
) -> list[tuple[M, list[list[list[Any]]]]]:
    """Like `select`, with the rows of more queries beside each, all in one round trip.

    Each of `related` is the models and the source for a `select_joined`, and may name the columns
    of `model`'s table. Its rows come in no order, and as JSON, so they can hold no bytes.
    """
    columns = _columns((model,)) + _subqueries(related, is_sqlite(connection()))
    sql = f"SELECT {columns} FROM {model._meta.db_table} WHERE {condition}{_LOCK if lock else ''}"
    found = []
    for cells in map(iter, await select_rows(sql, *values)):
        instance = builder(model)(cells)
        lists = zip(related, cells, strict=True)
        found.append((instance, [_instances(q[0], from_json(rows or "[]")) for q, rows in lists]))
    return found


def set_related[M: Model](relation: ReverseRelation[M], rows: list[M]) -> None:
    """Fills a relation as `prefetch_related` would."""
    relation._set_result_for_query(rows)


def set_pointed_at(row: Model, relation: str, target: Model) -> None:
    """Fills a foreign key as `select_related` would. Assigning it checks much, and slowly."""
    vars(row)[f"_{relation}"] = target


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
def _subqueries(related: Related, for_sqlite: bool) -> str:
    rows = "json_group_array(json_array({}))" if for_sqlite else "json_agg(json_build_array({}))"
    return "".join(
        f", (SELECT {rows.format(_columns(models, True))} FROM {source})"
        for models, source in related
    )


def _instances(models: tuple[type[Model], ...], rows: Sequence[Any]) -> list[list[Any]]:
    if not rows:
        return []
    builders = list(map(builder, models))
    return [[build(cells) for build in builders] for cells in map(iter, rows)]


def _converter(field: fields.Field[Any]) -> Callable[[Any], Any]:
    return bool if type(field) is fields.BooleanField else field.to_python_value


@cache
def builder(model: type[Model], names: tuple[str, ...] = ()) -> Callable[[Iterator[Any]], Any]:
    """Makes an instance of a row's next cells. Tortoise's own ways set each field singly."""
    meta, saved = model._meta, vars(model.construct(_saved_in_db=True))
    own = {name: meta.fields_map[name] for name in names or meta.fields_db_projection}
    blank = {name: value for name, value in saved.items() if name not in own}
    converted = [(name, _converter(f)) for name, f in own.items() if type(f) not in _PLAIN]

    def build(cells: Iterator[Any]) -> Model | None:
        state = dict(zip(own, cells, strict=False), **blank)
        if state[meta.pk_attr] is None:
            return None
        for name, convert in converted:
            if state[name] is not None:
                state[name] = convert(state[name])
        instance = object.__new__(model)
        object.__setattr__(instance, "__dict__", state)
        return instance

    return build
