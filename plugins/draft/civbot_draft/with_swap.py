"""Hands stay with their slots, so a swap deals each player the other's."""

from civbot import Refusal, Translator, hookimpl
from civbot_draft.actions.deals import give_chosen
from civbot_draft.queries import current_deal, lacked_nations
from civbot_draft.wording import nation_names
from civbot_game import Game, Seat

_ = Translator(__name__)


@hookimpl
async def swap_asked(game: Game, first: Seat, second: Seat) -> None:
    lacks = await lacked_nations([first.player, second.player])
    if not any(lacks) or not (deal := await current_deal(game)):
        return
    for seat, other, lacked in zip((first, second), (second, first), lacks, strict=True):
        if keys := lacked.intersection(deal.playable(other)):
            raise Refusal(
                _(
                    "These slots cannot be swapped. {player} lacks the DLC for: {nations}.",
                    player=game.name_of(seat.player),
                    nations=nation_names(keys),
                )
            )


@hookimpl
async def slots_swapped(game: Game) -> None:
    if deal := await current_deal(game):
        await give_chosen(game, deal)
