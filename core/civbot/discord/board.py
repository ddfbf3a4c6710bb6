"""Makes Discord match the database. Everything here is safe to repeat after a crash."""

import hashlib
import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Final

import nextcord
from nextcord.http import Route
from tortoise.queryset import QuerySet

from civbot.db.sql import change_rows, select, select_one
from civbot.db.writing import create_row
from civbot.discord.connection.deletions import deletion_of
from civbot.discord.connection.opening import client
from civbot.discord.formatting import clip
from civbot.discord.posts import NO_FLAGS, File, Json, Post, multipart
from civbot.discord.rights import why_forbidden
from civbot.models import Posted
from civbot.refusal import Refusal
from civbot.work.notes import clear_notes, notes

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
NO_ACCESS = 50001
NO_PERMISSION = 50013
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
WEEK_IN_MINUTES: Final = 10080
CLOCK_DRIFT = timedelta(seconds=30)
# Discord writes messages of other types in the bot's name, such as a thread's first.
ORDINARY = (nextcord.MessageType.default.value, nextcord.MessageType.reply.value)

_RECORD = "UPDATE core_posted SET message_id = $2, digest = $3 WHERE id = $1"
_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class ChannelClosed(Exception):
    """The channel is deleted or the thread is locked, which no retry will change."""


class _Rendered:
    """A post in the current language, as Discord gets it."""

    def __init__(self, post: Post) -> None:
        self.payload, self.files = NO_FLAGS | post.payload(), post.files
        self.as_json = _as_json(self.payload).encode()
        digest = hashlib.sha256(self.as_json)
        for file in self.files:
            digest.update(file.name.encode() + hashlib.sha256(file.data).digest())
        self.digest = digest.hexdigest()


async def show(
    guild_id: int,
    key: str,
    channel_id: int,
    post: Post,
    *,
    reply_to: int | None = None,
    edit_only: bool = False,
) -> int | None:
    """Sends the post, or edits the one shown under this key. A deleted one is sent again.

    Returns the message's id, or None if its channel is gone or locked. Call it from an
    emitted hook, where one plugin's calls in a guild never overlap. With `edit_only`
    nothing is sent, and a message that is not there gives None.
    """
    return await _show(guild_id, key, channel_id, post, await _posted(key), reply_to, edit_only)


async def _show(
    guild_id: int,
    key: str,
    channel_id: int,
    post: Post,
    posted: Posted | None,
    reply_to: int | None,
    edit_only: bool = False,
) -> int | None:
    if edit_only and not posted:
        return None
    rendered = _Rendered(post)
    if posted and posted.message_id and posted.digest == rendered.digest:
        return posted.message_id
    listed = _forget_list(key)
    try:
        posted = posted and await _correct(posted, channel_id, rendered)
        if edit_only and not (posted and posted.message_id):
            return None
        if posted and not posted.message_id:
            # Stored first, so that `find_unrecorded` knows where to look after another crash.
            posted.channel_id, posted.sent_at = channel_id, datetime.now(UTC)
            posted.heading, posted.digest = _heading(rendered.payload), ""
            await posted.save()
            posted.message_id = await _send(posted, rendered, reply_to)
            # For a nonce that it remembers, Discord returns the earlier message unchanged.
            await _edit(posted, rendered)
        elif not posted:
            posted = await create_row(
                Posted,
                key=key,
                topic=_topic(key),
                guild_id=guild_id,
                channel_id=channel_id,
                nonce=secrets.token_hex(12),
                sent_at=datetime.now(UTC),
                heading=_heading(rendered.payload),
            )
            try:
                posted.message_id = await _send(posted, rendered, reply_to)
            except (ChannelClosed, Refusal):
                await posted.delete()  # surely not sent, so there is nothing to search for
                raise
    except ChannelClosed:
        log.info("%s cannot be shown: its channel is deleted or locked", key)
        return None
    await change_rows(_RECORD, posted.id, posted.message_id, rendered.digest)
    if listed is not None:
        posted.digest = rendered.digest
        notes().posts[posted.topic] = listed | {key: posted}
    return posted.message_id


async def _posted(key: str) -> Posted | None:
    listed = notes().posts.get(_topic(key))
    return await select_one(Posted, "key = $1", key) if listed is None else listed.get(key)


def _forget_list(key: str) -> dict[str, Posted] | None:
    """Call it before changing a post, since `shown_keys` may have noted all those of its topic."""
    return notes().posts.pop(_topic(key), None)


async def _correct(posted: Posted, channel_id: int, post: _Rendered) -> Posted | None:
    """Edits the message if it was ever sent. None if it is gone, and a new one is needed."""
    try:
        posted.message_id = posted.message_id or await find_unrecorded(posted)
        # The digest is cleared first: after a crash in mid-edit, the message's text is unknown.
        await change_rows(_RECORD, posted.id, posted.message_id, "")
        if not posted.message_id or await _edit(posted, post):
            return posted
    except ChannelClosed:
        if posted.channel_id == channel_id:
            raise
    await posted.delete()
    return None


async def announce(
    guild_id: int, key: str, channel_id: int, post: Post, *, reply_to: int | None = None
) -> bool:
    """Sends the post once for this key, and never edits or repeats it.

    Returns False if it is not sent because its channel is gone or locked.
    """
    if (posted := await _posted(key)) and posted.message_id:
        return True
    return await _show(guild_id, key, channel_id, post, posted, reply_to) is not None


