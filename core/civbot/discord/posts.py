"""A message as plain data, and its payload within Discord's limits.

Change none of these once it is made. A card has dozens, and freezing would double their cost.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import batched
from typing import Any, Literal

import nextcord
from nextcord import ButtonStyle, ComponentType

from civbot.discord.formatting import clip, length, markdown, mention, role_mention
from civbot.i18n import Words
from civbot.models import Member

type Json = dict[str, Any]

MAX_ROWS = 5
"""The most rows of controls that Discord allows in a message."""
MAX_BUTTONS = 5
MAX_OPTIONS = 25
"""The most options that Discord allows in a menu."""
MAX_CONTENT = 2000
MAX_FIELDS = 25
MAX_EMBED_LENGTH = 6000
# An edit that names no flags leaves an embed hidden once a moderator has removed it.
NO_FLAGS = {"flags": 0}
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value
_SEEN = ":@"
_VERSIONED = re.compile(rf"(.*){_SEEN}([\w-]{{6,}})", re.DOTALL | re.ASCII)


def _with_version(custom_id: str | None, seen: str | None) -> str | None:
    return f"{custom_id}{_SEEN}{seen}" if custom_id and seen else custom_id


def split_version(custom_id: str) -> tuple[str, str | None]:
    """A component's own id, and the version of what was shown with it."""
    found = _VERSIONED.fullmatch(custom_id)
    return (found[1], found[2]) if found else (custom_id, None)


def _present(**values: Any) -> Json:
    return {name: value for name, value in values.items() if value not in (None, "")}


def _plain(words: Words | None, limit: int) -> str | None:
    return clip(str(words), limit) if words else None


def _emoji(emoji: str | None) -> Json | None:
    if not emoji:
        return None
    parsed = nextcord.PartialEmoji.from_str(emoji)
    return _present(name=parsed.name, id=parsed.id and str(parsed.id))


@dataclass(unsafe_hash=True)
class Button:
    """A button. Give it either an `id`, such as `game:join:12`, or a `url`.

    `seen`, here and on a menu or form, is a `version` that comes back as `actor.seen`.
    """

    label: Words
    id: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    url: str | None = None
    disabled: bool = False
    seen: str | None = None

    def payload(self) -> Json:
        return _present(
            type=_BUTTON,
            style=int(ButtonStyle.link if self.url else self.style),
            label=_plain(self.label, 80),
            custom_id=_with_version(self.id, self.seen),
            url=self.url,
            emoji=_emoji(self.emoji),
            disabled=self.disabled or None,
        )


@dataclass(unsafe_hash=True)
class Option:
    """One choice in a `Menu`. Its `value` comes back in `interaction.values`."""

    label: Words
    value: str
    description: Words | None = None
    emoji: str | None = None
    chosen: bool = False

    def payload(self) -> Json:
        return _present(
            label=_plain(self.label, 100),
            value=self.value,
            description=_plain(self.description, 100),
            emoji=_emoji(self.emoji),
            default=self.chosen or None,
        )


@dataclass(unsafe_hash=True)
class Menu:
    """A select of up to 25 options, or of the guild's users, roles or text channels."""

    placeholder: Words
    id: str
    options: Sequence[Option] | Literal["users", "roles", "channels"]
    least: int = 1
    most: int = 1
    seen: str | None = None

    def payload(self) -> Json:
        menu = {
            "custom_id": _with_version(self.id, self.seen),
            "placeholder": _plain(self.placeholder, 150),
            "min_values": self.least,
            "max_values": self.most,
        }
        if self.options == "channels":
            return menu | {
                "type": ComponentType.channel_select.value,
                "channel_types": [nextcord.ChannelType.text.value],
            }
        if isinstance(self.options, str):
            kind = {"users": ComponentType.user_select, "roles": ComponentType.role_select}
            return menu | {"type": kind[self.options].value}
        if len(self.options) > MAX_OPTIONS:
            raise ValueError(f"The menu {self.id} has more than {MAX_OPTIONS} options")
        return menu | {
            "type": ComponentType.select.value,
            "options": [option.payload() for option in self.options],
        }


type Row = Menu | Sequence[Button]
"""A row of a `Post`: one menu, or up to five buttons."""


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    """The buttons in rows of five."""
    return [list(row) for row in batched(buttons, MAX_BUTTONS, strict=False)]


@dataclass(unsafe_hash=True)
class Field:
    """A heading and its text in an `Embed`."""

    name: Words
    value: Words
    inline: bool = False


@dataclass(frozen=True)
class File:
    """A file that is attached to a `Post`."""

    name: str  # Latin letters, digits and `-_.`, or an embed cannot refer to it
    data: bytes = field(repr=False)
    description: Words = ""  # a picture's alternative text


