"""Failures of Discord that a test can switch on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase

from .gateway import Gateway
from .state import payloads
from .state.guild import Guild


@dataclass(eq=False, kw_only=True)
class Fault:
    requests: str
    times: int | None
    every: int
    status: int | None = None
    """What is answered instead: None leaves the answer alone, and 0 cuts the connection."""
    seconds: float = 0
    """The delay, or the wait that a 429 asks for."""
    globally: bool = False
    after_effect: bool = False
    seen: int = 0
    hits: int = 0
    """How many requests it has affected."""


class Faults:
    """`requests` is a pattern such as `POST /channels/*/messages` or `GET /cdn/*`.

    A fault affects one in `every` such requests, `times` times or, with None, until `clear`.
    With `after_effect` Discord does what was asked, and only the response is affected.
    """

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._active: list[Fault] = []

    def fail(
        self,
        requests: str = "*",
        *,
        status: int = 502,
        after_effect: bool = False,
        times: int | None = 1,
        every: int = 1,
    ) -> Fault:
        """Answers with this status; 0 cuts the connection instead."""
        return self._add(
            Fault(
                requests=requests,
                times=times,
                every=every,
                status=status,
                after_effect=after_effect,
            )
        )

    def throttle(
        self,
        requests: str = "*",
        *,
        seconds: float = 0.1,
        globally: bool = False,
        times: int | None = 1,
        every: int = 1,
    ) -> Fault:
        """Answers 429, and asks to wait so many seconds."""
        return self._add(
            Fault(
                requests=requests,
                times=times,
                every=every,
                status=429,
                seconds=seconds,
                globally=globally,
            )
        )

    def delay(
        self,
        requests: str = "*",
        *,
        seconds: float,
        after_effect: bool = False,
        times: int | None = 1,
        every: int = 1,
    ) -> Fault:
        """Answers so many seconds late."""
        return self._add(
            Fault(
                requests=requests,
                times=times,
                every=every,
                seconds=seconds,
                after_effect=after_effect,
            )
        )

    def clear(self) -> None:
        self._active.clear()

    @asynccontextmanager
    async def gateway_down(self, *, resume: bool = True) -> AsyncIterator[None]:
        """Drops the bot's connections, lets none be made, and at the end waits for their return.

        With `resume` the bot then gets the events that it missed. Without, they are lost.
        """
        gateway = self._gateway
        shards = gateway.connected_shards
        gateway.accepts = False
        try:
            await gateway.disconnect(resume=resume)
            yield
        finally:
            gateway.accepts = True
        await gateway.wait_for(shards)
        await gateway.discord.settle()

    @asynccontextmanager
    async def outage(self, *, status: int = 503, resume: bool = False) -> AsyncIterator[None]:
        """Takes the gateway down, and fails every request with this status."""
        fault = Fault(requests="*", times=None, every=1, status=status)
        async with self.gateway_down(resume=resume):
            self._active.insert(0, fault)
            try:
                yield
            finally:
                fault.times = 0

    @asynccontextmanager
    async def server_down(self, guild: Guild) -> AsyncIterator[None]:
        """Makes one server unavailable, and loses its events.

        A session that begins meanwhile is sent the server late, at the end of the block.
        """
        guild.announce("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        guild.available = False
        try:
            yield
        finally:
            guild.available = True
            guild.announce("GUILD_CREATE", payloads.whole_guild(guild))

    def match(self, method: str, path: str) -> Fault | None:
        """The first of the added faults that applies to this request."""
        self._active = [f for f in self._active if f.times is None or f.hits < f.times]
        for fault in self._active:
            if fnmatchcase(f"{method} {path}", fault.requests):
                fault.seen += 1
                if fault.seen % fault.every == 0:
                    fault.hits += 1
                    return fault
        return None

    def _add(self, fault: Fault) -> Fault:
        if fault.every < 1:
            raise ValueError("`every` must be 1 or more")
        self._active.append(fault)
        return fault