async def hide(key: str) -> None:
    """Deletes the message shown under this key, if there is one."""
    if not (posted := await _posted(key)):
        return
    listed = _forget_list(key)
    async with deletion_of(posted.message_id or key):
        with suppress(ChannelClosed, nextcord.NotFound):
            if message_id := posted.message_id or await find_unrecorded(posted):
                await in_channel(
                    posted.channel_id,
                    lambda: client().http.delete_message(posted.channel_id, message_id),
                )
        await change_rows("DELETE FROM core_posted WHERE id = $1", posted.id)
    if listed is not None:
        del listed[key]
        notes().posts[posted.topic] = listed


async def is_buried(key: str) -> bool:
    """Whether another post stands below this key's message. `hide` and `show` then move it down."""
    posted = await _posted(key)
    if not (posted and posted.message_id):
        return False
    later = "message_id > $1 AND channel_id = $2"  # Discord's ids grow with time
    return bool(await select_one(Posted, later, posted.message_id, posted.channel_id))


async def shown_message(key: str) -> int | None:
    """The id of the message that was sent under this key. It asks Discord nothing."""
    posted = await _posted(key)
    return posted.message_id if posted else None


def _topic(key: str) -> str:
    return ":".join(key.split(":")[:2])


def _under(prefix: str) -> QuerySet[Posted]:
    posts = Posted.filter(key__startswith=prefix)
    return posts.filter(topic=_topic(prefix)) if prefix.count(":") >= 2 else posts


async def shown_keys(prefix: str) -> list[str]:
    """The keys with this beginning under which `show` or `announce` has sent a message."""
    if prefix.count(":") < 2:
        return [key for (key,) in await _under(prefix).values_list("key")]
    topic = _topic(prefix)
    if (posts := notes().posts.get(topic)) is None:
        posts = note_posts(topic, await select(Posted, "topic = $1", topic))
    return [key for key in posts if key.startswith(prefix)]


def note_posts(topic: str, posts: Iterable[Posted]) -> dict[str, Posted]:
    """Spares `show` its query, given all the posts of a topic, such as `game:12`, as just read."""
    noted = notes().posts[topic] = {each.key: each for each in posts}
    return noted


async def recheck_posts(prefix: str) -> None:
    """Makes the next `show` of these keys ask Discord, though the post has not changed."""
    clear_notes()
    await _under(prefix).update(digest="")


async def open_thread(channel_id: int, message_id: int, name: str) -> int:
    """Opens the thread under a message, unless it has one, and returns the thread's id."""
    try:
        await in_channel(
            channel_id,
            lambda: client().http.start_thread_with_message(
                channel_id, message_id, name=clip(name, 100), auto_archive_duration=WEEK_IN_MINUTES
            ),
        )
    except nextcord.HTTPException as error:
        if error.code != THREAD_EXISTS:
            raise
    return message_id


async def in_channel[T](channel_id: int, request: Callable[[], Awaitable[T]]) -> T:
    """Makes a request, reopening the thread first if Discord says that it is archived.

    A lack of permissions raises a `Refusal` that names them, for admins to read.
    """
    try:
        try:
            return await request()
        except nextcord.HTTPException as error:
            if error.code != THREAD_ARCHIVED:
                raise
        try:
            await client().http.edit_channel(channel_id, archived=False)
        except nextcord.Forbidden as error:
            raise ChannelClosed from error
        return await request()
    except nextcord.HTTPException as error:
        if error.code in (UNKNOWN_CHANNEL, THREAD_LOCKED):
            raise ChannelClosed from error
        if error.code in (NO_ACCESS, NO_PERMISSION):
            raise Refusal(await why_forbidden(channel_id)) from error
        raise


async def write_message(route: Route, payload: Json, files: Sequence[File]) -> Any:
    payload = NO_FLAGS | payload
    body: Json = {"form": multipart(payload, files)} if files else {"json": payload}
    return await client().http.request(route, **body)


async def _send(posted: Posted, post: _Rendered, reply_to: int | None) -> int:
    # nextcord repeats a request after a 502 and cannot send enforce_nonce itself.
    body = post.payload | {"nonce": posted.nonce, "enforce_nonce": True}
    if reply_to:
        body["message_reference"] = {"message_id": str(reply_to), "fail_if_not_exists": False}
    route = Route("POST", "/channels/{channel_id}/messages", channel_id=posted.channel_id)
    message = await in_channel(posted.channel_id, lambda: write_message(route, body, post.files))
    return int(message["id"])


async def _edit(posted: Posted, post: _Rendered) -> bool:
    """False if the message no longer exists."""
    assert posted.message_id
    if not post.files and await client().router.presses.edit(posted.message_id, post.as_json):
        return True
    path = "/channels/{channel_id}/messages/{message_id}"
    route = Route("PATCH", path, channel_id=posted.channel_id, message_id=posted.message_id)
    try:
        await in_channel(posted.channel_id, lambda: write_message(route, post.payload, post.files))
    except nextcord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
        return False
    return True


def _heading(message: Any) -> str:
    embeds = message["embeds"]
    return f"{message['content'].strip()}\n{embeds[0].get('title', '') if embeds else ''}"


async def find_unrecorded(posted: Posted) -> int | None:
    """A message that was sent just before a crash; Discord forgets its nonce in minutes."""
    bot = client()
    own_id = await bot.own_id()
    after = nextcord.utils.time_snowflake(posted.sent_at - CLOCK_DRIFT)
    history = await in_channel(
        posted.channel_id, lambda: bot.http.logs_from(posted.channel_id, 100, after=after)
    )
    for message in history:
        if (
            int(message["author"]["id"]) == own_id
            and message["type"] in ORDINARY
            and _heading(message) == posted.heading
            and not await Posted.exists(message_id=int(message["id"]))
        ):
            return int(message["id"])
    return None
