"""Who sits where after the start: exchanges, substitutes and quits."""

from collections.abc import Iterable

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Text,
    Translator,
    call,
    enrol,
    joined,
    require_seen,
    save_rows,
    version,
)
from civbot_game import hookspecs
from civbot_game.actions.change import game_action, require_status
from civbot_game.actions.deadlines import publish_result
from civbot_game.journal import record
from civbot_game.labels import game_title
from civbot_game.models import Game, Occupant, Seat, Status
from civbot_game.queries import WITH_RESULT, get_seat, read_seats, require_seat
from civbot_game.shown import require_line_up

_ = Translator(__name__)

MAX_TURN = 9999
_NOT_OWN_SEAT = _("Only the seat's player or a moderator can do this.")


def check_turn(turn: int | None) -> None:
    if turn is not None and not 0 <= turn <= MAX_TURN:
        raise Refusal(_("A turn is a number from 0 to {limit}.", limit=MAX_TURN))


async def require_not_past(game: Game, turn: int | None, stays: Iterable[Occupant]) -> None:
    """Refuses a turn before the save's, or before one of these stays began."""
    if turn is None:
        return
    if turn < (since := max(stay.from_turn or 0 for stay in stays)):
        raise Refusal(
            _("A substitute came in at turn {turn}, so it cannot be earlier.", turn=since)
        )
    for saved in await call(game.guild_id, hookspecs.turn_in_save, game):
        if saved and turn < saved:
            raise Refusal(_("The save reaches turn {turn}, so it cannot be earlier.", turn=saved))


async def exchange_seats(game: Game, first: Seat, second: Seat) -> None:
    """Moves two players of a locked game into each other's seats, which lose their nations."""
    # A player keeps their side, and their call for a substitute.
    for fact in ("side", "wants_substitute", "called_by_save", "substitute_turn"):
        ours, theirs = getattr(first, fact), getattr(second, fact)
        setattr(first, fact, theirs)
        setattr(second, fact, ours)
    for seat, other in ((first, second), (second, first)):
        for stay in seat.occupants:
            stay.seat_id = other.id
        seat.picked = seat.from_save = seat.set_aside = None
    await save_rows([*first.occupants, *second.occupants], "seat_id")
    await save_rows([first, second])
    await read_seats(game)


def require_running(game: Game) -> None:
    if game.has_result:
        raise Refusal(
            _("After the finish, only a moderator records a substitution, with `/game substitute`.")
        )
    require_status(game, [Status.ONGOING])


@game_action(*Status)
async def open_substitution(
    game: Game, actor: Actor, seat_id: int, turn: int | None = None
) -> Text | None:
    """Calls for a substitute from this turn on, for the seat's player or a moderator.

    For anyone else it returns a plugin's answer to `substitute_asked`, or refuses.
    """
    seat = _shown_seat(game, actor, seat_id)
    if seat.irrelevant:
        raise Refusal(_("An irrelevant player may leave without a substitute."))
    check_turn(turn)
    # The turn decides who takes a loss, so a losing player must not claim to have left earlier.
    await require_not_past(game, turn, seat.occupants)
    if not _speaks_for(actor, seat):
        answers = await call(game.guild_id, hookspecs.substitute_asked, game, actor, seat, turn)
        if answer := next(filter(None, answers), None):
            return answer
        raise Refusal(_NOT_OWN_SEAT)
    if turn is None and seat.wants_substitute:
        turn = seat.substitute_turn
    await want_substitute(game, actor, seat, turn)
    return None


async def want_substitute(
    game: Game, actor: Actor | None, seat: Seat, turn: int | None, *, by_save: bool = False
) -> None:
    """Opens a substitution in a locked game, with no check of rights."""
    check_turn(turn)
    if not seat.wants_substitute:
        await record(game, actor, "substitute_wanted", [seat.player], notable=True)
    seat.wants_substitute, seat.called_by_save, seat.substitute_turn = True, by_save, turn
    await seat.save()


@game_action(*Status)
async def withdraw_substitution(game: Game, actor: Actor, seat_id: int) -> None:
    """Takes a call for a substitute back, for the seat's player or a moderator."""
    seat = _shown_seat(game, actor, seat_id)
    if not _speaks_for(actor, seat):
        raise Refusal(_NOT_OWN_SEAT)
    _require_open(seat)
    seat.wants_substitute = False
    await seat.save()
    await record(game, actor, "substitute_withdrawn", [seat.player], notable=True)


def call_text(game: Game, seat: Seat) -> Text:
    text = _(
        "🔁 {game} needs a substitute for {player}",
        game=game_title(game),
        player=game.name_of(seat.player),
    )
    turn = None if seat.substitute_turn is None else _("turn {turn}", turn=seat.substitute_turn)
    return joined(", ", [text, turn])


def call_version(seat: Seat) -> str:
    """The `seen` of a control that runs `take_substitution` for this seat."""
    return version([seat.occupant.id, seat.substitute_turn])


@game_action(*Status)
async def take_substitution(game: Game, actor: Actor, seat_id: int) -> None:
    """The actor takes a seat that waits for a substitute."""
    require_running(game)
    seat = get_seat(game, seat_id)
    _require_open(seat)
    require_seen(actor, [seat.occupant.id, seat.substitute_turn], call_text(game, seat))
    if game.seat_of(actor.member):
        raise Refusal(_("You are already in this game."))
    if any(stay.seat_id != seat.id for stay in game.stays_of(actor.member)):
        raise Refusal(_("You have played another seat in this game."))
    await call(game.guild_id, hookspecs.seat_taking, game, seat, actor.member)
    await _substitute(game, actor, seat, actor.member, seat.substitute_turn, seat.called_by_save)


