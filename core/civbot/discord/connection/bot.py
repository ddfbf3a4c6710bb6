"""The nextcord client, with the plugins' cogs and components on it."""

import asyncio
import logging
import sys
from contextlib import suppress
from typing import Any

import nextcord

from civbot import hookspecs
from civbot.app import App
from civbot.db.guilds import guild_language
from civbot.discord.connection.deletions import channel_deleted, messages_deleted, role_deleted
from civbot.discord.connection.presence import Presence
from civbot.discord.interactions.interaction import Interaction
from civbot.discord.interactions.notices import Notices
from civbot.discord.interactions.router import Router
from civbot.discord.overrides import BAD_TOKEN, UNREACHABLE, Client, pauses
from civbot.discord.people import report_return
from civbot.i18n import Translator, set_language
from civbot.plugins.hooks import collect, contributions
from civbot.refusal import needs_owner
from civbot.work.context import begin_work, skipped_errors
from civbot.work.metrics import SHARDS_CONNECTED
from civbot.work.outages import outage

_ = Translator(__name__)
log = logging.getLogger(__name__)

nextcord.VoiceClient.warn_nacl = False  # we use no voice


class Bot(Client):
    def __init__(self, app: App) -> None:
        config = app.config.discord
        super().__init__(
            config,
            intents=nextcord.Intents(
                guilds=True, guild_messages=True, message_content=config.message_content
            ),
            allowed_mentions=nextcord.AllowedMentions.none(),
            help_command=None,
            max_messages=None,
            guild_ready_timeout=0.05,  # a guild that comes later is announced by itself
        )
        SHARDS_CONNECTED.set_function(lambda: len(self.gateway.live))
        self.presence = Presence(self, self.gateway)
        self.commands_published = asyncio.Event()
        self._has_session = asyncio.Event()
        self._awaits_guilds = False
        self._notices = Notices()
        self.router = Router()
        for plugin, cogs in contributions(hookspecs.cogs):
            for cog in cogs:
                self.add_cog(cog)
                for command in cog.application_commands:
                    self.router.commands.add(plugin, command)
        for plugin, handlers in contributions(hookspecs.components):
            self.router.components |= {(plugin, name): each for name, each in handlers.items()}

    def add_application_command(self, *args: Any, **kwargs: Any) -> None:
        """nextcord would refuse two cogs with one command. The router keeps the commands."""

    @property
    def is_busy(self) -> bool:
        """Whether an event that has come is still being dealt with."""
        return bool(self.handlers) or self._awaits_guilds or not self.presence.recorded.is_set()

    async def stay_connected(self) -> None:
        """Runs until it is cancelled."""
        publishing = asyncio.create_task(self._publish_commands())
        try:
            await self.gateway.run()
        finally:
            publishing.cancel()
            self.presence.finish()

    async def watch_token(self) -> None:
        """Ends the process once Discord refuses the token, whichever request has shown it."""
        with suppress(*UNREACHABLE):
            await self.own_id()
        await self.http.token_refused.wait()
        raise needs_owner(BAD_TOKEN)

    async def _publish_commands(self) -> None:
        # One request replaces the whole list; nextcord's own sync makes one for each command.
        payloads = list(self.router.commands.payloads.values())
        await self._has_session.wait()
        assert self.application_id
        waits = pauses()
        while True:
            try:
                await self.http.bulk_upsert_global_commands(self.application_id, payloads)
                break
            except UNREACHABLE as error:
                if not outage(error):
                    log.exception("Discord refused the list of commands, and keeps the old one")
                    break
            await asyncio.sleep(waits.delay())
        self.commands_published.set()

    def get_interaction(self, data: Any, *, cls: Any = Interaction) -> Any:
        return super().get_interaction(data, cls=cls)

    def dispatch(self, event: str, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        if event == "application_command_error":
            # nextcord would report it from another task; the router answers in the command's own.
            interaction, error = args
            interaction.failure = getattr(error, "original", error)
        else:
            self._follow([event, *args])
            super().dispatch(event, *args, **kwargs)

    def _follow(self, event: list[Any]) -> None:
        """Notes what concerns the connection and the guilds at once, in the order of events."""
        match event:
            case "shard_connect", shard_id:
                self.gateway.live.add(shard_id)
                self.presence.forget_session(shard_id)
                self._has_session.set()
                self._awaits_guilds = True
            case ("ready",):
                # nextcord never announces a guild that arrives just as it stops waiting for them.
                self.presence.catch_up_unannounced()
                self._awaits_guilds = False
            case "shard_resumed", shard_id:
                self.gateway.live.add(shard_id)
                self.presence.replaying.add(shard_id)
                self.handle(self._finish_replay, shard_id, set(self.handlers))
            case "guild_available" | "guild_join", guild:
                self.presence.catch_up(guild)
            case "shard_disconnect" | "guild_update" | "guild_remove" | "guild_unavailable", *_rest:
                self.presence.changed()
            case "guild_channel_update" | "guild_role_update" | "member_update", _before, after:
                self.presence.permissions_changed(after.guild)
            case "guild_role_delete", role:
                self.presence.permissions_changed(role.guild)

    async def _finish_replay(self, shard_id: int, handlers: set[asyncio.Task[Any]]) -> None:
        if handlers:
            await asyncio.wait(handlers)
        self.presence.replaying.discard(shard_id)
        for guild in self.guilds:
            if guild.shard_id == shard_id:
                self.presence.permissions_changed(guild)  # retries what failed meanwhile
        log.info("Shard %d has resumed its session", shard_id)

    async def on_error(self, event_method: str, *args: Any, **kwargs: Any) -> None:
        error = sys.exception()
        assert error
        if not outage(error):
            log.exception("Handling %s failed", event_method)
            return
        log.warning("Handling %s failed: %r", event_method, error)
        # The event is lost, so the plugins get `on_connected` and look for what they missed.
        if event_method != "on_interaction" and args and (guild := self._guild_of(args[0])):
            self.presence.catch_up(guild)

    def _guild_of(self, event: Any) -> nextcord.Guild | None:
        return getattr(event, "guild", None) or self.get_guild(getattr(event, "guild_id", 0))

    async def on_connect(self) -> None:
        """nextcord would sync the commands here, again at each session of each shard."""

    async def on_guild_available(self, guild: nextcord.Guild) -> None:
        """nextcord would sync the guild's own commands here, of which there are none."""

    async def on_ready(self) -> None:
        await self.presence.recorded.wait()
        if self.gateway.is_connected:
            log.info("Connected to Discord as %s; servers: %d", self.user, len(self.guilds))

    async def on_interaction(self, interaction: Any) -> None:
        await self.router.answer(interaction)
        await self._notices.follow(interaction)
        if interaction.guild_id:
            await report_return(interaction.guild_id, interaction.raw["member"])

    async def on_message(self, message: nextcord.Message) -> None:
        if message.guild and not (message.author.bot or message.is_system()):
            begin_work(guild=message.guild.id)
            set_language(await guild_language(message.guild.id))
            await collect(message.guild.id, hookspecs.message_posted, message)
            if (
                skipped_errors()
            ):  # a plugin could not note the message, so it has to look for it later
                self.presence.catch_up(message.guild)

    async def on_raw_message_delete(self, event: nextcord.RawMessageDeleteEvent) -> None:
        await messages_deleted([event.message_id])

    async def on_raw_bulk_message_delete(self, event: nextcord.RawBulkMessageDeleteEvent) -> None:
        await messages_deleted(event.message_ids)

    async def on_guild_channel_delete(self, channel: nextcord.abc.Snowflake) -> None:
        await channel_deleted(channel.id)

    async def on_guild_role_delete(self, role: nextcord.Role) -> None:
        await role_deleted(role.guild.id, role.id)

    async def on_thread_delete(self, thread: nextcord.Thread) -> None:
        await channel_deleted(thread.id)
