"""Discord's REST API: reads a request, checks it and routes it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from aiohttp import web

from ..errors import INVALID_BODY, Rejection, json_response, unauthorized
from ..limits import FILE_BYTES, REQUEST_BYTES
from ..schema import check_body
from ..traffic import RECORD, Request
from . import application, channels, guilds, interactions, messages
from .call import Call

if TYPE_CHECKING:
    from ..server import StandIn

__all__ = ["routes"]

ROUTES = [
    route for part in (interactions, messages, channels, guilds, application) for route in part.api
]


def routes(discord: StandIn) -> list[web.RouteDef]:
    async def serve(request: web.Request) -> web.Response:
        record = request[RECORD]
        try:
            result = await _answer(discord, request, record)
        except Rejection as rejection:
            record.code = rejection.code
            if rejection.is_bots_fault:
                discord.violations.append(f"{record.method} {record.path}: {rejection}")
            return json_response(rejection.body, rejection.status)
        return web.Response(status=204) if result is None else json_response(result)

    return [web.route("*", "/api/{version:(v10/)?}{path:.*}", serve)]


async def _answer(discord: StandIn, request: web.Request, record: Request) -> Any:
    record.body, files = await _read(request)
    for route in ROUTES:
        if route.method == record.method and (match := route.pattern.fullmatch(record.path)):
            break
    else:
        raise Rejection(0, "404: Not Found (the stand-in has no such route)", status=404)
    authorization = request.headers.get("Authorization", "")
    if route.needs_token and authorization != f"Bot {discord.token}":
        raise unauthorized()
    body = {} if record.body is None else record.body
    if discord.schema and record.body is not None:
        check_body(discord.schema, record.method, record.path, body)
    # Handlers never await, so each request changes the world in one step.
    try:
        call = Call(discord, match.groupdict(), request.query, body, files, authorization)
        return route.handler(call)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise Rejection(INVALID_BODY, f"a missing or mistyped field ({error!r})") from error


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
