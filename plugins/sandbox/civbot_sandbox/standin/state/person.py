"""A member of a server, and everything that they can do in a Discord client."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from ..protocol.components import BUTTON, STRING_SELECT
from ..protocol.errors import Impossible, Json
from ..protocol.intents import Intent
from ..protocol.messages import HAS_SNAPSHOT, PINNED, SUPPRESS_EMBEDS
from ..protocol.permissions import EVERYTHING, Permission
from . import forms, payloads, slash
from .answer import Answer, Kind, interact
from .message import Message

if TYPE_CHECKING:
    from .channel import Channel
    from .guild import Guild, Role


@dataclass(eq=False, repr=False)
class Person:
    id: int
    guild: Guild
    name: str
    locale: str = "en-US"
    roles: list[Role] = field(default_factory=list)
    bot: bool = False
    timed_out_until: datetime | None = None
    joined_at: datetime = datetime(2024, 1, 1, tzinfo=UTC)
    has_rejoined: bool = False

    def __repr__(self) -> str:
        return f"<Person {self.name}>"

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"

    @property
    def permissions(self) -> Permission:
        granted = self.guild.everyone.permissions
        for role in self.roles:
            granted |= role.permissions
        return EVERYTHING if Permission.ADMINISTRATOR in granted else granted

    @property
    def admin(self) -> bool:
        return Permission.ADMINISTRATOR in self.permissions

    async def command(self, name: str, /, where: Channel | None = None, **options: Any) -> Answer:
        """Runs a slash command, in the server's first channel unless told `where`.

        A command's default permissions do not stop it: admins can lift those for anybody,
        so the bot has to check for itself.
        """
        return await self.invoke(name, options, where)

    async def suggest(
        self, name: str, /, where: Channel | None = None, **options: Any
    ) -> list[tuple[str, Any]]:
        """The names and values that autocomplete offers for the last option given."""
        return (await self.invoke(name, options, where, typing=True)).choices

    async def invoke(
        self, name: str, options: Json, where: Channel | None = None, *, typing: bool = False
    ) -> Answer:
        """`command` and `suggest`, for options with any names."""
        channel = self._usable_channel(where or self.guild.channels[0])
        if channel.archived:
            raise Impossible(f"#{channel.name} is archived: a message has to reopen it first.")
        command = slash.find(self.guild, name)
        data = slash.fill(command, options, self.guild, typing=typing)
        kind = Kind.AUTOCOMPLETE if typing else Kind.COMMAND
        return await interact(self, channel, kind, command.name, data)

    async def press(self, message: Message | None, button: str) -> Answer:
        """Presses the button with this label, or this custom id or start of one."""
        message = self._visible_message(message)
        return await self.send_component(message, forms.pressable(message, button))

    async def choose(self, message: Message | None, menu: str, *choices: Any) -> Answer:
        """Picks labels or values (or people, roles, channels) in the menu named."""
        message = self._visible_message(message)
        found = forms.usable_menu(message, menu)
        values = forms.chosen(found, choices, self.guild)
        return await self.send_component(message, found.custom_id, values)

    async def send_component(
        self, message: Message, custom_id: str, values: Iterable[Any] = ()
    ) -> Answer:
        """Uses a component with no checks, as a client that shows a stale message would."""
        values = list(values)
        kind = next((menu.type for menu in message.menus if menu.custom_id == custom_id), None)
        kind = kind or (forms.menu_type(values[0]) if values else BUTTON)
        data: Json = {"custom_id": custom_id, "component_type": kind}
        if kind != BUTTON:
            data["values"] = [str(getattr(value, "id", value)) for value in values]
        if kind not in (BUTTON, STRING_SELECT):
            data["resolved"] = payloads.resolved(values, self.guild)
        live = message.original or message
        return await interact(self, message.channel, Kind.COMPONENT, custom_id, data, live)

    async def submit(self, answer: Answer, /, **fields: object) -> Answer:
        """Fills in the modal that `answer` opened; fields go by custom id or label."""
        if not answer.modal or answer.person is not self:
            raise Impossible(f"{answer!r} opened no modal for {self.name}.")
        data = forms.filled(answer.modal, fields)
        channel = self._usable_channel(answer.channel)
        return await interact(self, channel, Kind.MODAL, data["custom_id"], data, answer.source)

    async def say(
        self,
        channel: Channel,
        text: str,
        *,
        files: Iterable[tuple[str, bytes]] = (),
        reply_to: Message | None = None,
    ) -> Message:
        discord = self._usable_channel(channel).guild.discord
        attachments = [forms.upload(discord, name, data) for name, data in files]
        if len(text) > 2000 or len(attachments) > 10 or not (text.strip() or attachments):
            raise Impossible("A message needs 1 to 2000 characters, or 1 to 10 files.")
        message = Message(
            discord.new_id(), channel, self, text, attachments=attachments, reply_to=reply_to
        )
        message.ping({"parse": ["users", "roles", "everyone"], "replied_user": True})
        channel.post(message)
        await discord.settle()
        return message

    async def drop(self, channel: Channel, filename: str, data: bytes, text: str = "") -> Message:
        return await self.say(channel, text, files=[(filename, data)])

    async def forward(self, message: Message, channel: Channel) -> Message:
        """Forwards a message. The new one has no text or files of its own."""
        discord = self._usable_channel(channel).guild.discord
        copy = self._visible_message(message).forwarded or message.snapshot()
        forward = Message(discord.new_id(), channel, self, flags=HAS_SNAPSHOT, forwarded=copy)
        channel.post(forward)
        await discord.settle()
        return forward

    async def pin(self, message: Message) -> None:
        """Pins a message, of which Discord tells the channel in this person's name."""
        self._visible_message(message).pinned = True
        message.channel.post_system(PINNED, self, message)
        await self.guild.discord.settle()

    async def remove_embeds(self, message: Message) -> None:
        """Hides a message's embeds, whoever wrote it, until an edit clears that flag."""
        self._visible_message(message).flags |= SUPPRESS_EMBEDS
        message.channel.announce_message("MESSAGE_UPDATE", message, payloads.message(message))
        await self.guild.discord.settle()

    async def delete(self, message: Message) -> None:
        """Deletes a message, whoever wrote it, or dismisses a private one."""
        message.channel.unpost(self._visible_message(message))
        await self.guild.discord.settle()

    async def leave(self) -> None:
        self._check_membership()
        self.guild.members.remove(self)
        self.guild.announce("GUILD_MEMBER_REMOVE", {"user": payloads.user(self)}, Intent.MEMBERS)
        await self.guild.discord.settle()

    async def rejoin(self) -> None:
        """Undoes `leave`, but for the roles, which Discord does not give back."""
        if self in self.guild.members:
            raise Impossible(f"{self.name} has not left {self.guild.name}.")
        self.roles, self.joined_at, self.has_rejoined = [], datetime.now(UTC), True
        self.guild.members.append(self)
        self.guild.announce("GUILD_MEMBER_ADD", payloads.member(self), Intent.MEMBERS)
        await self.guild.discord.settle()

    def set_roles(self, roles: Iterable[Role]) -> None:
        self.roles = list(dict.fromkeys(roles))
        self.guild.announce("GUILD_MEMBER_UPDATE", payloads.member(self), Intent.MEMBERS)

    def _check_membership(self) -> None:
        if self not in self.guild.members:
            raise Impossible(f"{self.name} has left {self.guild.name}.")

    def _usable_channel(self, channel: Channel) -> Channel:
        self._check_membership()
        if channel.deleted or channel.guild is not self.guild:
            raise Impossible(f"{self.guild.name} has no #{channel.name}.")
        if channel.locked and Permission.MANAGE_THREADS not in self.permissions:
            raise Impossible(f"#{channel.name} is locked.")
        return channel

    def _visible_message(self, message: Message | None) -> Message:
        self._check_membership()
        if message is None:
            raise Impossible("There is no message: the bot sent none.")
        if message.deleted:
            raise Impossible(f"{message!r} was deleted.")
        if message.channel.guild is not self.guild or message.only_for not in (None, self):
            raise Impossible(f"{self.name} cannot see {message!r}.")
        return message
