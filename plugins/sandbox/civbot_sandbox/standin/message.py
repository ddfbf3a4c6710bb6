"""A message. The same object shows every later edit."""

from __future__ import annotations

import re
import time
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from .components import BUTTON, SELECTS, Button, Menu, walk
from .errors import Json
from .permissions import Permission

if TYPE_CHECKING:
    from .channel import Channel
    from .person import Person

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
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
    def text(self) -> str:
        """The content and all the text of the embeds."""
        parts = [self.content, *(text for embed in self.embeds for text in embed_texts(embed))]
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
        """The message as a screen shows it that gets no more edits. Its components can be used."""
        return replace(self, components=deepcopy(self.components), original=self.original or self)

    def ping(self, allowed: Json) -> None:
        """Notes whom the content pings under these `allowed_mentions`. Embeds never ping."""
        guild, parse = self.channel.guild, allowed.get("parse") or []
        content = CODE.sub("", self.content)
        loud = Permission.MENTION_EVERYONE in self.channel.permissions_of(self.author)

        def mentioned(kind: str, sign: str) -> set[int]:
            found = {int(id) for id in re.findall(rf"<@{sign}(\d+)>", content)}
            return found if kind in parse else found & {int(id) for id in allowed.get(kind) or []}

        users, role_ids = mentioned("users", "!?"), mentioned("roles", "&")
        roles = {role for role in guild.roles if role.id in role_ids and (loud or role.mentionable)}
        everyone = loud and "everyone" in parse and re.search("@(everyone|here)", content)
        if self.reply_to and allowed.get("replied_user"):
            users.add(self.reply_to.author.id)
        for person in [self.only_for] if self.only_for else guild.members:
            if everyone or person.id in users or roles.intersection(person.roles):
                self.pinged.add(person.id)


def embed_texts(embed: Json) -> list[str]:
    """The texts of an embed that count towards its size, from top to bottom."""
    texts = [(embed.get("author") or {}).get("name"), embed.get("title"), embed.get("description")]
    for entry in embed.get("fields") or []:
        texts += [entry.get("name"), entry.get("value")]
    texts.append((embed.get("footer") or {}).get("text"))
    return [text for text in texts if text]
