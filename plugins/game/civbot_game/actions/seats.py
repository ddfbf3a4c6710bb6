"""Who sits where after the start: exchanges, substitutes and quits."""

from civbot import Actor, Member, Refusal, Role, Translator
from civbot_game.actions.change import game_action
from civbot_game.actions.deadlines import publish_result
from civbot_game.journal import record
from civbot_game.models import Game, Occupant, Seat, Status
from civbot_game.queries import get_seat, read_seats

_ = Translator(__name__)

MAX_TURN = 9999


def check_turn(turn: int | None) -> None:
    if turn is not None and not 0 <= turn <= MAX_TURN:
        raise Refusal(_("A turn is a number from 0 to {limit}.", limit=MAX_TURN))


async def exchange_seats(game: Game, first: Seat, second: Seat) -> None:
    """Moves two players of a locked game into each other's seats, which lose their nations."""
    first.wants_substitute, second.wants_substitute = (
        second.wants_substitute,
        first.wants_substitute,
    )
    first.substitute_turn, second.substitute_turn = second.substitute_turn, first.substitute_turn
    for seat, other in ((first, second), (second, first)):
        await Occupant.filter(id__in=[each.id for each in seat.occupants]).update(seat_id=other.id)
        seat.picked = seat.from_save = None
        await seat.save()
    await read_seats(game)


@game_action(Status.ONGOING, Status.FINISHED)
async def open_substitution(
    game: Game, actor: Actor, seat_id: int, turn: int | None = None
) -> None:
    await want_substitute(game, actor, _own_seat(game, actor, seat_id), turn)


async def want_substitute(game: Game, actor: Actor | None, seat: Seat, turn: int | None) -> None:
    """Opens a substitution in a locked game, with no check of rights."""
    check_turn(turn)
    if not seat.wants_substitute:
        await record(game, actor, "substitute_wanted", [seat.player], notable=True)
    seat.wants_substitute, seat.substitute_turn = True, turn
    await seat.save()


@game_action(Status.ONGOING, Status.FINISHED)
async def withdraw_substitution(game: Game, actor: Actor, seat_id: int) -> None:
    seat = _own_seat(game, actor, seat_id)
    _require_open(seat)
    seat.wants_substitute = False
    await seat.save()
    await record(game, actor, "substitute_withdrawn", [seat.player], notable=True)


@game_action(Status.ONGOING, Status.FINISHED)
async def take_substitution(game: Game, actor: Actor, seat_id: int) -> None:
    seat = get_seat(game, seat_id)
    _require_open(seat)
    if game.seat_of(actor.member):
        raise Refusal(_("You are already in this game."))
    if any(stay.seat_id != seat.id for stay in game.stays_of(actor.member)):
        raise Refusal(_("You have played another seat in this game."))
    leaving, turn = seat.player, seat.substitute_turn
    await Occupant.create(seat_id=seat.id, member_id=actor.member.id, from_turn=turn)
    seat.wants_substitute = False
    await seat.save()
    await record(game, actor, "substituted", [leaving, actor.member], notable=True, turn=turn)
    if game.status is Status.FINISHED:
        # It changes whose result this is, so like a result it needs a second player's word.
        game.confirmed, game.reported_by_id = False, actor.member.id
    await _publish_if_finished(game)


@game_action(Status.ONGOING, Status.FINISHED)
async def undo_substitution(game: Game, actor: Actor, seat_id: int) -> None:
    """Gives the seat back to whoever had it before, as if its last substitute never came."""
    actor.require(Role.MODERATOR)
    seat = get_seat(game, seat_id)
    *earlier, last = seat.occupants
    if not earlier:
        raise Refusal(_("This seat has had no substitute."))
    await last.delete()
    await record(game, actor, "unsubstituted", [last.member], notable=True)
    await _publish_if_finished(game)


@game_action(Status.ONGOING, Status.FINISHED)
async def mark_quit(game: Game, actor: Actor, member: Member, quit: bool = True) -> None:
    actor.require(Role.MODERATOR)
    stays = game.stays_of(member)
    if not stays:
        raise Refusal(_("{player} is not in this game.", player=member.name))
    await Occupant.filter(id__in=[stay.id for stay in stays]).update(quit=quit)
    await record(game, actor, "quit" if quit else "unquit", [member], notable=True)
    await _publish_if_finished(game)


def _own_seat(game: Game, actor: Actor, seat_id: int) -> Seat:
    seat = get_seat(game, seat_id)
    if seat.player.id != actor.member.id and not actor.is_moderator:
        raise Refusal(_("Only the seat's player or a moderator can do this."))
    return seat


def _require_open(seat: Seat) -> None:
    if not seat.wants_substitute:
        raise Refusal(_("This seat no longer needs a substitute."))


async def _publish_if_finished(game: Game) -> None:
    if game.has_result:
        await read_seats(game)
        await publish_result(game)
