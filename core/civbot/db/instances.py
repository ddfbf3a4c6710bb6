"""Makes models of the driver's rows. Tortoise's own ways set and check each field singly."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

from tortoise import Model, fields
from tortoise.fields import ReverseRelation
from tortoise.fields.data import JSON_LOADS, CharEnumFieldInstance

# Both drivers give these fields' values as the models hold them.
_PLAIN = (
    fields.IntField,
    fields.SmallIntField,
    fields.BigIntField,
    fields.CharField,
    fields.TextField,
)
_read_json = json.JSONDecoder().raw_decode


def instances(models: tuple[type[Model], ...], rows: Sequence[Any]) -> list[list[Any]]:
    """For each row, which has the columns of all the models in turn, an instance of each."""
    builders = list(map(builder, models))
    return [[build(cells) for build in builders] for cells in map(iter, rows)]


@cache
def builder(model: type[Model], names: tuple[str, ...] = ()) -> Callable[[Iterator[Any]], Any]:
    """A function that makes an instance of a row's next cells, or None if they have no key."""
    meta, blank = model._meta, vars(model.construct(_saved_in_db=True))
    own = {name: meta.fields_map[name] for name in names or meta.fields_db_projection}
    flags = [name for name, field in own.items() if type(field) is fields.BooleanField]
    converted = [
        (name, _converter(field))
        for name, field in own.items()
        if type(field) not in _PLAIN and name not in flags
    ]
    key, new, fill = meta.pk_attr, object.__new__, object.__setattr__

    def build(cells: Iterator[Any]) -> Model | None:
        state = blank.copy()
        state.update(zip(own, cells))  # noqa: B905 (the rest are the next model's)
        if state[key] is None:
            return None
        if flags and type(state[flags[0]]) is not bool:  # SQLite gives numbers
            for name in flags:
                if state[name] is not None:
                    state[name] = bool(state[name])
        for name, convert in converted:
            if state[name] is not None:
                state[name] = convert(state[name])
        fill(instance := new(model), "__dict__", state)
        return instance

    return build


def _converter(field: fields.Field[Any]) -> Callable[[Any], Any]:
    usual = field.to_python_value
    if isinstance(field, CharEnumFieldInstance):
        return {each.value: each for each in field.enum_type}.__getitem__
    if type(field) is fields.DatetimeField:
        return partial(_moment, usual)
    is_plain_json = type(field) is fields.JSONField and "field_type" not in vars(field)
    if is_plain_json and vars(field)["decoder"] is JSON_LOADS:
        return lambda value: _read_json(value)[0] if isinstance(value, str) else usual(value)
    return usual


def _moment(usual: Callable[[Any], Any], value: datetime | str) -> Any:
    moment = datetime.fromisoformat(value) if isinstance(value, str) else value
    return moment if moment.tzinfo is UTC else usual(moment)


class _Fetched(list[Any], ReverseRelation[Any]):
    """A relation that is read as quickly as a list.

    Tortoise's own also points back at its owner, which only the garbage collector undoes. This one
    knows just the owner's id, so a page's rows are freed at once and cause no pause.
    """

    _fetched, _custom_query = True, False
    owner: tuple[type[Model], str, int]  # its model, the relation's name and its id

    @property
    def related_objects(self) -> list[Any]:
        return self

    @related_objects.setter
    def related_objects(self, rows: list[Any]) -> None:
        self[:] = rows

    def __bool__(self) -> bool:
        return len(self) > 0

    def __getattr__(self, part: str) -> Any:
        """What a query through the relation needs, such as `game.seats.filter(…)`."""
        if part not in ("remote_model", "relation_field", "instance", "from_field"):
            raise AttributeError(part)
        model, name, key = self.owner
        return getattr(getattr(model.construct(True, id=key), name), part)


def set_related[M: Model](relation: ReverseRelation[M], rows: list[M]) -> None:
    """Fills a relation as `prefetch_related` would."""
    relation._set_result_for_query(rows)


def replace_related(owner: Model, name: str, rows: Iterable[Model]) -> None:
    """Like `set_related`, for rows that are read very often: it puts a quicker relation in."""
    vars(owner)[f"_{name}"] = relation = _Fetched(rows)
    relation.owner = type(owner), name, owner.pk
