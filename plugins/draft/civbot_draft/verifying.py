"""A game's shuffles, worked out again from their seeds."""

from dataclasses import dataclass

from civbot import Refusal, Translator
from civbot_draft.dealing import deal_hands
from civbot_draft.models import Deal
from civbot_game import Game, bans_in, journal_of, nations_of, rows_of, shuffled

_ = Translator(__name__)


@dataclass(frozen=True)
class Redealt:
    """A deal, with what its seed gives, and how its pool differs from CivBot's own list."""

    deal: Deal
    hands: list[list[str]]
    added: set[str]
    removed: set[str]


@dataclass(frozen=True)
class Verification:
    seat_order: list[str]  # names, as at the start
    seats_match: bool
    deals: list[Redealt]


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
    usual = set(nations_of(game.rules).difference(await bans_in(game)))
    deals = [_redealt(deal, usual) for deal in await rows_of(game, Deal)]
    return Verification(names, order == ids, deals)


def _redealt(deal: Deal, usual: set[str]) -> Redealt:
    pool = usual if deal.pool is None else set(deal.pool)
    hands = deal_hands(deal.seed, pool, len(deal.hands), len(deal.hands[0]), deal.skipped)
    return Redealt(deal, hands, pool - usual, usual - pool)
