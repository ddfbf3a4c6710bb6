from nextcord.ext.commands import Cog

from civbot import Finding, Service, hookimpl
from civbot_webui.cog import NameCog
from civbot_webui.doctor import check_site
from civbot_webui.server import serve_until


@hookimpl
def cogs() -> list[Cog]:
    return [NameCog()]


@hookimpl
def services() -> list[Service]:
    return [Service("web", serve_until)]


@hookimpl
async def doctor_checks() -> list[Finding]:
    return await check_site()
