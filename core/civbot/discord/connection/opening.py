"""The process's one client: opening it, and finding it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import nextcord

from civbot import hookspecs
from civbot.app import App
from civbot.discord.connection.bot import Bot
from civbot.discord.overrides import BAD_TOKEN, UNREACHABLE, TokenRefused
from civbot.i18n import Translator, joined
from civbot.plugins.hooks import contributions
from civbot.refusal import Refusal, needs_owner

_ = Translator(__name__)

_bot: Bot | None = None


def client() -> Bot:
    """The nextcord client. In a process without the gateway it can still make requests."""
    if _bot is None:
        raise RuntimeError("The bot is not running")
    return _bot


@asynccontextmanager
async def opened(app: App) -> AsyncIterator[Bot]:
    """The client, which has asked nothing of Discord yet."""
    global _bot
    config = app.config.discord
    token = config.token.get_secret_value().strip()
    if not token:
        advice = [text for _plugin, text in contributions(hookspecs.no_token_advice)]
        cure = _("No bot token is set. Put it in CIVBOT_DISCORD__TOKEN.")
        raise needs_owner(joined(" ", [cure, *advice]))
    if not (token.isascii() and token.isprintable()):  # it could not even be sent
        raise needs_owner(
            _("Copy the token again from the application's Bot page: it has stray characters.")
        )
    nextcord.http.Route.BASE = str(config.api_base).rstrip("/")
    nextcord.Asset.BASE = str(config.cdn_base).rstrip("/")
    bot = _bot = Bot(app)
    try:
        await bot.http.recreate()
        yield bot
    finally:
        _bot = None
        await bot.close()


@asynccontextmanager
async def logged_in(app: App) -> AsyncIterator[Bot]:
    """The client for a command that is of no use without Discord."""
    async with opened(app) as bot:
        try:
            with suppress(TokenRefused):
                await bot.own_id()
        except UNREACHABLE as error:
            raise Refusal(_("Discord cannot be reached: {why}", why=error)) from None
        if bot.http.token_refused.is_set():
            raise needs_owner(BAD_TOKEN)
        yield bot
