"""All that uses nextcord's private names: its gateway loop, HTTP pacing and answers, replaced.

That is why nextcord is pinned. Each class says where the stock code fails, and `tests/faults`
holds a test for each reason: after an upgrade, delete whatever passes without it.
"""

import asyncio
import logging
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any, Literal, cast

import aiohttp
import nextcord
from aiohttp import ClientHandlerType, ClientRequest, ClientResponse
from nextcord.backoff import ExponentialBackoff
from nextcord.ext import commands
from nextcord.gateway import DiscordClientWebSocketResponse, DiscordWebSocket, ReconnectWebSocket
from nextcord.http import HTTPClient, RateLimit, Route
from nextcord.shard import Shard
from nextcord.state import ConnectionState
from nextcord.webhook.async_ import AsyncWebhookAdapter, async_context

from civbot.config import DiscordConfig
from civbot.i18n import Translator
from civbot.refusal import needs_owner
from civbot.work.metrics import DISCORD_REQUESTS, labelled
from civbot.work.outages import DiscordUnreachable

_ = Translator(__name__)
log = logging.getLogger(__name__)

UNREACHABLE = (aiohttp.ClientError, nextcord.HTTPException, nextcord.GatewayNotFound, OSError)
"""The exceptions with which a request to Discord fails."""
TIMEOUT = aiohttp.ClientTimeout(total=None, connect=10, sock_read=20)
LONGEST_PAUSE = 10.0  # a request that would wait longer fails, and the outbox repeats it later
TURN_SECONDS = 1.005  # Discord counts over a second, and uvloop's timers may be a millisecond early
CONNECT_SECONDS = 60
CLOSE_SECONDS = 2
IDENTIFY_SECONDS = 5
STEADY_SECONDS = 30  # after a connection that lasted this long, the pauses start short again
END_SESSION, KEEP_SESSION = 1000, 4000
SESSION_IS_OVER = (4003, 4007, 4009)  # close codes after which it cannot be resumed

BAD_TOKEN = _("Discord refused the bot token. Reset it on the application's Bot page.")
TOO_OLD = _("Discord no longer accepts the way in which this version connects. Upgrade CivBot.")
NO_INTENT = _(
    "Switch on “Message Content Intent” on the application's Bot page in "
    "Discord's developer portal, or set discord.message_content = false."
)
"""What to tell an owner whose application may not read messages."""
# Close codes after which reconnecting is useless, and what the owner must do about each.
CURES = {
    4004: BAD_TOKEN,
    4010: _("Discord refuses the bot's shards. Check discord.shard_count and discord.shards."),
    4011: _("The bot is in too many servers for its shards. Raise discord.shard_count."),
    4012: TOO_OLD,
    4013: TOO_OLD,
    4014: NO_INTENT,
}


def pauses() -> ExponentialBackoff[Literal[False]]:
    """Random pauses between attempts, which grow from a tenth of a second to about a minute."""
    return ExponentialBackoff(0.06)  # type: ignore[arg-type]


class TokenRefused(DiscordUnreachable):
    """A kind of outage, so that deliveries wait for the new token."""

    def __init__(self) -> None:
        super().__init__("Discord refused the bot token")


class _Unshared(dict[str, RateLimit]):
    """Keeps nothing. nextcord would give all channels one allowance, since Discord names a
    route's bucket alike in each of them; Discord counts them apart."""

    def __setitem__(self, bucket: str, limit: RateLimit) -> None:
        pass


