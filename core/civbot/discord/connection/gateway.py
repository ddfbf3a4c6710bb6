"""Keeps each shard connected to Discord.

nextcord's own loop for shards gives a session up after one failed attempt to resume it, waits
up to a quarter of an hour between attempts, and logs a traceback for each.
"""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress
from typing import Any, Literal

import aiohttp
import nextcord
from nextcord.backoff import ExponentialBackoff
from nextcord.gateway import DiscordWebSocket, ReconnectWebSocket
from nextcord.http import Route
from nextcord.shard import Shard

from civbot.config import DiscordConfig
from civbot.discord.connection.http import BAD_TOKEN, TokenRefused
from civbot.i18n import Translator
from civbot.refusal import needs_owner

_ = Translator(__name__)
log = logging.getLogger(__name__)

UNREACHABLE = (aiohttp.ClientError, nextcord.HTTPException, nextcord.GatewayNotFound, OSError)
"""The exceptions with which a request to Discord fails."""
CONNECT_SECONDS = 60
CLOSE_SECONDS = 2
IDENTIFY_SECONDS = 5
STEADY_SECONDS = 30  # after a connection that lasted this long, the pauses start short again
END_SESSION, KEEP_SESSION = 1000, 4000

NO_INTENT = _(
    "Switch on “Message Content Intent” on the application's Bot page in "
    "Discord's developer portal, or set discord.message_content = false."
)
"""What to tell an owner whose application may not read messages."""
# Close codes after which reconnecting is useless, and what the owner must do about each.
CURES = {
    4004: BAD_TOKEN,
    4011: _("The bot is in too many servers for its shards. Raise discord.shard_count."),
    4014: NO_INTENT,
}


def pauses() -> ExponentialBackoff[Literal[False]]:
    """Random pauses between attempts, which grow from a tenth of a second to about a minute."""
    return ExponentialBackoff(0.06)  # type: ignore[arg-type]


class Gateway:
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
            socket = await self._open(shard_id, offer["url"])
            self._identified_at[turn] = time.time()
        # With shards, nextcord would keep for ever the guilds that the bot left while away.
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
