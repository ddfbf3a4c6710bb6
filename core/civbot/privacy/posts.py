"""Revises the bot's old messages, as forgetting someone needs. Nothing here sends a new one."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import batched

import nextcord
from nextcord.http import Route

from civbot import hookspecs
from civbot.db.sql import marks, select
from civbot.discord.board import (
    THREAD_ARCHIVED,
    ChannelClosed,
    find_unrecorded,
    in_channel,
    write_message,
)
from civbot.discord.connection.opening import client
from civbot.discord.posts import Post
from civbot.models import Posted
from civbot.outbox.emitting import emit
from civbot.plugins.hooks import listeners

log = logging.getLogger(__name__)

# So many messages fit a delivery's time limit, even in one channel's rate limit.
KEYS_AT_ONCE = 10


async def outdate_posts(guild_id: int, keys: Iterable[str]) -> None:
    """Has each of these messages edited to what `revised_post` gives, or else deleted.

    A key that was never shown is passed over.
    """
    for some in batched(sorted(set(keys)), 500, strict=False):
        shown = await select(Posted, f"key IN ({marks(some)}) ORDER BY key", *some)
        for few in batched(shown, KEYS_AT_ONCE, strict=False):
            await emit(guild_id, hookspecs.on_posts_outdated, guild_id, [each.key for each in few])


async def revise(guild_id: int, keys: list[str]) -> None:
    for key in keys:
        while posted := await Posted.get_or_none(guild_id=guild_id, key=key):
            await _replace(posted, await _revised(guild_id, key))
            # The row stays, so that `announce` does not send a deleted message again.
            unchanged = Posted.filter(id=posted.id, digest__in=(posted.digest, ""))
            if await unchanged.update(heading="", digest=""):
                break  # otherwise its plugin redrew it meanwhile, so it is revised again


async def _revised(guild_id: int, key: str) -> Post | None:
    for listener in await listeners(None, hookspecs.revised_post.__name__):
        if key.startswith(f"{listener.plugin}:"):
            post: Post | None = await listener({"guild_id": guild_id, "key": key})
            return post
    return None


async def _replace(posted: Posted, post: Post | None) -> None:
    try:
        if not posted.message_id and (found := await find_unrecorded(posted)):
            posted.message_id = found
            await posted.save(update_fields=["message_id"])
        if posted.message_id:
            await _leaving_archived(posted.channel_id, lambda: _request(posted, post))
    except ChannelClosed:
        log.warning("%s stays as it is: its channel is deleted or locked", posted.key)


async def _request(posted: Posted, post: Post | None) -> None:
    path = "/channels/{channel_id}/messages/{message_id}"
    where = {"channel_id": posted.channel_id, "message_id": posted.message_id}
    with suppress(nextcord.NotFound):
        if post:
            await write_message(Route("PATCH", path, **where), post.payload(), post.files)
        else:
            await client().http.request(Route("DELETE", path, **where))


async def _leaving_archived(channel_id: int, request: Callable[[], Awaitable[None]]) -> None:
    """Archives the thread again after the request: a server may keep only a thousand open."""
    try:
        await request()
    except nextcord.HTTPException as error:
        await in_channel(channel_id, request)
        if error.code == THREAD_ARCHIVED:
            with suppress(nextcord.Forbidden):
                await client().http.edit_channel(channel_id, archived=True)
