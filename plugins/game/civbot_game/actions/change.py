"""The one way in which a game changes."""

from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextvars import ContextVar
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import Any, Concatenate

from civbot import Actor, Refusal, Translator, atomic, emit, emit_later, log_about, save_rows
from civbot_game import hookspecs
from civbot_game.actions.deadlines import follow_deadlines, lobby_expiry, publish_result
from civbot_game.models import Game, Status
from civbot_game.queries import OPEN, get_game, just_saved, read_seats
from civbot_game.tallies import count_again

_ = Translator(__name__)

REDRAW_DELAY = timedelta(seconds=1.5)

_WRONG_MOMENT = {
    Status.GATHERING: _("This game has not started yet."),
    Status.ONGOING: _("This game is in progress, so that cannot be done now."),
    Status.FINISHED: _("This game is over: it already has a result."),
    Status.CLOSED: _("This game is over, and its result is final."),
    Status.CANCELLED: _("This game was cancelled."),
}
_changing: ContextVar[Game | None] = ContextVar("changing", default=None)
NO_ACCESS = _("You have no access to this action.")


@atomic
async def change_game[T](guild_id: int, game_id: int, work: Callable[[Game], Awaitable[T]]) -> T:
    """Runs `work` on the locked game, saves it, and tells the listeners."""
    if (game := _changing.get()) and (game.guild_id, game.id) == (guild_id, game_id):
        # One action calls another: they share the game, or the outer would undo the inner.
        return await _apply(game, work, is_inner=True)
    log_about(game=game_id)
    game = await get_game(guild_id, game_id, lock=True)
    status, had_ended = game.status, game.ended_at
    outer = _changing.set(game)
    try:
        result = await _apply(game, work)
    finally:
        _changing.reset(outer)
    if game.number is not None and (had_ended or game.ended_at) and not game.is_counted:
        await count_again(guild_id, [game.id])
    # A lobby answers at once; during picking, a burst of changes is drawn once.
    delay = REDRAW_DELAY if game.status is status is Status.ONGOING else timedelta()
    earlier = just_saved.set(game)
    try:
        if game.status is not status:
            await emit(guild_id, hookspecs.on_game_status, game.id)
        await emit_later(delay, guild_id, hookspecs.on_game_changed, game.id)
    finally:
        just_saved.reset(earlier)
    return result


async def _apply[T](game: Game, work: Callable[[Game], Awaitable[T]], is_inner: bool = False) -> T:
    expiry = await lobby_expiry(game) if game.status is Status.GATHERING else None
    result = await work(game)
    # Only an outer action and a result's blockers look at the seats again.
    if is_inner or game.status is Status.FINISHED:
        await read_seats(game)
    await follow_deadlines(game, expiry)
    await (publish_result(game) if game.is_unpublished else save_rows([game]))
    if is_inner:
        game.is_counted = False  # the outer action may change more
    return result


type _Work[**P, T] = Callable[Concatenate[Game, Actor, P], Awaitable[T]]
type _Action[**P, T] = Callable[Concatenate[int, Actor, P], Coroutine[Any, Any, T]]


class game_action:  # noqa: N801 (a decorator)
    """Turns `work(game, actor, …)` into `action(game_id, actor, …)` for the given statuses.

    `actor.seen` is for the outermost action to check: those that it calls get no version.
    """

    def __init__(self, *statuses: Status) -> None:
        self.statuses = statuses

    def __call__[**P, T](self, work: _Work[P, T]) -> _Action[P, T]:
        @wraps(work)
        async def action(game_id: int, actor: Actor, /, *args: P.args, **kwargs: P.kwargs) -> T:
            if _changing.get():
                actor = replace(actor, seen=None)

            async def checked(game: Game) -> T:
                require_status(game, self.statuses)
                game.changed_at = datetime.now(UTC)
                return await work(game, actor, *args, **kwargs)

            return await change_game(actor.guild_id, game_id, checked)

        return action


def require_status(game: Game, statuses: Collection[Status]) -> None:
    """Refuses unless the game has one of these statuses."""
    if game.status not in statuses:
        raise Refusal(_WRONG_MOMENT[game.status])


def require_participant(game: Game, actor: Actor) -> None:
    """Refuses unless the actor has a seat in the game."""
    if not game.seat_of(actor.member):
        raise Refusal(_("Only the players of this game can do this."))


def require_participant_or_moderator(game: Game, actor: Actor) -> None:
    """Refuses unless the actor has a seat, is a moderator, or hosts this lobby."""
    if not (game.seat_of(actor.member) or runs_lobby(game, actor)):
        raise Refusal(NO_ACCESS)


def runs_lobby(game: Game, actor: Actor) -> bool:
    """Whether the actor runs the lobby: a moderator does, and until the start so does its host."""
    return actor.is_moderator or (game.number is None and game.host_id == actor.member.id)


def require_host_or_moderator(game: Game, actor: Actor) -> None:
    """Refuses unless the actor is a moderator, or hosts this lobby."""
    if not runs_lobby(game, actor):
        raise Refusal(_("Only the host or a moderator can do this."))


async def redraw(game: Game) -> None:
    """Has the card drawn again, for a change that lies outside the game, such as a rating."""
    await emit(game.guild_id, hookspecs.on_game_changed, game.id)


async def move_step_down(game: Game) -> None:
    """Call it after posting in the game's thread, so that the next step stays the last message."""
    if game.status in OPEN or game.disputed:
        await emit_later(REDRAW_DELAY, game.guild_id, hookspecs.on_step_buried, game.id)


async def redraw_open_games(guild_id: int) -> None:
    for game in await Game.filter(guild_id=guild_id, status__in=OPEN):
        await redraw(game)
