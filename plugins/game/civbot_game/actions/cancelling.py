"""Ending a game with no result, and undoing that."""

from datetime import UTC, datetime, timedelta

from civbot import Actor, Refusal, Role, Translator, call, require_seen
from civbot_game import hookspecs
from civbot_game.actions.change import (
    game_action,
    require_host_or_moderator,
    require_participant_or_moderator,
    require_status,
)
from civbot_game.journal import journal_of, record
from civbot_game.models import Game, Status

_ = Translator(__name__)

# A request to cancel expires, since a game may be continued on another evening.
WISH_LASTS = timedelta(hours=12)


def require_cancellable(game: Game, actor: Actor) -> None:
    require_status(game, [Status.GATHERING, Status.ONGOING])
    if game.status is Status.GATHERING:
        require_host_or_moderator(game, actor)
    else:
        require_participant_or_moderator(game, actor)


def majority(game: Game) -> int:
    return len(game.seats) // 2 + 1


async def wishing_to_cancel(game: Game) -> set[int]:
    """The ids of the present players who have lately asked to cancel the game."""
    wishing: set[int] = set()
    for entry in await journal_of(game, "cancel_asked", "cancel_withdrawn", "restored", "reopened"):
        if entry.kind in ("restored", "reopened"):
            wishing.clear()
        elif entry.actor and entry.kind == "cancel_withdrawn":
            wishing.discard(entry.actor.id)
        elif entry.actor and datetime.now(UTC) - entry.at < WISH_LASTS:
            wishing.add(entry.actor.id)
    return wishing & {player.id for player in game.players}


@game_action(Status.GATHERING, Status.ONGOING)
async def cancel(game: Game, actor: Actor) -> int:
    """Cancels the game, or counts a player's wish to. Returns how many more wishes that needs."""
    require_cancellable(game, actor)
    require_seen(actor, game.status, _("The game has started."))
    if game.status is Status.ONGOING and not actor.is_moderator:
        before = await wishing_to_cancel(game)
        wishes, needed = len(before | {actor.member.id}), majority(game)
        if wishes < needed:
            if actor.member.id not in before:
                await record(game, actor, "cancel_asked", game.players, n=wishes, needed=needed)
            return needed - wishes
    game.status, game.ended_at = Status.CANCELLED, datetime.now(UTC)
    is_started = game.number is not None
    await record(game, actor, "cancelled", notable=is_started, tell=is_started)
    return 0


@game_action(Status.ONGOING)
async def play_on(game: Game, actor: Actor) -> None:
    """Takes back the actor's wish to cancel."""
    if actor.member.id in await wishing_to_cancel(game):
        await record(game, actor, "cancel_withdrawn", tell=True)


@game_action(Status.CANCELLED)
async def undo_cancel(game: Game, actor: Actor) -> None:
    """A moderator brings a cancelled lobby or game back."""
    actor.require(Role.MODERATOR)
    if game.number is None:
        if not game.seats:
            raise Refusal(_("Nobody is left in this lobby. Open a new one with `/game create`."))
        for player in game.players:
            await call(game.guild_id, hookspecs.player_seating, game, player, actor)
    game.status, game.ended_at = Status.ONGOING if game.number else Status.GATHERING, None
    await record(game, actor, "restored", notable=True, tell=game.number is not None)
