"""The websocket over which Discord tells the bot what happens."""

import asyncio
import contextlib
import json
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from aiohttp import WSMsgType, web

from .protocol.errors import Json
from .protocol.intents import PRIVILEGED, Intent
from .state import payloads
from .state.guild import Guild
from .state.world import World

HEARTBEAT_MS = 41_250
ACK_SECONDS = 0.1
REPLAYABLE_EVENTS = 1000
DAILY_IDENTIFIES = 1000
RETURN_SECONDS = 120
INVALID_SEQUENCE, TIMED_OUT = 4007, 4009


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    REQUEST_MEMBERS = 8
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


def frame(op: Op, data: Any = None, sequence: int | None = None, event: str | None = None) -> str:
    return json.dumps({"op": op, "d": data, "s": sequence, "t": event})


@dataclass(eq=False)
class Connection:
    """A socket and its queue, which lets synchronous code send frames in order."""

    socket: web.WebSocketResponse
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    async def write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.outbox.get())


@dataclass
class Session:
    shard: int
    shard_count: int
    intents: Intent
    connection: Connection | None
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    ended_with: int | None = None
    """The close code that every attempt to resume it gets."""
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=REPLAYABLE_EVENTS))

    def covers(self, guild: Guild) -> bool:
        return guild.has_bot and (guild.id >> 22) % self.shard_count == self.shard

    def send(self, event: str, data: Json, intent: Intent = Intent.NONE) -> None:
        """Sends an event, or keeps it for a bot that may yet resume."""
        if intent not in self.intents:
            return
        self.sequence += 1
        text = frame(Op.DISPATCH, data, self.sequence, event)
        self.sent.append((self.sequence, text))
        if self.connection:
            self.connection.outbox.put_nowait(text)


