"""Saves on the site."""

from civbot import hookimpl
from civbot_webui import site_url


@hookimpl
async def inspector_link(guild_id: int) -> str | None:
    return await site_url(guild_id, "/inspector")
