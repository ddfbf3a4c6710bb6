"""Records each request, and applies the rate limits and the faults to it."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from ..faults import Fault, Faults
from ..state.world import World
from .rate_limits import RateLimits
from .responses import too_many

API = re.compile(r"^/api(/v10)?")
USER_AGENT = re.compile(r"DiscordBot \(\S+ .+\)")
CALLBACK = re.compile(r"/interactions/\d+/([^/]+)/callback")


@dataclass
class Request:
    """A request that the stand-in got, and how it ended. Times are `time.monotonic()`'s."""

    method: str
    path: str
    """Without `/api/v10`."""
    body: Any = None
    status: int = 0
    """0 if the connection was cut."""
    code: int | None = None
    """Discord's error code, if it was rejected."""
    received_at: float = field(default_factory=time.monotonic)
    answered_at: float = 0


RECORD = web.RequestKey("record", Request)


def middleware(
    discord: World, rate_limits: RateLimits, faults: Faults, requests: list[Request]
) -> Middleware:
    @web.middleware
    async def handle(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.path.startswith(("/api/", "/cdn/")):
            return await handler(request)
        record = request[RECORD] = Request(request.method, API.sub("", request.path))
        try:
            response = await _answer(discord, rate_limits, faults, request, handler)
            record.status = response.status
        except web.HTTPException as refusal:
            record.status = refusal.status
            raise
        except ConnectionError:  # cut by a fault, or because the bot was killed
            if request.transport:
                request.transport.abort()
            response = web.Response()
        finally:
            record.answered_at = time.monotonic()
            if request.path.startswith("/api/"):
                requests.append(record)
        return response

    return handle


async def _answer(
    discord: World, rate_limits: RateLimits, faults: Faults, request: web.Request, handler: Handler
) -> web.StreamResponse:
    record, headers = request[RECORD], dict[str, str]()
    response: web.StreamResponse | None = None
    is_for_bots = request.path.startswith("/api/") and not request.path.endswith("/authorize")
    if is_for_bots and not USER_AGENT.match(request.headers.get("User-Agent", "")):
        discord.violations.append(f"{record.method} {record.path}: no DiscordBot User-Agent")
        return web.Response(status=HTTPStatus.FORBIDDEN, text="error code: 1010")
    if request.headers.get("Authorization", "").startswith("Bot "):
        response, headers = rate_limits.check(record.method, record.path)
    if response is None and (fault := faults.match(record.method, record.path)):
        if (match := CALLBACK.fullmatch(record.path)) and match[1] in discord.interactions:
            discord.interactions[match[1]].had_fault = True
        response = await _apply_fault(fault, request, handler)
    if response is None:
        response = await handler(request)
    response.headers.update(headers)
    return response


async def _apply_fault(
    fault: Fault, request: web.Request, handler: Handler
) -> web.StreamResponse | None:
    """None if the request is still to be served."""
    if fault.status == HTTPStatus.TOO_MANY_REQUESTS:
        return too_many(fault.seconds, globally=fault.globally)
    response = await handler(request) if fault.after_effect else None
    if fault.seconds:
        # A request that has arrived takes effect even if the bot gives up on it.
        await (request.post() if request.content_type.startswith("multipart") else request.read())
        await asyncio.sleep(fault.seconds)
    if fault.status == 0:
        raise ConnectionResetError
    if fault.status:
        return web.Response(status=fault.status, text="upstream connect error")
    return response
