"""Whether the bot can give the rank roles."""

from contextlib import suppress
from typing import Any

import nextcord

from civbot import Finding, Guild, Translator, enabled_plugins
from civbot.discord import client
from civbot_ratings.models import Rank

_ = Translator(__name__)


async def check_ranks() -> list[Finding]:
    try:
        client()
    except RuntimeError:  # the doctor has already said why the bot is not logged in
        return []
    findings = []
    for guild in await Guild.filter(present=True).order_by("id"):
        role_ids = {rank.role_id for rank in await Rank.filter(guild_id=guild.id)}
        if role_ids and "ratings" in await enabled_plugins(guild.id):
            with suppress(nextcord.NotFound):  # the bot was removed while it was not running
                findings.append(await _check_guild(guild, role_ids))
    return findings


async def _check_guild(guild: Guild, role_ids: set[int]) -> Finding:
    bot = client()
    me = await bot.http.get_member(guild.id, await bot.own_id())
    roles = await bot.http.get_roles(guild.id)
    held = {guild.id, *map(int, me["roles"])}  # the guild's id is @everyone
    own = [role for role in roles if int(role["id"]) in held]
    rights = [nextcord.Permissions(int(role["permissions"])) for role in own]
    if not any(each.manage_roles or each.administrator for each in rights):
        return Finding(
            _("{server}: the bot lacks Manage Roles, which rank roles need.", server=guild.name),
            _("Allow that to the bot's role."),
        )
    top = max(map(_height, own))
    if above := [r["name"] for r in roles if int(r["id"]) in role_ids and _height(r) >= top]:
        return Finding(
            _("{server}: the bot cannot give {roles}.", server=guild.name, roles=", ".join(above)),
            _("Move the bot's role above every rank role in the server's settings."),
        )
    return Finding(_("{server}: the bot can give the rank roles.", server=guild.name))


def _height(role: Any) -> tuple[int, int]:
    """Of two roles in one position, Discord puts the older one higher."""
    return role["position"], -int(role["id"])
