"""Keeps the guilds' rows in step with the gateway, and tells plugins when to catch up.

Events only mark what is due. One task then writes what is true by then, so their order cannot
be mixed up, and nothing is lost if the database is away just then.
"""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime

import nextcord

from civbot import hookspecs
from civbot.app import current_app
from civbot.db.guilds import ensure_guild, lock_guild
from civbot.db.transactions import atomic
from civbot.discord.overrides import Gateway
from civbot.models import Guild
from civbot.outbox.emitting import emit
from civbot.outbox.jobs import schedule_jobs
from civbot.outbox.retrying import retry_failed
from civbot.work.outages import outage

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
# When this process takes a shard over, the old one sets `listening` to false as it stops.
RECHECK_SECONDS = 30


class Presence:
    def __init__(self, bot: nextcord.AutoShardedClient, gateway: Gateway) -> None:
        self._bot, self._gateway, self._config = bot, gateway, current_app().config.discord
        self._to_catch_up: set[int] = set()  # guilds in which events may have been missed
        self._to_retry: set[int] = set()  # guilds in which permissions may have changed
        self._hidden: dict[int, set[int]] = {}  # channels that the bot cannot read, by guild
        self._caught_up: set[int] = set()
        self.replaying: set[int] = set()
        """The shards whose missed events, sent again after a resume, are still being handled."""
        self._is_over = False
        self._due = asyncio.Event()
        self.recorded = asyncio.Event()
        self.recorded.set()

    def changed(self) -> None:
        self.recorded.clear()
        self._due.set()

    def catch_up(self, guild: nextcord.Guild) -> None:
        self._to_catch_up.add(guild.id)
        self._hidden[guild.id] = _hidden_channels(guild)
        self.changed()

    def catch_up_unannounced(self) -> None:
        for guild in self._bot.guilds:
            if not (guild.unavailable or guild.id in self._caught_up):
                self.catch_up(guild)

    def permissions_changed(self, guild: nextcord.Guild) -> None:
        hidden = _hidden_channels(guild)
        if self._hidden.get(guild.id, set()) - hidden:
            self._to_catch_up.add(guild.id)
        self._hidden[guild.id] = hidden
        self._to_retry.add(guild.id)
        self.changed()

    def forget_session(self, shard_id: int) -> None:
        """A new session begins, so each of the shard's guilds has to catch up again."""
        self._caught_up = {id for id in self._caught_up if self._config.shard_of(id) != shard_id}
        self.changed()

    async def keep_recording(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), RECHECK_SECONDS)
            self._due.clear()
            is_last = self._is_over
            try:
                await self.record()
            except Exception as error:
                log.warning("The servers are not recorded: %r", error, exc_info=not outage(error))
                if not is_last:
                    await asyncio.sleep(RETRY_SECONDS)
                    self._due.set()
            if is_last or not self._due.is_set():
                self.recorded.set()
            if is_last:
                return

    def finish(self) -> None:
        """Has `keep_recording` write once more, and return."""
        self._is_over = True
        self.changed()

    async def record(self) -> None:
        for due, action in ((self._to_catch_up, self._catch_up), (self._to_retry, retry_failed)):
            while due:
                guild_id = due.pop()
                try:
                    await action(guild_id)
                except Exception:
                    due.add(guild_id)
                    raise
        for row in await Guild.all():
            if self._config.serves(row.id):
                facts = self._facts(row.id)
                if news := {key: fact for key, fact in facts.items() if getattr(row, key) != fact}:
                    await Guild.filter(id=row.id).update(**news)

    async def _catch_up(self, guild_id: int) -> None:
        guild = self._bot.get_guild(guild_id)
        joined_at = guild.me.joined_at if guild and guild.me else None
        await _record_connection(guild_id, self._facts(guild_id), joined_at)
        self._caught_up.add(guild_id)

    def _facts(self, guild_id: int) -> dict[str, object]:
        if self._config.shard_of(guild_id) not in self._gateway.live:
            return {"listening": False}
        guild = self._bot.get_guild(guild_id)
        if guild is None or guild.unavailable:
            self._caught_up.discard(guild_id)
            return {"listening": False, "present": guild is not None}
        return {
            "listening": guild_id in self._caught_up and guild.shard_id not in self.replaying,
            "present": True,
            "name": guild.name,
            "locale": str(guild.preferred_locale or ""),
        }


@atomic
async def _record_connection(
    guild_id: int, facts: dict[str, object], joined_at: datetime | None
) -> None:
    known = await ensure_guild(guild_id)
    await lock_guild(guild_id)
    await Guild.filter(id=guild_id).update(**facts, joined_at=known.joined_at or joined_at)
    await retry_failed(guild_id)
    await emit(guild_id, hookspecs.on_connected, guild_id)
    await schedule_jobs(guild_id)


def _hidden_channels(guild: nextcord.Guild) -> set[int]:
    return {
        channel.id
        for channel in guild.text_channels
        if not (guild.me and channel.permissions_for(guild.me).read_message_history)
    }
