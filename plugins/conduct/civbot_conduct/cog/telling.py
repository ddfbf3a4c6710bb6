"""Reaches members and moderators.

Only an answer to someone's own press is sure to be private, so news follows their next one. A
channel may have other readers, so a call there says no more than that something waits.
"""

from datetime import UTC, datetime, timedelta

from civbot import (
    CoreSettings,
    Refusal,
    Translator,
    emit,
    emit_later,
    guild_settings,
    guild_zone,
    hookimpl,
    only_if,
)
from civbot.discord import Button, Embed, Interaction, Post, announce, hide, shown_keys
from civbot_conduct import hookspecs, wording
from civbot_conduct.actions.telling import mark_told, needs_briefing, news_for
from civbot_conduct.cog.inbox import show_inbox
from civbot_conduct.cog.records import PAGE, entry_field
from civbot_conduct.models import Entry, Kind
from civbot_conduct.queries import entries_in, suspension_of
from civbot_conduct.settings import Settings
from civbot_game import Game
from civbot_game import Settings as GameSettings

_ = Translator(__name__)

CALL_AFTER = timedelta(days=1)


@hookimpl
async def interaction_answered(interaction: Interaction) -> None:
    member = interaction.actor.member
    if news := (await news_for(member))[:PAGE]:
        zone, suspension = await guild_zone(member.guild_id), await suspension_of(member)
        text = wording.suspended(suspension, zone) if suspension else _("You can join games.")
        fields = [entry_field(each, zone) for each in news]
        await interaction.reply(Post(embed=Embed(_("From the moderators"), text, fields)))
        await mark_told(member, news)
    if await needs_briefing(interaction.actor):
        await show_inbox(interaction, unasked=True)


@hookimpl
async def on_matters_changed(guild_id: int) -> None:
    prefix = f"conduct:calls-{guild_id}:"
    waiting = await entries_in(guild_id).filter(waits=True).order_by("id")
    chosen = (await guild_settings(guild_id, Settings)).channel
    if chosen:
        calls = {f"{prefix}{chosen}:{each.id}": each.id for each in waiting}
    else:  # one call, for all that nobody has answered in a day
        calls = {f"{prefix}late:{key}": 0 for key in await _overdue(guild_id, waiting)}
    for key in set(await shown_keys(prefix)) - calls.keys():
        await hide(key)
    channel_id = chosen or (await _league_channel(guild_id) if calls else None)
    for key, entry_id in calls.items():
        post = await _call(guild_id, entry_id)
        if channel_id and not await announce(guild_id, key, channel_id, post):
            raise Refusal(_("The channel for calling moderators is gone. Choose one in `/setup`."))


@hookimpl
async def on_report_overdue(guild_id: int) -> None:
    await on_matters_changed(guild_id)


async def _overdue(guild_id: int, waiting: list[Entry]) -> list[int]:
    """The oldest report, once it has waited a day. A call at once would point at its author."""
    reports = [each for each in waiting if each.kind is Kind.REPORT]
    if reports and (due := reports[0].at + CALL_AFTER) > datetime.now(UTC):
        await emit_later(due, guild_id, hookspecs.on_report_overdue, guild_id)
        return []
    return [each.id for each in reports[:1]]


async def _league_channel(guild_id: int) -> int | None:
    last = await Game.filter(guild_id=guild_id, channel_id__isnull=False).order_by("-id").first()
    chosen = (await guild_settings(guild_id, GameSettings)).channel
    return chosen or (last.channel_id if last else None)


async def _call(guild_id: int, entry_id: int) -> Post:
    role = (await guild_settings(guild_id, CoreSettings)).moderator_role
    return Post(
        _("A private matter waits for a moderator."),
        rows=[[Button(_("Read it"), f"conduct:open:{entry_id}")]],
        role_pings=[role] if role else [],
    )


async def _is_ours(plugin: str) -> bool:
    return plugin == "conduct"


@hookimpl
@only_if(_is_ours)
async def on_settings_changed(guild_id: int) -> None:
    await emit(guild_id, hookspecs.on_matters_changed, guild_id)
