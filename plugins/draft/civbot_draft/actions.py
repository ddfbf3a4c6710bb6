"""Starting with a draft, picking from the hands, and voting for a redeal."""

from collections.abc import Collection

from civbot import Actor, Refusal, Translator, guild_settings, joined
from civbot_draft.dealing import deal_hands
from civbot_draft.models import Deal, RedealVote
from civbot_draft.queries import may_redeal, redeal_votes, require_deal, votes_needed
from civbot_draft.settings import Settings
from civbot_game import (
    Game,
    Status,
    begin,
    clear_picks,
    game_action,
    new_seed,
    record,
    require_line_up,
    require_participant,
    require_participant_or_moderator,
    require_seat,
    set_picks,
    unbanned_nations,
)

_ = Translator(__name__)


class TooFewNations(Refusal):
    """The bans leave too few nations for full hands; `possible` is the largest hand that fits."""

    def __init__(self, left: int, needed: int, possible: int) -> None:
        have = _.ngettext("The bans leave {n} nation", "The bans leave {n} nations", left)
        super().__init__(_("{have}, but the draft needs {needed}.", have=have, needed=needed))
        self.possible = possible


@game_action(Status.GATHERING)
async def start_with_draft(game: Game, actor: Actor, reduced_to: int | None = None) -> None:
    """`reduced_to` accepts smaller hands, and counts only while full ones are impossible."""
    await begin(game, actor)
    pool = await unbanned_nations(game)
    wanted = (await guild_settings(game.guild_id, Settings)).hand_size
    hand_size = min(wanted, len(pool) // game.size)
    if hand_size not in (wanted, reduced_to):
        raise TooFewNations(len(pool), wanted * game.size, hand_size)
    await _deal(game, 0, game.seed, hand_size)


async def _deal(game: Game, round: int, seed: str, hand_size: int) -> None:
    hands = deal_hands(seed, await unbanned_nations(game), len(game.seats), hand_size)
    await Deal.create(game_id=game.id, round=round, seed=seed, next_seed=new_seed(), hands=hands)


@game_action(Status.ONGOING)
async def save_ticks(
    game: Game, actor: Actor, round: int, covered: Collection[str], ticked: Collection[str]
) -> None:
    """Saves a menu: each seat that it covers gets its tick or none, if the actor changed it."""
    require_participant_or_moderator(game, actor)
    require_line_up(game, actor)
    deal = await require_deal(game)
    if deal.round != round:
        raise Refusal(_("The hands have been dealt again. Open the menu once more."))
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
        await _deal(game, deal.round + 1, deal.next_seed, len(deal.hands[0]))
        await clear_picks(game)
        votes = await RedealVote.filter(deal_id=deal.id)
        voters = [p for p in game.players if any(vote.member_id == p.id for vote in votes)]
        await record(game, None, "redealt", voters, notable=True, tell=True)
    return True


@game_action(Status.ONGOING)
async def pick_own(game: Game, actor: Actor, key: str) -> None:
    await set_picks(game, actor, {require_seat(game, actor.member).id: key})
