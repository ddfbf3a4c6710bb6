"""A websocket on which a page selects a member and a channel, and gets each new screen."""

import asyncio
import contextlib

from aiohttp import WSMsgType, web

from ..standin import StandIn
from ..standin.protocol.errors import Json
from .views import screen

# One action of the bot makes several changes, which are sent as one screen.
GATHER_SECONDS = 0.03


def routes(discord: StandIn) -> list[web.RouteDef]:
    sockets: set[web.WebSocketResponse] = set()

    async def serve(request: web.Request) -> web.WebSocketResponse:
        # aiohttp compresses in a task of its own, which logs an error if the page has just closed.
        socket = web.WebSocketResponse(timeout=1, compress=False)
        await socket.prepare(request)
        stale = asyncio.Event()
        selection: Json = {}
        pusher = asyncio.create_task(_push(discord, socket, stale, selection))
        sockets.add(socket)
        discord.watchers.append(stale.set)
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    selection.update(frame.json())
                    stale.set()
        finally:
            discord.watchers.remove(stale.set)
            sockets.discard(socket)
            pusher.cancel()
        return socket

    async def close_all(app: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=1001) for socket in sockets))

    discord.app.on_shutdown.append(close_all)
    return [web.get("/chat/live", serve)]


async def _push(
    discord: StandIn, socket: web.WebSocketResponse, stale: asyncio.Event, selection: Json
) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            await stale.wait()
            stale.clear()
            # The page drops a screen that was made for an earlier selection.
            if selection and (shown := screen(discord, selection)):
                await socket.send_json(shown | {"turn": selection.get("turn")})
            await asyncio.sleep(GATHER_SECONDS)
