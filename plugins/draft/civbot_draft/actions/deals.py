"""Choosing the kind of draft, starting with it, and voting for a redeal."""

from datetime import UTC, datetime

from civbot import Actor, Refusal, Stale, Text, Translator, emit_later, guild_settings, joined
from civbot_draft import hookspecs
from civbot_draft.dealing import Skipped, deal_hands, largest_hand
from civbot_draft.models import Deal, Kind, Plan, RedealVote
from civbot_draft.queries import (
    barred_by_others,
    blind_time,
    lacked_nations,
    may_redeal,
    planned_kind,
    redeal_votes,
    require_deal,
    votes_needed,
)
from civbot_draft.settings import Settings
from civbot_draft.wording import KIND_NAMES
from civbot_game import (
    Game,
    Status,
    begin,
    clear_picks,
    fill_picks,
    game_action,
    new_seed,
    record,
    require_host_or_moderator,
    require_participant,
    unbanned_nations,
)

_ = Translator(__name__)


class TooFewNations(Refusal):
    """Too few nations are left for full hands; `possible` is the largest hand that fits, or 0."""

    def __init__(self, reason: Text, possible: int) -> None:
        super().__init__(reason)
        self.possible = possible


@game_action(Status.GATHERING)
async def choose_kind(game: Game, actor: Actor, kind: Kind) -> None:
    require_host_or_moderator(game, actor)
    await Plan.update_or_create({"kind": kind}, game_id=game.id)
    await record(game, actor, "draft_chosen", draft=kind)


@game_action(Status.GATHERING)
async def start_with_draft(
    game: Game, actor: Actor, reduced_to: int | None = None, shown: Kind | None = None
) -> None:
    """`reduced_to` accepts smaller hands, and counts only while full ones are impossible.

    `shown` is the kind of draft that the actor's button named.
    """
    await begin(game, actor)
    kind = await planned_kind(game)
    if shown not in (None, kind):
        raise Stale(_("Kind of draft: {kind}", kind=KIND_NAMES[kind]))
    wanted = 1 if kind is Kind.RANDOM else (await guild_settings(game.guild_id, Settings)).hand_size
    pool, skipped = await _cards(game, kind)
    hand_size = min(wanted, largest_hand(pool, skipped))
    if hand_size not in (wanted, reduced_to):
        raise TooFewNations(_shortage(game, pool, skipped, wanted), hand_size)
    await _deal(game, Deal(round=0, seed=game.seed, kind=kind), pool, skipped, hand_size)


async def deal_again(game: Game, last: Deal) -> None:
    """The hands get smaller if a substitute, or a DLC that was named since, leaves no other way."""
    pool, skipped = await _cards(game, last.kind)
    if not (hand_size := min(len(last.hands[0]), largest_hand(pool, skipped))):
        raise Refusal(_shortage(game, pool, skipped, 1))
    await clear_picks(game)
    deal = Deal(round=last.round + 1, seed=last.next_seed, kind=last.kind)
    await _deal(game, deal, pool, skipped, hand_size)


async def _cards(game: Game, kind: Kind) -> tuple[frozenset[str], Skipped]:
    pool, skipped = await unbanned_nations(game), await lacked_nations(game.players)
    if kind is Kind.RANDOM:  # nobody picks, so other plugins' rules have to bind the deal
        barred = await barred_by_others(game, pool)
        skipped = [own | barred[seat.id] for seat, own in zip(game.seats, skipped, strict=True)]
    return pool, [pool & own for own in skipped]


def _shortage(game: Game, pool: frozenset[str], skipped: Skipped, hand_size: int) -> Text:
    if len(pool) < (needed := hand_size * len(game.seats)):
        have = _.ngettext("The bans leave {n} nation", "The bans leave {n} nations", len(pool))
        return _("{have}, but the draft needs {needed}.", have=have, needed=needed)
    names = [game.name_of(p) for p, own in zip(game.players, skipped, strict=True) if own]
    return _(
        "The bans leave too few nations for the players who lack DLC: {names}.",
        names=joined(", ", names),
    )


async def _deal(
    game: Game, deal: Deal, pool: frozenset[str], skipped: Skipped, hand_size: int
) -> None:
    deal.game_id, deal.next_seed = game.id, new_seed()
    deal.pool, deal.skipped = sorted(pool), [sorted(own) for own in skipped]
    deal.hands = deal_hands(deal.seed, pool, len(game.seats), hand_size, skipped)
    if deal.kind is Kind.RANDOM:
        deal.chosen = [key for [key] in deal.hands]
        await give_chosen(game, deal)
        await record(game, None, "drawn", game.players, nations=deal.chosen)
    elif deal.kind is Kind.BLIND:
        deal.due_at = datetime.now(UTC) + await blind_time(game)
        await emit_later(deal.due_at, game.guild_id, hookspecs.on_picks_due, game.id)
    await deal.save()


async def give_chosen(game: Game, deal: Deal) -> None:
    """Gives each seat without a pick the one nation that is its own, if it has such a one."""
    if deal.chosen:
        await fill_picks(game, {seat.id: deal.chosen[seat.position - 1] for seat in game.seats})


@game_action(Status.ONGOING)
async def vote_for_redeal(game: Game, actor: Actor, round: int) -> bool:
    """Casts the actor's vote, or takes it back; returns whether they now have one."""
    require_participant(game, actor)
    deal = await require_deal(game)
    if deal.round != round or not await may_redeal(game, deal):
        raise Refusal(_("These hands can no longer be dealt again."))
    if await RedealVote.filter(deal_id=deal.id, member_id=actor.member.id).delete():
        return False
    await RedealVote.create(deal_id=deal.id, member_id=actor.member.id)
    if await redeal_votes(game, deal) >= votes_needed(game):
        votes = await RedealVote.filter(deal_id=deal.id)
        voters = [p for p in game.players if any(vote.member_id == p.id for vote in votes)]
        await record(game, None, "redealt", voters, notable=True, tell=True)
        await deal_again(game, deal)
    return True
