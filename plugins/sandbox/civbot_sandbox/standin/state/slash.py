"""Finds a slash command by any of its names and fills in its options, as the client does."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..protocol.errors import Impossible, Json
from ..protocol.options import (
    ATTACHMENT,
    BOOLEAN,
    CHANNEL,
    GROUP,
    INTEGER,
    MENTIONABLE,
    NUMBER,
    ROLE,
    STRING,
    USER,
)
from . import forms, payloads

if TYPE_CHECKING:
    from .guild import Guild

ENTITIES = {USER: {"users"}, CHANNEL: {"channels"}, ROLE: {"roles"}}
ENTITIES[MENTIONABLE] = {"users", "roles"}
PLAIN: dict[int, tuple[type, ...]] = {
    STRING: (str,),
    INTEGER: (int,),
    BOOLEAN: (bool,),
    NUMBER: (int, float),
}


@dataclass(frozen=True)
class Command:
    """Something that can be run: a command, or a subcommand with its parents."""

    path: tuple[Json, ...]

    @property
    def name(self) -> str:
        return " ".join(part["name"] for part in self.path)

    @property
    def options(self) -> list[Json]:
        return self.path[-1].get("options") or []


def names(named: Json) -> set[str]:
    return {named["name"], *(named.get("name_localizations") or {}).values()}


def runnable(guild: Guild) -> Iterator[Command]:
    def leaves(path: tuple[Json, ...]) -> Iterator[Command]:
        children = [each for each in path[-1].get("options") or [] if each["type"] <= GROUP]
        if not children:
            yield Command(path)
        for child in children:
            yield from leaves((*path, child))

    for command in guild.discord.commands:
        if command["type"] == 1 and command.get("guild_id") in (None, str(guild.id)):
            yield from leaves((command,))


def find(guild: Guild, name: str) -> Command:
    words = name.removeprefix("/").split()
    for command in runnable(guild):
        if len(words) == len(command.path) and all(
            word in names(part) for word, part in zip(words, command.path, strict=True)
        ):
            return command
    raise Impossible(f"No command {name!r} among {[each.name for each in runnable(guild)]}")


def fill(command: Command, given: Json, guild: Guild, *, typing: bool) -> Json:
    """The interaction's data. While `typing`, the last option is the unfinished one."""
    pairs = [(_option(command, name), value) for name, value in given.items() if value is not None]
    options: list[Json] = []
    if typing:
        if not pairs or not pairs[-1][0].get("autocomplete"):
            raise Impossible(f"The last option given to /{command.name} has no autocomplete.")
        option, text = pairs.pop()
        options = [_entry(option, str(text)) | {"focused": True}]
    else:
        for option in command.options:
            if option.get("required") and not any(option is each for each, _ in pairs):
                raise Impossible(f"/{command.name} needs the option {option['name']!r}.")
    values = [(option, _value(option, value, guild)) for option, value in pairs]
    options = [*(_entry(option, value) for option, value in values), *options]
    root, *parts = command.path
    for part in reversed(parts):
        options = [{"type": part["type"], "name": part["name"], "options": options}]
    data: Json = {key: root[key] for key in ("id", "name", "type", "guild_id") if key in root}
    if resolved := payloads.resolved([value for _, value in values], guild):
        data["resolved"] = resolved
    return data | {"options": options} if options else data


def _entry(option: Json, value: Any) -> Json:
    value = str(value.id) if payloads.kind_of(value) else value
    return {"type": option["type"], "name": option["name"], "value": value}


def _option(command: Command, name: str) -> Json:
    for option in command.options:
        if names(option) & {name, name.replace("_", "-")}:
            return option
    there = [option["name"] for option in command.options]
    raise Impossible(f"/{command.name} has no option {name!r}, only {there}.")


def _value(option: Json, value: Any, guild: Guild) -> Any:
    name, kind = option["name"], option["type"]
    if kind in ENTITIES:
        return forms.entity(value, ENTITIES[kind], guild, option.get("channel_types"))
    if kind == ATTACHMENT:
        if not isinstance(value, tuple):
            raise Impossible(f"{name!r} takes a file: a pair of its name and bytes.")
        return forms.upload(guild.discord, *value)
    if choices := option.get("choices"):
        found = [choice for choice in choices if choice["value"] == value]
        found = found or [choice for choice in choices if value in names(choice)]
        if not found:
            raise Impossible(f"{name!r} takes one of {[c['name'] for c in choices]}: {value!r}")
        return found[0]["value"]
    if not isinstance(value, PLAIN[kind]) or isinstance(value, bool) != (kind == BOOLEAN):
        raise Impossible(f"{name!r} takes {PLAIN[kind][-1].__name__}, not {value!r}.")
    size: Any = value
    measure, low, high = "value", -math.inf, math.inf
    if isinstance(value, str):
        measure, size, low, high = "length", len(value), 1, 6000
    low, high = (
        default if (limit := option.get(f"{end}_{measure}")) is None else limit
        for end, default in (("min", low), ("max", high))
    )
    if not low <= size <= high:
        raise Impossible(f"The {measure} of {name!r} must be from {low} to {high}, not {size}.")
    return value
