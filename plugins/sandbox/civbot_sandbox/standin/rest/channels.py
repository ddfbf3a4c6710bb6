"""Channels and threads."""

from ..protocol.errors import Json, Rejection, expect
from ..protocol.limits import check_text
from ..protocol.permissions import Permission
from ..state import payloads
from .call import Call, Routes, require, require_open, require_unlocked

ACTIVE_THREADS = 1000

api = Routes()


@api("GET /channels/{channel_id}")
def get_channel(call: Call) -> Json:
    return payloads.channel(call.channel)


@api("POST /channels/{channel_id}/typing")
def show_typing(call: Call) -> None:
    require_unlocked(call.channel)


@api("POST /channels/{channel_id}/messages/{message_id}/threads")
def create_thread_from_message(call: Call) -> Json:
    if call.message.thread:
        raise Rejection(160004)
    return _create_thread(call, call.message.id)


@api("POST /channels/{channel_id}/threads")
def create_thread(call: Call) -> Json:
    # Without a type Discord makes a private thread, which most members would never see.
    expect(call.body.get("type") == 11, "the stand-in has only public threads (type 11)")
    return _create_thread(call, None)


def _create_thread(call: Call, id: int | None) -> Json:
    channel = call.channel
    if channel.parent:
        raise Rejection(50024)
    require(channel, Permission.CREATE_PUBLIC_THREADS)
    check_text(call.body.get("name"), "thread name", 100, required=True)
    if sum(not thread.archived for thread in channel.guild.threads) >= ACTIVE_THREADS:
        raise Rejection(160006)
    return payloads.channel(channel.add_thread(call.body["name"], id, _duration(call.body, 1440)))


def _duration(body: Json, default: int) -> int:
    minutes: int = body.get("auto_archive_duration") or default
    expect(minutes in (60, 1440, 4320, 10080), f"auto_archive_duration cannot be {minutes}")
    return minutes


@api("PATCH /channels/{channel_id}")
def edit_channel(call: Call) -> Json:
    channel, body = call.channel, call.body
    name = body.get("name", channel.name)
    check_text(name, "name", 100, required=True)
    duration = _duration(body, channel.auto_archive_duration)
    archived, locked = body.get("archived", channel.archived), body.get("locked", channel.locked)
    if not channel.parent:
        require(channel, Permission.MANAGE_CHANNELS)
        archived = locked = False
    require_unlocked(channel)
    if locked != channel.locked:
        require(channel, Permission.MANAGE_THREADS)
    # An archived thread takes only a change that reopens it.
    if channel.archived and archived and (name, locked) != (channel.name, channel.locked):
        raise Rejection(50083)
    channel.name, channel.auto_archive_duration = name, duration
    channel.change(archived=archived, locked=locked)
    return payloads.channel(channel)


@api("DELETE /channels/{channel_id}")
def delete_channel(call: Call) -> Json:
    channel = call.channel
    require(channel, Permission.MANAGE_THREADS if channel.parent else Permission.MANAGE_CHANNELS)
    channel.remove()
    return payloads.channel(channel)


@api("PUT /channels/{channel_id}/thread-members/(@me|{user_id})")
def add_thread_member(call: Call) -> None:
    """Everybody sees every public thread here, so this only checks the request."""
    if not call.channel.parent:
        raise Rejection(50024)
    require_open(call.channel)
    if call.path["user_id"] and not call.channel.guild.get_member(call.id("user")):
        raise Rejection(10007)


@api("GET /channels/{channel_id}/threads/archived/public")
def list_archived_threads(call: Call) -> Json:
    require(call.channel, Permission.READ_MESSAGE_HISTORY)
    threads = sorted(call.channel.threads, key=lambda thread: -thread.archive_changed_at)
    archived = [payloads.channel(thread) for thread in threads if thread.archived]
    return {"threads": archived, "members": [], "has_more": False}


@api("GET /guilds/{guild_id}/threads/active")
def list_active_threads(call: Call) -> Json:
    active = [payloads.channel(thread) for thread in call.guild.threads if not thread.archived]
    return {"threads": active, "members": []}
