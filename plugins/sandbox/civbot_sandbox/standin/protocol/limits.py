"""Discord's limits on messages, components and modals."""

import re
from typing import Any

from .components import BUTTON, LABEL, LINK_STYLE, ROW, SELECTS, STRING_SELECT, TEXT_INPUT, walk
from .errors import Json, Rejection, expect
from .messages import COMPONENTS_V2, embed_texts

FILE_BYTES = 10 << 20
REQUEST_BYTES = 25 << 20
# Discord does not document it, but is known to refuse a host that has no dot.
WEB_URL = r"https?://[\w-]+(\.[\w-]+)+\.?(:\d+)?([/?#]\S*)?"
VALUE_RANGE = ("min_values", "max_values")


def check_text(value: Any, what: str, most: int, *, required: bool = False) -> None:
    if value is None and not required:
        return
    expect(isinstance(value, str), f"{what} must be a string, not {value!r}")
    expect(value.strip() or not required, f"{what} is empty")
    expect(len(value) <= most, f"{what} has {len(value)} characters, over {most}")


def check_count(items: Any, what: str, most: int, least: int = 0) -> None:
    expect(isinstance(items, list), f"{what} must be a list")
    expect(least <= len(items) <= most, f"{len(items)} {what}, where {least} to {most} fit")


def check_unique(values: list[Any], what: str) -> None:
    repeated = sorted({value for value in values if values.count(value) > 1})
    expect(not repeated, f"duplicate {what}: {repeated}")


def check_message(
    content: str, embeds: list[Json], components: list[Json], files: int, flags: int
) -> None:
    """Checks a message as it would be after a send or an edit."""
    check_text(content, "content", 2000)
    check_count(embeds, "embeds", 10)
    expect(files <= 10, f"{files} attachments, over 10")
    for embed in embeds:
        _check_embed(embed)
    total = sum(len(text) for embed in embeds for text in embed_texts(embed))
    expect(total <= 6000, f"the embeds have {total} characters, over 6000")
    if flags & COMPONENTS_V2:
        expect(not content and not embeds, "a Components V2 message has no content or embeds")
        check_count(list(walk(components)), "components", 40)
    else:
        check_count(components, "rows", 5)
        expect(all(row["type"] == ROW for row in components), "components must be in rows")
    expect(all(part["type"] != TEXT_INPUT for part in walk(components)), "a text input in a row")
    _check_components(components)
    if not (content.strip() or embeds or components or files):
        raise Rejection(50006)


def check_mentions(allowed: Json) -> None:
    parse = allowed.get("parse") or []
    expect(set(parse) <= {"users", "roles", "everyone"}, f"cannot parse mentions of {parse}")
    for kind in ("users", "roles"):
        check_count(allowed.get(kind) or [], f"allowed {kind}", 100)
        expect(not (kind in parse and allowed.get(kind)), f"{kind} are both parsed and listed")


def check_modal(modal: Json) -> None:
    check_text(modal.get("title"), "modal title", 45, required=True)
    check_text(modal.get("custom_id"), "custom id", 100, required=True)
    check_count(modal.get("components"), "modal components", 5, least=1)
    for row in modal["components"]:
        for part in walk([row]):
            expect(part["type"] != BUTTON, "a modal cannot have buttons")
            if part["type"] == TEXT_INPUT:
                label = row.get("label") if row["type"] == LABEL else part.get("label")
                check_text(label, "input label", 45, required=True)
                check_text(part.get("placeholder"), "input placeholder", 100)
                check_text(part.get("value"), "input value", part.get("max_length") or 4000)
    _check_components(modal["components"])


def _check_embed(embed: Json) -> None:
    check_text(embed.get("title"), "embed title", 256)
    check_text(embed.get("description"), "embed description", 4096)
    check_text((embed.get("footer") or {}).get("text"), "embed footer", 2048)
    check_text((embed.get("author") or {}).get("name"), "embed author", 256)
    check_count(embed.get("fields") or [], "embed fields", 25)
    for field in embed.get("fields") or []:
        check_text(field["name"], "field name", 256)
        check_text(field["value"], "field value", 1024)
    pictures = [(embed.get(key) or {}).get("url") for key in ("image", "thumbnail")]
    for url in filter(None, [embed.get("url"), *pictures]):
        expect(re.fullmatch(rf"{WEB_URL}|attachment://\S+", url), f"not a well formed URL: {url!r}")
    expect(embed_texts(embed) or any(pictures), "an embed is empty")


def _check_components(components: list[Json]) -> None:
    parts = list(walk(components))
    check_unique([part["custom_id"] for part in parts if part.get("custom_id")], "custom ids")
    for part in parts:
        kind = part["type"]
        if kind == ROW:
            check_count(part.get("components"), "components in a row", 5, least=1)
            kinds = [each["type"] for each in part["components"]]
            expect(len(kinds) == 1 or set(kinds) == {BUTTON}, "only buttons can share a row")
        elif kind == BUTTON:
            _check_button(part)
        elif kind in SELECTS or kind == TEXT_INPUT:
            check_text(part.get("custom_id"), "custom id", 100, required=True)
        if kind in SELECTS:
            _check_select(part)


def _check_emoji(emoji: Json | None) -> None:
    if emoji and not emoji.get("id"):
        expect(is_unicode_emoji(emoji.get("name") or ""), f"invalid emoji {emoji.get('name')!r}")


def is_unicode_emoji(text: str) -> bool:
    """A rough test, which catches words and `:shortcodes:`."""
    return not text.isascii() and not re.search(r"[A-Za-zА-Яа-я:<\s]", text)


def _check_button(button: Json) -> None:
    check_text(button.get("label"), "button label", 80)
    _check_emoji(button.get("emoji"))
    expect(button.get("label") or button.get("emoji"), "a button needs a label or an emoji")
    expect(button.get("style") in range(1, 6), f"unknown button style {button.get('style')}")
    expect(not (button.get("url") and button.get("custom_id")), "a button has a URL and an id")
    if button["style"] == LINK_STYLE:
        url = button.get("url")
        check_text(url, "button URL", 512, required=True)
        expect(re.fullmatch(rf"{WEB_URL}|discord://\S+", str(url)), f"unsupported URL {url!r}")
    else:
        check_text(button.get("custom_id"), "custom id", 100, required=True)


def _check_select(select: Json) -> None:
    check_text(select.get("placeholder"), "select placeholder", 150)
    least, most = (1 if select.get(key) is None else select[key] for key in VALUE_RANGE)
    expect(0 <= least <= most <= 25 and most, f"a select cannot take {least} to {most} values")
    if select["type"] != STRING_SELECT:
        return
    options: Any = select.get("options")
    check_count(options, "select options", 25, least=1)
    expect(most <= len(options), f"max_values is {most}, with {len(options)} options")
    for option in options:
        check_text(option.get("label"), "option label", 100, required=True)
        check_text(option.get("value"), "option value", 100, required=True)
        check_text(option.get("description"), "option description", 100)
        _check_emoji(option.get("emoji"))
    check_unique([option["value"] for option in options], "option values")
    defaults = sum(bool(option.get("default")) for option in options)
    expect(defaults <= most, f"{defaults} default options, with max_values {most}")
