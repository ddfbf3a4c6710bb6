"""Finishing, confirming, disputing, closing and cancelling."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from civbot import Actor, Refusal, Role, Translator
from civbot_game.actions.change import (
    game_action,
    require_host_or_moderator,
    require_participant,
    require_participant_or_moderator,
    require_status,
)
from civbot_game.actions.deadlines import close, publish_result, withdraw_substitutions
from civbot_game.actions.seats import check_turn
from civbot_game.journal import record
from civbot_game.models import Game, Status, Victory
from civbot_game.queries import get_seat

_ = Translator(__name__)

MAX_REASON = 300


@dataclass(frozen=True)
class Result:
    victory: Victory
    places: Mapping[int, int]  # by seat id: the winner has 1, and the others are optional
    turns: int | None = None


def require_finishable(game: Game, actor: Actor) -> None:
    require_status(game, [Status.ONGOING])
    require_participant_or_moderator(game, actor)
    if not all(seat.nation for seat in game.seats):
        raise Refusal(_("All players must pick their nations before finishing!"))


@game_action(Status.ONGOING)
async def finish(game: Game, actor: Actor, result: Result) -> None:
    require_finishable(game, actor)
    await store_result(game, result)
    game.status, game.ended_at = Status.FINISHED, datetime.now(UTC)
    game.reported_by_id = actor.member.id
    winners = [seat.player for seat in game.winners]
    await record(game, actor, "finished", winners, notable=True, victory=result.victory)
    await publish_result(game)


async def store_result(game: Game, result: Result) -> None:
    """Checks a result and writes it into a locked game."""
    check_turn(result.turns)
    check_places(game, result.places)
    if result.victory is Victory.SCRAP:
        if result.places:
            raise Refusal(_("A scrapped game has no winner and no places."))
    elif list(result.places.values()).count(1) != 1:
        raise Refusal(_("A game has exactly one winner."))
    game.victory, game.turns = result.victory, result.turns
    await _store_places(game, result.places)


def check_places(game: Game, places: Mapping[int, int]) -> None:
    for seat_id, place in places.items():
        get_seat(game, seat_id)
        if not 1 <= place <= len(game.seats):
            raise Refusal(_("A place is a number from 1 to {limit}.", limit=len(game.seats)))


async def _store_places(game: Game, places: Mapping[int, int]) -> None:
    for seat in game.seats:
        if seat.place != (place := places.get(seat.id)):
            seat.place = place
            await seat.save()


@game_action(Status.FINISHED)
async def confirm(game: Game, actor: Actor) -> None:
    require_participant(game, actor)
    if game.reported_by_id == actor.member.id:
        raise Refusal(_("You reported this result, so another player has to confirm it."))
    if not game.confirmed:
        game.confirmed = True
        await record(game, actor, "confirmed")


def require_disputable(game: Game, actor: Actor) -> None:
    """A player who was substituted may dispute too: the result is also theirs."""
    require_status(game, [Status.FINISHED])
    if not game.stays_of(actor.member):
        require_participant(game, actor)


@game_action(Status.FINISHED)
async def dispute(game: Game, actor: Actor, reason: str) -> None:
    require_disputable(game, actor)
    if game.disputed:
        raise Refusal(_("The result is disputed; a moderator will decide."))
    if not 0 < len(reason.strip()) <= MAX_REASON:
        raise Refusal(_("Say what is wrong, in at most {limit} characters.", limit=MAX_REASON))
    game.disputed = True
    await record(game, actor, "disputed", notable=True, reason=reason.strip())


@game_action(Status.FINISHED)
async def close_now(game: Game, actor: Actor) -> None:
    actor.require(Role.MODERATOR)
    await close(game, actor)


@game_action(Status.FINISHED)
async def reopen(game: Game, actor: Actor) -> None:
    """Withdraws a result that is not final, so that the right one can be given."""
    actor.require(Role.MODERATOR)
    game.status, game.ended_at, game.reported_by_id = Status.ONGOING, None, None
    game.victory, game.turns, game.confirmed, game.disputed = None, None, False, False
    await _store_places(game, {})
    await record(game, actor, "reopened", notable=True)
    await publish_result(game)


def require_cancellable(game: Game, actor: Actor) -> None:
    require_status(game, [Status.GATHERING, Status.ONGOING])
    if game.status is Status.GATHERING:
        require_host_or_moderator(game, actor)
    else:
        require_participant_or_moderator(game, actor)


@game_action(Status.GATHERING, Status.ONGOING)
async def cancel(game: Game, actor: Actor) -> None:
    require_cancellable(game, actor)
    game.status, game.ended_at = Status.CANCELLED, datetime.now(UTC)
    await withdraw_substitutions(game)
    await record(game, actor, "cancelled", notable=game.number is not None)


@game_action(Status.CANCELLED)
async def undo_cancel(game: Game, actor: Actor) -> None:
    actor.require(Role.MODERATOR)
    game.status, game.ended_at = Status.ONGOING if game.number else Status.GATHERING, None
    await record(game, actor, "restored", notable=True)