class Http(HTTPClient):
    """nextcord's own client:

    - counts in fixed seconds, which lets twice the limit through around their edge;
    - repeats a request at once after a route's 429, and hangs for the whole of a long ban;
    - repeats a POST after a 5xx, though it may have taken effect, and others for 25 s;
    - waits five minutes for an answer, and goes on sending a token that was refused.
    """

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
        self._turns = asyncio.Queue[float]()  # when each of a second's requests may be made again
        for _turn in range(per_second):
            self._turns.put_nowait(0)
        self._line = asyncio.Lock()
        self._paused_until = 0.0
        self.token_refused = asyncio.Event()
        self._session: aiohttp.ClientSession | None = None

    async def recreate(self) -> None:
        if self._session is None:
            self._session = self._HTTPClient__session = aiohttp.ClientSession(
                # Slow requests must not keep an interaction's answer waiting for a connection.
                connector=aiohttp.TCPConnector(limit=0),
                ws_response_class=DiscordClientWebSocketResponse,
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=TIMEOUT,
                middlewares=[self._pace, _count],
            )
            self.answers = aiohttp.ClientSession(
                connector=self._session.connector,
                connector_owner=False,
                cookie_jar=self._session.cookie_jar,
                timeout=aiohttp.ClientTimeout(),
                middlewares=[_count],
            )
            await self._start_ratelimit_shedding_loop()

    async def edit_original(self, application_id: int, token: str, as_json: bytes) -> int:
        """Edits an interaction's message in one attempt, and returns the answer's status.

        nextcord's way would wait out a 429 or a 5xx, though an ordinary edit can be made at once.
        """
        url = f"{Route.BASE}/webhooks/{application_id}/{token}/messages/@original"
        headers = {"User-Agent": self._user_agent, "Content-Type": "application/json"}
        async with self.answers.patch(url, data=as_json, headers=headers) as answer:
            await answer.read()  # or the connection could not be used again
        return answer.status

    async def _pace(self, request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
        if "Authorization" not in request.headers:  # files, and nextcord's own answers
            return await send(request)
        is_bots = request.headers["Authorization"] == self._default_auth
        loop = asyncio.get_running_loop()
        async with self._line:  # or whoever gives a turn back could take it again at once
            free_at = await self._turns.get()
        try:
            if free_at > loop.time():
                await asyncio.sleep(free_at - loop.time())
            while (pause := self._paused_until - loop.time()) > 0:
                await _wait(pause)
            if is_bots and self.token_refused.is_set():
                raise TokenRefused
            response = await send(request)
        finally:
            # Counted from the answer, since nobody knows when Discord counted the request.
            self._turns.put_nowait(loop.time() + TURN_SECONDS)
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            await self._obey(response)
        elif response.status == HTTPStatus.UNAUTHORIZED and is_bots:
            response.release()
            self.token_refused.set()
            raise TokenRefused
        return response

    async def _handle_http_response_errors(self, *args: Any, **facts: Any) -> bool:
        response = facts["response"]
        if response.status >= 500 and (facts["retry_count"] or response.method == "POST"):
            raise nextcord.DiscordServerError(response, facts["return_value"])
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
        labelled(DISCORD_REQUESTS, "none").inc()
        raise
    labelled(DISCORD_REQUESTS, response.status).inc()
    return response


async def _wait(seconds: float) -> None:
    if seconds > LONGEST_PAUSE:
        raise DiscordUnreachable(f"Discord asks to wait {seconds:.0f} s")
    await asyncio.sleep(seconds)


class Gateway:
    """Keeps each shard connected. nextcord's own loop for shards:

    - gives a session up after one failed attempt to resume it, and resumes an ended one for ever;
    - oversteps the day's limit of sessions, for which Discord resets the token;
    - stops the bot at an event that it cannot read;
    - keeps the guilds that the bot left while it was away;
    - waits up to a quarter of an hour between attempts, and logs a traceback for each.
    """

    def __init__(self, bot: nextcord.AutoShardedClient, config: DiscordConfig) -> None:
        self._bot = bot
        self.shard_ids = config.shards or list(range(config.shard_count))
        self.live: set[int] = set()
        """The shards that have a session, and have been sent all that it missed."""
        self.sockets: dict[int, DiscordWebSocket] = {}
        self._resume_urls: dict[int, str] = {}
        self._identified_at: dict[int, float] = defaultdict(float)
        self._identifying: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    @property
    def is_connected(self) -> bool:
        return self.live.issuperset(self.shard_ids)

    async def run(self) -> None:
        """Ends only when cancelled, or with a `Refusal` that names what the owner has to fix."""
        state = self._bot._connection
        state.shard_ids = self.shard_ids
        state.shards_launched.set()  # a shard's guilds need not wait for the other shards
        shards = [asyncio.create_task(self._keep_connected(each)) for each in self.shard_ids]
        try:
            await asyncio.gather(*shards)
        finally:
            for shard in shards:
                shard.cancel()
            await asyncio.wait(shards)

    async def _keep_connected(self, shard_id: int) -> None:
        waits, failures = pauses(), 0
        try:
            while True:
                began, problem = time.time(), None
                try:
                    await self._listen(shard_id, await self._connect(shard_id, failures))
                except ReconnectWebSocket:
                    log.debug("Shard %d reconnects", shard_id)
                    self._drop_ended_session(shard_id)
                except nextcord.ConnectionClosed as closed:
                    if closed.code in CURES:
                        raise needs_owner(CURES[closed.code]) from None
                    problem = str(closed)
                except TokenRefused:
                    raise needs_owner(BAD_TOKEN) from None
                except UNREACHABLE as error:
                    problem = str(error.__cause__ or error) or type(error).__name__
                except Exception:  # an event that nextcord cannot read; a resume skips it
                    log.exception("Shard %d has failed", shard_id)
                if shard_id in self.live:
                    failures = 0
                    if time.time() - began > STEADY_SECONDS:
                        waits = pauses()
                await self._disconnect(shard_id, KEEP_SESSION)
                pause = waits.delay()
                if problem:
                    failures += 1
                    text = "Shard %d cannot reach Discord, and tries again in %.1f s: %.200s"
                    log.warning(text, shard_id, pause, problem)
                await asyncio.sleep(pause)
        finally:
            await self._disconnect(shard_id, END_SESSION)

    def _drop_ended_session(self, shard_id: int) -> None:
        last = self.sockets.get(shard_id)
        if last and last.session_id and (code := last.socket.close_code) in SESSION_IS_OVER:
            log.warning("Discord ended the session of shard %d with the code %d", shard_id, code)
            last.session_id = None

    async def _connect(self, shard_id: int, failures: int) -> DiscordWebSocket:
        last = self.sockets.get(shard_id)
        if not (last and last.session_id):
            return await self._identify(shard_id)
        # The session's own address may be what has failed, so every other try takes the usual.
        url = None if failures % 2 else self._resume_urls.get(shard_id)
        return await self._open(
            shard_id, url, resume=True, session=last.session_id, sequence=last.sequence
        )

    async def _identify(self, shard_id: int) -> DiscordWebSocket:
        while True:
            offer = await self._bot.http.request(Route("GET", "/gateway/bot"))
            limit = offer["session_start_limit"]
            if limit["remaining"] > 0:
                break
            # One more, and Discord would reset the token.
            seconds = limit["reset_after"] / 1000
            log.warning("Discord's connections for today are used up; waiting %.0f s", seconds)
            await asyncio.sleep(seconds)
        turn = shard_id % limit["max_concurrency"]
        async with self._identifying[turn]:
            waited = max(0, time.time() - self._identified_at[turn])
            await asyncio.sleep(IDENTIFY_SECONDS - waited)
            socket = await self._open(shard_id, offer["url"], initial=True)  # or it pauses too
            self._identified_at[turn] = time.time()
        for guild in self._bot.guilds:
            if guild.shard_id == shard_id:
                self._bot._connection._remove_guild(guild)
        return socket

    async def _open(self, shard_id: int, url: str | None, **session: Any) -> DiscordWebSocket:
        async with asyncio.timeout(CONNECT_SECONDS):
            socket: DiscordWebSocket = await DiscordWebSocket.from_client(
                self._bot, gateway=url, format_gateway=True, shard_id=shard_id, **session
            )
        return socket

    async def _listen(self, shard_id: int, socket: DiscordWebSocket) -> None:
        self.sockets[shard_id] = socket
        # For nextcord's `latency`, `shards` and `change_presence`.
        shards = vars(self._bot)["_AutoShardedClient__shards"]
        shards[shard_id] = Shard(socket, self._bot, lambda _event: None)
        while True:
            await socket.poll_event()
            if socket.resume_url:
                self._resume_urls[shard_id] = socket.resume_url

    async def _disconnect(self, shard_id: int, code: int) -> None:
        if shard_id in self.live:
            self.live.remove(shard_id)
            self._bot.dispatch("shard_disconnect", shard_id)
        if socket := self.sockets.get(shard_id):
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSE_SECONDS):
                    await socket.close(code)


