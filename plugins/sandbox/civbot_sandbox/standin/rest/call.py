"""What a route's handler is given, and how it is declared."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..gateway import Gateway
from ..protocol.errors import Rejection
from ..protocol.permissions import Permission
from ..state.channel import Channel
from ..state.guild import Guild
from ..state.message import Message
from ..state.world import World
from .oauth import OAuth


@dataclass(frozen=True)
class Call:
    discord: World
    gateway: Gateway
    oauth: OAuth
    path: dict[str, str]
    query: Mapping[str, str]
    body: Any
    files: list[tuple[str, bytes]]
    authorization: str

    def id(self, name: str) -> int:
        return int(self.path[f"{name}_id"])

    @property
    def guild(self) -> Guild:
        guild = self.discord.get_guild(self.id("guild"))
        if guild and guild.has_bot:
            return guild
        raise Rejection(10004)

    @property
    def channel(self) -> Channel:
        channel = self.discord.get_channel(self.id("channel"))
        if not channel:
            raise Rejection(10003)
        if not may(channel, Permission.VIEW_CHANNEL):
            raise Rejection(50001)
        return channel

    @property
    def message(self) -> Message:
        message = self.channel.history.get(self.id("message"))
        if not message or message.private:
            raise Rejection(10008)
        return message


def may(channel: Channel, permission: Permission) -> bool:
    return channel.guild.has_bot and permission in channel.permissions_of(channel.guild.me)


def require(channel: Channel, permission: Permission) -> None:
    if not may(channel, permission):
        raise Rejection(50013)


def require_open(channel: Channel) -> None:
    if channel.archived:
        raise Rejection(50083)
    require_unlocked(channel)


def require_unlocked(channel: Channel) -> None:
    if channel.locked and not may(channel, Permission.MANAGE_THREADS):
        raise Rejection(160005)


type Handler = Callable[[Call], Any]


@dataclass(frozen=True)
class Route:
    method: str
    pattern: re.Pattern[str]
    handler: Handler
    needs_token: bool


class Routes(list[Route]):
    def __call__(self, line: str, *, needs_token: bool = True) -> Callable[[Handler], Handler]:
        """Declares a route such as `GET /channels/{channel_id}`. Ids match only digits."""
        method, template = line.split()
        pattern = re.sub(r"{(\w+_id)}", r"(?P<\1>\\d+)", template)
        pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", pattern)

        def declare(handler: Handler) -> Handler:
            self.append(Route(method, re.compile(pattern), handler, needs_token))
            return handler

        return declare
