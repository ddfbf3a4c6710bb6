"""`/privacy hide` and `/privacy show`."""

from nextcord.ext.commands import Cog

from civbot import Translator
from civbot.discord import Interaction, command, subcommand
from civbot_webui.hiding import hide_name

_ = Translator(__name__)


class NameCog(Cog):
    @command(_("privacy"), _("The data that the bot keeps about you"))
    async def privacy(self, interaction: Interaction) -> None: ...

    @subcommand(privacy, _("hide"), _("Hide your name from people outside the server, on the site"))
    async def hide(self, interaction: Interaction) -> None:
        await interaction.reply(await hide_name(interaction.actor.member, True))

    @subcommand(privacy, _("show"), _("Show your name on the site's public pages again"))
    async def show(self, interaction: Interaction) -> None:
        await interaction.reply(await hide_name(interaction.actor.member, False))
