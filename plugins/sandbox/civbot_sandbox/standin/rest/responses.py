"""HTTP responses in Discord's format."""

import json
import math
from typing import Any

from aiohttp import web


def json_response(body: Any, status: int = 200) -> web.Response:
    # With a charset in the content type, nextcord would take the body for text.
    data = json.dumps(body).encode()
    return web.Response(status=status, body=data, content_type="application/json")


def too_many(seconds: float, *, globally: bool) -> web.Response:
    seconds = math.ceil(seconds * 1000) / 1000
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": globally}
    response = json_response(body, 429)
    response.headers["Via"] = "1.1 google"  # without it, a 429 is Cloudflare's ban
    response.headers["Retry-After"] = str(math.ceil(seconds))
    response.headers["X-RateLimit-Scope"] = "global" if globally else "shared"
    if globally:
        response.headers["X-RateLimit-Global"] = "true"
    return response
