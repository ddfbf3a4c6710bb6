"""What happens to a game by itself: an idle lobby expires, and a result becomes final."""

from datetime import UTC, datetime, timedelta

from civbot import Actor, Translator, call, emit_later, guild_settings, save_rows
from civbot_game import hookspecs
from civbot_game.actions.save_result import confirming_result
from civbot_game.journal import journal_of, record
from civbot_game.loading import once
from civbot_game.models import Game, Status
from civbot_game.parts import Blocker
from civbot_game.settings import Settings
from civbot_game.tallies import count_again, count_ended

_ = Translator(__name__)


async def blockers_of(game: Game) -> list[Blocker]:
    """Everything that keeps a finished game from closing now."""
    if game.status is not Status.FINISHED:
        return []
    return await once(game, blockers_of, lambda: _blockers(game))


async def _blockers(game: Game) -> list[Blocker]:
    found = []
    if game.disputed:
        found.append(Blocker(_("The result is disputed; a moderator will decide.")))
    elif not game.confirmed and not await confirming_result(game):
        minutes = (await guild_settings(game.guild_id, Settings)).close_after_minutes
        until = await reported_at(game) + timedelta(minutes=minutes)
        found.append(Blocker(_("A second player has to confirm the result."), until))
    for more in await call(game.guild_id, hookspecs.close_blockers, game):
        found.extend(more)
    now = datetime.now(UTC)
    return [blocker for blocker in found if blocker.until is None or blocker.until > now]


async def reported_at(game: Game) -> datetime:
    """When a finished game's result was last given, or became another player's."""
    assert game.ended_at
    entries = await journal_of(game, "finished", "substituted", "unsubstituted")
    return max([game.ended_at, *(entry.at for entry in entries)])


async def lobby_expiry(game: Game) -> datetime | None:
    """When the lobby is cancelled unless something happens in it, if ever."""
    if not (minutes := (await guild_settings(game.guild_id, Settings)).lobby_idle_minutes):
        return None
    kept = await call(game.guild_id, hookspecs.lobby_kept_until, game)
    return max([game.changed_at, *filter(None, kept)]) + timedelta(minutes=minutes)


async def follow_deadlines(game: Game, expiry_before: datetime | None = None) -> None:
    """Acts on a deadline that has passed, or sets the timer for the next one.

    A lobby's timer is left alone when a press puts its expiry off: when it is early, it moves on.
    """
    deadlines = []
    if game.status is Status.GATHERING:
        expiry = await lobby_expiry(game)
        if expiry and expiry <= datetime.now(UTC):
            game.status, game.ended_at = Status.CANCELLED, datetime.now(UTC)
            await record(game, None, "expired")
        elif expiry and not (expiry_before and expiry_before < expiry):
            deadlines = [expiry]
    elif game.status is Status.FINISHED:
        blockers = await blockers_of(game)
        deadlines = [blocker.until for blocker in blockers if blocker.until]
        if not blockers:
            await close(game, None)
    if deadlines:
        await emit_later(min(deadlines), game.guild_id, hookspecs.on_game_due, game.id)


async def close(game: Game, actor: Actor | None) -> None:
    game.status, game.closed_at, game.disputed = Status.CLOSED, datetime.now(UTC), False
    await record(game, actor, "closed", notable=True, tell=actor is not None)
    await publish_result(game)


async def publish_result(game: Game, *, was_running: bool = False) -> None:
    """Saves first, because listeners also read other games from the database beside this one."""
    game.is_unpublished = False
    await save_rows([game])
    await (count_ended(game) if was_running else count_again(game.guild_id, [game.id]))
    game.is_counted = True
    await call(game.guild_id, hookspecs.results_changed, game)
