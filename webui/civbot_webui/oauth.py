"""The requests of a login, which do not carry the bot's token."""

from http import HTTPStatus
from typing import Any

import aiohttp
import nextcord

from civbot import plugin_config
from civbot.discord import DiscordUnreachable
from civbot_webui.address import discord_api
from civbot_webui.settings import Config

CALLBACK = "/login/callback"
TIMEOUT = aiohttp.ClientTimeout(total=10)
# Discord may block a request whose User-Agent has another form.
USER_AGENT = f"DiscordBot (https://github.com/nextcord/nextcord, {nextcord.__version__})"

type Reply = tuple[int, dict[str, Any]]
"""The status and the body."""


async def exchange_code(client_id: str, code: str) -> Reply:
    config = plugin_config(Config)
    grant = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": config.origin + CALLBACK,
        "client_id": client_id,
        "client_secret": config.client_secret.get_secret_value(),
    }
    return await _ask("POST", "/oauth2/token", {}, grant)


async def profile(access_token: str) -> Reply:
    return await _ask("GET", "/users/@me", {"Authorization": f"Bearer {access_token}"})


async def _ask(
    method: str, path: str, headers: dict[str, str], form: dict[str, str] | None = None
) -> Reply:
    url, headers = discord_api() + path, headers | {"User-Agent": USER_AGENT}
    try:
        async with aiohttp.request(method, url, headers=headers, data=form, timeout=TIMEOUT) as got:
            if got.status >= 500 or got.status == HTTPStatus.TOO_MANY_REQUESTS:
                got.raise_for_status()
            return got.status, await got.json()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise DiscordUnreachable(str(error) or "Discord is too slow to confirm a login") from error
