"""Starting a game again, and calling a substitute for someone else."""

from civbot import Actor, Refusal, Role, Text, Translator, bot_actor, call, emit, require_seen
from civbot_game import (
    Game,
    Happening,
    Seat,
    Status,
    game_action,
    open_substitution,
    record,
    require_participant,
    require_participant_or_moderator,
    rewind,
)
from civbot_game import hookspecs as game_hooks
from civbot_rescue import hookspecs
from civbot_rescue.queries import agreeing, majority, open_requests, rehost_count

_ = Translator(__name__)

SETTLED = _("This request is settled, or has lapsed.")


@game_action(Status.ONGOING)
async def rehost(game: Game, actor: Actor, new_deal: bool = False) -> None:
    """Starts a running game again with its number, players and bans, and detaches its save.

    It is for a moderator, or for `bot_actor` once a plugin has the players' agreement.
    `new_deal` clears the picks, and deals a draft's hands again.
    """
    actor.require(Role.MODERATOR)
    await record(game, actor, "rehosted", game.players, notable=True, ping=True, new_deal=new_deal)
    await rewind(game, actor, new_deal)
    await emit(game.guild_id, hookspecs.on_requests_changed, game.id)


@game_action(Status.ONGOING)
async def ask_to_rehost(game: Game, actor: Actor, new_deal: bool, joining: bool = False) -> int:
    """Counts a player's wish, and rehosts at a majority. Returns how many more that needs.

    With `joining` there has to be a request already, so that a late press does not begin another.
    """
    require_participant_or_moderator(game, actor)
    require_seen(actor, await rehost_count(game), _("The game has just been started again."))
    before = [entry.actor for entry in agreeing(await open_requests(game), new_deal)]
    if joining and not before:
        raise Refusal(SETTLED)
    # A moderator who plays has a stake in the game, so theirs is one voice like any other.
    if not game.seat_of(actor.member):
        await rehost(game.id, actor, new_deal)
        return 0
    if actor.member not in before:
        before.append(actor.member)
        await record(game, actor, "rehost_asked", new_deal=new_deal)
        await emit(game.guild_id, hookspecs.on_requests_changed, game.id)
    if len(before) >= majority(game):
        await rehost(game.id, bot_actor(game.guild_id), new_deal)
    return max(0, majority(game) - len(before))


@game_action(Status.ONGOING)
async def play_on(game: Game, actor: Actor) -> None:
    """Takes back the actor's wish for a rehost."""
    require_participant(game, actor)
    if actor.member in [entry.actor for entry in (await open_requests(game)).rehost]:
        await record(game, actor, "rehost_withdrawn")
        await emit(game.guild_id, hookspecs.on_requests_changed, game.id)


async def report_absence(game: Game, actor: Actor, seat: Seat, turn: int | None) -> Text:
    """The first player's word asks the others, and the second's calls the substitute."""
    if seat.wants_substitute:
        raise Refusal(_("A substitute has already been called for this seat."))
    if len(game.seats) < 3:
        raise Refusal(_("That takes two other players, so in a duel ask a moderator."))
    first = (await open_requests(game)).absences.get(seat)
    if first is None or first.actor == actor.member:
        if first is None:
            await record(game, actor, "absence_reported", [seat.player], tell=False, turn=turn)
            await emit(game.guild_id, hookspecs.on_requests_changed, game.id)
        return _("A substitute is called as soon as a second player agrees.")
    own, other = (game.seat_of(m) if m else None for m in (actor.member, first.actor))
    if own and other and own.side == other.side != seat.side:
        raise Refusal(_("One side cannot replace its rival, so the second must be from another."))
    # The turn decides who takes a loss, so neither of the two can move it earlier alone.
    turn = await _turn_of(game, first, turn)
    await record(game, actor, "absence_confirmed", [seat.player], tell=False)
    await open_substitution(game.id, bot_actor(game.guild_id), seat.id, turn)
    await emit(game.guild_id, hookspecs.on_requests_changed, game.id)
    return _("A substitute has been called.")


async def _turn_of(game: Game, report: Happening, second: int | None = None) -> int | None:
    """The report's turn, unless the second player's, or a save that came since, is later."""
    if report.details["turn"] is None:
        return None
    saved = await call(game.guild_id, game_hooks.turn_in_save, game)
    return max(turn or 0 for turn in (report.details["turn"], second, *saved))


@game_action(Status.ONGOING)
async def confirm_absence(game: Game, actor: Actor, entry_id: int) -> Text | None:
    require_participant_or_moderator(game, actor)
    seat, turn = await _reported(game, entry_id)
    if seat.player == actor.member:
        raise Refusal(_("This is about you. If you have to leave, use **My menu**."))
    return await open_substitution(game.id, actor, seat.id, turn)


@game_action(Status.ONGOING)
async def deny_absence(game: Game, actor: Actor, entry_id: int) -> None:
    seat, _turn = await _reported(game, entry_id)
    if seat.player != actor.member:
        raise Refusal(_("Only {player} can say that.", player=game.name_of(seat.player)))
    await record(game, actor, "present", [actor.member], tell=True)
    await emit(game.guild_id, hookspecs.on_requests_changed, game.id)


async def _reported(game: Game, entry_id: int) -> tuple[Seat, int | None]:
    for seat, entry in (await open_requests(game)).absences.items():
        if entry.id == entry_id:
            return seat, await _turn_of(game, entry)
    raise Refusal(SETTLED)