class RawInteraction(nextcord.Interaction[Any]):
    """nextcord's own answers want a View, and drop allowed_mentions from edits.

    It would also make objects of the member and the pressed message, which few handlers look at.
    """

    def __init__(self, *, data: Any, state: Any) -> None:
        super().__init__(data=data | {"member": None, "message": None}, state=state)
        self.raw: dict[str, Any] = data
        self._permissions = int(data.get("member", {}).get("permissions", 0))
        del self.user, self.message

    @cached_property
    def _whole(self) -> nextcord.Interaction[Any]:
        return nextcord.Interaction(data=cast(Any, self.raw), state=self._state)

    @cached_property
    def user(self) -> nextcord.User | nextcord.Member | None:  # type: ignore[override]
        return self._whole.user

    @cached_property
    def message(self) -> nextcord.Message | None:  # type: ignore[override]
        return self._whole.message

    @property
    def webhooks(self) -> AsyncWebhookAdapter:
        """Sends an answer as a plain payload. It has to be given the `session`."""
        return async_context.get()

    @property
    def session(self) -> aiohttp.ClientSession:
        """Its requests are neither paced nor timed, so each needs a timeout around it."""
        return cast(Http, self._state.http).answers

    @property
    def state(self) -> ConnectionState:
        return self._state

    def mark_answered(self) -> None:
        self.response._responded = True


