"""Carrying a game over to another evening."""

from datetime import UTC, datetime, timedelta

from civbot import Actor, Refusal, Translator, atomic, call, emit, emit_later, lock_guild
from civbot_game import (
    Game,
    Happening,
    Status,
    game_action,
    journal_of,
    load_game,
    plan_for,
    record,
    redraw,
    require_participant,
    require_participant_or_moderator,
)
from civbot_game import hookspecs as game_hooks
from civbot_schedule import hookspecs
from civbot_schedule.models import Answer, Pause
from civbot_schedule.stages import Stage, stage_ends, stage_of
from civbot_schedule.wording import on_server_clocks

_ = Translator(__name__)

LONGEST_PAUSE = timedelta(days=60)
NOT_PAUSED = _("This game is not paused.")


@game_action(Status.ONGOING)
async def pause_game(game: Game, actor: Actor, at: datetime) -> None:
    """Pausing a paused game moves its evening, and asks everyone anew."""
    require_participant_or_moderator(game, actor)
    if game.is_paused and await Pause.exists(game_id=game.id, at=at):
        raise Refusal(_("The game is already paused until that time."))
    await Pause.filter(game_id=game.id).delete()
    pause = await Pause.create(game_id=game.id, at=at, stage=stage_of(at))
    plan_for(game, at)
    until = await on_server_clocks(game.guild_id, at)
    await record(game, actor, "paused", notable=True, until=until)
    await _set_timer(game, pause)
    await emit(game.guild_id, hookspecs.on_pause_changed, game.id)


@game_action(Status.ONGOING)
async def resume_game(game: Game, actor: Actor) -> None:
    require_participant_or_moderator(game, actor)
    if not game.is_paused:
        raise Refusal(NOT_PAUSED)
    await end_pause(game)
    await record(game, actor, "resumed", notable=True, tell=True)


async def end_pause(game: Game) -> None:
    """For a locked game that is being played again."""
    if game.is_paused:
        plan_for(game, datetime.now(UTC))
    if await Pause.filter(game_id=game.id).delete():
        await emit(game.guild_id, hookspecs.on_pause_changed, game.id)


@game_action(Status.ONGOING)
async def answer(game: Game, actor: Actor, pause_id: int, stage: int, comes: bool) -> None:
    """The pause ends when everyone has answered its roll call."""
    require_participant(game, actor)
    pause = await _require_pause(game, pause_id)
    if comes and stage < Stage.GATHERING <= pause.stage:
        raise Refusal(_("The roll call has begun. Answer it at the end of the thread."))
    await Answer.update_or_create({"comes": comes}, pause_id=pause.id, member_id=actor.member.id)
    await emit(game.guild_id, hookspecs.on_pause_changed, game.id)
    here = Answer.filter(pause_id=pause.id, comes=True, member_id__in=[p.id for p in game.players])
    if pause.stage == Stage.GATHERING and await here.count() == len(game.seats) and game.is_paused:
        plan_for(game, datetime.now(UTC))
        await record(game, None, "resumed", notable=True)


async def _require_pause(game: Game, pause_id: int) -> Pause:
    pause = await Pause.get_or_none(game_id=game.id)
    if pause is None:
        raise Refusal(NOT_PAUSED)
    if pause.id != pause_id:
        raise Refusal(_("The game has been moved to another time. Use the newer message."))
    return pause


@atomic
async def advance_pause(guild_id: int, game_id: int) -> None:
    """A finished or cancelled game keeps its pause until the time, in case it is brought back."""
    await lock_guild(guild_id)
    if (pause := await Pause.get_or_none(game_id=game_id)) is None:
        return
    game, stage = await load_game(game_id), stage_of(pause.at)
    if stage is Stage.PAST:
        await pause.delete()
    else:
        if pause.stage < stage is Stage.GATHERING:  # a promise is no answer to the roll call
            await Answer.filter(pause_id=pause.id, comes=True).delete()
        pause.stage = stage
        await pause.save()
        await _set_timer(game, pause)
    await emit(guild_id, hookspecs.on_pause_changed, game_id)
    if game.status is Status.ONGOING and not game.is_paused:
        await redraw(game)


@atomic
async def note_absence(guild_id: int, substitution: Happening) -> None:
    """Silence at a roll call proves nothing, unless the others then had to replace the player."""
    await lock_guild(guild_id)
    game, leaving = await load_game(substitution.game_id), substitution.players[0]
    pause = await Pause.get_or_none(game_id=game.id, stage=Stage.GATHERING, at__lt=substitution.at)
    said = await Answer.filter(pause_id=pause.id) if pause else []
    calls = [e for e in await journal_of(game, "substitute_wanted") if leaving in e.players]
    gave_notice = leaving.id in [each.member_id for each in said] or leaving in [
        each.actor for each in (*calls[-1:], substitution)
    ]
    if any(each.comes for each in said) and not gave_notice:
        await call(guild_id, game_hooks.players_absent, game, [leaving])


async def _set_timer(game: Game, pause: Pause) -> None:
    due = stage_ends(pause.at, pause.stage)
    if datetime.now(UTC) < pause.at < due:
        due = pause.at  # when the card stops saying that it is paused
    await emit_later(due, game.guild_id, hookspecs.on_pause_due, game.id)
