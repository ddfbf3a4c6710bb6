"""Cancelling a game, after a question."""

from nextcord import ButtonStyle

from civbot import Translator, version
from civbot.discord import Button, Handler, Interaction, Post
from civbot_game.actions import cancelling
from civbot_game.commanding import about
from civbot_game.models import Status
from civbot_game.queries import get_game

_ = Translator(__name__)


async def ask_to_cancel(interaction: Interaction, game_id: int) -> None:
    game = await get_game(interaction.actor.guild_id, game_id)
    cancelling.require_cancellable(game, interaction.actor)
    if game.status is Status.ONGOING and not interaction.actor.is_moderator:
        question = _.ngettext(
            "Cancel it? That takes a yes from {n} player, and the others will be asked.",
            "Cancel it? That takes a yes from {n} players, and the others will be asked.",
            cancelling.majority(game),
        )
    else:
        question = _("Cancel it for everyone? Only a moderator can undo that.")
    seen = version(game.status)
    buttons = [
        Button(_("Yes, cancel it"), f"game:cancelled:{game_id}", ButtonStyle.danger, seen=seen),
        Button(_("No, keep it"), f"game:keep:{game_id}"),
    ]
    await interaction.reply(Post(about(game, question), rows=[buttons]))


async def cancel(interaction: Interaction, game_id: int) -> None:
    if missing := await cancelling.cancel(game_id, interaction.actor):
        text = _.ngettext(
            "Your yes is counted. The game goes on until {n} more player agrees.",
            "Your yes is counted. The game goes on until {n} more players agree.",
            missing,
        )
    else:
        text = _("This game was cancelled.")
    await interaction.update(text)


async def keep(interaction: Interaction, game_id: int) -> None:
    if (await get_game(interaction.actor.guild_id, game_id)).status is Status.ONGOING:
        await cancelling.play_on(game_id, interaction.actor)
    await interaction.dismiss()


async def restore(interaction: Interaction, game_id: int) -> None:
    await cancelling.undo_cancel(game_id, interaction.actor)


HANDLERS: dict[str, Handler] = {
    "cancel": ask_to_cancel,
    "cancelled": cancel,
    "keep": keep,
    "restore": restore,
}
