"""A text channel or a thread."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..protocol.errors import Impossible, Json
from ..protocol.intents import Intent
from ..protocol.messages import THREAD_CREATED, THREAD_STARTER
from ..protocol.permissions import NOTHING, Permission, combine
from . import payloads
from .message import Message

if TYPE_CHECKING:
    from .guild import Guild
    from .person import Person

TEXT, PUBLIC_THREAD = 0, 11


@dataclass(eq=False, repr=False)
class Channel:
    id: int
    guild: Guild
    name: str
    parent: Channel | None = None
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    auto_archive_duration: int = 1440
    archive_changed_at: float = field(default_factory=lambda: time.time())
    denied_to_bot: Permission = NOTHING
    history: dict[int, Message] = field(default_factory=dict)
    """Every message that has not been deleted, private and system ones too, by id."""

    def __repr__(self) -> str:
        return f"<{'Thread' if self.parent else 'Channel'} #{self.name}>"

    @property
    def type(self) -> int:
        return PUBLIC_THREAD if self.parent else TEXT

    @property
    def mention(self) -> str:
        return f"<#{self.id}>"

    @property
    def messages(self) -> list[Message]:
        """The public messages, oldest first, without system messages."""
        return [each for each in self.history.values() if not (each.private or each.system_type)]

    @property
    def threads(self) -> list[Channel]:
        return [thread for thread in self.guild.threads if thread.parent is self]

    def find(self, text: str) -> Message:
        """The newest public message that has this text."""
        for message in reversed(self.messages):
            if text in message.text:
                return message
        there = "".join(f"\n  {message.text!r}" for message in self.messages) or " none"
        raise Impossible(f"No message in #{self.name} says {text!r}. Its messages:{there}")

    def permissions_of(self, person: Person) -> Permission:
        granted = person.permissions
        if person is not self.guild.me or Permission.ADMINISTRATOR in granted:
            return granted
        denied = (self.parent or self).denied_to_bot | self.guild.denied_to_bot
        return NOTHING if Permission.VIEW_CHANNEL in denied else Permission(granted & ~int(denied))

    def deny_bot(self, *permissions: Permission | str) -> None:
        """Takes permissions from the bot in this channel and its threads."""
        channel = self.parent or self
        channel.denied_to_bot |= combine(permissions)
        channel.announce("UPDATE")

    def allow_bot(self, *permissions: Permission | str) -> None:
        """Undoes `deny_bot`."""
        channel = self.parent or self
        channel.denied_to_bot &= ~combine(permissions)
        channel.announce("UPDATE")

    async def archive(self, locked: bool = False) -> None:
        """Archives the thread, as a moderator or a long silence would."""
        if not self.parent:
            raise Impossible(f"#{self.name} is not a thread.")
        self.change(archived=True, locked=locked)
        await self.guild.discord.settle()

    async def delete(self) -> None:
        """Deletes the channel with its threads and messages, as an admin would."""
        self.remove()
        await self.guild.discord.settle()

    # The methods below make no checks. Both the REST API and the tests' people call them.

    def announce(self, change: str, **extra: object) -> None:
        event = f"{'THREAD' if self.parent else 'CHANNEL'}_{change}"
        self.guild.announce(event, payloads.channel(self) | extra)

    def change(self, *, archived: bool, locked: bool) -> None:
        if archived != self.archived:
            self.archive_changed_at = time.time()
        self.archived, self.locked = archived, locked
        self.announce("UPDATE")

    def remove(self) -> None:
        for thread in self.threads:
            thread.remove()
        for message in self.history.values():
            message.deleted = True
        self.history.clear()
        self.deleted = True
        del self.guild.places[self.id]
        self.announce("DELETE")

    def add_thread(self, name: str, id: int | None = None, duration: int = 1440) -> Channel:
        id = id or self.guild.discord.new_id()
        thread = Channel(id, self.guild, name, parent=self, auto_archive_duration=duration)
        self.guild.places[id] = thread
        thread.announce("CREATE", newly_created=True)
        if starter := self.history.get(id):
            thread.post_system(THREAD_STARTER, self.guild.me, starter)
        else:
            self.post_system(THREAD_CREATED, self.guild.me, content=name)
        return thread

    def post_system(
        self, kind: int, author: Person, about: Message | None = None, content: str = ""
    ) -> None:
        id = self.guild.discord.new_id()
        self.post(Message(id, self, author, content, reply_to=about, system_type=kind))

    def post(self, message: Message) -> None:
        if self.archived and not message.private:
            self.change(archived=False, locked=self.locked)
        self.history[message.id] = message
        self.announce_message("MESSAGE_CREATE", message, payloads.message(message))

    def unpost(self, message: Message) -> None:
        message.deleted = True
        del self.history[message.id]
        self.announce_message("MESSAGE_DELETE", message, {"id": str(message.id)})

    def announce_message(self, event: str, message: Message, data: Json) -> None:
        if message.private or Permission.VIEW_CHANNEL not in self.permissions_of(self.guild.me):
            self.guild.discord.changed()
            return
        intent = Intent.REACTIONS if "REACTION" in event else Intent.MESSAGES
        self.guild.announce(event, data | {"channel_id": str(self.id)}, intent)
