"""How much of the server the public may take.

It is counted in each process's memory: a write for each guest would empty `remembered`.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Network

from quart import current_app, request
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from civbot import plugin_config
from civbot_webui.settings import Config
from civbot_webui.visits import current_visit

MOST_WAITING = 30


@dataclass
class _Crowd:
    minute: int = 0
    asked: Counter[str] = field(default_factory=Counter)
    waiting: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


@asynccontextmanager
async def public_turn(who: str | None = None) -> AsyncIterator[None]:
    """Work for the public, done for one request at a time so that members never queue behind many.

    Answers 429 when `who`, or else the visitor's address, asks too often, and 503 to a crowd.
    """
    crowd: _Crowd = current_app.extensions.setdefault("crowd", _Crowd())
    minute, second = divmod(int(current_visit().now.timestamp()), 60)
    if minute > crowd.minute:
        crowd.minute, crowd.asked = minute, Counter()
    who = who or network_of((request.scope.get("client") or [""])[0])
    crowd.asked[who] += 1
    if crowd.asked[who] > plugin_config(Config).public_requests_per_minute:
        raise TooManyRequests(retry_after=60 - second)
    if crowd.waiting >= MOST_WAITING:
        raise ServiceUnavailable(retry_after=5)
    crowd.waiting += 1
    try:
        async with crowd.turn:
            yield
    finally:
        crowd.waiting -= 1


def network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
