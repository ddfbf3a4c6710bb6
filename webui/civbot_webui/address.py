"""Which guild the site shows, and at which address."""

import re
from urllib.parse import urlsplit

from civbot import Guild, current_app, enabled_plugins, ensure_guild, plugin_config, select
from civbot_webui.settings import Config

_FIRST = "present DESC, joined_at NULLS LAST, id"


async def shown_guild() -> Guild | None:
    """The configured guild, or else the first that the bot joined of those that it is in."""
    if chosen := plugin_config(Config).guild:
        return await ensure_guild(chosen)
    # A league's history stays on show after the bot is removed, unless it is in another guild.
    known = await select(Guild, f"TRUE ORDER BY {_FIRST} LIMIT 2")
    if len(known) < 2:
        return known[0] if known else None
    first, second = known
    return first if first.joined_at or first.present > second.present else None


async def site_url(guild_id: int, path: str) -> str | None:
    """A page's address for use in Discord, or None if no public site shows this guild."""
    config = plugin_config(Config)
    guild = await shown_guild() if config.is_linkable else None
    if guild and guild.id == guild_id and "webui" in await enabled_plugins(guild_id):
        return config.public_url + path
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
