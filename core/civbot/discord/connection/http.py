"""nextcord's HTTP client, with stricter rate limits and shorter timeouts."""

import asyncio
import logging
import sys
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import aiohttp
from aiohttp import ClientHandlerType, ClientRequest, ClientResponse
from nextcord import DiscordServerError
from nextcord.gateway import DiscordClientWebSocketResponse
from nextcord.http import HTTPClient, RateLimit

from civbot.i18n import Translator
from civbot.work.metrics import DISCORD_REQUESTS

_ = Translator(__name__)
log = logging.getLogger(__name__)

TIMEOUT = aiohttp.ClientTimeout(total=None, connect=10, sock_read=20)
# A request that would have to wait longer fails, and the outbox repeats it later.
LONGEST_PAUSE = 10.0

BAD_TOKEN = _("Discord refused the bot token. Reset it on the application's Bot page.")


class TokenRefused(aiohttp.ClientError):
    """A kind of outage, so that deliveries wait for the new token."""

    def __init__(self) -> None:
        super().__init__("Discord refused the bot token")


class RateLimited(aiohttp.ClientError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"Discord asks to wait {seconds:.0f} s")


class _Unshared(dict[str, RateLimit]):
    """Keeps nothing. nextcord would give all channels one allowance, since Discord names a
    route's bucket alike in each of them; Discord counts them apart."""

    def __setitem__(self, bucket: str, limit: RateLimit) -> None:
        pass


class Http(HTTPClient):
    """nextcord alone counts in fixed seconds, which lets twice the limit through around their
    edge, and repeats a request after a 429 without waiting for as long as Discord asks."""

    def __init__(self, dispatch: Callable[..., None], per_second: int) -> None:
        super().__init__(
            dispatch=dispatch,
            assume_unsync_clock=True,
            max_global_requests=sys.maxsize,
            # Each game's thread brings allowances of its own, which would stay for 15 minutes.
            ratelimit_shed_timer=60,
            ratelimit_shed_threshold=60,
        )
        self._buckets = _Unshared()
        self._turns = asyncio.Semaphore(per_second)
        self._paused_until = 0.0
        self.token_refused = asyncio.Event()
        self._session: aiohttp.ClientSession | None = None

    async def recreate(self) -> None:
        if self._session is None:
            self._session = self._HTTPClient__session = aiohttp.ClientSession(
                # Slow requests must not keep an interaction's answer waiting for a connection.
                connector=aiohttp.TCPConnector(limit=0),
                ws_response_class=DiscordClientWebSocketResponse,
                timeout=TIMEOUT,
                middlewares=[self._pace, _count],
            )
            await self._start_ratelimit_shedding_loop()

    async def _pace(self, request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        if "Authorization" not in request.headers:  # answers to interactions, and files
            return await send(request)
        is_bots = request.headers["Authorization"] == self._default_auth
        loop = asyncio.get_running_loop()
        await self._turns.acquire()
        try:
            while (pause := self._paused_until - loop.time()) > 0:
                await _wait(pause)
            if is_bots and self.token_refused.is_set():
                raise TokenRefused
            response = await send(request)
        finally:
            # Counted from the answer, since nobody knows when Discord counted the request.
            loop.call_later(1, self._turns.release)
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            await self._obey(response)
        elif response.status == HTTPStatus.UNAUTHORIZED and is_bots:
            response.release()
            self.token_refused.set()
            raise TokenRefused
        return response

    async def _handle_http_response_errors(self, *args: Any, **facts: Any) -> bool:
        # nextcord would spend 25 s on repeats, also of a POST that may have taken effect.
        response = facts["response"]
        if response.status >= 500 and (facts["retry_count"] or response.method == "POST"):
            raise DiscordServerError(response, facts["return_value"])
        return await super()._handle_http_response_errors(*args, **facts)

    async def _obey(self, response: ClientResponse) -> None:
        is_json = response.content_type == "application/json"
        await response.read()
        body: dict[str, Any] = await response.json() if is_json else {}
        seconds = float(body.get("retry_after") or response.headers.get("Retry-After", 1))
        if body.get("global") or "Via" not in response.headers:  # or Cloudflare bans the address
            log.warning("Discord asks for a pause of %.1f s in all requests", seconds)
            until = asyncio.get_running_loop().time() + seconds
            self._paused_until = max(self._paused_until, until)
        await _wait(seconds)


async def _count(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
    try:
        response = await send(request)
    except aiohttp.ClientError:
        DISCORD_REQUESTS.labels("none").inc()
        raise
    DISCORD_REQUESTS.labels(response.status).inc()
    return response


async def _wait(seconds: float) -> None:
    if seconds > LONGEST_PAUSE:
        raise RateLimited(seconds)
    await asyncio.sleep(seconds)
