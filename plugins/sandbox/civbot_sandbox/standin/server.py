"""The stand-in itself: its world, and the web server that shows it to the bot."""

import asyncio
import hmac
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from . import cdn, oauth, rest, storage, traffic
from .answer import Answer
from .channel import Channel
from .errors import Json
from .faults import Faults
from .gateway import Gateway
from .guard import foreign_request
from .guild import Guild
from .limits import REQUEST_BYTES
from .message import Attachment
from .person import Person
from .rate_limits import RateLimits

DISCORD_EPOCH_MS = 1_420_070_400_000
BOT_ID = 1100000000000000002


@dataclass(frozen=True)
class Emoji:
    id: int
    name: str
    image: bytes = field(repr=False)


async def _nothing() -> None:
    """Without a bot in the same process there is nothing to wait for."""


@web.middleware
async def _local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if reason := foreign_request(request.headers):
        raise web.HTTPForbidden(text=reason)
    return await handler(request)


def _noting(handlers: set[asyncio.Task[Any]]) -> Middleware:
    """Keeps each request's task in `handlers` for as long as it runs."""

    @web.middleware
    async def note(request: web.Request, handler: Handler) -> web.StreamResponse:
        if task := asyncio.current_task():
            handlers.add(task)
            task.add_done_callback(handlers.discard)
        return await handler(request)

    return note


class StandIn:
    """Discord on 127.0.0.1. With `schema`, its OpenAPI file, bodies are checked against that."""

    def __init__(self, schema: Path | str | None = None, bot_name: str = "CivBot") -> None:
        self.schema = Path(schema) if schema else None
        self.bot_id, self.bot_name, self.client_id = BOT_ID, bot_name, str(BOT_ID)
        self.token, self.client_secret = secrets.token_urlsafe(32), secrets.token_urlsafe(24)
        self.url = ""
        self.response_seconds = 3.0
        self.settle: Callable[[], Awaitable[object]] = _nothing
        """Every action of the driver awaits this before it returns."""
        self.watchers: list[Callable[[], object]] = []
        """Called whenever something that people can see has changed."""

        self.guilds: list[Guild] = []
        self.commands: list[Json] = []
        self.emojis: list[Emoji] = []
        self.attachments: dict[int, Attachment] = {}
        self.interactions: dict[str, Answer] = {}
        self.command_creations: list[float] = []
        self.last_id = 0

        self.requests: list[traffic.Request] = []
        self.violations: list[str] = []
        """Rejections that only a fault in the bot can cause."""

        self.rate_limits = RateLimits()
        self.faults = Faults(self)
        self.gateway = Gateway(self)
        self.oauth = oauth.OAuth(self)
        self._handlers: set[asyncio.Task[Any]] = set()
        self.app = web.Application(
            middlewares=[_local_only, _noting(self._handlers), traffic.middleware(self)],
            client_max_size=REQUEST_BYTES,
        )
        self.app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        self.app.add_routes([*self.oauth.routes(), *cdn.routes(self), *rest.routes(self)])
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=1)

    @property
    def api_base(self) -> str:
        return f"{self.url}/api/v10"

    @property
    def cdn_base(self) -> str:
        return f"{self.url}/cdn"

    @property
    def sequence(self) -> int:
        """How many gateway events the bot's present sessions have had."""
        return sum(session.sequence for session in self.gateway.sessions.values())

    async def start(self, port: int = 0) -> None:
        self.gateway.accepts = True
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, "127.0.0.1", port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        """When this returns, no request is being served any more."""
        self.gateway.accepts = False
        await self.gateway.disconnect(1001)
        await self._runner.cleanup()
        # aiohttp leaves a handler running if its client has gone, and awaits none that it cancels.
        for task in self._handlers:
            if not task.cancelling():
                task.cancel()
        await asyncio.gather(*self._handlers, return_exceptions=True)

    async def reset_token(self) -> None:
        """Gives the bot a new token, as the developer portal does, and throws the old one out."""
        self.token = secrets.token_urlsafe(32)
        await self.gateway.disconnect(4004, resume=False)

    def save(self, folder: Path) -> None:
        """Writes the world: servers, members, public messages, files, emojis and commands."""
        storage.save(self, Path(folder))

    def load(self, folder: Path) -> bool:
        """Reads a saved world, if the folder has one, before the bot connects.

        Servers, roles, members and channels that were already added stay the same objects.
        """
        return storage.load(self, Path(folder))

    def add_guild(self, name: str, id: int | None = None, locale: str = "en-US") -> Guild:
        guild = Guild(self, id or self.new_id(), name, locale)
        self.new_id()  # the id after the guild's is its bot role's
        self.guilds.append(guild)
        guild.announce_bot()
        return guild

    def add_emoji(self, name: str, image: bytes, id: int | None = None) -> Emoji:
        self.emojis.append(Emoji(id or self.new_id(), name, image))
        return self.emojis[-1]

    def add_attachment(self, filename: str, data: bytes) -> Attachment:
        file = Attachment(self.new_id(), re.sub(r"[\s/\\]", "_", filename) or "unknown", data)
        self.attachments[file.id] = file
        return file

    def get_guild(self, id: int) -> Guild | None:
        return next((guild for guild in self.guilds if guild.id == id), None)

    def get_channel(self, id: int) -> Channel | None:
        return next((guild.places[id] for guild in self.guilds if id in guild.places), None)

    def get_person(self, id: int) -> Person | None:
        return next((found for guild in self.guilds if (found := guild.get_member(id))), None)

    def new_id(self) -> int:
        """A snowflake of this moment, larger than any before even if the clock went back."""
        now = (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22
        self.last_id = max(now, self.last_id + 1)
        return self.last_id

    def sign(self, text: str) -> str:
        return hmac.new(self.client_secret.encode(), text.encode(), "sha256").hexdigest()[:32]

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher()
