"""A server may have no event log, so the next admin to use the bot also hears of a failure."""

from civbot import Role, guild_record, hookimpl, joined
from civbot.discord import Interaction
from civbot_webhooks import wording
from civbot_webhooks.actions.messages import mark_told
from civbot_webhooks.models import Summary


@hookimpl
async def interaction_answered(interaction: Interaction) -> None:
    actor = interaction.actor
    if actor.role >= Role.ADMIN and (
        untold := (await guild_record(actor.guild_id, Summary)).untold
    ):
        await interaction.reply(joined("\n", map(wording.failure_notice, untold)))
        await mark_told(actor.guild_id, untold)
