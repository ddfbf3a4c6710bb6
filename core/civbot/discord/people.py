"""Reads members and their rights out of what Discord sends."""

from typing import Any

import nextcord

from civbot.guilds.members import Actor, remember_member, role_of
from civbot.models import Member


def avatar_url(user: dict[str, Any], cdn: str | None = None) -> str:
    """A Discord user's picture, or the default one that Discord gives them."""
    cdn = cdn or nextcord.Asset.BASE
    if user.get("avatar"):
        return f"{cdn}/avatars/{user['id']}/{user['avatar']}.png?size=128"
    return f"{cdn}/embed/avatars/{(int(user['id']) >> 22) % 6}.png"


async def member_from(guild_id: int, data: dict[str, Any]) -> Member:
    user = data["user"]
    name = data.get("nick") or user.get("global_name") or user["username"]
    return await remember_member(guild_id, int(user["id"]), name, avatar_url(user))


async def actor_from(guild_id: int, data: dict[str, Any], permissions: int) -> Actor:
    rights = nextcord.Permissions(permissions)
    role_ids = {guild_id, *map(int, data["roles"])}  # the guild's id is @everyone
    role = await role_of(guild_id, role_ids, rights.administrator or rights.manage_guild)
    return Actor(await member_from(guild_id, data), role)


async def member_of(guild_id: int, user: nextcord.Member | nextcord.User) -> Member:
    """The member for a message's author or a command's user option."""
    picture = avatar_url({"id": user.id, "avatar": user.avatar.key if user.avatar else None})
    return await remember_member(guild_id, user.id, user.display_name, picture)
