"""The checks that a Discord client makes before it sends a component, a modal or a file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import components, payloads
from .components import Menu, Modal
from .errors import Impossible, Json
from .limits import FILE_BYTES
from .message import Attachment, Message

if TYPE_CHECKING:
    from .guild import Guild
    from .server import StandIn

MENU_HOLDS = {
    components.USER_SELECT: {"users"},
    components.ROLE_SELECT: {"roles"},
    components.MENTIONABLE_SELECT: {"users", "roles"},
    components.CHANNEL_SELECT: {"channels"},
}


def pressable(message: Message, name: str) -> str:
    """The custom id of the button with this label, emoji or custom id."""
    found = [each for each in message.buttons if name in (each.label or each.emoji, each.custom_id)]
    if not found:
        there = [each.label or each.emoji for each in message.buttons]
        raise Impossible(f"No button {name!r} among {there} on {message!r}")
    if len(found) > 1:
        raise Impossible(f"{name!r} could be any of {[each.custom_id for each in found]}.")
    if found[0].disabled:
        raise Impossible(f"The button {name!r} is disabled.")
    if not found[0].custom_id:
        raise Impossible(f"The button {name!r} is a link to {found[0].url}.")
    return found[0].custom_id


def usable_menu(message: Message, name: str) -> Menu:
    found = [menu for menu in message.menus if name in (menu.placeholder, menu.custom_id)]
    if not found:
        there = [menu.placeholder or menu.custom_id for menu in message.menus]
        raise Impossible(f"No menu {name!r} among {there} on {message!r}")
    if len(found) > 1:
        raise Impossible(f"{name!r} could be any of {[menu.custom_id for menu in found]}.")
    if found[0].disabled:
        raise Impossible(f"The menu {name!r} is disabled.")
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
        rows.append({"type": components.ROW, "components": [part]})
    if left:
        raise Impossible(f"No field {list(left)} among {[each.custom_id for each in modal.fields]}")
    return {"custom_id": modal.custom_id, "components": rows}


def upload(discord: StandIn, filename: str, data: bytes) -> Attachment:
    if len(data) > FILE_BYTES:
        raise Impossible(f"{filename} is larger than Discord's {FILE_BYTES >> 20} MiB.")
    return discord.add_attachment(filename, data)
