"""Makes and edits the bot's messages, for the channel and the interaction routes alike."""

import time

from ..protocol.components import walk
from ..protocol.errors import Json, expect
from ..protocol.limits import check_mentions, check_message
from ..protocol.messages import COMPONENTS_V2, EPHEMERAL, LOADING, SUPPRESS_EMBEDS
from ..state import payloads
from ..state.channel import Channel
from ..state.message import Message
from .call import Call, require_open

PING_ALL = {"parse": ["users", "roles", "everyone"], "replied_user": True}
PING_USERS = {"parse": ["users"]}


def new_message(channel: Channel) -> Message:
    return Message(channel.guild.discord.new_id(), channel, channel.guild.me)


def write(message: Message, call: Call, body: Json, default_mentions: Json) -> None:
    """Applies the fields that the body has, or none of them if the result would be invalid."""
    content = body.get("content", message.content) or ""
    embeds = body.get("embeds", message.embeds) or []
    components = body.get("components", message.components) or []
    kept = message.attachments
    if "attachments" in body:
        ids = {int(entry["id"]) for entry in body["attachments"] or []}
        kept = [file for file in kept if file.id in ids]
    flags = message.flags & (EPHEMERAL | COMPONENTS_V2) | (body.get("flags") or 0) & ~EPHEMERAL
    if body.get("flags") is None:
        flags |= message.flags & SUPPRESS_EMBEDS
    allowed = body.get("allowed_mentions")
    check_message(content, embeds, components, len(kept) + len(call.files), flags)
    check_mentions(allowed or {})
    known = {emoji.id for emoji in call.discord.emojis}
    for part in walk(components):
        for each in [part, *(part.get("options") or [])]:
            id = (each.get("emoji") or {}).get("id")
            expect(not id or int(id) in known, f"invalid emoji {id}")

    message.content, message.embeds, message.components = content.strip(), embeds, components
    message.attachments = kept + [call.discord.add_attachment(*file) for file in call.files]
    message.flags = flags & ~LOADING
    message.ping(default_mentions if allowed is None else allowed)


def edit(message: Message, call: Call, body: Json, default_mentions: Json) -> None:
    if not message.private:
        require_open(message.channel)
    # Filling in a "thinking" message is its first version, not an edit.
    first = message.loading
    write(message, call, body, default_mentions)
    if not first:
        message.edits += 1
        message.edited_at = time.time()
    message.channel.announce_message("MESSAGE_UPDATE", message, payloads.message(message))
