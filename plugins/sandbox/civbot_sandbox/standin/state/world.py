"""Everything that Discord knows: the application, its servers, and their files."""

import hmac
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from ..protocol.errors import Json
from ..protocol.intents import Intent
from .answer import Answer
from .channel import Channel
from .guild import Guild
from .message import Attachment
from .person import Person

DISCORD_EPOCH_MS = 1_420_070_400_000
BOT_ID = 1100000000000000002


@dataclass(frozen=True)
class Emoji:
    id: int
    name: str
    image: bytes = field(repr=False)


class Events(Protocol):
    """What the state needs of the gateway."""

    @property
    def reads_content(self) -> bool:
        """Whether the bot may read the text of other people's messages."""

    def reaches(self, guild: Guild) -> bool:
        """Whether the bot is connected for this server."""

    def dispatch(self, guild: Guild, event: str, data: Json, intent: Intent = Intent.NONE) -> None:
        """Sends the event to the bot, if it has asked for this intent."""


async def _no_wait() -> None:
    """Without a bot in the same process there is nothing to wait for."""


class World:
    gateway: Events
    """Set by `StandIn`, which joins the state to the gateway and the REST routes."""

    def __init__(self, bot_name: str, schema: Path | None) -> None:
        self.schema = schema
        self.bot_id, self.bot_name, self.client_id = BOT_ID, bot_name, str(BOT_ID)
        self.token, self.client_secret = secrets.token_urlsafe(32), secrets.token_urlsafe(24)
        self.url = ""
        self.response_seconds = 3.0
        self.settle: Callable[[], Awaitable[object]] = _no_wait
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

        self.violations: list[str] = []
        """Rejections that only a fault in the bot can cause."""

    @property
    def api_base(self) -> str:
        return f"{self.url}/api/v10"

    @property
    def cdn_base(self) -> str:
        return f"{self.url}/cdn"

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
