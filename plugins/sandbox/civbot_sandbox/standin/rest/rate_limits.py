"""Discord's rate limits, which are off until a test sets them."""

import re
import time
import zlib
from collections import deque

from aiohttp import web

from .responses import too_many

# Discord counts a route apart for each channel and server.
MAJOR = re.compile(r"^/(?:channels|guilds)/(\d+)")


class RateLimits:
    """They bind requests that carry the bot's token, so answers to interactions are exempt."""

    def __init__(self) -> None:
        self.per_second: int | None = None
        """Requests in any one second. Discord allows 50."""
        self.per_route: tuple[int, float] | None = None
        """So many requests in so many seconds, to one route in one channel or server."""
        self._admitted: deque[float] = deque()
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}

    def check(self, method: str, path: str) -> tuple[web.Response | None, dict[str, str]]:
        """Counts a request. Gives its 429 if it is one too many, and the headers of its answer."""
        now = time.monotonic()
        if self.per_second:
            while self._admitted and self._admitted[0] <= now - 1:
                self._admitted.popleft()
            if len(self._admitted) >= self.per_second:
                return too_many(self._admitted[0] + 1 - now, globally=True), {}
            self._admitted.append(now)
        return (
            self._check_route(method, path, now, *self.per_route) if self.per_route else (None, {})
        )

    def _check_route(
        self, method: str, path: str, now: float, limit: int, seconds: float
    ) -> tuple[web.Response | None, dict[str, str]]:
        route, major = f"{method} {re.sub(r'/\d+', '/*', path)}", MAJOR.match(path)
        key = route, major[1] if major else ""
        ends, used = self._windows.get(key, (now, 0))
        if ends <= now:
            ends, used = now + seconds, 0
        self._windows[key] = ends, used + 1
        headers = {
            "X-RateLimit-Bucket": f"{zlib.crc32(route.encode()):08x}",
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now:.3f}",
        }
        if used < limit:
            return None, headers
        return too_many(ends - now, globally=False), headers | {"X-RateLimit-Scope": "user"}
