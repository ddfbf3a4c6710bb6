"""Tells the plugins that someone has deleted messages of theirs, or a role."""

import asyncio
from collections.abc import Collection
from weakref import WeakValueDictionary

from civbot import hookspecs
from civbot.db.guilds import lock_guild
from civbot.db.sql import marks, select
from civbot.db.transactions import atomic
from civbot.models import Posted
from civbot.outbox.emitting import emit
from civbot.work.context import begin_work

# When a channel is deleted, only this many of its latest posts are reported.
LATEST_POSTS = 100

_deletions = WeakValueDictionary[int | str, asyncio.Lock]()


def deletion_of(message: int | str) -> asyncio.Lock:
    """The bot holds it while it deletes a message and its row, since Discord may report the
    deletion before it answers the request."""
    return _deletions.setdefault(message, asyncio.Lock())


async def messages_deleted(message_ids: Collection[int]) -> None:
    for message_id in message_ids:
        async with deletion_of(message_id):
            pass
    if posts := await select(Posted, f"message_id IN ({marks(message_ids)})", *message_ids):
        await _report(posts)


async def channel_deleted(channel_id: int) -> None:
    if posts := await Posted.filter(channel_id=channel_id).order_by("-id").limit(LATEST_POSTS):
        await _report(posts)


async def role_deleted(guild_id: int, role_id: int) -> None:
    begin_work(guild=guild_id)
    await emit(guild_id, hookspecs.on_role_deleted, guild_id, role_id)


@atomic
async def _report(posts: list[Posted]) -> None:
    begin_work(guild=posts[0].guild_id)
    await lock_guild(posts[0].guild_id)
    for posted in posts:
        await Posted.filter(id=posted.id).update(digest="")
        await emit(posted.guild_id, hookspecs.on_post_deleted, posted.guild_id, posted.key)
