"""Saves work between requests, in two ways that can never show anything out of date."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any

from markupsafe import Markup
from quart import current_app, g
from tortoise import connections

from civbot import Member, current_language
from civbot_webui.access import serves
from civbot_webui.masking import as_shown, is_public

MAX_RESULTS, MAX_DRAWINGS = 200, 5000
# Each gives a new answer after any write, by this process or another.
_VERSION_QUERIES = {
    "sqlite": "SELECT total_changes() AS ours, data_version FROM pragma_data_version",
    "postgres": "SELECT pg_current_snapshot()::text",
}


async def remembered[T](key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
    """The result of `work`, shared by all visitors until anything in the database changes.

    The key must hold whatever else the result depends on, such as a language or a period.
    """
    if "remembered" not in g:
        [database] = connections.all()
        version = await database.execute_query_dict(_VERSION_QUERIES[database.capabilities.dialect])
        known, results = current_app.extensions.get("remembered", (None, {}))
        g.remembered = results if known == version and len(results) < MAX_RESULTS else {}
        current_app.extensions["remembered"] = version, g.remembered
    if key not in g.remembered:
        g.remembered[key] = await work()
    result: T = g.remembered[key]
    return result


def memoised(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro that pages call hundreds of times, and that is the same for every visitor.

    Its arguments are members and plain values: no other model, whose fields could change unseen.
    """
    drawings: dict[Hashable, Markup] = {}

    def draw(*args: Any, **kwargs: Any) -> Markup:
        if for_public := is_public():
            args = tuple(map(as_shown, args))
            kwargs = {name: as_shown(value) for name, value in kwargs.items()}
        setting = current_language(), for_public, serves("/players/1")
        key = (setting, *map(_looks, args), *((name, _looks(v)) for name, v in kwargs.items()))
        if key not in drawings:
            if len(drawings) >= MAX_DRAWINGS:
                drawings.clear()
            drawings[key] = macro(*args, **kwargs)
        return drawings[key]

    return draw


def _looks(value: Hashable) -> Hashable:
    """What the macro shows of a member, since a renamed one still equals its old copy."""
    return (value.public_id, value.name, value.avatar_url) if isinstance(value, Member) else value
