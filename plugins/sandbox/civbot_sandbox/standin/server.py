"""The stand-in itself: its state, and the web server of its REST routes and its gateway."""

import asyncio
import secrets
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from .faults import Faults
from .gateway import Gateway
from .guard import foreign_request
from .protocol.limits import REQUEST_BYTES
from .rest import cdn, routing, traffic
from .rest.oauth import OAuth
from .rest.rate_limits import RateLimits
from .state import storage
from .state.world import World


@web.middleware
async def _local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if reason := foreign_request(request.headers):
        raise web.HTTPForbidden(text=reason)
    return await handler(request)


def _track_handlers(handlers: set[asyncio.Task[Any]]) -> Middleware:
    """Keeps each request's task in `handlers` for as long as it runs."""

    @web.middleware
    async def track(request: web.Request, handler: Handler) -> web.StreamResponse:
        if task := asyncio.current_task():
            handlers.add(task)
            task.add_done_callback(handlers.discard)
        return await handler(request)

    return track


class StandIn(World):
    """Discord on 127.0.0.1. With `schema`, its OpenAPI file, bodies are checked against that."""

    gateway: Gateway

    def __init__(self, schema: Path | str | None = None, bot_name: str = "CivBot") -> None:
        super().__init__(bot_name, Path(schema) if schema else None)
        self.requests: list[traffic.Request] = []
        self.rate_limits = RateLimits()
        self.gateway = Gateway(self)
        self.faults = Faults(self.gateway)
        self.oauth = OAuth(self)
        self._handlers: set[asyncio.Task[Any]] = set()
        self.app = web.Application(
            middlewares=[
                _local_only,
                _track_handlers(self._handlers),
                traffic.middleware(self, self.rate_limits, self.faults, self.requests),
            ],
            client_max_size=REQUEST_BYTES,
        )
        self.app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        self.app.add_routes([*self.oauth.routes(), *cdn.routes(self)])
        self.app.add_routes(routing.routes(self, self.gateway, self.oauth))
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=1)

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
        """Gives the bot a new token, as the developer portal does, and disconnects it."""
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
