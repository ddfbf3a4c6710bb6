"""A receiver of webhooks on loopback."""

import asyncio
import json
from dataclasses import dataclass
from datetime import UTC, datetime

import standardwebhooks
from aiohttp import web

from civbot_webhooks.actions import managing
from civbot_webhooks.couriers import couriers
from civbot_webhooks.models import Message

TOKEN = "tok3n-of-the-receiver"


@dataclass
class Request:
    path: str
    headers: dict[str, str]
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    def verified(self, secret):
        """By the standard's own library."""
        return standardwebhooks.Webhook(secret).verify(self.body, self.headers)


class Receiver:
    def __init__(self, tls=None):
        self.tls, self.requests, self.connections = tls, [], 0
        self.status, self.headers = 204, {}
        self.awake = asyncio.Event()
        self.awake.set()

    async def __aenter__(self):
        self.handlers = web.Server(self.handle, access_log=None)
        loop = asyncio.get_running_loop()
        self.server = await loop.create_server(self.connect, "127.0.0.1", 0, ssl=self.tls)
        self.port = self.server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_failure):
        self.awake.set()
        self.server.close()
        await self.handlers.shutdown(1)

    def connect(self):
        self.connections += 1
        return self.handlers()

    async def handle(self, request):
        self.requests.append(Request(request.path, dict(request.headers), await request.read()))
        await self.awake.wait()
        return web.Response(status=self.status, headers=self.headers)

    def address(self, origin="http://allowed.test"):
        return f"{origin}:{self.port}/{TOKEN}"

    @property
    def events(self):
        return [each.json["type"] for each in self.requests]


async def subscribe(league, address, *events):
    return await managing.add(await league.actor(league.admin), address, events or managing.OFFERED)


async def all_sent(league, **wait):
    """Lets the time pass, and returns once all that is due has been tried."""
    await league.wait(**wait)
    async with asyncio.timeout(30):
        while await Message.exists(due_at__lte=datetime.now(UTC)) or couriers.tasks:
            await league.until(lambda: not couriers.tasks)
    await league.settle()  # a try that ended just before the first look may have left a notice


async def tried_once(league, webhook):
    message = await managing.send_test(await league.actor(league.admin), webhook.id)
    await all_sent(league)
    return await Message.get(id=message.id)
