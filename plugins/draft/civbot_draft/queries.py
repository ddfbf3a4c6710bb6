from dataclasses import dataclass

from civbot import Refusal, Translator, guild_settings, select
from civbot_draft.dealing import deal_hands
from civbot_draft.models import Deal, RedealVote
from civbot_draft.settings import Settings
from civbot_game import Game, Status, journal_of, rows_of, shuffled, unbanned_nations

_ = Translator(__name__)

NO_DRAFT = _("This game has no draft.")


async def current_deal(game: Game) -> Deal | None:
    """The game's hands, or None if it has no draft."""
    return max(await rows_of(game, Deal), key=lambda deal: deal.round, default=None)


async def require_deal(game: Game) -> Deal:
    if deal := await current_deal(game):
        return deal
    raise Refusal(NO_DRAFT)


async def may_redeal(game: Game, deal: Deal) -> bool:
    """A save shows that play has begun, and from then on the hands stand."""
    if game.status is not Status.ONGOING or any(seat.from_save for seat in game.seats):
        return False
    return deal.round < (await guild_settings(game.guild_id, Settings)).redeals


async def redeal_votes(game: Game, deal: Deal) -> int:
    """Only those who still have a seat count."""
    voters = {vote.member_id for vote in await select(RedealVote, "deal_id = $1", deal.id)}
    return sum(player.id in voters for player in game.players)


def votes_needed(game: Game) -> int:
    return len(game.seats) // 2 + 1


@dataclass(frozen=True)
class Verification:
    """A game's shuffles, worked out again from their seeds."""

    seat_order: list[str]  # names, as at the start
    seats_match: bool
    hands: list[tuple[Deal, list[list[str]]]]  # each deal, with what its seed gives


async def verify(game: Game) -> Verification:
    started = await journal_of(game, "started")
    if not started:
        raise Refusal(_("This game was not started by the bot, so there is nothing to check."))
    ids = started[0].details["shuffled_by"]
    # A forgotten player's id is gone: they keep their place, and the others' order is checked.
    known = iter(shuffled(game.seed, filter(None, ids)))
    order = [next(known) if id_ else None for id_ in ids]
    players = started[0].players
    names = [players[ids.index(id_) if id_ else seat].name for seat, id_ in enumerate(order)]
    pool = await unbanned_nations(game)
    hands = [
        (deal, deal_hands(deal.seed, pool, len(deal.hands), len(deal.hands[0])))
        for deal in await Deal.filter(game_id=game.id).order_by("round")
    ]
    return Verification(names, order == ids, hands)
