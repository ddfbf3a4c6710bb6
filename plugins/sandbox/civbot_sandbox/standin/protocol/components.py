"""Buttons, menus and modals as a person sees them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from .errors import Json

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18
USER_SELECT, ROLE_SELECT, MENTIONABLE_SELECT, CHANNEL_SELECT = 5, 6, 7, 8
SELECTS = {STRING_SELECT, USER_SELECT, ROLE_SELECT, MENTIONABLE_SELECT, CHANNEL_SELECT}
LINK_STYLE = 5


def walk(components: list[Json]) -> Iterator[Json]:
    """Every component, containers included, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components") or [])
        yield from walk([component[key] for key in ("component", "accessory") if key in component])


def emoji_text(emoji: Json | None) -> str | None:
    """An emoji as it is written in a message."""
    if not emoji:
        return None
    return f"<:{emoji.get('name')}:{emoji['id']}>" if emoji.get("id") else emoji["name"]


@dataclass(frozen=True)
class Button:
    label: str
    style: int
    custom_id: str | None
    url: str | None
    disabled: bool
    emoji: str | None

    @classmethod
    def read(cls, data: Json) -> Self:
        return cls(
            label=data.get("label") or "",
            style=data["style"],
            custom_id=data.get("custom_id"),
            url=data.get("url"),
            disabled=bool(data.get("disabled")),
            emoji=emoji_text(data.get("emoji")),
        )


@dataclass(frozen=True)
class MenuOption:
    label: str
    value: str
    description: str
    default: bool
    emoji: str | None


@dataclass(frozen=True)
class Menu:
    type: int
    placeholder: str
    custom_id: str
    options: list[MenuOption]
    min_values: int
    max_values: int
    disabled: bool
    channel_types: list[int]

    @classmethod
    def read(cls, data: Json) -> Self:
        return cls(
            type=data["type"],
            placeholder=data.get("placeholder") or "",
            custom_id=data["custom_id"],
            options=[
                MenuOption(
                    label=option["label"],
                    value=option["value"],
                    description=option.get("description") or "",
                    default=bool(option.get("default")),
                    emoji=emoji_text(option.get("emoji")),
                )
                for option in data.get("options") or []
            ],
            min_values=0 if data.get("min_values") == 0 else data.get("min_values") or 1,
            max_values=data.get("max_values") or 1,
            disabled=bool(data.get("disabled")),
            channel_types=data.get("channel_types") or [],
        )


@dataclass(frozen=True)
class Field:
    """A text input of a modal."""

    label: str
    custom_id: str
    value: str
    placeholder: str
    required: bool
    multiline: bool
    min_length: int
    max_length: int
    in_label: bool
    """False if it stands in an action row, which Discord has deprecated."""


@dataclass(frozen=True)
class Modal:
    title: str
    custom_id: str
    fields: list[Field]

    @classmethod
    def read(cls, data: Json) -> Self:
        fields = [
            Field(
                label=part.get("label") or row["label"],
                custom_id=part["custom_id"],
                value=part.get("value") or "",
                placeholder=part.get("placeholder") or "",
                required=part.get("required") is not False,
                multiline=part.get("style") == 2,
                min_length=part.get("min_length") or 0,
                max_length=part.get("max_length") or 4000,
                in_label=row["type"] == LABEL,
            )
            for row in data["components"]
            for part in walk([row])
            if part["type"] == TEXT_INPUT
        ]
        return cls(data["title"], data["custom_id"], fields)
