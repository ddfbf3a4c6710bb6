"""The checks that a Discord client makes before it sends a component, a modal or a file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..protocol import components
from ..protocol.components import Button, Menu, Modal
from ..protocol.errors import Impossible, Json
from ..protocol.limits import FILE_BYTES
from . import payloads
from .message import Attachment, Message

if TYPE_CHECKING:
    from .guild import Guild
    from .world import World

MENU_HOLDS = {
    components.USER_SELECT: {"users"},
    components.ROLE_SELECT: {"roles"},
    components.MENTIONABLE_SELECT: {"users", "roles"},
    components.CHANNEL_SELECT: {"channels"},
}


def pressable(message: Message, name: str) -> str:
    """The custom id of the button with this label, emoji or custom id."""
    labelled = [(each.label or each.emoji, each) for each in message.buttons]
    button = _usable("button", name, labelled, message)
    if not button.custom_id:
        raise Impossible(f"The button {name!r} is a link to {button.url}.")
    return button.custom_id


def usable_menu(message: Message, name: str) -> Menu:
    labelled = [(each.placeholder or each.custom_id, each) for each in message.menus]
    return _usable("menu", name, labelled, message)


def _usable[T: (Button, Menu)](
    kind: str, name: str, labelled: Sequence[tuple[str | None, T]], message: Message
) -> T:
    found = [each for label, each in labelled if name in (label, each.custom_id)]
    # An id may end in parts that a test cannot know, such as a version.
    found = found or [each for _, each in labelled if (each.custom_id or "").startswith(f"{name}:")]
    if not found:
        there = [label for label, _ in labelled]
        raise Impossible(f"No {kind} {name!r} among {there} on {message!r}")
    if len(found) > 1:
        raise Impossible(f"{name!r} could be any of {[each.custom_id for each in found]}.")
    if found[0].disabled:
        raise Impossible(f"The {kind} {name!r} is disabled.")
    return found[0]


def menu_type(value: object) -> int:
    """The kind of menu that such a value comes from."""
    kinds = (kind for kind, holds in MENU_HOLDS.items() if holds == {payloads.kind_of(value)})
    return next(kinds, components.STRING_SELECT)


def chosen(menu: Menu, choices: Iterable[Any], guild: Guild) -> list[Any]:
    if menu.type == components.STRING_SELECT:
        values = [_option_value(menu, str(choice)) for choice in choices]
    else:
        holds = MENU_HOLDS[menu.type]
        values = [entity(choice, holds, guild, menu.channel_types) for choice in choices]
    if len(set(values)) < len(values):
        raise Impossible("A menu's entry can be picked only once.")
    if not menu.min_values <= len(values) <= menu.max_values:
        raise Impossible(
            f"The menu takes {menu.min_values} to {menu.max_values} values, not {len(values)}."
        )
    return values


def _option_value(menu: Menu, choice: str) -> str:
    # A value is unique, and so wins over a label that happens to read the same.
    found = [option for option in menu.options if option.value == choice]
    found = found or [option for option in menu.options if option.label == choice]
    if not found:
        raise Impossible(f"No option {choice!r} among {[each.label for each in menu.options]}")
    if len(found) > 1:
        raise Impossible(f"{choice!r} could be any of {[each.value for each in found]}.")
    return found[0].value


def entity(value: Any, kinds: set[str], guild: Guild, channel_types: list[int] | None) -> Any:
    """The person, role or channel that was given as itself or by its id."""
    found = value
    if isinstance(value, str | int) and str(value).isdecimal():
        id = int(value)
        found = guild.get_member(id) or guild.get_role(id) or guild.places.get(id)
    kind = payloads.kind_of(found)
    if kind not in kinds:
        raise Impossible(f"{value!r} is not one of the server's {' or '.join(sorted(kinds))}.")
    if kind == "channels" and channel_types and found.type not in channel_types:
        raise Impossible(f"{found!r} is not of the channel types {channel_types}.")
    return found


def filled(modal: Modal, given: Mapping[str, object]) -> Json:
    """The data of the modal's submission."""
    left, rows = dict(given), []
    for field in modal.fields:
        value = str(left.pop(field.custom_id, left.pop(field.label, field.value)))
        shortest = max(field.min_length, 1)
        if (value or field.required) and not shortest <= len(value) <= field.max_length:
            raise Impossible(f"{field.label!r} takes {shortest} to {field.max_length} characters.")
        part = {"type": components.TEXT_INPUT, "custom_id": field.custom_id, "value": value}
        if field.in_label:
            rows.append({"type": components.LABEL, "component": part})
        else:
            rows.append({"type": components.ROW, "components": [part]})
    if left:
        raise Impossible(f"No field {list(left)} among {[each.custom_id for each in modal.fields]}")
    return {"custom_id": modal.custom_id, "components": rows}


def upload(discord: World, filename: str, data: bytes) -> Attachment:
    if len(data) > FILE_BYTES:
        raise Impossible(f"{filename} is larger than Discord's {FILE_BYTES >> 20} MiB.")
    return discord.add_attachment(filename, data)
