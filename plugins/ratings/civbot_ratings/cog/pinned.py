"""The leaderboard that is pinned in a channel, and keeps itself current."""

import logging
from datetime import UTC, datetime, timedelta

import nextcord

from civbot import (
    Refusal,
    Translator,
    change_settings,
    emit,
    emit_later,
    guild_settings,
    hookimpl,
    joined,
    only_if,
)
from civbot.discord import (
    Button,
    Embed,
    Interaction,
    Post,
    channel_mention,
    client,
    hide,
    missing_permissions,
    recheck_posts,
    show,
    shown_keys,
)
from civbot_ratings import hookspecs
from civbot_ratings.cog.lines import PAGE, line, table_footer, table_title
from civbot_ratings.queries import leaderboard
from civbot_ratings.seasons import find_season
from civbot_ratings.settings import Settings
from civbot_ratings.wording import NO_GAMES

_ = Translator(__name__)
log = logging.getLogger(__name__)

SETTING = "ratings.pinned_in"
# Names change, and idle players drop off the table, with no event for either.
CHECK_EVERY = timedelta(hours=6)


def pinned_prefix(guild_id: int) -> str:
    return f"ratings:pinned-{guild_id}:"


async def _channel(guild_id: int) -> int | None:
    return (await guild_settings(guild_id, Settings)).pinned_in


async def pinned_post(guild_id: int) -> Post:
    season = await find_season(guild_id, None)
    rows = await leaderboard(season)
    lines = [
        joined("\n", map(line, rows[:PAGE])) if rows else NO_GAMES,
        _("-# This table updates itself. `/leaderboard` has all of it, with your own row."),
    ]
    footer = table_footer(season, len(rows))
    return Post(embed=Embed(table_title(season), joined("\n", lines), footer=footer))


async def follow_table(guild_id: int) -> None:
    """It has a delivery of its own, so that a lost channel holds up no card and no rank."""
    if await _channel(guild_id):
        await emit(guild_id, hookspecs.on_pinned_table_due, guild_id)


@hookimpl
async def on_pinned_table_due(guild_id: int) -> None:
    channel_id, prefix = await _channel(guild_id), pinned_prefix(guild_id)
    key = f"{prefix}{channel_id}"
    if channel_id:
        await _show(guild_id, key, channel_id)
        later = datetime.now(UTC) + CHECK_EVERY
        await emit_later(later, guild_id, hookspecs.on_pinned_table_aged, guild_id)
    for earlier in await shown_keys(prefix):
        if earlier != key:
            await hide(earlier)


async def _show(guild_id: int, key: str, channel_id: int) -> None:
    post = await pinned_post(guild_id)
    if await show(guild_id, key, channel_id, post, edit_only=True):
        return
    message_id = await show(guild_id, key, channel_id, post)
    if message_id is None:
        raise Refusal(_("The pinned leaderboard's channel is gone. Choose another in `/setup`."))
    try:
        await client().http.pin_message(channel_id, message_id)
    except nextcord.HTTPException as error:  # no permission, or no room among the channel's pins
        log.info("The leaderboard is posted, but not pinned: %s", error.text)


@hookimpl
async def on_pinned_table_aged(guild_id: int) -> None:
    await recheck_posts(pinned_prefix(guild_id))  # it may have been deleted while we were away
    await follow_table(guild_id)


async def _is_ours(plugin: str) -> bool:
    return plugin == "ratings"


@hookimpl
@only_if(_is_ours)
async def on_settings_changed(guild_id: int) -> None:
    await emit(guild_id, hookspecs.on_pinned_table_due, guild_id)


async def _is_the_table(guild_id: int, key: str) -> bool:
    return key.startswith(pinned_prefix(guild_id))


@hookimpl
@only_if(_is_the_table)
async def on_post_deleted(guild_id: int) -> None:
    await follow_table(guild_id)


async def pin_buttons(interaction: Interaction) -> list[Button]:
    """For an admin."""
    pinned_in, buttons = await _channel(interaction.actor.guild_id), []
    if pinned_in != interaction.channel_id and not isinstance(interaction.channel, nextcord.Thread):
        buttons.append(Button(_("Pin here and keep current"), "ratings:pin", emoji="📌"))
    if pinned_in:
        buttons.append(Button(_("Remove the pinned table"), "ratings:unpin"))
    return buttons


async def pin(interaction: Interaction) -> None:
    here = channel_mention(interaction.channel_id)
    if missing := await missing_permissions(interaction, interaction.channel_id, "core"):
        names = joined(", ", missing)
        raise Refusal(
            _("In {channel} I lack these permissions: {names}.", channel=here, names=names)
        )
    await change_settings(interaction.actor, {SETTING: str(interaction.channel_id)})
    await interaction.update(
        _(
            "The leaderboard will stay current in {channel}, through every season. If I lack Pin "
            "Messages there, pin it yourself. `/leaderboard` has the button that removes it.",
            channel=here,
        )
    )


async def unpin(interaction: Interaction) -> None:
    await change_settings(interaction.actor, {SETTING: None})
    await interaction.update(_("The pinned leaderboard is removed."))
