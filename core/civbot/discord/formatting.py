"""Turns texts into Discord's markdown, in which what users wrote stays literal."""

import re
from collections.abc import Iterable
from datetime import datetime

from nextcord.utils import TimestampStyle, escape_mentions, format_dt

from civbot.i18n import Markup, Text, Words, joined
from civbot.models import Member

# nextcord's escape_markdown leaves channel mentions, links, emojis and lists working.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]]|^[#-]|(?<=^\d)\.(?= )|:(?=//|\w+:)", re.MULTILINE)


def escape(text: str) -> str:
    if text.isalnum():  # as most names are
        return text
    return escape_mentions(_SPECIAL.sub(r"\\\g<0>", text))


def markdown(words: Words) -> str:
    """The words as Discord's markdown, in which names and other values stay literal."""
    if isinstance(words, Text):
        return words.render(escape)
    return words if isinstance(words, Markup) else escape(words)


def mention(member: Member) -> str:
    """Shows as the member's tag. It pings only if the post lists them in `pings`."""
    return Markup(f"<@{member.user_id}>") if member.user_id else member.name


def mentions(members: Iterable[Member]) -> Text:
    """Each member's `mention`, on one line."""
    return joined(" ", map(mention, members))


def role_mention(role_id: int) -> Markup:
    """A role's tag, as a value for a text. It pings only if the post has it in `role_pings`."""
    return Markup(f"<@&{role_id}>")


def channel_mention(channel_id: int) -> Markup:
    """A link to a channel or thread, as a value for a text."""
    return Markup(f"<#{channel_id}>")


def timestamp(moment: datetime, style: TimestampStyle = "R") -> Markup:
    """A time that each reader's client shows in their own zone and language."""
    return Markup(format_dt(moment, style))


def length(text: str) -> int:
    """Length in UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    """Shortens to the limit, at a line's end if there is one, so that no mention is cut."""
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * limit - 2].decode("utf-16-le", "ignore")
    lines, newline, _rest = kept.rpartition("\n")
    return (lines + newline if lines else kept) + "…"
