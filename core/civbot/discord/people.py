"""Reads members and their rights out of what Discord sends."""

from datetime import UTC, datetime, timedelta
from typing import Any

import nextcord

from civbot import hookspecs
from civbot.guilds.members import Actor, enrol, find_member, remember_member, role_of
from civbot.models import Member
from civbot.plugins.hooks import collect
from civbot.work.notes import notes
from civbot.work.outages import unless_disk_is_full

NEW_FOR = timedelta(days=30)


def avatar_url(user: dict[str, Any], cdn: str | None = None) -> str:
    """A Discord user's picture, or the default one that Discord gives them."""
    cdn = cdn or nextcord.Asset.BASE
    if user.get("avatar"):
        return f"{cdn}/avatars/{user['id']}/{user['avatar']}.png?size=128"
    return f"{cdn}/embed/avatars/{(int(user['id']) >> 22) % 6}.png"


def looks_in(data: dict[str, Any]) -> tuple[int, str, str]:
    """The account, name and picture in Discord's data of a member."""
    user = data["user"]
    name = data.get("nick") or user.get("global_name") or user["username"]
    return int(user["id"]), name, avatar_url(user)


async def actor_from(guild_id: int, data: dict[str, Any], permissions: int) -> Actor:
    rights = nextcord.Permissions(permissions)
    role_ids = set(map(int, data["roles"]))
    role = await role_of(guild_id, role_ids, rights.administrator or rights.manage_guild)
    # Discord leaves the moment in place after it has passed, and exempts administrators.
    until = nextcord.utils.parse_time(data.get("communication_disabled_until"))
    timed_out = bool(until and until > datetime.now(UTC) and not rights.administrator)
    return Actor(await _asker(guild_id, data), role, timed_out=timed_out)


async def _asker(guild_id: int, data: dict[str, Any]) -> Member:
    with unless_disk_is_full():
        return await remember_member(guild_id, *looks_in(data))
    notes().disk_is_full = True
    return await find_member(guild_id, *looks_in(data))  # a newcomer can still read


async def report_return(guild_id: int, data: dict[str, Any]) -> None:
    """Discord reports a join only with a privileged intent, so an interaction has to show it."""
    joined_at = nextcord.utils.parse_time(data.get("joined_at"))
    is_new = joined_at and datetime.now(UTC) - joined_at < NEW_FOR
    if is_new or data.get("flags", 0) & nextcord.MemberFlags.did_rejoin.flag:
        user_id, role_ids = int(data["user"]["id"]), list(map(int, data["roles"]))
        await collect(guild_id, hookspecs.member_returned, guild_id, user_id, role_ids)


async def look_up(guild_id: int, user: nextcord.Member | nextcord.User) -> Member:
    """The member for a command's user option. Nothing is stored until an action calls `enrol`."""
    picture = avatar_url({"id": user.id, "avatar": user.avatar.key if user.avatar else None})
    return await find_member(guild_id, user.id, user.display_name, picture)


async def member_of(guild_id: int, user: nextcord.Member | nextcord.User) -> Member:
    """The stored member for someone who acts, such as a message's author."""
    return await enrol(await look_up(guild_id, user))
