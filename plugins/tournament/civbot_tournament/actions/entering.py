"""Who is on a tournament's list."""

from collections.abc import Iterable

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Translator,
    atomic,
    call,
    emit,
    enrol,
    record_change,
    require_agreed,
)
from civbot_game import hookspecs as game_hooks
from civbot_tournament import hookspecs
from civbot_tournament.actions.rounds import follow
from civbot_tournament.bracket import Bracket, get_bracket
from civbot_tournament.models import LIVE, Entrant, State, Tournament
from civbot_tournament.wording import OVER, warning

_ = Translator(__name__)

LONGEST_LIST = 80  # so many names fit a post


async def require_seatable(tournament: Tournament, member: Member, actor: Actor) -> None:
    """A suspension that ends while a lobby would still be waiting keeps nobody out."""
    await call(actor.guild_id, game_hooks.seat_promising, member, actor, tournament.next_deadline)


@atomic
async def sign_up(actor: Actor, tournament_id: int) -> Bracket:
    """Signing up again changes nothing, so a double press keeps its place on the list."""
    bracket = await get_bracket(actor.guild_id, tournament_id, lock=True)
    if bracket.tournament.state is not State.ENTERING or not bracket.tournament.has_signup:
        raise Refusal(_("This tournament takes no sign-ups now."))
    own = bracket.entry_of(actor.member)
    if own and own.withdrawn:
        raise Refusal(_("You were taken off this list. Only a moderator can put you back."))
    if own is None:
        await _append(bracket, actor.member, actor)
    return await follow(actor.guild_id, tournament_id)


@atomic
async def add_entrant(actor: Actor, tournament_id: int, member: Member) -> Bracket:
    """Adds someone at the list's end, or takes a withdrawal back."""
    actor.require(Role.MODERATOR)
    bracket = await get_bracket(actor.guild_id, tournament_id, lock=True)
    tournament, member = bracket.tournament, await enrol(member)
    own = bracket.entry_of(member)
    if tournament.state is State.CANCELLED:
        raise Refusal(OVER)
    if own and not own.withdrawn:
        raise Refusal(_("{player} is already on the list.", player=member.name))
    if own:
        await require_seatable(tournament, member, actor)
        await Entrant.filter(id=own.id).update(withdrawn=False)
    elif bracket.rounds and all(map(bracket.is_fixed, bracket.rounds[0])):
        raise Refusal(_("The first round has begun at every table, so nobody can enter now."))
    else:
        await _append(bracket, member, actor)
    await record_change(actor, "tournament.added", about=member, id=tournament.id)
    return await follow(actor.guild_id, tournament_id)


async def _append(bracket: Bracket, member: Member, actor: Actor) -> None:
    await require_seatable(bracket.tournament, member, actor)
    if len(bracket.listed) >= LONGEST_LIST:
        raise Refusal(_("This tournament's list is full."))
    last = max((each.seed for each in bracket.entrants.values()), default=0)
    await Entrant.create(tournament_id=bracket.tournament.id, member_id=member.id, seed=last + 1)


@atomic
async def withdraw(actor: Actor, tournament_id: int, agreed: str | None = None) -> Bracket:
    bracket = await get_bracket(actor.guild_id, tournament_id, lock=True)
    tournament, own = bracket.tournament, _listed(bracket, actor.member)
    is_free = tournament.state is State.ENTERING and tournament.has_signup
    if is_free:
        await own.delete()
    else:
        text = _("You give up your seat in this tournament. Only a moderator can put you back.")
        require_agreed(agreed, own.id, [warning(text)])
        await Entrant.filter(id=own.id).update(withdrawn=True)
        await record_change(actor, "tournament.removed", about=own.member, id=tournament.id)
    return await follow(actor.guild_id, tournament_id)


@atomic
async def remove_entrant(actor: Actor, tournament_id: int, member: Member) -> Bracket:
    actor.require(Role.MODERATOR)
    bracket = await get_bracket(actor.guild_id, tournament_id, lock=True)
    entrant = _listed(bracket, member)
    # A seat that is freed goes to the next at the table, so this too would decide one's own case.
    if actor.role < Role.ADMIN and actor.member in bracket.opponents(entrant):
        raise Refusal(
            _("{player} is your opponent, so another moderator has to do it.", player=member.name)
        )
    await Entrant.filter(id=entrant.id).update(withdrawn=True)
    await record_change(actor, "tournament.removed", about=member, id=tournament_id)
    return await follow(actor.guild_id, tournament_id)


def _listed(bracket: Bracket, member: Member) -> Entrant:
    if bracket.tournament.state not in LIVE:
        raise Refusal(OVER)
    own = bracket.entry_of(member)
    if own is None or own.withdrawn:
        raise Refusal(_("{player} is not on this tournament's list.", player=member.name))
    return own


async def strike_off(guild_id: int, entrants: Iterable[Entrant]) -> None:
    """For a hook, in whose transaction a game may be changing: the rounds follow afterwards."""
    for each in entrants:
        await Entrant.filter(id=each.id).update(withdrawn=True)
        await emit(guild_id, hookspecs.on_tournament_due, guild_id, each.tournament_id)
