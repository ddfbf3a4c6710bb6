"""The token, the intent and the bot's permissions, asked over REST alone."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

import nextcord

from civbot import (
    App,
    Finding,
    Refusal,
    Translator,
    declared_settings,
    enabled_plugins,
    guild_settings,
    joined,
)
from civbot.discord import client
from civbot.maintenance import CORE, NO_INTENT, UNREACHABLE, lacking_permissions, logged_in
from civbot_operations.application import invitation, may_read_messages

_ = Translator(__name__)

ANSWER_SECONDS = 20
GUILDS_ON_A_PAGE = 200


async def check_discord(app: App, stack: AsyncExitStack, report: Callable[[Finding], None]) -> None:
    """If the bot can log in, it is left so on the stack."""
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            bot = await stack.enter_async_context(logged_in(app))
            application: Any = await bot.http.application_info()
        report(Finding(_("The token works: the bot is {name}.", name=bot.user)))
        report(_check_intent(app, application))
        guild_ids = await _guild_ids()
        if not guild_ids:
            cure = _("Invite it: {link}", link=invitation(application["id"]))
            report(Finding(_("The bot is in no server."), cure))
        for guild_id in guild_ids:
            async with asyncio.timeout(ANSWER_SECONDS):
                guild = await _fetch_guild(guild_id)
            for finding in await _check_guild(app, guild):
                report(finding)
    except Refusal as refusal:
        if isinstance(refusal.__context__, UNREACHABLE):
            report(_unreachable(refusal.__context__))
        else:
            report(Finding(_("The bot cannot log in."), refusal.reason))
    except UNREACHABLE as error:
        report(_unreachable(error))


def _unreachable(error: Exception) -> Finding:
    return Finding(
        _("Discord cannot be reached: {why}", why=str(error) or repr(error)),
        _("Check this machine's network and discord.api_base, or wait for Discord to return."),
    )


def _check_intent(app: App, application: Any) -> Finding:
    if not app.config.discord.message_content:
        return Finding(
            _("The bot needs no privileged intent, since discord.message_content is off.")
        )
    if may_read_messages(application):
        return Finding(_("The Message Content Intent is on."))
    return Finding(_("The Message Content Intent is off."), NO_INTENT)


async def _guild_ids() -> list[int]:
    found: list[int] = []
    while True:
        async with asyncio.timeout(ANSWER_SECONDS):
            page = await client().http.get_guilds(GUILDS_ON_A_PAGE, after=max(found, default=None))
        found += [int(each["id"]) for each in page]
        if len(page) < GUILDS_ON_A_PAGE:
            return found


async def _fetch_guild(guild_id: int) -> nextcord.Guild:
    """With what the gateway would have told, so that nextcord can work out the permissions."""
    bot = client()
    assert bot.user
    data: Any = await bot.http.get_guild(guild_id)
    data["members"] = [await bot.http.get_member(guild_id, bot.user.id)]
    data["channels"] = await bot.http.get_all_guild_channels(guild_id)
    return bot.guild_from(data)


async def _check_guild(app: App, guild: nextcord.Guild) -> list[Finding]:
    enabled = await enabled_plugins(guild.id)
    findings, covered = [], set()
    for setting in declared_settings().values():
        if setting.kind not in ("channel", "role") or setting.plugin not in enabled:
            continue
        chosen = getattr(await guild_settings(guild.id, setting.model), setting.name)
        channel = guild.get_channel(chosen)
        if channel:
            # A plugin's channel is also where those that build on it write.
            users = {
                name for name in enabled if setting.plugin in (name, *app.plugins[name].requires)
            }
            covered |= users
            held = channel.permissions_for(guild.me)
            findings += await _check_permissions(
                guild, f"{guild.name}, #{channel}", held, users | {CORE}
            )
        elif chosen and not guild.get_role(chosen):
            text = _(
                "{server}: what {key} names has been deleted.", server=guild.name, key=setting.key
            )
            findings.append(Finding(text, _("Choose another in `/setup`.")))
    # With no channel of its own a plugin may write anywhere, so the bot's roles have to allow it.
    held = guild.me.guild_permissions
    findings += await _check_permissions(
        guild, guild.name, held, enabled - covered - ({CORE} if covered else set())
    )
    return findings or [Finding(_("{server}: the bot has its permissions.", server=guild.name))]


async def _check_permissions(
    guild: nextcord.Guild, place: str, held: nextcord.Permissions, plugins: set[str]
) -> list[Finding]:
    if missing := await lacking_permissions(guild.id, held, plugins):
        text = _("{place}: the bot lacks {names}.", place=place, names=joined(", ", missing))
        return [Finding(text, _("Allow that to the bot's role, in the server and in the channel."))]
    return []
