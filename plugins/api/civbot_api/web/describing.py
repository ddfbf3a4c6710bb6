"""Quart-Schema's part: checking a route against its models, and describing it by them."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from pydantic import BaseModel
from quart import Quart
from quart_schema import QuartSchema, document_response, validate_querystring, validate_response

from civbot_api.parts import Route

PREFIX = "/api/v1"
# What its decorators read. The extension itself stays off the site, whose every answer it would
# convert.
CONFIG = {"QUART_SCHEMA_CONVERT_CASING": False, "QUART_SCHEMA_CONVERSION_PREFERENCE": None}


class Problem(BaseModel):
    """Why there is no answer, in the language of `Accept-Language`."""

    error: str


def checked(route: Route) -> Callable[..., Awaitable[Any]]:
    view = validate_response(route.answer)(validate_querystring(route.query)(route.view))
    for status in (400, 401, 404, 429, 503):
        view = document_response(Problem, status)(view)
    return view  # type: ignore[no-any-return]


def description_of(routes: Iterable[Route]) -> dict[str, Any]:
    app = Quart(__name__, static_folder=None)
    schema = QuartSchema(
        app,
        openapi_path=None,
        info={"title": "CivBot", "version": "1"},
        security_schemes={"token": {"type": "http", "scheme": "bearer"}},
        security=[{"token": []}, {}],
    )
    for route in routes:
        app.add_url_rule(PREFIX + route.path, route.path, checked(route))
    return schema.openapi_provider.schema()
