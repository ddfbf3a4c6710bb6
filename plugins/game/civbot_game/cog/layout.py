"""Spreads long content over as many rows, messages and fields as Discord's limits call for."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched

from nextcord import ButtonStyle

from civbot import Markup, Text, Words, compose, version
from civbot.discord import (
    MAX_OPTIONS,
    MAX_ROWS,
    Button,
    Field,
    Menu,
    Option,
    Post,
    Row,
    button_rows,
    markdown,
)
from civbot_game.emojis import nation_emoji
from civbot_game.nations import in_alphabet_order
from civbot_game.parts import CardPart

FIELD_LENGTH = 1000  # a little under the limit: an emoji counts twice


def with_controls(post: Post, parts: Sequence[CardPart]) -> list[Post]:
    """The post with the parts' menus and buttons, and more posts if five rows are too few."""
    rows: list[Row] = [menu for part in parts for menu in part.menus]
    buttons = [button for part in parts for button in part.buttons]
    rows += button_rows(in_button_order(buttons))
    first, *rest = list(batched(rows, MAX_ROWS, strict=False)) or [()]
    return [replace(post, rows=first), *(Post(rows=more) for more in rest)]


def in_button_order(buttons: Iterable[Button]) -> list[Button]:
    """The next step comes first, and what leaves or destroys comes last."""
    ranks = {ButtonStyle.success: 0, ButtonStyle.primary: 1, ButtonStyle.danger: 3}
    return sorted(buttons, key=lambda button: 4 if button.url else ranks.get(button.style, 2))


def fields_of(name: Words, blocks: Iterable[Text]) -> Iterator[Field]:
    """One field, and nameless ones after it when the blocks do not fit."""
    held: list[str] = []
    for block in map(markdown, blocks):
        if held and len("\n".join([*held, block])) > FIELD_LENGTH:
            yield Field(name, Markup("\n".join(held)))
            name, held = "", []
        held.append(block)
    if held:
        yield Field(name, Markup("\n".join(held)))


def nation_menus(
    keys: Iterable[str], custom_id: str, chosen: Collection[str], most: int, versioned: bool = False
) -> list[Menu]:
    """Alphabetical menus, each named for its range. Lekmod's nations just fill five."""
    return [
        Menu(
            compose("{first} – {last}", first=some[0].name, last=some[-1].name),
            f"{custom_id}:{index}",
            [
                Option(n.name, n.key, emoji=nation_emoji(n.key), chosen=n.key in chosen)
                for n in some
            ],
            least=0,
            most=min(len(some), max(most, sum(n.key in chosen for n in some))),
            seen=version(sorted(n.key for n in some if n.key in chosen)) if versioned else None,
        )
        for index, some in enumerate(batched(in_alphabet_order(keys), MAX_OPTIONS, strict=False))
    ]
