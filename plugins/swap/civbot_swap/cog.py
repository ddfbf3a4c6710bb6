"""The swap menu, under the card and in "My menu"."""

from civbot import Actor, HelpTopic, Translator, hookimpl, joined, version
from civbot.discord import Handler, Interaction, Menu, Option
from civbot_game import CardPart, Game, Mode, Status, rows_of
from civbot_swap.actions import Outcome, choose_partner, players_by_seat
from civbot_swap.models import SwapRequest

_ = Translator(__name__)

ANSWERS = {
    Outcome.REQUESTED: _(
        "Your request is in the menu. The swap happens when that player chooses you, "
        "so tell them in the thread."
    ),
    Outcome.SWAPPED: _("You have swapped slots. Both of you need to pick a nation again."),
    Outcome.SWAPPED_WITH_NATIONS: _("You have swapped slots, and with them your nations."),
    Outcome.CANCELLED: _("All your swap requests have been cancelled."),
}


async def choose(interaction: Interaction, game_id: int) -> None:
    outcome = await choose_partner(game_id, interaction.actor, int(interaction.values[0]))
    await interaction.reply(ANSWERS[outcome])


@hookimpl
def components() -> dict[str, Handler]:
    return {"choose": choose}


@hookimpl
async def game_card(game: Game) -> CardPart | None:
    if game.status is not Status.ONGOING or game.mode is Mode.DUEL:
        return None
    requests = await rows_of(game, SwapRequest)
    names = {player.id: game.name_of(player) for player in game.players}
    options = []
    for player in game.players:
        senders = [
            names[r.sender_id]
            for r in requests
            if r.target_id == player.id and r.sender_id in names
        ]
        asked = _("Request from: {names}", names=joined(", ", senders)) if senders else None
        options.append(Option(names[player.id], str(player.id), asked))
    title, seen = _("Swap requests between players"), version(None, players_by_seat(game).values())
    return CardPart(menus=[Menu(title, f"swap:choose:{game.id}", options, seen=seen)])


@hookimpl
async def player_menu(game: Game, actor: Actor) -> CardPart | None:
    return await game_card(game) if game.seat_of(actor.member) else None


@hookimpl
async def help_topics() -> list[HelpTopic]:
    text = _(
        "In FFA, two players swap slots by choosing each other in the swap menu. "
        "Choose yourself to cancel your requests. In a team game both keep their sides."
    )
    return [HelpTopic(_("Swap"), text, 35)]
