"""Finishing, confirming, disputing and closing."""

from collections.abc import Mapping
from dataclasses import replace

from civbot import Actor, Refusal, Role, Translator, save_rows
from civbot_game.actions.change import (
    game_action,
    require_participant,
    require_participant_or_moderator,
    require_status,
)
from civbot_game.actions.deadlines import close, publish_result
from civbot_game.actions.save_result import confirming_result, take_places, without_irrelevant
from civbot_game.actions.seats import check_turn, require_not_past
from civbot_game.actions.sides import contenders, require_one_winner, shared_places
from civbot_game.journal import journal_of, record
from civbot_game.models import Game, Status, Victory
from civbot_game.parts import Result
from civbot_game.queries import WITH_RESULT
from civbot_game.shown import require_line_up, require_result, require_verdict

_ = Translator(__name__)

MAX_REASON = 300


def require_finishable(game: Game, actor: Actor) -> None:
    require_status(game, [Status.ONGOING])
    require_participant_or_moderator(game, actor)
    require_line_up(game, actor)
    if not all(seat.nation for seat in game.seats):
        raise Refusal(_("All players must pick their nations before finishing!"))


@game_action(Status.ONGOING)
async def finish(game: Game, actor: Actor, result: Result) -> None:
    """Gives the result, for a player or a moderator. Every seat must have its nation.

    An `agreed` result needs neither, and its actor is whoever proposed it.
    """
    if not result.agreed:
        require_finishable(game, actor)
    result = replace(result, places=checked_places(game, result.places))
    _check_result(game, actor, result)
    if not result.from_save:
        await require_not_past(game, result.turns, game.stays)
    game.victory, game.turns, game.confirmed = result.victory, result.turns, result.agreed
    await _store_places(game, without_irrelevant(game, result.places), result.from_save)
    winners = [seat.player for seat in game.winners]
    facts = {"victory": result.victory} | ({"agreed": True} if result.agreed else {})
    await record(game, actor, "finished", winners, notable=True, tell=True, **facts)
    game.status, game.reported_by_id = Status.FINISHED, actor.member.id
    # A result that is given again keeps the first one's time, and with that its season.
    game.ended_at = (await journal_of(game, "finished"))[0].at
    await take_save_result(game)
    await publish_result(game, was_running=True)


def _check_result(game: Game, actor: Actor, result: Result) -> None:
    check_turn(result.turns)
    if result.victory is Victory.SCRAP:
        if result.places:
            raise Refusal(_("A scrapped game has no winner and no places."))
    else:
        require_one_winner(game, result.places)
    for seat in game.seats:
        is_out = all(each.irrelevant for each in game.side_of(seat))
        if is_out and result.places.get(seat.id) == 1 and not actor.is_moderator:
            raise Refusal(
                _(
                    "{player} is out of the game as irrelevant, so only a moderator can report "
                    "that win.",
                    player=game.name_of(seat.player),
                )
            )


def checked_places(game: Game, places: Mapping[int, int]) -> dict[int, int]:
    """The places, with each one given to the seat's whole side."""
    # An imported game may count players, as in 1, 1, 3, 3.
    limit = max(len(contenders(game)), *(seat.place or 0 for seat in game.seats))
    shared = shared_places(game, places)
    if not all(1 <= place <= limit for place in shared.values()):
        raise Refusal(_("A place is a number from 1 to {limit}.", limit=limit))
    return shared


async def _store_places(game: Game, places: Mapping[int, int], from_save: bool = False) -> None:
    moved = [seat for seat in game.seats if seat.place != places.get(seat.id)]
    for seat in moved:
        seat.place, seat.placed_by_save = places.get(seat.id), from_save
    await save_rows(moved)


async def take_save_result(game: Game) -> None:
    """A save that has the game's winner adds the missing places, and knows the ending best."""
    saved, before = await confirming_result(game), [seat.place for seat in game.seats]
    take_places(game, saved)
    await save_rows(
        [seat for seat, was in zip(game.seats, before, strict=True) if seat.place != was]
    )
    if saved and saved.turns is not None:
        game.turns = saved.turns
    if saved and saved.victory is not game.victory and not await journal_of(game, "corrected"):
        game.victory = saved.victory
        await record(game, None, "victory_from_save", tell=True, victory=saved.victory)


@game_action(Status.FINISHED)
async def confirm(game: Game, actor: Actor) -> None:
    """A second player confirms the result."""
    require_participant(game, actor)
    require_result(game, actor)
    if game.reported_by_id == actor.member.id:
        raise Refusal(_("You reported this result, so another player has to confirm it."))
    if not game.confirmed:
        game.confirmed = True
        await record(game, actor, "confirmed")


async def require_disputable(game: Game, actor: Actor) -> None:
    """A player who was substituted may dispute too: the result is also theirs."""
    require_status(game, WITH_RESULT)
    if not game.stays_of(actor.member):
        require_participant(game, actor)
    require_result(game, actor)
    if game.disputed:
        raise Refusal(_("The result is disputed; a moderator will decide."))
    if not game.is_disputable:
        raise Refusal(_("A result can be disputed for a week after its game is closed."))
    for entry in reversed(await journal_of(game, "finished", "corrected", "disputed")):
        if entry.kind != "disputed":
            break
        if entry.actor and entry.actor.id == actor.member.id:
            raise Refusal(_("A moderator has already answered your dispute of this result."))


@game_action(*WITH_RESULT)
async def dispute(game: Game, actor: Actor, reason: str) -> None:
    """A player contests the result, which then waits for a moderator."""
    await require_disputable(game, actor)
    if not 0 < len(reason.strip()) <= MAX_REASON:
        raise Refusal(_("Say what is wrong, in at most {limit} characters.", limit=MAX_REASON))
    game.disputed = True
    await record(game, actor, "disputed", notable=True, tell=True, reason=reason.strip())


@game_action(*WITH_RESULT)
async def close_now(game: Game, actor: Actor) -> None:
    """Makes the result final as it stands, which also ends a dispute of a closed game."""
    actor.require(Role.MODERATOR)
    if not game.disputed:
        require_status(game, [Status.FINISHED])
    await require_verdict(game, actor)
    if game.status is Status.FINISHED:
        await close(game, actor)
    else:
        game.disputed = False
        await record(game, actor, "upheld", notable=True, tell=True)


@game_action(Status.FINISHED)
async def reopen(game: Game, actor: Actor) -> None:
    """Withdraws a result that is not final, so that the right one can be given."""
    actor.require(Role.MODERATOR)
    require_result(game, actor)
    await withdraw_result(game, actor)


async def withdraw_result(game: Game, actor: Actor | None) -> None:
    game.status, game.ended_at, game.reported_by_id = Status.ONGOING, None, None
    game.victory, game.turns, game.confirmed, game.disputed = None, None, False, False
    await _store_places(game, {})
    await record(game, actor, "reopened", notable=True, tell=True)
    await publish_result(game)