class Client(commands.AutoShardedBot):
    """nextcord cannot start while Discord is down, nor wait for its handlers when it stops."""

    http: Http

    def __init__(self, config: DiscordConfig, **options: Any) -> None:
        super().__init__(shard_count=config.shard_count, shard_ids=config.shards or None, **options)
        self.gateway = Gateway(self, config)
        # Discord's limit is the whole bot's, so each process takes its shards' share.
        share = config.requests_per_second * len(self.gateway.shard_ids) // config.shard_count
        self.http = self._connection.http = Http(self.dispatch, max(1, share))
        # `login` and `connect`, which we skip, would set these.
        self._token, self._reconnect = config.token.get_secret_value().strip(), True
        self.http.set_default_auth(f"Bot {self._token}")
        self.handlers: set[asyncio.Task[Any]] = set()  # events being handled now
        # The stock parser first looks for a View, and for that builds the pressed message.
        parsers = self._connection.parsers
        parsers["INTERACTION_CREATE"] = self._parse_interaction
        # Discord echoes each of the bot's own messages and edits, which are most of its events.
        for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            parsers[event] = partial(self._unless_own, parsers[event])

    def _unless_own(self, parse: Callable[[Any], None], message: Any) -> None:
        if message.get("author", {}).get("id") != str(self._connection.self_id):
            parse(message)

    def _parse_interaction(self, data: Any) -> None:
        self.dispatch("interaction", self.get_interaction(data))

    async def own_id(self) -> int:
        if self.user is None:
            await self.login(str(self._token))
        assert self.user
        return self.user.id

    async def fetch_application_id(self) -> int:
        if self.application_id is None:
            self._connection.application_id = int((await self.http.application_info())["id"])
        assert self.application_id
        return self.application_id

    def guild_from(self, data: Any) -> nextcord.Guild:
        """`fetch_guild` gives no channels or members, so permissions could not be worked out."""
        return nextcord.Guild(data=data, state=self._connection)

    def handle(self, handler: Callable[..., Any], *args: Any) -> None:
        """Runs a coroutine function as an event's handler is run."""
        self._schedule_event(handler, handler.__name__, *args)

    def _schedule_event(self, *args: Any, **kwargs: Any) -> asyncio.Task[Any]:
        task = super()._schedule_event(*args, **kwargs)
        self.handlers.add(task)
        task.add_done_callback(self.handlers.discard)
        return task