@game_action(Status.ONGOING, *WITH_RESULT)
async def record_substitution(
    game: Game, actor: Actor, leaving: Member, joining: Member, turn: int | None = None
) -> None:
    """A moderator says who took a player's seat, also after the finish."""
    actor.require(Role.MODERATOR)
    check_turn(turn)
    seat = require_seat(game, leaving)
    if game.seat_of(joining) or any(stay.seat_id != seat.id for stay in game.stays_of(joining)):
        raise Refusal(_("{player} is already in this game.", player=joining.name))
    if turn is not None and game.turns is not None and turn > game.turns:
        raise Refusal(_("The game ended at turn {turn}.", turn=game.turns))
    await _substitute(game, actor, seat, await enrol(joining), turn)


async def _substitute(
    game: Game, actor: Actor, seat: Seat, joining: Member, turn: int | None, by_save: bool = False
) -> None:
    await call(game.guild_id, hookspecs.player_seating, game, joining, actor)
    await Occupant.create(seat_id=seat.id, member=joining, from_turn=turn, called_by_save=by_save)
    seat.wants_substitute = False
    await seat.save()
    await record(game, actor, "substituted", [seat.player, joining], notable=True, turn=turn)
    await publish_marks(game, actor, no_shows=[seat.player] if turn == 0 else [])
    await _change_hands(game)


@game_action(Status.ONGOING, *WITH_RESULT)
async def undo_substitution(game: Game, actor: Actor, seat_id: int) -> None:
    actor.require(Role.MODERATOR)
    require_line_up(game, actor)
    await remove_substitute(game, actor, get_seat(game, seat_id))


async def remove_substitute(game: Game, actor: Actor | None, seat: Seat) -> None:
    """Gives the seat back to whoever had it before, as if its last substitute never came."""
    *earlier, last = seat.occupants
    if not earlier:
        raise Refusal(_("This seat has had no substitute."))
    await last.delete()
    players = [last.member, earlier[-1].member]
    await record(game, actor, "unsubstituted", players, notable=True, tell=True)
    await publish_marks(game, actor)
    await _change_hands(game)


@game_action(Status.ONGOING, Status.FINISHED)
async def mark_quit(game: Game, actor: Actor, member: Member, quit: bool = True) -> None:
    """A moderator marks a player as having quit the game, or takes the mark off."""
    actor.require(Role.MODERATOR)
    stays = game.stays_of(member)
    if not stays:
        raise Refusal(_("{player} is not in this game.", player=member.name))
    if quit:
        require_bound_to_stay(stays)
    await Occupant.filter(id__in=[stay.id for stay in stays]).update(quit=quit)
    await record(game, actor, "quit" if quit else "unquit", [member], notable=True)
    is_new = quit and not any(stay.quit for stay in stays)
    await publish_marks(game, actor, quitters=[member] if is_new else [])
    await _publish_if_finished(game)


def require_bound_to_stay(stays: Iterable[Occupant]) -> None:
    for stay in stays:
        if stay.irrelevant:
            text = _("{player} was free to leave as irrelevant.", player=stay.member.name)
            raise Refusal(text)


@game_action(Status.ONGOING)
async def mark_irrelevant(game: Game, actor: Actor, seat_id: int, irrelevant: bool = True) -> None:
    """Lets a seat's player leave with no quit mark and a place below the others, or undoes that.

    It is for a moderator, or for `bot_actor` once a plugin has the players' agreement.
    """
    actor.require(Role.MODERATOR)
    seat = _shown_seat(game, actor, seat_id)
    if bool(seat.irrelevant) == irrelevant:
        return
    if irrelevant and seat.occupant.quit:
        raise Refusal(_("{player} has a quit mark. Remove it first.", player=seat.player.name))
    if irrelevant:
        nth = 1 + max(stay.irrelevant or 0 for stay in game.stays)
        await Occupant.filter(id=seat.occupant.id).update(irrelevant=nth)
        seat.wants_substitute = False
        await seat.save()
    else:
        await Occupant.filter(seat_id=seat.id).update(irrelevant=None)
    kind = "irrelevant" if irrelevant else "relevant"
    await record(game, actor, kind, [seat.player], notable=True, tell=True)


async def publish_marks(
    game: Game,
    actor: Actor | None,
    quitters: Iterable[Member] = (),
    no_shows: Iterable[Member] = (),
) -> None:
    await read_seats(game)
    await call(game.guild_id, hookspecs.marks_changed, game, actor, [*quitters], [*no_shows])


def _shown_seat(game: Game, actor: Actor, seat_id: int) -> Seat:
    require_running(game)
    require_line_up(game, actor)
    return get_seat(game, seat_id)


def _speaks_for(actor: Actor, seat: Seat) -> bool:
    return seat.player.id == actor.member.id or actor.is_moderator


def _require_open(seat: Seat) -> None:
    if not seat.wants_substitute:
        raise Refusal(_("This seat no longer needs a substitute."))


async def _change_hands(game: Game) -> None:
    if game.status is Status.FINISHED:
        game.confirmed = False  # it is now another player's result
    await _publish_if_finished(game)


async def _publish_if_finished(game: Game) -> None:
    if game.has_result:
        await read_seats(game)
        await publish_result(game)
