"""Lets a moderator erase a reason that someone typed."""

from civbot import Actor, Role, Translator
from civbot.discord import MAX_OPTIONS, Handler, Interaction, Menu, Option, Post
from civbot_game.actions.reasons import erase_reason, reasons_in
from civbot_game.commanding import about
from civbot_game.models import Game
from civbot_game.queries import get_game

_ = Translator(__name__)


async def reasons_menu(game: Game, actor: Actor) -> Post:
    actor.require(Role.MODERATOR)
    options = [
        Option(entry.details["reason"], str(entry.id), entry.actor.name if entry.actor else None)
        for entry in (await reasons_in(game))[-MAX_OPTIONS:]
    ]
    if not options:
        return Post(about(game, _("No reason is left in its journal.")))
    text = _("The reason that you choose is erased for good, here and on the site.")
    return Post(
        about(game, text), rows=[Menu(_("Erase a reason"), f"game:erase:{game.id}", options)]
    )


async def erase(interaction: Interaction, game_id: int) -> None:
    actor = interaction.actor
    await erase_reason(game_id, actor, int(interaction.values[0]))
    await interaction.update(await reasons_menu(await get_game(actor.guild_id, game_id), actor))


HANDLERS: dict[str, Handler] = {"erase": erase}
