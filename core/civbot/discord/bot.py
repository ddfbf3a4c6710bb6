"""The nextcord client, with the plugins' cogs and components on it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import nextcord
from nextcord.ext import commands

from civbot import hookspecs
from civbot.app import App
from civbot.database import atomic
from civbot.discord.http import REQUESTS_PER_SECOND, Http
from civbot.discord.interaction import Interaction
from civbot.discord.router import Router
from civbot.guilds import ensure_guild, guild_language
from civbot.hooks import collect, contributions, emit
from civbot.i18n import Translator, set_language
from civbot.models import Guild, Posted
from civbot.refusal import Refusal

_ = Translator(__name__)
log = logging.getLogger(__name__)

nextcord.VoiceClient.warn_nacl = False  # we use no voice


class Bot(commands.Bot):
    def __init__(self, app: App) -> None:
        reads_files = app.config.discord.message_content
        super().__init__(
            intents=nextcord.Intents(guilds=True, guild_messages=True, message_content=reads_files),
            allowed_mentions=nextcord.AllowedMentions.none(),
            help_command=None,
            max_messages=None,
            guild_ready_timeout=0.05,
        )
        self.http = self._connection.http = Http(self.dispatch, REQUESTS_PER_SECOND)
        self.handlers: set[asyncio.Task[Any]] = set()  # events being handled now
        self.commands_published = asyncio.Event()
        self.router = Router()
        for plugin, cogs in contributions(hookspecs.cogs):
            for cog in cogs:
                self._add_commands(plugin, cog)
        for plugin, handlers in contributions(hookspecs.components):
            self.router.components |= {(plugin, name): each for name, each in handlers.items()}

    def _add_commands(self, plugin: str, cog: commands.Cog) -> None:
        self.add_cog(cog)
        for command in cog.application_commands:
            name = str(command.name)
            if name in self.router.commands:
                raise Refusal(
                    _(
                        "The plugins {first} and {second} both have the command /{name}.",
                        first=self.router.commands[name][0],
                        second=plugin,
                        name=name,
                    )
                )
            self.router.commands[name] = plugin, command

    async def listen_until(self, stop: asyncio.Event) -> None:
        gateway = asyncio.create_task(self.connect())
        stopped = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([gateway, stopped], return_when=asyncio.FIRST_COMPLETED)
            if gateway.done():
                gateway.result()
        except nextcord.PrivilegedIntentsRequired:
            raise Refusal(
                _(
                    "Switch on “Message Content Intent” on the application's Bot page in "
                    "Discord's developer portal, or set discord.message_content = false."
                )
            ) from None
        finally:
            stopped.cancel()
            gateway.cancel()
            await asyncio.gather(gateway, return_exceptions=True)

    def get_interaction(self, data: Any, *, cls: Any = Interaction) -> Any:
        return super().get_interaction(data, cls=cls)

    def dispatch(self, event: str, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        if event == "application_command_error":
            # nextcord would report it from another task; the router answers in the command's own.
            interaction, error = args
            interaction.failure = getattr(error, "original", error)
        else:
            super().dispatch(event, *args, **kwargs)

    def _schedule_event(self, *args: Any, **kwargs: Any) -> asyncio.Task[Any]:
        task = super()._schedule_event(*args, **kwargs)
        self.handlers.add(task)
        task.add_done_callback(self.handlers.discard)
        return task

    async def on_error(self, event_method: str, *args: Any, **kwargs: Any) -> None:
        log.exception("Handling %s failed", event_method)

    async def on_connect(self) -> None:
        # One request replaces the whole list; nextcord's own sync makes one for each command.
        assert self.application_id
        payloads: Any = [each.get_payload(None) for _plugin, each in self.router.commands.values()]
        await self.http.bulk_upsert_global_commands(self.application_id, payloads)
        self.commands_published.set()

    async def on_ready(self) -> None:
        await Guild.exclude(id__in=[guild.id for guild in self.guilds]).update(present=False)
        log.info("Connected to Discord as %s; servers: %d", self.user, len(self.guilds))

    async def on_interaction(self, interaction: Any) -> None:
        await self.router.answer(interaction)

    async def on_message(self, message: nextcord.Message) -> None:
        if message.guild and not message.author.bot:
            set_language(await guild_language(message.guild.id))
            await collect(message.guild.id, hookspecs.message_posted, message)

    async def on_raw_message_delete(self, event: nextcord.RawMessageDeleteEvent) -> None:
        await _notice_deletion({event.message_id})

    async def on_raw_bulk_message_delete(self, event: nextcord.RawBulkMessageDeleteEvent) -> None:
        await _notice_deletion(event.message_ids)

    async def on_guild_available(self, guild: nextcord.Guild) -> None:
        await ensure_guild(guild.id)
        locale = str(guild.preferred_locale or "")
        await Guild.filter(id=guild.id).update(name=guild.name, locale=locale, present=True)
        await emit(guild.id, hookspecs.on_connected, guild.id)

    async def on_guild_join(self, guild: nextcord.Guild) -> None:
        await self.on_guild_available(guild)

    async def on_guild_update(self, before: nextcord.Guild, after: nextcord.Guild) -> None:
        await self.on_guild_available(after)

    async def on_guild_remove(self, guild: nextcord.Guild) -> None:
        await Guild.filter(id=guild.id).update(present=False)


@atomic
async def _notice_deletion(message_ids: set[int]) -> None:
    for posted in await Posted.filter(message_id__in=message_ids):
        await Posted.filter(id=posted.id).update(digest="")
        await emit(posted.guild_id, hookspecs.on_post_deleted, posted.guild_id, posted.key)


_bot: Bot | None = None


def client() -> Bot:
    """The logged-in client. In a process without the gateway it can still make requests."""
    if _bot is None:
        raise RuntimeError("The bot is not running")
    return _bot


@asynccontextmanager
async def logged_in(app: App) -> AsyncIterator[Bot]:
    global _bot
    config = app.config.discord
    if not config.token:
        raise Refusal(
            _("No bot token is set. Put it in CIVBOT_DISCORD__TOKEN, or try `civbot sandbox`.")
        )
    nextcord.http.Route.BASE = str(config.api_base).rstrip("/")
    nextcord.Asset.BASE = str(config.cdn_base).rstrip("/")
    bot = Bot(app)
    try:
        await _log_in(bot, config.token.get_secret_value())
        _bot = bot
        yield bot
    finally:
        _bot = None
        await bot.close()


async def _log_in(bot: Bot, token: str) -> None:
    try:
        await bot.login(token)
    except nextcord.LoginFailure:
        raise Refusal(
            _("Discord refused the bot token. Reset it on the application's Bot page.")
        ) from None
    except (aiohttp.ClientError, nextcord.HTTPException, TimeoutError) as error:
        raise Refusal(_("Discord cannot be reached: {why}", why=error)) from None
