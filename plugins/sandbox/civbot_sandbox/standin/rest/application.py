"""The application: its details, commands and emojis."""

import base64
import re
import time

from ..protocol.command_limits import check_command
from ..protocol.errors import Json, Rejection, expect
from ..protocol.limits import check_unique
from ..state import payloads
from ..state.world import Emoji
from .call import Call, Routes

COMMANDS = "/applications/{application_id}(/guilds/{guild_id})?/commands"
EMOJIS = "/applications/{application_id}/emojis"
IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF")

api = Routes()


@api("GET /gateway", needs_token=False)
def get_gateway(call: Call) -> Json:
    return {"url": call.gateway.url}


@api("GET /gateway/bot")
def get_bot_gateway(call: Call) -> Json:
    gateway = call.gateway
    left = gateway.identifies_left
    limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000}
    limit["max_concurrency"] = gateway.max_concurrency
    return {"url": gateway.url, "shards": 1, "session_start_limit": limit}


@api("GET (/oauth2)?/applications/@me")
def get_application(call: Call) -> Json:
    return {
        "id": call.discord.client_id,
        "name": call.discord.bot_name,
        "description": "",
        "icon": None,
        "rpc_origins": [],
        "redirect_uris": call.oauth.redirect_uris,
        "bot_public": False,
        "bot_require_code_grant": False,
        "bot": payloads.bot_user(call.discord),
        "owner": payloads.OWNER,
        "verify_key": "",
        "flags": call.gateway.application_flags,
    }


def _check_application(call: Call) -> None:
    if call.path["application_id"] != call.discord.client_id:
        raise Rejection(10002)


@api(f"GET {COMMANDS}")
def list_commands(call: Call) -> list[Json]:
    _check_application(call)
    scope = str(call.guild.id) if call.path["guild_id"] else None
    return [command for command in call.discord.commands if command.get("guild_id") == scope]


@api(f"POST {COMMANDS}")
def create_command(call: Call) -> Json:
    others = [each for each in list_commands(call) if _key(each) != _key(call.body)]
    return _store(call, [*others, call.body])[-1]


@api(f"PUT {COMMANDS}")
def overwrite_commands(call: Call) -> list[Json]:
    return _store(call, call.body or [])


@api(f"DELETE {COMMANDS}/{{command_id}}")
def delete_command(call: Call) -> None:
    commands = list_commands(call)
    kept = [each for each in commands if each["id"] != call.path["command_id"]]
    if len(kept) == len(commands):
        raise Rejection(10063)
    _store(call, kept)


def _key(command: Json) -> tuple[int, str]:
    return command.get("type") or 1, command["name"]


def _store(call: Call, bodies: list[Json]) -> list[Json]:
    """Makes these the commands of the call's scope. One that stays keeps its id."""
    discord = call.discord
    old = {_key(command): command for command in list_commands(call)}
    check_unique([_key(body) for body in bodies], "commands")
    if sum(_key(body)[0] == 1 for body in bodies) > 100:
        raise Rejection(30032)
    commands = [
        body if old.get(_key(body)) is body else _register(call, body, old.get(_key(body)))
        for body in bodies
    ]
    now = time.time()
    creations = [moment for moment in discord.command_creations if now - moment < 24 * 3600]
    creations += [now for body in bodies if _key(body) not in old]
    if len(creations) > 200:
        raise Rejection(30034)
    discord.command_creations = creations
    discord.commands[:] = [each for each in discord.commands if each not in old.values()] + commands
    discord.changed()
    return commands


def _register(call: Call, body: Json, old: Json | None) -> Json:
    check_command(body)
    version = str(call.discord.new_id())
    permissions = body.get("default_member_permissions")
    command = {key: value for key, value in body.items() if key != "guild_id"} | {
        "id": old["id"] if old else version,
        "application_id": call.discord.client_id,
        "version": version,
        "type": _key(body)[0],
        "default_member_permissions": None if permissions is None else str(permissions),
    }
    return command | ({"guild_id": call.path["guild_id"]} if call.path["guild_id"] else {})


@api(f"GET {EMOJIS}")
def list_emojis(call: Call) -> Json:
    _check_application(call)
    return {"items": [_emoji(emoji) for emoji in call.discord.emojis]}


@api(f"POST {EMOJIS}")
def create_emoji(call: Call) -> Json:
    _check_application(call)
    name, emojis = call.body["name"], call.discord.emojis
    expect(re.fullmatch(r"[A-Za-z0-9_]{2,32}", name), f"invalid emoji name {name!r}")
    expect(all(emoji.name != name for emoji in emojis), f"the emoji name {name!r} is taken")
    header, _, encoded = call.body["image"].partition(";base64,")
    image = base64.b64decode(encoded)
    expect(header.startswith("data:image/") and image.startswith(IMAGE_SIGNATURES), "not an image")
    expect(len(image) <= 256 << 10, "the emoji is larger than 256 KiB")
    if len(emojis) >= 2000:
        raise Rejection(30008)
    return _emoji(call.discord.add_emoji(name, image))


@api(f"DELETE {EMOJIS}/{{emoji_id}}")
def delete_emoji(call: Call) -> None:
    _check_application(call)
    found = [emoji for emoji in call.discord.emojis if emoji.id == call.id("emoji")]
    if not found:
        raise Rejection(10014)
    call.discord.emojis.remove(found[0])


def _emoji(emoji: Emoji) -> Json:
    return {"id": str(emoji.id), "name": emoji.name, "animated": False, "require_colons": True}
