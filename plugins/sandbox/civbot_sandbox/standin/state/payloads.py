"""The world in Discord's JSON."""

from __future__ import annotations

import mimetypes
import re
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ..protocol.errors import Json
from ..protocol.limits import FILE_BYTES
from .message import Attachment, Message

if TYPE_CHECKING:
    from .answer import Answer
    from .channel import Channel
    from .guild import Guild, Role
    from .person import Person
    from .world import World

LINK_SECONDS = 24 * 3600
DID_REJOIN = 1
# Owns the application and every server without being a member, so only roles give rights.
OWNER = {"id": "1100000000000000001", "username": "owner", "discriminator": "0", "avatar": None}
NO_CONTENT: Json = {"content": "", "embeds": [], "components": [], "attachments": []}
SNAPSHOT_FIELDS = (
    *NO_CONTENT,
    *("type", "timestamp", "edited_timestamp", "flags", "mentions", "mention_roles"),
)
KINDS = {"Person": "users", "Role": "roles", "Channel": "channels", "Attachment": "attachments"}


def kind_of(value: object) -> str | None:
    """The part of an interaction's `resolved` data in which such a value belongs."""
    return KINDS.get(type(value).__name__)


def moment(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat()


def avatar_hash(id: int) -> str:
    return f"{id:032x}"


def account(id: int, name: str, bot: bool) -> Json:
    return {
        "id": str(id),
        "username": name if bot else re.sub(r"[^a-z0-9_.]", "", name.lower()) or f"user{id}",
        "global_name": None if bot else name,
        "discriminator": "0",
        "avatar": avatar_hash(id),
        "bot": bot,
    }


def user(person: Person) -> Json:
    return account(person.id, person.name, person.bot)


def bot_user(discord: World) -> Json:
    return account(discord.bot_id, discord.bot_name, bot=True)


def membership(person: Person) -> Json:
    roles = [str(each.id) for each in person.roles]
    until = person.timed_out_until
    timeout = {"communication_disabled_until": until and until.isoformat()}
    joined = {"joined_at": person.joined_at.isoformat(), "flags": DID_REJOIN * person.has_rejoined}
    return {"roles": roles, "nick": None} | joined | timeout


def member(person: Person) -> Json:
    return membership(person) | {"user": user(person), "deaf": False, "mute": False}


def role(role: Role) -> Json:
    return {
        "id": str(role.id),
        "name": role.name,
        "permissions": str(int(role.permissions)),
        "position": role.position,
        "color": role.color,
        "colors": {"primary_color": role.color, "secondary_color": None, "tertiary_color": None},
        "mentionable": role.mentionable,
        "managed": role.managed,
    }


def channel(channel: Channel) -> Json:
    guild = channel.guild
    data = {"id": str(channel.id), "guild_id": str(guild.id), "type": channel.type}
    if not channel.parent:
        denied = int(channel.denied_to_bot | guild.denied_to_bot)
        overwrite = {"id": str(guild.me.id), "type": 1, "allow": "0", "deny": str(denied)}
        return data | {
            "name": channel.name,
            "position": sum(other.id < channel.id for other in guild.channels),
            "permission_overwrites": [overwrite] if denied else [],
        }
    return data | {
        "name": channel.name,
        "parent_id": str(channel.parent.id),
        "owner_id": str(guild.me.id),
        "message_count": len(channel.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": channel.archived,
            "locked": channel.locked,
            "auto_archive_duration": channel.auto_archive_duration,
            "archive_timestamp": moment(channel.archive_changed_at),
        },
    }


def guild(guild: Guild) -> Json:
    return {
        "id": str(guild.id),
        "name": guild.name,
        "icon": None,
        "owner_id": OWNER["id"],
        "preferred_locale": guild.locale,
        "roles": [role(each) for each in guild.roles],
        "emojis": [],
        "stickers": [],
        "features": [],
    }


def whole_guild(whole: Guild) -> Json:
    """GUILD_CREATE. Like Discord, it leaves out other members and archived threads."""
    return guild(whole) | {
        "unavailable": False,
        "member_count": len(whole.members) + 1,
        "members": [member(whole.me)],
        "channels": [channel(each) for each in whole.channels],
        "threads": [channel(each) for each in whole.threads if not each.archived],
    }


def attachment(file: Attachment, discord: World) -> Json:
    # A link stays the same for an hour, so the chat page need not redraw its message.
    expires = f"{int(time.time()) // 3600 * 3600 + LINK_SECONDS:x}"
    url = (
        f"{discord.cdn_base}/attachments/{file.id}/{quote(file.filename, safe='')}"
        f"?ex={expires}&hm={discord.sign(f'{file.id}:{expires}')}"
    )
    data = {"id": str(file.id), "filename": file.filename, "size": len(file.data)}
    content_type = mimetypes.guess_type(file.filename)[0]
    data |= {"content_type": content_type} if content_type else {}
    return data | {"url": url, "proxy_url": url}


def embeds(message: Message) -> list[Json]:
    """The embeds, with real links in place of `attachment://` ones."""
    discord = message.channel.guild.discord
    links = {f"attachment://{file.filename}": file for file in message.attachments}
    return [
        embed
        | {"type": "rich"}
        | {
            key: {"url": attachment(file, discord)["url"]}
            for key in ("image", "thumbnail")
            if (file := links.get((embed.get(key) or {}).get("url", "")))
        }
        for embed in message.shown_embeds
    ]


def message(source: Message, *, nested: bool = False) -> Json:
    guild = source.channel.guild
    place = {"channel_id": str(source.channel.id), "guild_id": str(guild.id)}
    mentioned = [each for each in [guild.me, *guild.members] if each.mention in source.content]
    data: Json = place | {
        "id": str(source.id),
        "type": source.system_type or (20 if source.invoked else 19 if source.reply_to else 0),
        "author": user(source.author),
        "member": membership(source.author),
        "content": source.content,
        "embeds": embeds(source),
        "components": source.components,
        "attachments": [attachment(file, guild.discord) for file in source.attachments],
        "reactions": [{"emoji": emoji(each), "count": 1, "me": True} for each in source.reactions],
        "mentions": [user(each) | {"member": membership(each)} for each in mentioned],
        "mention_roles": [],
        "mention_everyone": False,
        "timestamp": moment(source.created_at),
        "edited_timestamp": moment(source.edited_at) if source.edited_at else None,
        "flags": source.flags | (1 << 5 if source.thread else 0),
        "pinned": source.pinned,
        "tts": False,
    }
    is_readable = guild.discord.gateway.reads_content or guild.me in [source.author, *mentioned]
    if not is_readable:
        data |= NO_CONTENT
    if copy := source.forwarded:
        whole = message(copy, nested=True) | ({} if is_readable else NO_CONTENT)
        origin = {key: whole[key] for key in place} | {"message_id": whole["id"]}
        data["message_reference"] = origin | {"type": 1}
        data["message_snapshots"] = [{"message": {key: whole[key] for key in SNAPSHOT_FIELDS}}]
    if source.nonce:
        data["nonce"] = source.nonce
    if source.thread:
        data["thread"] = channel(source.thread)
    if replied := source.reply_to:
        data["message_reference"] = place | {"type": 0, "message_id": str(replied.id)}
        if not nested:
            data["referenced_message"] = None if replied.deleted else message(replied, nested=True)
    return data


def emoji(text: str) -> Json:
    custom = re.fullmatch(r"<:(\w+):(\d+)>", text)
    return {"name": custom[1], "id": custom[2]} if custom else {"name": text, "id": None}


def resolved(values: Iterable[Any], guild: Guild) -> Json:
    data: Json = {}
    for value in values:
        match kind := kind_of(value):
            case "users":
                entry = user(value)
                if guild.get_member(value.id):
                    rights = {"permissions": str(int(value.permissions))}
                    data.setdefault("members", {})[str(value.id)] = membership(value) | rights
            case "roles":
                entry = role(value)
            case "channels":
                entry = channel(value)
            case "attachments":
                entry = attachment(value, guild.discord)
            case _:
                continue
        data.setdefault(kind, {})[str(value.id)] = entry
    return data


def interaction(answer: Answer, data: Json) -> Json:
    person, place = answer.person, answer.channel
    guild = place.guild
    return {
        "id": str(answer.id),
        "application_id": guild.discord.client_id,
        "type": int(answer.kind),
        "token": answer.token,
        "version": 1,
        "context": 0,
        "guild_id": str(guild.id),
        "channel_id": str(place.id),
        "channel": channel(place),
        "member": member(person) | {"permissions": str(int(place.permissions_of(person)))},
        "app_permissions": str(int(place.permissions_of(guild.me))),
        "attachment_size_limit": FILE_BYTES,
        "locale": person.locale,
        "guild_locale": guild.locale,
        "data": data,
    } | ({"message": message(answer.source)} if answer.source else {})
