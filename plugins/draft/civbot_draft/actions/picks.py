"""Picking from the hands in the open."""

from collections.abc import Collection

from civbot import Actor, Refusal, Translator, joined
from civbot_draft.queries import require_round
from civbot_game import (
    Game,
    Status,
    game_action,
    require_line_up,
    require_participant_or_moderator,
    require_seat,
    set_picks,
)

_ = Translator(__name__)


@game_action(Status.ONGOING)
async def save_ticks(
    game: Game, actor: Actor, round: int, covered: Collection[str], ticked: Collection[str]
) -> None:
    """Saves a menu: each seat that it covers gets its tick or none, if the actor changed it."""
    require_participant_or_moderator(game, actor)
    require_line_up(game, actor)
    deal = await require_round(game, round)
    seats = [seat for seat in game.seats if set(deal.hand(seat)) <= set(covered)]
    ticks = {seat.id: [key for key in ticked if key in deal.hand(seat)] for seat in seats}
    if doubled := [game.name_of(seat.player) for seat in seats if len(ticks[seat.id]) > 1]:
        raise Refusal(
            _(
                "Multiple selection for {names}. Nothing was saved: leave each player one tick.",
                names=joined(", ", doubled),
            )
        )
    await set_picks(game, actor, {id_: next(iter(keys), None) for id_, keys in ticks.items()})


@game_action(Status.ONGOING)
async def pick_own(game: Game, actor: Actor, key: str) -> None:
    await set_picks(game, actor, {require_seat(game, actor.member).id: key})
