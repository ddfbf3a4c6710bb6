"""Keeps the world in a folder: `world.json`, and each file and emoji under `files/`."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from ..protocol.errors import Json
from ..protocol.permissions import Permission
from .channel import Channel
from .guild import Guild, Role
from .message import Attachment, Message
from .person import Person

if TYPE_CHECKING:
    from .world import World

CHANNEL_FIELDS = ("id", "name", "archived", "locked", "auto_archive_duration", "archive_changed_at")
MESSAGE_FIELDS = (
    *("id", "content", "embeds", "components", "flags", "reactions"),
    *("nonce", "pinned", "edits", "created_at", "edited_at"),
)


def save(discord: World, folder: Path) -> None:
    files = folder / "files"
    files.mkdir(parents=True, exist_ok=True)
    blobs = {str(emoji.id): emoji.image for emoji in discord.emojis} | {
        str(file.id): file.data
        for guild in discord.guilds
        for place in guild.places.values()
        for message in place.messages
        for file in message.attachments
    }
    for name, data in blobs.items():
        if not (files / name).exists():
            _write(files / name, data)
    world = {
        "last_id": discord.last_id,
        "commands": discord.commands,
        "emojis": {emoji.id: emoji.name for emoji in discord.emojis},
        "guilds": [_dump_guild(guild) for guild in discord.guilds],
    }
    _write(folder / "world.json", json.dumps(world).encode())
    for path in files.iterdir():
        if path.name not in blobs:
            path.unlink()


def _write(path: Path, data: bytes) -> None:
    """A crash halfway leaves the old file whole."""
    draft = path.with_suffix(".new")
    draft.write_bytes(data)
    draft.replace(path)


def _dump_guild(guild: Guild) -> Json:
    return {
        "id": guild.id,
        "name": guild.name,
        "locale": guild.locale,
        "denied_to_bot": guild.denied_to_bot,
        "roles": [asdict(role) for role in guild.roles],
        "members": [
            _dump_person(person) | {"locale": person.locale, "roles": [r.id for r in person.roles]}
            for person in guild.members
        ],
        "places": [
            {key: getattr(place, key) for key in CHANNEL_FIELDS}
            | {
                "parent": place.parent and place.parent.id,
                "denied_to_bot": place.denied_to_bot,
                "messages": [_dump_message(message) for message in place.messages],
            }
            for place in guild.places.values()
        ],
    }


def _dump_person(person: Person) -> Json:
    return {"id": person.id, "name": person.name, "bot": person.bot}


def _dump_message(message: Message) -> Json:
    return {key: getattr(message, key) for key in MESSAGE_FIELDS} | {
        "author": _dump_person(message.author),
        "attachments": {file.id: file.filename for file in message.attachments},
        "pinged": sorted(message.pinged),
        "reply_to": message.reply_to and message.reply_to.id,
        "invoked": message.invoked and [_dump_person(message.invoked[0]), message.invoked[1]],
    }


def load(discord: World, folder: Path) -> bool:
    path, files = folder / "world.json", folder / "files"
    if not path.exists():
        return False
    try:
        world = json.loads(path.read_bytes())
        discord.last_id = max(discord.last_id, world["last_id"])
        discord.commands[:] = world["commands"]
        discord.emojis.clear()
        for id, name in world["emojis"].items():
            discord.add_emoji(name, (files / id).read_bytes(), int(id))
        for saved in world["guilds"]:
            guild = discord.get_guild(saved["id"])
            guild = guild or discord.add_guild(saved["name"], saved["id"], saved["locale"])
            guild.denied_to_bot = Permission(saved["denied_to_bot"])
            _load_people(guild, saved)
            _load_places(guild, saved["places"], files)
    except (ValueError, KeyError, TypeError, FileNotFoundError) as error:
        raise ValueError(f"{path} is damaged ({error!r}). Delete it to start afresh.") from error
    return True


def _pop_match[T: (Role, Person, Channel)](existing: list[T], saved: Json) -> T | None:
    """Removes and returns the object with the saved id or, failing that, the saved name."""
    found = [each for each in existing if each.id == saved["id"]]
    found = found or [each for each in existing if each.name == saved["name"]]
    if found:
        existing.remove(found[0])
    return found[0] if found else None


def _load_people(guild: Guild, saved: Json) -> None:
    roles, members = list(guild.roles), list(guild.members)
    for data in saved["roles"]:
        role = _pop_match(roles, data) or guild.add_role(data["name"])
        vars(role).update(data, permissions=Permission(data["permissions"]))
    for data in saved["members"]:
        person = _pop_match(members, data) or guild.add_member(data["name"])
        held = [role for role in guild.roles if role.id in data["roles"]]
        vars(person).update(data, roles=held)


def _load_places(guild: Guild, places: list[Json], files: Path) -> None:
    added, guild.places = guild.channels, {}
    for data in places:
        parent = guild.places.get(data["parent"])
        place = None if parent else _pop_match(added, data)
        place = place or Channel(data["id"], guild, data["name"], parent)
        vars(place).update({key: data[key] for key in CHANNEL_FIELDS}, history={})
        place.denied_to_bot = Permission(data["denied_to_bot"])
        guild.places[place.id] = place
        for message in data["messages"]:
            place.history[message["id"]] = _load_message(place, message, files)
    guild.places |= {channel.id: channel for channel in added}


def _load_message(channel: Channel, data: Json, files: Path) -> Message:
    guild = channel.guild

    def person(saved: Json) -> Person:
        return guild.get_member(saved["id"]) or Person(guild=guild, **saved)

    attachments = [
        Attachment(int(id), name, (files / id).read_bytes())
        for id, name in data["attachments"].items()
    ]
    guild.discord.attachments |= {file.id: file for file in attachments}
    return Message(
        **{key: data[key] for key in MESSAGE_FIELDS},
        channel=channel,
        author=person(data["author"]),
        attachments=attachments,
        pinged=set(data["pinged"]),
        reply_to=channel.history.get(data["reply_to"]),
        invoked=data["invoked"] and (person(data["invoked"][0]), data["invoked"][1]),
    )
