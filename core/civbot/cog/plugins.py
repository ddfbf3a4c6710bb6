from nextcord.ext.commands import Cog

from civbot.discord import (
    Button,
    Embed,
    Field,
    Interaction,
    Post,
    command,
    option,
    subcommand,
    suggests,
)
from civbot.guilds.actions import retry_parked, switch_plugin, switchable_plugins
from civbot.guilds.members import Role
from civbot.i18n import Translator, compose, joined
from civbot.outbox.retrying import failing
from civbot.plugins.switches import enabled_plugins

_ = Translator(__name__)


class PluginsCog(Cog):
    @command(_("plugins"), _("Switch this server's plugins on and off"), admin=True)
    async def plugins(self, interaction: Interaction) -> None: ...

    @subcommand(plugins, _("list"), _("Show the plugins and which are on"))
    async def show(self, interaction: Interaction) -> None:
        interaction.actor.require(Role.ADMIN)
        await interaction.reply(await _plugin_list(interaction.actor.guild_id))

    @subcommand(plugins, _("enable"), _("Switch a plugin on"))
    async def enable(
        self, interaction: Interaction, plugin: str = option(_("plugin"), _("Which plugin"))
    ) -> None:
        names = ", ".join(await switch_plugin(interaction.actor, plugin.strip().lower(), True))
        await interaction.reply(
            _("Switched on: {names}.", names=names) if names else _("It is already on.")
        )

    @subcommand(plugins, _("disable"), _("Switch a plugin off; its data is kept"))
    async def disable(
        self, interaction: Interaction, plugin: str = option(_("plugin"), _("Which plugin"))
    ) -> None:
        names = ", ".join(await switch_plugin(interaction.actor, plugin.strip().lower(), False))
        await interaction.reply(
            _("Switched off: {names}. No data was deleted.", names=names)
            if names
            else _("It is already off.")
        )

    @suggests(enable, "plugin")
    async def suggest_off(self, interaction: Interaction, typed: str) -> None:
        await _suggest(interaction, typed, on=False)

    @suggests(disable, "plugin")
    async def suggest_on(self, interaction: Interaction, typed: str) -> None:
        await _suggest(interaction, typed, on=True)


async def _suggest(interaction: Interaction, typed: str, on: bool) -> None:
    enabled = await enabled_plugins(interaction.actor.guild_id)
    choices = [
        (f"{name} — {plugin.summary}", name)
        for name, plugin in switchable_plugins().items()
        if (name in enabled) == on
    ]
    await interaction.suggest(each for each in choices if typed.casefold() in each[0].casefold())


async def _plugin_list(guild_id: int) -> Post:
    enabled = await enabled_plugins(guild_id)
    lines = [
        compose(
            "{mark} **{name}** — {summary}",
            mark="✅" if name in enabled else "⛔",
            name=name,
            summary=plugin.summary,
        )
        for name, plugin in switchable_plugins().items()
    ]
    fields, buttons = [], []
    if stuck := await failing(guild_id):
        title = _.ngettext(
            "⚠️ {n} update could not be delivered",
            "⚠️ {n} updates could not be delivered",
            len(stuck),
        )
        causes = dict.fromkeys(f"{each.plugin}: {each.error[:200]}" for each in stuck)
        fields.append(Field(title, joined("\n", causes)))
        buttons.append(Button(_("Try again"), "core:retry"))
    return Post(embed=Embed(_("Plugins"), joined("\n", lines), fields), rows=[buttons])


async def retry(interaction: Interaction) -> None:
    await retry_parked(interaction.actor)
    await interaction.update(await _plugin_list(interaction.actor.guild_id))