def multipart(payload: Json, files: Sequence[File]) -> list[Json]:
    """The parts of a request that carries files."""
    listed = [
        _present(id=str(index), filename=file.name, description=_plain(file.description, 1024))
        for index, file in enumerate(files)
    ]
    parts: list[Json] = [
        {"name": f"files[{index}]", "value": file.data, "filename": file.name}
        for index, file in enumerate(files)
    ]
    whole = json.dumps(payload | {"attachments": listed})
    return [{"name": "payload_json", "value": whole}, *parts]


@dataclass(unsafe_hash=True)
class Embed:
    """A message's framed part. Whatever exceeds Discord's limits is shortened."""

    title: Words = ""
    description: Words = ""
    fields: Sequence[Field] = ()
    colour: int | None = None
    url: str | None = None
    footer: Words = ""
    image: str | None = None  # the name of one of the post's files

    def payload(self) -> Json:
        title, footer = clip(markdown(self.title), 256), clip(str(self.footer), 512)
        fields = self.fields[:MAX_FIELDS]
        names = [clip(markdown(each.name), 128) or "\N{ZERO WIDTH SPACE}" for each in fields]
        description, *values = _fit(
            [
                clip(markdown(self.description), 4096),
                *(clip(markdown(each.value), 1024) or "\N{ZERO WIDTH SPACE}" for each in fields),
            ],
            MAX_EMBED_LENGTH - sum(map(length, (title, footer, *names))),
        )
        return _present(
            title=title,
            description=description,
            url=self.url,
            color=self.colour,
            image={"url": f"attachment://{self.image}"} if self.image else None,
            footer={"text": footer} if footer else None,
            fields=[
                {"name": name, "value": value, "inline": each.inline}
                for name, value, each in zip(names, values, fields, strict=True)
            ],
        )


def _fit(texts: list[str], room: int) -> list[str]:
    """Shortens the longest texts until all of them fit together."""
    while sum(map(length, texts)) > room:
        limit = max(map(length, texts)) * 9 // 10
        texts = [clip(text, limit) for text in texts]
    return texts


@dataclass(unsafe_hash=True)
class Post:
    """A message. A `str` anywhere in it is shown literally, and nobody is pinged unasked.

    Those in `pings` and `role_pings` whom the content does not mention are mentioned above it.
    """

    content: Words = ""
    embed: Embed | None = None
    rows: Sequence[Row] = ()
    pings: Sequence[Member] = ()
    role_pings: Sequence[int] = ()
    files: Sequence[File] = ()

    def _content(self) -> str:
        text = clip(markdown(self.content), MAX_CONTENT)
        if not (self.pings or self.role_pings):
            return text
        people = [mention(member) for member in self.pings if member.user_id]
        tags = list(dict.fromkeys([*people, *map(role_mention, self.role_pings)]))
        if all(tag in text for tag in tags):
            return text
        # Discord pings only for a mention in the content, so each must survive the shortening.
        text = clip(text, max(MAX_CONTENT - len(" ".join(tags)) - 1, 1))
        missing = " ".join(tag for tag in tags if tag not in text)
        return clip(f"{missing}\n{text}".rstrip(), MAX_CONTENT)

    def payload(self) -> Json:
        rows = [[row] if isinstance(row, Menu) else row for row in self.rows if row]
        if len(rows) > MAX_ROWS:
            raise ValueError(f"A message has more than {MAX_ROWS} rows")
        return {
            "content": self._content(),
            "embeds": [self.embed.payload()] if self.embed else [],
            "components": [
                {
                    "type": _ROW,
                    "components": [item.payload() for item in row],
                }
                for row in rows
            ],
            "attachments": [],  # so that an edit drops earlier files
            "allowed_mentions": {
                "parse": [],
                "users": sorted({str(member.user_id) for member in self.pings if member.user_id}),
                "roles": [str(role_id) for role_id in self.role_pings],
            },
        }


@dataclass(frozen=True)
class Input:
    """A line of text in a `Form`. What is typed comes back under `name`."""

    label: Words
    name: str
    value: str = ""
    placeholder: Words = ""
    required: bool = True
    max_length: int = 200

    def payload(self) -> Json:
        line = _present(
            type=ComponentType.text_input.value,
            style=nextcord.TextInputStyle.short.value,
            custom_id=self.name,
            value=self.value,
            placeholder=_plain(self.placeholder, 100),
            required=self.required,
            max_length=self.max_length,
        )
        label = _plain(self.label, 45)
        return {"type": ComponentType.label.value, "label": label, "component": line}


@dataclass(frozen=True)
class Form:
    """A modal. Its `id` is routed like a button's, and the answers are `interaction.fields`."""

    title: Words
    id: str
    inputs: Sequence[Input]
    seen: str | None = None

    def payload(self) -> Json:
        return {
            "title": _plain(self.title, 45),
            "custom_id": _with_version(self.id, self.seen),
            "components": [each.payload() for each in self.inputs],
        }
