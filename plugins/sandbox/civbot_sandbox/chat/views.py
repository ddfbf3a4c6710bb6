"""What one member sees, as JSON for the page. Ids are text, being too large for JavaScript."""

from dataclasses import asdict
from typing import Any

from ..standin import Channel, Guild, Message, Permission, Person, StandIn
from ..standin.protocol.components import BUTTON, Button, Menu
from ..standin.protocol.errors import Json
from ..standin.rest.cdn import avatar_path
from ..standin.state import payloads, slash

PAGE_SIZE = 50


def screen(discord: StandIn, selection: Json) -> Json | None:
    """Everything on the page. A missing or unknown id in the selection gets a default."""
    guilds = [guild for guild in discord.guilds if guild.channels and _people(guild)]
    if not guilds:
        return None
    guild = _pick(guilds, selection.get("guild"))
    me = _pick(_people(guild), selection.get("member"))
    channel = _pick([*guild.channels, *guild.threads], selection.get("channel"))
    visible = _visible(channel, me)
    shown = visible[-PAGE_SIZE * selection.get("pages", 1) :]
    return {
        "online": discord.gateway.connected,
        "guilds": [{"id": str(each.id), "name": each.name} for each in guilds],
        "guild": str(guild.id),
        "me": str(me.id),
        "channel": str(channel.id),
        "members": [person_view(person) for person in [*guild.members, guild.me]],
        "roles": [{"id": str(role.id), "name": role.name} for role in guild.roles],
        "channels": [_channel(place, me) for place in guild.places.values()],
        "commands": [_command(each, me) for each in slash.runnable(guild) if _offered(each, me)],
        "messages": [_message(message, me) for message in shown],
        "more": len(shown) < len(visible),
    }


def _people(guild: Guild) -> list[Person]:
    return [person for person in guild.members if not person.bot]


def _pick[T: (Guild, Person, Channel)](things: list[T], id: object) -> T:
    return next((thing for thing in things if str(thing.id) == id), things[0])


def _visible(channel: Channel, me: Person) -> list[Message]:
    written = [message for message in channel.history.values() if not message.system_type]
    return [message for message in written if message.only_for in (None, me)]


def person_view(person: Person) -> Json:
    plain = [role for role in person.roles if Permission.ADMINISTRATOR not in role.permissions]
    return {
        "id": str(person.id),
        "name": person.name,
        "avatar": avatar_path(person.id),
        "bot": person.bot,
        "admin": person.admin,
        "roles": [role.name for role in plain if not role.managed],
        "locale": person.locale,
    }


def _channel(channel: Channel, me: Person) -> Json:
    return {
        "id": str(channel.id),
        "name": channel.name,
        "type": channel.type,
        "parent": channel.parent and str(channel.parent.id),
        "archived": channel.archived,
        "locked": channel.locked and Permission.MANAGE_THREADS not in me.permissions,
        "last": str(channel.messages[-1].id) if channel.messages else None,
    }


def _offered(command: slash.Command, me: Person) -> bool:
    needed = command.path[0].get("default_member_permissions")
    return (
        needed is None or me.admin or (needed != "0" and Permission(int(needed)) in me.permissions)
    )


def _local(named: Json, key: str, me: Person) -> Any:
    return (named.get(f"{key}_localizations") or {}).get(me.locale, named[key])


def _command(command: slash.Command, me: Person) -> Json:
    return {
        "name": command.name,
        "label": " ".join(_local(part, "name", me) for part in command.path),
        "description": _local(command.path[-1], "description", me),
        "options": [
            option
            | {
                "label": _local(option, "name", me),
                "description": _local(option, "description", me),
                "choices": [
                    {"name": _local(choice, "name", me), "value": choice["value"]}
                    for choice in option.get("choices") or []
                ],
            }
            for option in command.options
        ],
    }


def _message(message: Message, me: Person) -> Json:
    discord, replied, invoked = me.guild.discord, message.reply_to, message.invoked
    return {
        "id": str(message.id),
        "author": person_view(message.author),
        "time": message.created_at,
        "content": message.content,
        "embeds": payloads.embeds(message),
        "rows": [_row(row) for row in message.components if row["type"] == 1],
        "files": [payloads.attachment(file, discord) for file in message.attachments],
        "reactions": message.reactions,
        "private": message.private,
        "loading": message.loading,
        "edited": bool(message.edits),
        "pingsMe": me.id in message.pinged,
        "deletable": message.author is me or me.admin,
        "thread": message.thread and {"id": str(message.id), "name": message.thread.name},
        "reply": replied and {"author": person_view(replied.author), "text": _first_line(replied)},
        "invoked": invoked and {"author": person_view(invoked[0]), "command": invoked[1]},
    }


def _first_line(message: Message) -> str:
    return message.text.partition("\n")[0] or " ".join(f.filename for f in message.attachments)


def _row(row: Json) -> list[Json]:
    return [
        asdict(Button.read(part) if part["type"] == BUTTON else Menu.read(part))
        | {
            "type": part["type"],
            "defaults": [str(each["id"]) for each in part.get("default_values") or []],
        }
        for part in row["components"]
    ]
