"""Tells people of what the bot cannot deliver.

A private answer to an interaction needs no permission, so it gets through where a post cannot.
"""

import time

import nextcord

from civbot import hookspecs
from civbot.discord.interactions.interaction import Interaction
from civbot.discord.permissions import lacking_permissions
from civbot.guilds.members import Role
from civbot.i18n import Text, Translator, joined
from civbot.outbox.retrying import OUTAGE_FAILURES, failing
from civbot.plugins.hooks import collect, contributions

_ = Translator(__name__)

QUIET_SECONDS = 3600
MOST_CAUSES = 3


class Notices:
    def __init__(self) -> None:
        asked = contributions(hookspecs.bot_permissions)
        flags = {flag: True for _plugin, permissions in asked for flag in permissions}
        self._wanted = nextcord.Permissions(**flags)
        self._told_at: dict[int, float] = {}  # by member

    async def follow(self, interaction: Interaction) -> None:
        """Lets plugins add to an answer, and adds core's notice at most once an hour a person."""
        if not (interaction.takes_replies and hasattr(interaction, "actor")):
            return
        await collect(interaction.actor.guild_id, hookspecs.interaction_answered, interaction)
        who, since = interaction.actor.member.id, time.time() - QUIET_SECONDS
        if self._told_at.get(who, 0) < since and (notice := await self._notice(interaction)):
            self._told_at = {key: at for key, at in self._told_at.items() if at >= since}
            self._told_at[who] = time.time()
            await interaction.reply(notice)

    async def _notice(self, interaction: Interaction) -> Text | None:
        actor, held = interaction.actor, interaction.app_permissions
        data = interaction.raw["data"]
        is_cores = data.get("custom_id", "").startswith("core:")
        if is_cores or data.get("name") in ("plugins", "setup"):
            return None  # these show failed deliveries themselves
        holds_all = held >= self._wanted  # which spares a query
        missing = [] if holds_all else await lacking_permissions(actor.guild_id, held)
        is_admin = actor.role >= Role.ADMIN
        stuck = await failing(actor.guild_id) if missing or is_admin else []
        if stuck and missing:
            return _(
                "⚠️ Some of my messages are waiting. Here I lack these permissions: {names}. "
                "Once an admin grants them, everything will catch up.",
                names=joined(", ", missing),
            )
        # This leaves outages out, which no admin can mend.
        causes = dict.fromkeys(
            each.error[:200] for each in stuck if each.failures > OUTAGE_FAILURES
        )
        if causes:
            return _(
                "⚠️ Some of my updates keep failing. `/plugins list` shows them all.\n{causes}",
                causes=joined("\n", list(causes)[:MOST_CAUSES]),
            )
        return None
