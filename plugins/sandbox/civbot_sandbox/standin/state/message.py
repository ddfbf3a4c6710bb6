"""A message. The same object shows every later edit."""

from __future__ import annotations

import re
import time
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ..protocol.components import BUTTON, SELECTS, Button, Menu, walk
from ..protocol.errors import Json
from ..protocol.messages import LOADING, SUPPRESS_EMBEDS, embed_texts
from ..protocol.permissions import Permission

if TYPE_CHECKING:
    from .channel import Channel
    from .person import Person

CODE = re.compile(r"```.*?```|`[^`]+`", re.DOTALL)


@dataclass(frozen=True)
class Attachment:
    id: int
    filename: str
    data: bytes = field(repr=False)


@dataclass(eq=False, repr=False)
class Message:
    id: int
    channel: Channel
    author: Person
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    flags: int = 0
    reactions: list[str] = field(default_factory=list)
    pinged: set[int] = field(default_factory=set)
    """The ids of everybody whom this message, in any of its versions, really pinged."""
    reply_to: Message | None = None
    forwarded: Message | None = None
    """A copy of the message that this one forwards."""
    system_type: int | None = None
    """Set if Discord wrote it in the author's name, as it does for a pin or a new thread."""
    only_for: Person | None = None
    invoked: tuple[Person, str] | None = None
    """Who ran which slash command, if this is its response."""
    nonce: str | None = None
    pinned: bool = False
    edits: int = 0
    deleted: bool = False
    created_at: float = field(default_factory=lambda: time.time())
    edited_at: float | None = None
    original: Message | None = None
    """The live message, if this is a `snapshot` of it."""

    def __repr__(self) -> str:
        return f"<Message by {self.author.name} in #{self.channel.name}: {self.text!r}>"

    @property
    def private(self) -> bool:
        return self.only_for is not None

    @property
    def loading(self) -> bool:
        """Whether it still says that the bot is thinking."""
        return bool(self.flags & LOADING)

    @property
    def shown_embeds(self) -> list[Json]:
        return [] if self.flags & SUPPRESS_EMBEDS else self.embeds

    @property
    def text(self) -> str:
        """The content and all the text of the embeds that are shown."""
        parts = [self.content, *(text for each in self.shown_embeds for text in embed_texts(each))]
        return "\n".join(part for part in parts if part)

    @property
    def buttons(self) -> list[Button]:
        return [Button.read(part) for part in walk(self.components) if part["type"] == BUTTON]

    @property
    def menus(self) -> list[Menu]:
        return [Menu.read(part) for part in walk(self.components) if part["type"] in SELECTS]

    @property
    def thread(self) -> Channel | None:
        """The thread that was opened from this message."""
        return self.channel.guild.places.get(self.id)

    def snapshot(self) -> Message:
        """A copy that gets no later edits, as on a stale screen. Its components still work."""
        return replace(self, components=deepcopy(self.components), original=self.original or self)

    def ping(self, allowed: Json) -> None:
        """Notes whom the content pings under these `allowed_mentions`. Embeds never ping."""
        guild, parse = self.channel.guild, allowed.get("parse") or []
        content = CODE.sub("", self.content)
        may_ping_all = Permission.MENTION_EVERYONE in self.channel.permissions_of(self.author)

        def mentioned(kind: str, sign: str) -> set[int]:
            found = {int(id) for id in re.findall(rf"<@{sign}(\d+)>", content)}
            return found if kind in parse else found & {int(id) for id in allowed.get(kind) or []}

        users, role_ids = mentioned("users", "!?"), mentioned("roles", "&")
        roles = {
            role
            for role in guild.roles
            if role.id in role_ids and (may_ping_all or role.mentionable)
        }
        everyone = may_ping_all and "everyone" in parse and re.search("@(everyone|here)", content)
        if self.reply_to and allowed.get("replied_user"):
            users.add(self.reply_to.author.id)
        for person in [self.only_for] if self.only_for else guild.members:
            if everyone or person.id in users or roles.intersection(person.roles):
                self.pinged.add(person.id)
