"""`/privacy`."""

from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot.discord import Button, Embed, Field, File, Interaction, Post, command, subcommand
from civbot.guilds.versions import require_seen, version
from civbot.i18n import Translator, joined
from civbot.privacy.actions import export_person, forget_person, memberships, terms_of_forgetting

_ = Translator(__name__)


class PrivacyCog(Cog):
    @command(_("privacy"), _("The data that the bot keeps about you"))
    async def privacy(self, interaction: Interaction) -> None: ...

    @subcommand(privacy, _("export"), _("Get your data as a file"))
    async def export(self, interaction: Interaction) -> None:
        user_id = _account(interaction)
        data = await export_person(user_id, await memberships(user_id))
        text = _("This is what the bot keeps about you, on every server where it knows you.")
        await interaction.reply(Post(text, files=[File("my-data.json", data)]))

    @subcommand(privacy, _("forget"), _("Have the bot forget you; it asks first"))
    async def ask(self, interaction: Interaction) -> None:
        servers = [member.guild_id for member in await memberships(_account(interaction))]
        buttons = [Button(_("Forget me on this server"), "core:forget:here", ButtonStyle.danger)]
        if len(servers) > 1:
            label, seen = _("Forget me on all servers ({n})", n=len(servers)), version(servers)
            buttons.append(Button(label, "core:forget:everywhere", ButtonStyle.danger, seen=seen))
        buttons.append(Button(_("Keep my data"), "core:keep"))
        embed = Embed(
            _("Forget you?"),
            _("This cannot be undone. `/privacy export` gives you a copy first."),
            [Field(heading, text) for heading, text in await terms_of_forgetting()],
        )
        await interaction.reply(Post(embed=embed, rows=[buttons]))


def _account(interaction: Interaction) -> int:
    assert interaction.user
    return interaction.user.id


async def forget(interaction: Interaction, scope: str) -> None:
    user_id, everywhere = _account(interaction), scope == "everywhere"
    guild_id = None if everywhere else interaction.actor.guild_id
    members = await memberships(user_id, guild_id)
    now = _("Servers that know you now: {n}.", n=len(members))
    require_seen(interaction.actor, [member.guild_id for member in members], now)
    await forget_person(user_id, members)
    done = (
        _("You are forgotten on all servers.")
        if everywhere
        else _("You are forgotten on this server.")
    )
    await interaction.update(
        joined(" ", [done, _("If you use the bot again, you start as a newcomer.")])
    )


async def keep(interaction: Interaction) -> None:
    await interaction.update(_("Nothing was changed."))
