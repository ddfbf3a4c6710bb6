"""`/save`, `/detach-save` and `/steam`."""

from dataclasses import replace

import nextcord
from nextcord import ButtonStyle
from nextcord.ext.commands import Cog

from civbot import Refusal, Translator, compose
from civbot.discord import Button, Interaction, Post, command, look_up, option
from civbot_game import game_name, meant_game, number_option
from civbot_saves.actions.intake import take_save
from civbot_saves.actions.steam import steam_id_of
from civbot_saves.cog.cards import answer_card
from civbot_saves.cog.controls import ask_to_detach
from civbot_saves.cog.thread import offer_of
from civbot_saves.queries import OPEN, attached_save

_ = Translator(__name__)


class SavesCog(Cog):
    @command(_("save"), _("Attach a save file to your game"))
    async def save(
        self,
        interaction: Interaction,
        file: nextcord.Attachment = option(_("file"), _("A .Civ5Save file")),
        number: int = number_option(),
    ) -> None:
        game = await meant_game(interaction, number, *OPEN)
        await interaction.acknowledge()
        offer = offer_of(interaction.raw["data"]["resolved"]["attachments"][str(file.id)])
        answer = await take_save(game.id, interaction.actor, offer)
        card = await answer_card(game, answer)
        await interaction.reply(replace(card, content=compose("**{game}**", game=game_name(game))))

    @command(_("detach-save"), _("Take back your save, or as a moderator anyone's"))
    async def detach(self, interaction: Interaction, number: int = number_option()) -> None:
        game = await meant_game(interaction, number, *OPEN, moderated=True)
        if (attached := await attached_save(game)) is None:
            raise Refusal(_("The game has no save yet."))
        await ask_to_detach(interaction, game.id, attached.upload_id)

    @command(_("steam"), _("See or unlink the Steam account by which saves know you"))
    async def steam(
        self,
        interaction: Interaction,
        player: nextcord.Member = option(
            _("player"), _("For moderators: whose account"), default=None
        ),
    ) -> None:
        actor = interaction.actor
        member = await look_up(actor.guild_id, player) if player else actor.member
        if steam_id := await steam_id_of(actor, member.id):
            text = _("{player}: Steam account `{id}`.", player=member.name, id=steam_id)
            button = Button(_("Unlink"), f"saves:unlink:{member.id}", ButtonStyle.danger)
            await interaction.reply(Post(text, rows=[[button]]))
        else:
            text = _(
                "{player}: no Steam account is linked. To link one, press **Remember my Steam** "
                "under an attached save.",
                player=member.name,
            )
            await interaction.reply(text)
