"""The ready check's time limit, and the warning before a lobby expires."""

from datetime import UTC, datetime, timedelta

from civbot import Actor, Member, bot_actor, call, emit_later
from civbot_game import (
    Game,
    Status,
    free_seat,
    game_action,
    lobby_expiry,
    mark_ready,
    record,
    require_participant_or_moderator,
)
from civbot_game import hookspecs as game_hooks
from civbot_lobbies import hookspecs
from civbot_lobbies.actions.rows import set_standing, set_terms
from civbot_lobbies.models import Standing
from civbot_lobbies.queries import idle_time, ready_deadline, ready_time, waitlist_of

STAYS_READY = timedelta(minutes=30)


async def start_ready_check(game: Game) -> None:
    """Gives a locked, full lobby the whole time to answer, counted from when it is planned for."""
    if not (allowed := await ready_time(game)):
        return
    now = datetime.now(UTC)
    until = max(now, game.planned_for or now) + allowed
    await set_terms(game, ready_until=until)
    await emit_later(until, game.guild_id, hookspecs.on_ready_due, game.id, False)
    answered = Standing.filter(game_id=game.id, ready_until__gt=now)
    for each in await answered.select_related("member"):
        if game.seat_of(each.member):
            await mark_ready(game.id, Actor(each.member))


async def end_ready_check(game: Game) -> None:
    now, until, allowed = datetime.now(UTC), await ready_deadline(game), await ready_time(game)
    if not (until and allowed) or until > now:
        return
    silent = [seat.player for seat in game.seats if not seat.occupant.ready]
    if game.planned_for and game.planned_for + allowed > now:  # it was put off meanwhile
        silent = []
    elif len(silent) == len(game.seats):
        # They keep nobody at the table waiting, so the lobby is not emptied. The host goes last.
        silent.sort(key=lambda player: (player.id != game.host_id, game.players.index(player)))
        silent = silent[::-1][: min(len(await waitlist_of(game)), len(silent) - 1)]
    if silent:
        await _give_way(game.id, bot_actor(game.guild_id), silent)
    else:
        await start_ready_check(game)


@game_action(Status.GATHERING)
async def _give_way(game: Game, _bot: Actor, silent: list[Member]) -> None:
    ready = [seat.player for seat in game.seats if seat.occupant.ready]
    for player in ready:
        await set_standing(game, player, ready_until=datetime.now(UTC) + STAYS_READY)
    await record(game, None, "not_ready", silent, tell=True)
    for player in silent:
        await free_seat(game, player)
    if ready:
        await call(game.guild_id, game_hooks.players_absent, game, silent)


async def watch_expiry(game: Game) -> None:
    """Sets the timer for the warning. Presses leave it alone: when it is early, it moves on."""
    if expiry := await lobby_expiry(game):
        now, (quiet, warning) = datetime.now(UTC), await idle_time(game.guild_id)
        # No change of the lobby, not even to an earlier plan, brings a warning before `quiet`.
        due = now + quiet if expiry - warning <= now else min(now + quiet, expiry - warning)
        await emit_later(due, game.guild_id, hookspecs.on_lobby_idle, game.id)


@game_action(Status.GATHERING)
async def keep_open(game: Game, actor: Actor) -> None:
    """Like any action, it ends the lobby's idleness."""
    require_participant_or_moderator(game, actor)
