from itertools import chain
from typing import Any

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import hookspecs
from civbot.discord import (
    Button,
    Embed,
    Field,
    Interaction,
    Post,
    ask_to_confirm,
    carried,
    channel_mention,
    command,
    option,
    role_mention,
    subcommand,
    suggests,
)
from civbot.guilds.actions import change_settings, find_setting
from civbot.guilds.confirming import Unconfirmed
from civbot.guilds.members import Role
from civbot.guilds.settings import Setting, declared_settings, guild_settings
from civbot.i18n import Text, Translator, Words, compose, joined
from civbot.plugins.hooks import collect
from civbot.plugins.switches import enabled_plugins

_ = Translator(__name__)


class SettingsCog(Cog):
    @command(_("settings"), _("This server's settings"), admin=True)
    async def settings(self, interaction: Interaction) -> None: ...

    @subcommand(settings, _("show"), _("Show the settings"))
    async def show(self, interaction: Interaction) -> None:
        interaction.actor.require(Role.ADMIN)
        guild_id = interaction.actor.guild_id
        lines: dict[str, list[Text]] = {}
        for each in await offered_settings(guild_id):
            lines.setdefault(each.plugin, []).append(await setting_line(guild_id, each))
        fields = [Field(plugin, joined("\n", found)) for plugin, found in lines.items()]
        notes = await collect(guild_id, hookspecs.settings_notes, guild_id)
        hint = joined("\n", [_("Change one with `/settings set`."), *chain(*notes)])
        await interaction.reply(Post(embed=Embed(_("Settings"), hint, fields)))

    @subcommand(settings, _.pgettext("a setting", "set"), _("Change a setting"))
    async def change(
        self,
        interaction: Interaction,
        setting: str = option(_("setting"), _("Which setting")),
        value: str = option(_("value"), _("Its new value")),
    ) -> None:
        interaction.actor.require(Role.ADMIN)
        declared = find_setting(setting)
        if declared.kind in ("role", "channel") and value.strip() != "-":
            value = _guild_object(interaction, declared, value)
        await _store(interaction, declared, value)

    @subcommand(settings, _("reset"), _("Return a setting to its default"))
    async def reset(
        self, interaction: Interaction, setting: str = option(_("setting"), _("Which setting"))
    ) -> None:
        await _store(interaction, find_setting(setting), None)

    @suggests(change, "setting")
    @suggests(reset, "setting")
    async def suggest_setting(self, interaction: Interaction, typed: str) -> None:
        offered = await offered_settings(interaction.actor.guild_id)
        await _suggest(interaction, {s.key: f"{s.label} ({s.key})" for s in offered}, typed)

    @suggests(change, "value")
    async def suggest_value(self, interaction: Interaction, typed: str, setting: str) -> None:
        interaction.actor.require(Role.ADMIN)
        await _suggest(interaction, _choices(interaction, find_setting(setting or "")), typed)


async def offered_settings(guild_id: int) -> list[Setting]:
    enabled = await enabled_plugins(guild_id)
    return [each for each in declared_settings().values() if each.plugin in enabled]


async def _suggest(interaction: Interaction, choices: dict[str, Words], typed: str) -> None:
    await interaction.suggest(
        (label, value)
        for value, label in choices.items()
        if typed.casefold() in str(label).casefold()
    )


def _choices(interaction: Interaction, setting: Setting) -> dict[str, Words]:
    guild = interaction.guild
    if guild and setting.kind == "role":
        return {str(role.id): role.name for role in reversed(guild.roles)}
    if guild and setting.kind == "channel":
        return {str(channel.id): channel.name for channel in guild.text_channels}
    return setting.choices


def _guild_object(interaction: Interaction, setting: Setting, typed: str) -> str:
    """The id of this guild's role or channel, from its id, mention or name."""
    wanted = typed.strip().strip("<@&#>").casefold()
    for key, name in _choices(interaction, setting).items():
        if wanted in (key, str(name).lstrip("@").casefold()):
            return key
    if setting.kind == "role":
        raise setting.refusal(_("this server has no such role"))
    raise setting.refusal(_("this server has no such text channel"))


async def _store(
    interaction: Interaction, setting: Setting, value: str | None, agreed: str = ""
) -> None:
    try:
        await change_settings(interaction.actor, {setting.key: value}, agreed=agreed)
    except Unconfirmed as unconfirmed:
        await ask_to_store(interaction, unconfirmed, setting, value)
        return
    line = await setting_line(interaction.actor.guild_id, setting)
    await (interaction.update if agreed else interaction.reply)(_("Saved. {setting}", setting=line))


async def ask_to_store(
    interaction: Interaction, unconfirmed: Unconfirmed, setting: Setting, value: str | None
) -> None:
    yes = Button(_("Change the setting"), "core:set", ButtonStyle.danger)
    typed = setting.key if value is None else f"{setting.key} = {value.strip()}"
    await ask_to_confirm(interaction, unconfirmed, yes, typed)


async def store_confirmed(interaction: Interaction) -> None:
    key, has_value, value = carried(interaction).partition(" =")
    agreed = interaction.actor.seen or ""
    await _store(interaction, find_setting(key), value if has_value else None, agreed)


async def setting_line(guild_id: int, setting: Setting) -> Text:
    value = getattr(await guild_settings(guild_id, setting.model), setting.name)
    return compose("{label}: **{value}**", label=setting.label, value=shown_value(setting, value))


def shown_value(setting: Setting, value: Any) -> Words:
    if value is None or value == "":
        return _("not set")
    if setting.kind == "role":
        return role_mention(value)
    if setting.kind == "channel":
        return channel_mention(value)
    key = str(value).lower() if setting.kind == "switch" else str(value)
    return setting.choices.get(key, key)
