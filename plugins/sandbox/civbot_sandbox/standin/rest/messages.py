"""Messages, reactions and pins."""

import time

from ..protocol.errors import Json, Rejection, expect
from ..protocol.limits import check_text, is_unicode_emoji
from ..protocol.messages import PINNED, THREAD_STARTER
from ..protocol.permissions import Permission
from ..state import payloads
from ..state.channel import Channel
from ..state.message import Message
from .call import Call, Routes, may, require, require_open, require_unlocked
from .writing import PING_ALL, edit, new_message, write

NONCE_SECONDS = 300
MESSAGES = "/channels/{channel_id}/messages"
MESSAGE = MESSAGES + "/{message_id}"

api = Routes()


@api(f"POST {MESSAGES}")
def create_message(call: Call) -> Json:
    channel, body = call.channel, call.body
    posting = Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES
    require(channel, posting)
    require_unlocked(channel)
    _require_media(call)
    message = new_message(channel)
    message.nonce = None if body.get("nonce") is None else str(body["nonce"])
    check_text(message.nonce, "nonce", 25)
    if message.nonce and body.get("enforce_nonce"):
        for earlier in channel.history.values():
            if earlier.nonce == message.nonce and time.time() - earlier.created_at < NONCE_SECONDS:
                return payloads.message(earlier)
    if reference := body.get("message_reference"):
        message.reply_to = _replied(channel, reference)
    write(message, call, body, PING_ALL)
    channel.post(message)
    return payloads.message(message)


def _require_media(call: Call) -> None:
    if call.body.get("embeds"):
        require(call.channel, Permission.EMBED_LINKS)
    if call.files:
        require(call.channel, Permission.ATTACH_FILES)


def _replied(channel: Channel, reference: Json) -> Message | None:
    require(channel, Permission.READ_MESSAGE_HISTORY)
    message = channel.history.get(int(reference["message_id"]))
    if message and not message.private:
        return message
    expect(reference.get("fail_if_not_exists") is False, "message_reference: Unknown message")
    return None


@api(f"GET {MESSAGES}")
def list_messages(call: Call) -> list[Json]:
    limit = int(call.query.get("limit", 50))
    expect(1 <= limit <= 100, f"limit is {limit}, where 1 to 100 fit")
    if not may(call.channel, Permission.READ_MESSAGE_HISTORY):
        return []
    found = [each for each in call.channel.history.values() if not each.private]
    if "around" in call.query:
        middle = sum(each.id < int(call.query["around"]) for each in found)
        found = found[max(0, middle - limit // 2) :][:limit]
    elif "after" in call.query:
        found = [each for each in found if each.id > int(call.query["after"])][:limit]
    elif "before" in call.query:
        found = [each for each in found if each.id < int(call.query["before"])]
    return [payloads.message(each) for each in reversed(found[-limit:])]


@api(f"GET {MESSAGE}")
def get_message(call: Call) -> Json:
    if not may(call.channel, Permission.READ_MESSAGE_HISTORY):
        raise Rejection(50001)
    return payloads.message(call.message)


@api(f"PATCH {MESSAGE}")
def edit_message(call: Call) -> Json:
    message = call.message
    if message.author is not message.channel.guild.me:
        raise Rejection(50005)
    if message.system_type:
        raise Rejection(50021)
    _require_media(call)
    edit(message, call, call.body, PING_ALL)
    return payloads.message(message)


@api(f"DELETE {MESSAGE}")
def delete_message(call: Call) -> None:
    message = call.message
    if message.author is not message.channel.guild.me:
        require(message.channel, Permission.MANAGE_MESSAGES)
    if message.system_type == THREAD_STARTER:
        raise Rejection(50021)
    message.channel.unpost(message)


@api(f"PUT {MESSAGE}/reactions/{{emoji}}/@me")
def add_reaction(call: Call) -> None:
    message, emoji = call.message, _emoji(call)
    require(message.channel, Permission.ADD_REACTIONS | Permission.READ_MESSAGE_HISTORY)
    require_open(message.channel)
    if emoji not in message.reactions:
        if len(message.reactions) >= 20:
            raise Rejection(30010)
        message.reactions.append(emoji)
        _announce_reaction("MESSAGE_REACTION_ADD", message, emoji)


@api(f"DELETE {MESSAGE}/reactions/{{emoji}}/@me")
def remove_reaction(call: Call) -> None:
    message, emoji = call.message, _emoji(call)
    require_open(message.channel)
    if emoji in message.reactions:
        message.reactions.remove(emoji)
        _announce_reaction("MESSAGE_REACTION_REMOVE", message, emoji)


def _emoji(call: Call) -> str:
    text = call.path["emoji"]
    for emoji in call.discord.emojis:
        if text.endswith(f":{emoji.id}"):
            return f"<:{emoji.name}:{emoji.id}>"
    if not is_unicode_emoji(text):
        raise Rejection(10014)
    return text


def _announce_reaction(event: str, message: Message, emoji: str) -> None:
    ids = {"message_id": str(message.id), "user_id": str(message.channel.guild.me.id)}
    data = {**ids, "emoji": payloads.emoji(emoji), "burst": False, "type": 0}
    message.channel.announce_message(event, message, data)


@api("PUT /channels/{channel_id}(/messages)?/pins/{message_id}")
def pin(call: Call) -> None:
    _set_pinned(call.message, True)


@api("DELETE /channels/{channel_id}(/messages)?/pins/{message_id}")
def unpin(call: Call) -> None:
    _set_pinned(call.message, False)


def _set_pinned(message: Message, pinned: bool) -> None:
    require(message.channel, Permission.PIN_MESSAGES)
    require_open(message.channel)
    if pinned and not message.pinned:
        message.channel.post_system(PINNED, message.channel.guild.me, message)
    message.pinned = pinned
    message.channel.announce_message("MESSAGE_UPDATE", message, payloads.message(message))
