"""`/lobby`, and the options that the plugin adds to `/game create`."""

import nextcord
from nextcord.ext.commands import Cog

from civbot import Actor, Refusal, Translator
from civbot.discord import Interaction, command, look_up, option, subcommand
from civbot_game import Game, LobbyOption, Status, about, meant_game
from civbot_lobbies import wording
from civbot_lobbies.actions import admission, pings
from civbot_lobbies.cog.controls import NO_BOTS

_ = Translator(__name__)

NAME = _.pgettext("of a lobby", "name")


async def _name(game: Game, actor: Actor, name: str) -> None:
    await admission.rename(game.id, actor, name)


async def _close(game: Game, actor: Actor, by_invitation: bool) -> None:
    await admission.set_by_invitation(game.id, actor, by_invitation)


async def _mirror(game: Game, _actor: Actor, mirror: bool) -> None:
    game.mirror = mirror


OPTIONS = [
    LobbyOption(
        str,
        option(NAME, _("What to call the lobby"), default=None, max_length=admission.LONGEST_NAME),
        _name,
    ),
    LobbyOption(
        bool,
        option(_("invite-only"), _("Only those whom you invite or add can join"), default=None),
        _close,
    ),
    LobbyOption(
        bool,
        option(_("mirror"), _("Several players may pick the same nation"), default=None),
        _mirror,
    ),
]


async def _hosted(interaction: Interaction) -> Game:
    return await meant_game(interaction, None, Status.GATHERING, moderated=True)


class LobbyCog(Cog):
    @command(_.pgettext("command", "lobby"), _("Pings, invitations and names for lobbies"))
    async def lobby(self, interaction: Interaction) -> None: ...

    @subcommand(lobby, _("pings"), _("Be pinged when a lobby lacks one or two players"))
    async def watch(
        self,
        interaction: Interaction,
        on: bool = option(_.pgettext("option", "on"), _("False stops the pings"), default=True),
    ) -> None:
        await pings.set_watching(interaction.actor, on)
        await interaction.reply(wording.watching(on))

    @subcommand(lobby, _("invite"), _("Host or moderator: invite a player to the lobby"))
    async def invite(
        self,
        interaction: Interaction,
        player: nextcord.User = option(_("player"), _("Who")),
        undo: bool = option(_("undo"), _("Withdraw the invitation"), default=False),
    ) -> None:
        if player.bot:
            raise Refusal(NO_BOTS)
        actor, game = interaction.actor, await _hosted(interaction)
        member = await look_up(actor.guild_id, player)
        if undo:
            await admission.uninvite(game.id, actor, member)
        else:
            await admission.invite(game.id, actor, [member])
        await interaction.reply(about(game, _("Done.")))

    @subcommand(lobby, _("rename"), _("Host or moderator: name the lobby"))
    async def rename(
        self,
        interaction: Interaction,
        name: str = option(
            NAME,
            _("Omit it to remove the name"),
            default="",
            max_length=admission.LONGEST_NAME,
        ),
    ) -> None:
        game = await _hosted(interaction)
        await admission.rename(game.id, interaction.actor, name)
        await interaction.reply(about(game, _("Done.")))
