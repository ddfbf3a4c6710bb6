"""A new owner's first steps: language, time zone, and the roles and channels of plugins."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from nextcord.ext.commands import Cog

from civbot.cog.settings import ask_to_store, offered_settings, setting_line
from civbot.db.guilds import lock_guild
from civbot.db.transactions import atomic
from civbot.discord import (
    Button,
    Embed,
    Field,
    Form,
    Input,
    Interaction,
    Menu,
    Option,
    Post,
    channel_mention,
    command,
    missing_permissions,
)
from civbot.guilds.actions import change_settings, find_setting
from civbot.guilds.confirming import Unconfirmed
from civbot.guilds.members import Actor, Role
from civbot.guilds.settings import Setting, guild_settings
from civbot.guilds.versions import require_seen, version
from civbot.i18n import Text, Translator, compose, joined
from civbot.refusal import Refusal

_ = Translator(__name__)

MENUS_ON_A_PAGE = 4
ZONE = "core.time_zone"
ANOTHER = "another"
# A menu holds 25 entries: these, the server's present zone, and the way to type any other.
COMMON_ZONES = (
    *("Europe/Kyiv", "Europe/Warsaw", "Europe/Berlin", "Europe/Paris", "Europe/London"),
    *("Europe/Helsinki", "Europe/Istanbul", "UTC", "America/New_York", "America/Toronto"),
    *("America/Chicago", "America/Denver", "America/Los_Angeles", "America/Mexico_City"),
    *("America/Sao_Paulo", "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Shanghai"),
    *("Asia/Seoul", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)


class SetupCog(Cog):
    @command(_("setup"), _("Set the bot up for this server"), admin=True)
    async def setup(self, interaction: Interaction) -> None:
        await interaction.reply(await _page(interaction, 0))


async def turn_page(interaction: Interaction, page: int) -> None:
    await interaction.update(await _page(interaction, page))


async def choose(interaction: Interaction, key: str, page: int) -> None:
    if key == ZONE and interaction.values == [ANOTHER]:
        interaction.actor.require(Role.ADMIN)
        city = Input(_("The zone, or its main city"), "value", placeholder="Europe/Prague")
        label, seen = find_setting(key).label, interaction.actor.seen
        await interaction.ask(Form(label, f"core:type:{key}:{page}", [city], seen))
    else:
        await _store(interaction, key, next(iter(interaction.values), None), page)


async def store_typed(interaction: Interaction, key: str, page: int) -> None:
    await _store(interaction, key, interaction.fields["value"], page)


async def _store(interaction: Interaction, key: str, typed: str | None, page: int) -> None:
    try:
        await _replace_seen(interaction.actor, find_setting(key), typed)
    except Unconfirmed as unconfirmed:
        await ask_to_store(interaction, unconfirmed, find_setting(key), typed)
        return
    except Refusal:
        await turn_page(interaction, page)  # so that choosing again works
        raise
    await turn_page(interaction, page)


@atomic
async def _replace_seen(actor: Actor, setting: Setting, typed: str | None) -> None:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    now = await setting_line(actor.guild_id, setting)
    require_seen(actor, await _value(actor.guild_id, setting), now)
    await change_settings(actor, {setting.key: typed}, agreed="")


async def _value(guild_id: int, setting: Setting) -> Any:
    return getattr(await guild_settings(guild_id, setting.model), setting.name)


async def _page(interaction: Interaction, page: int) -> Post:
    interaction.actor.require(Role.ADMIN)
    guild_id = interaction.actor.guild_id
    steps = [
        each
        for each in await offered_settings(guild_id)
        if each.kind in ("role", "channel") or each.key in ("core.language", ZONE)
    ]
    first = page * MENUS_ON_A_PAGE
    buttons = [Button(_("Check again"), f"core:setup:{page}")]
    if len(steps) > MENUS_ON_A_PAGE:
        following = page + 1 if first + MENUS_ON_A_PAGE < len(steps) else 0
        buttons.append(Button(_("More"), f"core:setup:{following}"))
    embed = Embed(
        _("Setup"),
        _("Each choice below is saved at once. All of them are optional."),
        [
            Field(_("Settings"), joined("\n", [await setting_line(guild_id, s) for s in steps])),
            Field(_("The bot's permissions"), await _permission_report(interaction, steps)),
        ],
    )
    menus = [
        _menu(each, page, await _value(guild_id, each))
        for each in steps[first : first + MENUS_ON_A_PAGE]
    ]
    return Post(embed=embed, rows=[*menus, buttons])


def _menu(setting: Setting, page: int, value: Any) -> Menu:
    custom_id, seen = f"core:choose:{setting.key}:{page}", version(value)
    if setting.key == ZONE:
        return Menu(setting.label, custom_id, _zone_options(setting, value), seen=seen)
    if setting.choices:
        options = [Option(label, key) for key, label in setting.choices.items()]
        return Menu(setting.label, custom_id, options, seen=seen)
    return Menu(
        setting.label,
        custom_id,
        "roles" if setting.kind == "role" else "channels",
        least=0,
        seen=seen,
    )


def _zone_options(setting: Setting, present: str) -> list[Option]:
    """Each with the time on its clocks, by which anyone can tell their own."""
    zones = [
        Option(setting.choices.get(name, name), name, f"{datetime.now(ZoneInfo(name)):%H:%M}")
        for name in dict.fromkeys([*COMMON_ZONES, present])
    ]
    return [*zones, Option(_("Another zone…"), ANOTHER)]


async def _permission_report(interaction: Interaction, steps: list[Setting]) -> Text:
    chosen = [
        await _value(interaction.actor.guild_id, each) for each in steps if each.kind == "channel"
    ]
    lines = []
    for channel_id in dict.fromkeys(filter(None, [interaction.channel_id, *chosen])):
        channel = channel_mention(channel_id)
        if missing := await missing_permissions(interaction, channel_id):
            names = joined(", ", missing)
            lines.append(_("⚠️ {channel} — missing: {names}", channel=channel, names=names))
        else:
            lines.append(compose("✅ {channel}", channel=channel))
    return joined("\n", lines)
