import json
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from civbot import Member, Refusal, Translator, call, guild_settings, marks, select, select_rows
from civbot_draft.dlc import nations_needing
from civbot_draft.models import Deal, Kind, Lack, Plan, RedealVote, SecretPick
from civbot_draft.settings import Settings
from civbot_game import Game, Rules, Status, hookspecs, nation_edits, nations_of, rows_of

_ = Translator(__name__)

NO_DRAFT = _("This game has no draft.")


async def current_deal(game: Game) -> Deal | None:
    """The game's hands, or None if it has no draft."""
    return max(await rows_of(game, Deal), key=lambda deal: deal.round, default=None)


async def offered_hands(game_ids: Sequence[int]) -> dict[int, list[list[str]]]:
    """By game id, the last hands that players could pick from, for a few hundred games at most."""
    picked_from = f"kind <> $1 AND game_id IN ({marks(game_ids, 2)}) ORDER BY round"
    deals = await select_rows(
        f"SELECT game_id, hands FROM draft_deal WHERE {picked_from}", Kind.RANDOM, *game_ids
    )
    return {game_id: json.loads(hands) for game_id, hands in deals}


async def require_deal(game: Game) -> Deal:
    if deal := await current_deal(game):
        return deal
    raise Refusal(NO_DRAFT)


async def require_round(game: Game, round: int) -> Deal:
    deal = await require_deal(game)
    if deal.round != round:
        raise Refusal(_("The hands have been dealt again. Open the menu once more."))
    return deal


async def planned_kind(game: Game) -> Kind:
    """The host's choice, or else the server's."""
    for plan in await rows_of(game, Plan):
        return plan.kind
    return Kind((await guild_settings(game.guild_id, Settings)).kind)


async def secret_picks(game: Game, deal: Deal) -> dict[int, SecretPick]:
    """By seat id. A pick is its player's, so a swap or a substitution takes it away."""
    rows = await rows_of(game, SecretPick)
    made = {(p.position, p.stay_id): p for p in rows if p.round == deal.round}
    return {s.id: pick for s in game.seats if (pick := made.get((s.position, s.occupant.id)))}


async def blind_time(game: Game) -> timedelta:
    return timedelta(minutes=(await guild_settings(game.guild_id, Settings)).blind_minutes)


async def picks_due(game: Game, deal: Deal | None) -> datetime | None:
    """When secret picks are revealed at the latest. After a pause they get the whole time again."""
    if not (deal and deal.is_secret and deal.due_at):
        return None
    if game.planned_for is None:
        return deal.due_at
    return max(deal.due_at, game.planned_for + await blind_time(game))


async def pickable(game: Game) -> dict[int, set[str]]:
    """What each seat may pick in the open, by seat id."""
    deal = await current_deal(game)
    if deal is None:
        return {}
    return {seat.id: set(() if deal.is_secret else deal.playable(seat)) for seat in game.seats}


async def barred_by_others(game: Game, keys: Iterable[str]) -> dict[int, set[str]]:
    """Those of these nations that other plugins' rules keep from each seat, by seat id."""
    answers = await call(game.guild_id, hookspecs.allowed_nations, game)
    answers.remove(await pickable(game))
    return {
        seat.id: {k for k in keys for each in answers if k not in each.get(seat.id, {k})}
        for seat in game.seats
    }


async def lacked_packs(member: Member) -> list[str]:
    lack = await Lack.get_or_none(member_id=member.id)
    return lack.packs if lack else []


async def lacked_nations(players: Sequence[Member]) -> list[frozenset[str]]:
    """For each of a game's players, the nations whose DLC they lack."""
    ids = [player.id for player in players]
    rows = await select(Lack, f"member_id IN ({marks(ids)})", *ids)
    packs = {lack.member_id: lack.packs for lack in rows}
    return [nations_needing(packs.get(id_, ())) for id_ in ids]


async def server_nations(guild_id: int, rules: Rules) -> frozenset[str]:
    """What a game of these rules would have if it started now."""
    return (await nation_edits(guild_id)).applied(rules, nations_of(rules))


async def may_redeal(game: Game, deal: Deal) -> bool:
    """A save shows that play has begun, and from then on the hands stand. So do revealed picks."""
    if game.status is not Status.ONGOING or any(seat.from_save for seat in game.seats):
        return False
    if deal.kind is Kind.BLIND and not deal.is_secret:
        return False
    return deal.round < (await guild_settings(game.guild_id, Settings)).redeals


async def redeal_votes(game: Game, deal: Deal) -> int:
    """Only those who still have a seat count."""
    voters = {vote.member_id for vote in await select(RedealVote, "deal_id = $1", deal.id)}
    return sum(player.id in voters for player in game.players)


def votes_needed(game: Game) -> int:
    return len(game.seats) // 2 + 1
