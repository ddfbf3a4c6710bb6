"""Discord's REST API: reads a request, checks it and routes it."""

import json
from typing import Any

from aiohttp import web

from ..gateway import Gateway
from ..protocol.errors import INVALID_BODY, Rejection, unauthorized
from ..protocol.limits import FILE_BYTES, REQUEST_BYTES
from ..state.world import World
from . import application, channels, guilds, interactions, messages
from .call import Call, Route
from .oauth import OAuth
from .responses import json_response
from .schema import check_body
from .traffic import RECORD, Request

ROUTES = [
    route for part in (interactions, messages, channels, guilds, application) for route in part.api
]


def routes(discord: World, gateway: Gateway, oauth: OAuth) -> list[web.RouteDef]:
    async def answer(request: web.Request, record: Request) -> Any:
        record.body, files = await _read(request)
        route, path = _find_route(record)
        authorization = request.headers.get("Authorization", "")
        if route.needs_token and authorization != f"Bot {discord.token}":
            raise unauthorized()
        body = {} if record.body is None else record.body
        if discord.schema and record.body is not None:
            check_body(discord.schema, record.method, record.path, body)
        # Handlers never await, so each request changes the world in one step.
        try:
            call = Call(discord, gateway, oauth, path, request.query, body, files, authorization)
            return route.handler(call)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise Rejection(INVALID_BODY, f"a missing or mistyped field ({error!r})") from error

    async def serve(request: web.Request) -> web.Response:
        record = request[RECORD]
        try:
            result = await answer(request, record)
        except Rejection as rejection:
            record.code = rejection.code
            if rejection.is_bots_fault:
                discord.violations.append(f"{record.method} {record.path}: {rejection}")
            return json_response(rejection.body, rejection.status)
        return web.Response(status=204) if result is None else json_response(result)

    return [web.route("*", "/api/{version:(v10/)?}{path:.*}", serve)]


def _find_route(record: Request) -> tuple[Route, dict[str, str]]:
    """The request's route, and the values in its path."""
    for route in ROUTES:
        if route.method == record.method and (match := route.pattern.fullmatch(record.path)):
            return route, match.groupdict()
    raise Rejection(0, "404: Not Found (the stand-in has no such route)", status=404)


async def _read(request: web.Request) -> tuple[Any, list[tuple[str, bytes]]]:
    files = []
    if (request.content_length or 0) > REQUEST_BYTES:
        await request.release()
        raise Rejection(40005)
    try:
        if request.content_type in ("multipart/form-data", "application/x-www-form-urlencoded"):
            form = await request.post()
            text: Any = form.get("payload_json")
            for part in form.values():
                if isinstance(part, web.FileField):
                    with part.file:
                        files.append((part.filename, part.file.read()))
        else:
            text = await request.read()
        body = json.loads(text) if text else None
    except web.HTTPRequestEntityTooLarge:
        raise Rejection(40005) from None
    except ValueError:
        raise Rejection(50109) from None
    if any(len(data) > FILE_BYTES for _, data in files):
        raise Rejection(40005)
    return body, files
