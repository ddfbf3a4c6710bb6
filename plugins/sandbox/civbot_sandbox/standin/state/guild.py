"""A server with its roles, members and channels."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from ..protocol.errors import Impossible, Json
from ..protocol.intents import Intent
from ..protocol.permissions import BOT, EVERYONE, NOTHING, Permission, combine
from . import payloads
from .channel import Channel
from .person import Person

if TYPE_CHECKING:
    from .world import World

BOT_ROLE_POSITION = 100


@dataclass(eq=False)
class Role:
    id: int
    name: str
    permissions: Permission = NOTHING
    position: int = 1
    color: int = 0
    mentionable: bool = False
    managed: bool = False

    @property
    def mention(self) -> str:
        return f"<@&{self.id}>"


class Guild:
    def __init__(self, discord: World, id: int, name: str, locale: str) -> None:
        self.discord, self.id, self.name, self.locale = discord, id, name, locale
        self.everyone = Role(id, "@everyone", EVERYONE, position=0)
        bot_role = Role(id + 1, discord.bot_name, BOT, BOT_ROLE_POSITION, managed=True)
        self.roles = [self.everyone, bot_role]
        self.me = Person(discord.bot_id, self, discord.bot_name, roles=[bot_role], bot=True)
        self.me.joined_at = datetime.now(UTC)
        self.members: list[Person] = []
        """Everybody but the bot itself, which is `me`."""
        self.places: dict[int, Channel] = {}
        """Channels and threads by id."""
        self.denied_to_bot = NOTHING
        self.has_bot = True
        self.requires_two_factor = False
        """Of moderators, and so of the bot's owner, who has none. The bot then gives no role."""
        self.available = True
        """False during `faults.server_down`."""

    def __repr__(self) -> str:
        return f"<Guild {self.name}>"

    @property
    def channels(self) -> list[Channel]:
        return [place for place in self.places.values() if not place.parent]

    @property
    def threads(self) -> list[Channel]:
        """Oldest first, archived ones too."""
        return [place for place in self.places.values() if place.parent]

    @property
    def bot_role(self) -> Role:
        return self.roles[1]

    def get_member(self, id: int) -> Person | None:
        return next((person for person in [self.me, *self.members] if person.id == id), None)

    def get_role(self, id: int) -> Role | None:
        return next((role for role in self.roles if role.id == id), None)

    def add_channel(self, name: str, id: int | None = None) -> Channel:
        channel = Channel(id or self.discord.new_id(), self, name)
        self.places[channel.id] = channel
        channel.announce("CREATE")
        return channel

    def add_role(
        self,
        name: str,
        id: int | None = None,
        *,
        permissions: Permission = NOTHING,
        color: int = 0,
        mentionable: bool = False,
        above_bot: bool = False,
    ) -> Role:
        """Adds a role. The bot cannot hand out one that is `above_bot`."""
        position = BOT_ROLE_POSITION + 1 if above_bot else 1
        role = Role(id or self.discord.new_id(), name, permissions, position, color, mentionable)
        self.roles.append(role)
        self.announce("GUILD_ROLE_CREATE", {"role": payloads.role(role)})
        return role

    async def delete_role(self, role: Role) -> None:
        """Deletes a role, as an admin would."""
        self.roles.remove(role)
        for person in [self.me, *self.members]:
            person.roles = [each for each in person.roles if each is not role]
        self.announce("GUILD_ROLE_DELETE", {"role_id": str(role.id)})
        await self.discord.settle()

    async def move_role(self, role: Role, *, above_bot: bool) -> None:
        role.position = BOT_ROLE_POSITION + 1 if above_bot else 1
        self.announce("GUILD_ROLE_UPDATE", {"role": payloads.role(role)})
        await self.discord.settle()

    def add_member(
        self,
        name: str,
        id: int | None = None,
        locale: str = "en-US",
        admin: bool = False,
        roles: Iterable[Role] = (),
        bot: bool = False,
    ) -> Person:
        """Adds a person. The same `id` in two servers is the same Discord user."""
        if id and self.get_member(id):
            raise Impossible(f"{self.name} already has a member with the id {id}.")
        roles = [*roles, self._admin_role()] if admin else list(roles)
        person = Person(id or self.discord.new_id(), self, name, locale, roles, bot)
        self.members.append(person)
        self.announce("GUILD_MEMBER_ADD", payloads.member(person), Intent.MEMBERS)
        return person

    def deny_bot(self, *permissions: Permission | str) -> None:
        """Takes permissions from the bot in the whole server."""
        self._set_denied(self.denied_to_bot | combine(permissions))

    def allow_bot(self, *permissions: Permission | str) -> None:
        """Gives the bot permissions in the whole server."""
        self.bot_role.permissions |= combine(permissions)
        self._set_denied(self.denied_to_bot & ~combine(permissions))

    async def remove_bot(self) -> None:
        """Kicks the bot. Its messages stay, and nobody answers their buttons."""
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False
        await self.discord.settle()

    async def invite_bot(self) -> None:
        """Undoes `remove_bot`."""
        self.has_bot, self.me.joined_at = True, datetime.now(UTC)
        self.announce_bot()
        await self.discord.settle()

    def announce_bot(self) -> None:
        # Only a guild that comes back from an outage says `unavailable: false`.
        joined = {k: v for k, v in payloads.whole_guild(self).items() if k != "unavailable"}
        self.announce("GUILD_CREATE", joined)

    def announce(self, event: str, data: Json, intent: Intent = Intent.GUILDS) -> None:
        self.discord.gateway.dispatch(self, event, data | {"guild_id": str(self.id)}, intent)
        self.discord.changed()

    def _set_denied(self, denied: Permission) -> None:
        # What @everyone has can be taken from one member only by an overwrite in each channel.
        self.denied_to_bot = denied
        self.bot_role.permissions = Permission(self.bot_role.permissions & ~int(denied))
        self.announce("GUILD_ROLE_UPDATE", {"role": payloads.role(self.bot_role)})
        for channel in self.channels:
            channel.announce("UPDATE")

    def _admin_role(self) -> Role:
        for role in self.roles:
            if Permission.ADMINISTRATOR in role.permissions and not role.managed:
                return role
        return self.add_role(
            "Admins", permissions=Permission.ADMINISTRATOR, color=0xF0B232, above_bot=True
        )