class Gateway:
    """Serves one bot. Each of its shards has one session: the one that identified last."""

    def __init__(self, discord: World) -> None:
        self.discord = discord
        self.sessions: dict[int, Session] = {}
        self.connections: set[Connection] = set()
        self.accepts = True
        self.allowed_intents = PRIVILEGED
        """The privileged intents that are switched on in the developer portal."""
        self.max_concurrency = 16
        """How many shards the bot is told to start in five seconds. Most real bots get 1."""
        self.identifies: list[float] = []
        self.resumes = 0
        self._session_connected = asyncio.Event()

    @property
    def url(self) -> str:
        return f"{self.discord.url.replace('http', 'ws', 1)}/gateway"

    @property
    def connected_shards(self) -> set[int]:
        return {shard for shard, session in self.sessions.items() if session.connection}

    @property
    def connected(self) -> bool:
        return bool(self.connected_shards)

    @property
    def identifies_left(self) -> int:
        """Discord resets the token of a bot that identifies more often than this."""
        return DAILY_IDENTIFIES - sum(time.time() - at < 24 * 3600 for at in self.identifies)

    @property
    def reads_content(self) -> bool:
        asked = [session.intents for session in self.sessions.values()] or [self.allowed_intents]
        return all(Intent.MESSAGE_CONTENT in intents for intents in asked)

    def reaches(self, guild: Guild) -> bool:
        sessions = self.sessions.values()
        return guild.available and any(each.connection and each.covers(guild) for each in sessions)

    def dispatch(self, guild: Guild, event: str, data: Json, intent: Intent = Intent.NONE) -> None:
        for session in self.sessions.values():
            if guild.available and session.covers(guild):
                session.send(event, data, intent)

    async def disconnect(self, code: int = 4000, *, resume: bool = True) -> None:
        """Drops the connections. After the default code the bot tries to resume."""
        for session in self.sessions.values():
            session.connection = None
            if code in (INVALID_SEQUENCE, TIMED_OUT):
                session.ended_with = code
        if not resume:
            self.sessions.clear()
        for connection in list(self.connections):
            await connection.socket.close(code=code)

    async def wait_for(self, shards: set[int]) -> None:
        """Returns once these shards are connected."""
        async with asyncio.timeout(RETURN_SECONDS):
            while not shards <= self.connected_shards:
                self._session_connected.clear()
                await self._session_connected.wait()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if not self.accepts:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = Connection(socket)
        connection.outbox.put_nowait(frame(Op.HELLO, {"heartbeat_interval": HEARTBEAT_MS}))
        self.connections.add(connection)
        writer = asyncio.create_task(connection.write())
        try:
            while (received := await socket.receive()).type is WSMsgType.TEXT:
                if close_code := self._handle(connection, received.data):
                    await socket.close(code=close_code)
            session = self._session_on(connection)
            if session and received.type is WSMsgType.CLOSE and received.data in (1000, 1001):
                del self.sessions[session.shard]
        finally:
            writer.cancel()
            self.connections.discard(connection)
            if session := self._session_on(connection):
                session.connection = None
            self.discord.changed()
        return socket

    def _session_on(self, connection: Connection) -> Session | None:
        return next((s for s in self.sessions.values() if s.connection is connection), None)

    def _handle(self, connection: Connection, text: str) -> int | None:
        """Acts on a frame from the bot; returns a code if the socket must close."""
        try:
            received = json.loads(text)
            op, data = received["op"], received["d"]
            session = self._session_on(connection)
            if op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self.discord.token:
                return 4004
            match op:
                case Op.HEARTBEAT:
                    # nextcord could mistake an instant reply for that of the previous heartbeat.
                    send, ack = connection.outbox.put_nowait, frame(Op.HEARTBEAT_ACK)
                    asyncio.get_running_loop().call_later(ACK_SECONDS, send, ack)
                case Op.IDENTIFY if data["intents"] & PRIVILEGED & ~int(self.allowed_intents):
                    return 4014
                case Op.IDENTIFY if not self.identifies_left:
                    self.discord.token = secrets.token_urlsafe(32)
                    return 4004
                case Op.IDENTIFY:
                    return self._identify(connection, data)
                case Op.RESUME:
                    return self._resume(connection, data)
                case _ if not session:
                    return 4003
                case Op.REQUEST_MEMBERS if session:
                    self._send_members(session, data)
        except (ValueError, LookupError, TypeError):
            return 4002
        return None

    def _identify(self, connection: Connection, data: Json) -> int | None:
        discord = self.discord
        shard, count = data.get("shard", [0, 1])
        if not 0 <= shard < count:
            return 4010
        self.identifies.append(time.time())
        self.sessions = {id: s for id, s in self.sessions.items() if s.shard_count == count}
        session = self.sessions[shard] = Session(shard, count, Intent(data["intents"]), connection)
        guilds = [guild for guild in discord.guilds if session.covers(guild)]
        ready = {
            "v": 10,
            "user": payloads.bot_user(discord),
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "application": {"id": discord.client_id, "flags": self.application_flags},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "shard": [shard, count],
        }
        session.send("READY", ready)
        for guild in guilds:
            if guild.available:
                session.send("GUILD_CREATE", payloads.whole_guild(guild), Intent.GUILDS)
        self._session_connected.set()
        discord.changed()
        return None

    @property
    def application_flags(self) -> int:
        flags = {Intent.PRESENCES: 13, Intent.MEMBERS: 15, Intent.MESSAGE_CONTENT: 19}
        return sum(1 << bit for intent, bit in flags.items() if intent in self.allowed_intents)

    def _resume(self, connection: Connection, data: Json) -> int | None:
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        seen = data["seq"] or 0
        if not session or session.sent[0][0] > seen + 1:
            connection.outbox.put_nowait(frame(Op.INVALID_SESSION, False))
            return None
        if session.ended_with or seen > session.sequence:
            return session.ended_with or INVALID_SEQUENCE
        self.resumes += 1
        session.connection = connection
        for sequence, text in session.sent:
            if sequence > seen:
                connection.outbox.put_nowait(text)
        session.send("RESUMED", {})
        self._session_connected.set()
        self.discord.changed()
        return None

    def _send_members(self, session: Session, data: Json) -> None:
        guild = self.discord.get_guild(int(data["guild_id"]))
        if not guild:
            return
        ids = {int(id) for id in data.get("user_ids") or []}
        start = (data.get("query") or "").lower()
        members = [
            payloads.member(person)
            for person in [guild.me, *guild.members]
            if (person.id in ids if ids else person.name.lower().startswith(start))
        ]
        chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": data.get("nonce")}
        session.send("GUILD_MEMBERS_CHUNK", chunk | {"guild_id": str(guild.id)})
