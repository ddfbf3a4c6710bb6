"""Which guild the site shows, and at which address."""

import re
from urllib.parse import urlsplit

from civbot import Guild, current_app, enabled_plugins, ensure_guild, plugin_config, select
from civbot_webui.settings import Config


async def shown_guild() -> Guild | None:
    """The configured guild, or else the only one that the bot is in."""
    if chosen := plugin_config(Config).guild:
        return await ensure_guild(chosen)
    # A league's history stays on show after the bot is removed.
    known = await select(Guild, "TRUE ORDER BY present DESC LIMIT 2")
    is_plain = len(known) == 1 or (known and known[0].present and not known[1].present)
    return known[0] if is_plain else None


async def site_url(guild_id: int, path: str) -> str | None:
    """A page's address for use in Discord, or None if no public site shows this guild."""
    public_url = plugin_config(Config).public_url
    guild = await shown_guild() if public_url else None
    if guild and guild.id == guild_id and "webui" in await enabled_plugins(guild_id):
        return public_url + path
    return None


def discord_api() -> str:
    return str(current_app().config.discord.api_base).rstrip("/")


def origin_of(url: object) -> str:
    parts = urlsplit(str(url))
    return f"{parts.scheme}://{parts.netloc}"


def local_path(target: str | None) -> str:
    """The target if it is a path on this site, or else the front page."""
    # Browsers read a backslash as a slash, and skip tabs and line breaks.
    if target and target.isprintable() and re.fullmatch(r"/(?!/)[^\\]{0,500}", target):
        return target
    return "/"
