from enum import Enum, auto

from civbot import Actor, Refusal, Translator, call, change_rows, create_row, require_unchanged
from civbot_game import (
    Game,
    Mode,
    Status,
    exchange_seats,
    game_action,
    line_up_text,
    record,
    require_participant,
    require_seat,
    rows_of,
)
from civbot_swap import hookspecs
from civbot_swap.models import SwapRequest

_ = Translator(__name__)

_DROP_REQUESTS = """
    DELETE FROM swap_request WHERE game_id = $1 AND (sender_id IN ($2, $3) OR target_id IN ($2, $3))
"""


class Outcome(Enum):
    REQUESTED = auto()
    SWAPPED = auto()
    SWAPPED_WITH_NATIONS = auto()  # a plugin has given both seats theirs again
    CANCELLED = auto()


def players_by_seat(game: Game) -> dict[int, int]:
    """A swap is about two slots, so what happens to the others meanwhile does not matter."""
    return {seat.id: seat.player.id for seat in game.seats}


@game_action(Status.ONGOING)
async def choose_partner(game: Game, actor: Actor, member_id: int) -> Outcome:
    """Asks a player to swap, or swaps if they have asked too. Choosing yourself cancels."""
    require_participant(game, actor)
    if game.mode is Mode.DUEL:
        raise Refusal(_("Slots can be swapped only in FFA and in team games."))
    own = require_seat(game, actor.member)
    other = next((seat for seat in game.seats if seat.player.id == member_id), None)
    if other is None:
        raise Refusal(_("That player is no longer in this game."))
    if other is own:
        await SwapRequest.filter(game_id=game.id, sender_id=actor.member.id).delete()
        return Outcome.CANCELLED
    require_unchanged(actor, players_by_seat(game), [own.id, other.id], line_up_text(game))
    await call(game.guild_id, hookspecs.swap_asked, game, own, other)
    asked = {(each.sender_id, each.target_id) for each in await rows_of(game, SwapRequest)}
    if (member_id, actor.member.id) not in asked:
        if (actor.member.id, member_id) not in asked:
            await create_row(
                SwapRequest, game_id=game.id, sender_id=actor.member.id, target_id=member_id
            )
        return Outcome.REQUESTED
    # Other requests from or to these two were about slots that they no longer have.
    pair = [own.player, other.player]
    await change_rows(_DROP_REQUESTS, game.id, *(player.id for player in pair))
    await exchange_seats(game, own, other)
    await record(game, actor, "swapped", pair, notable=True)
    await call(game.guild_id, hookspecs.slots_swapped, game)
    has_nations = all(require_seat(game, player).nation for player in pair)
    return Outcome.SWAPPED_WITH_NATIONS if has_nations else Outcome.SWAPPED
