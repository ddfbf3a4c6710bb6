"""Conduct in Discord."""

from nextcord.ext.commands import Cog

from civbot import HelpTopic, Translator, hookimpl
from civbot.discord import Handler
from civbot_conduct.cog import inbox, records
from civbot_conduct.cog.commands import ConductCog
from civbot_conduct.cog.telling import (
    interaction_answered,
    on_matters_changed,
    on_report_overdue,
    on_settings_changed,
)

_ = Translator(__name__)

__all__ = ["interaction_answered", "on_matters_changed", "on_report_overdue", "on_settings_changed"]


@hookimpl
def cogs() -> list[Cog]:
    return [ConductCog()]


@hookimpl
def components() -> dict[str, Handler]:
    return {
        "open": inbox.open_matter,
        "apply": inbox.apply,
        "dismiss": inbox.dismiss,
        "page": records.turn_page,
        "strike": records.strike,
    }


@hookimpl
async def help_topics(guild_id: int) -> list[HelpTopic]:
    text = _(
        "`/report` tells the moderators about a player, privately. Quitting a game can get you "
        "suspended, and `/conduct record` shows your own record."
    )
    duty = _("`/conduct inbox` has the reports, and `/conduct suspend` keeps a player out.")
    title = _("Fair play")
    return [HelpTopic(title, text, 75), HelpTopic(title, duty, 75, moderator=True)]
