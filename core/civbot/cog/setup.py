"""A new owner's first steps: the language, and every role and channel that a plugin asks for."""

from nextcord.ext.commands import Cog

from civbot.cog.settings import offered_settings, setting_line
from civbot.discord import (
    Button,
    Embed,
    Field,
    Interaction,
    Menu,
    Option,
    Post,
    channel_mention,
    command,
    missing_permissions,
)
from civbot.guilds.actions import change_settings
from civbot.guilds.members import Role
from civbot.guilds.settings import Setting, guild_settings
from civbot.i18n import Text, Translator, compose, joined

_ = Translator(__name__)

MENUS_ON_A_PAGE = 4


class SetupCog(Cog):
    @command(_("setup"), _("Set the bot up for this server"), admin=True)
    async def setup(self, interaction: Interaction) -> None:
        await interaction.reply(await _page(interaction, 0))


async def turn_page(interaction: Interaction, page: int) -> None:
    await interaction.update(await _page(interaction, page))


async def choose(interaction: Interaction, key: str, page: int) -> None:
    await change_settings(interaction.actor, {key: next(iter(interaction.values), None)})
    await turn_page(interaction, page)


async def _page(interaction: Interaction, page: int) -> Post:
    interaction.actor.require(Role.ADMIN)
    guild_id = interaction.actor.guild_id
    steps = [
        each
        for each in await offered_settings(guild_id)
        if each.kind in ("role", "channel") or each.key == "core.language"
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
    menus = [_menu(each, page) for each in steps[first : first + MENUS_ON_A_PAGE]]
    return Post(embed=embed, rows=[*menus, buttons])


def _menu(setting: Setting, page: int) -> Menu:
    custom_id = f"core:choose:{setting.key}:{page}"
    if setting.choices:
        options = [Option(label, value) for value, label in setting.choices.items()]
        return Menu(setting.label, custom_id, options)
    return Menu(
        setting.label, custom_id, "roles" if setting.kind == "role" else "channels", least=0
    )


async def _permission_report(interaction: Interaction, steps: list[Setting]) -> Text:
    chosen = [
        getattr(await guild_settings(interaction.actor.guild_id, each.model), each.name)
        for each in steps
        if each.kind == "channel"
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
