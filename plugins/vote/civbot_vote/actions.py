"""Opening a vote, answering it, and ending it.

A vote ends when everyone has answered or its time is up, and never because its outcome is
already certain: that moment would tell how the last person voted.
"""

from datetime import UTC, datetime, timedelta

from civbot import (
    Actor,
    Member,
    Refusal,
    Text,
    Translator,
    bot_actor,
    call,
    cancel_timer,
    emit,
    emit_later,
    guild_settings,
    keep_record,
)
from civbot_game import (
    Game,
    Result,
    Status,
    Victory,
    finish,
    game_action,
    mark_irrelevant,
    record,
    require_not_past,
    require_participant,
    require_seat,
    rewind,
)
from civbot_vote import hookspecs
from civbot_vote.models import Ballot, Motion, Outcome, Summary, Vote
from civbot_vote.queries import (
    LAPSES_AFTER,
    ballots_of,
    concerned,
    open_vote_of,
    sides_among,
    still_playing,
    voters_of,
)
from civbot_vote.settings import Settings
from civbot_vote.thresholds import needed

_ = Translator(__name__)


@game_action(Status.ONGOING)
async def propose(
    game: Game, actor: Actor, motion: Motion, turn: int, subject: Member | None = None
) -> None:
    """Opens a vote. It casts no ballot for the proposer, whose name is public."""
    await _require_playing(game, actor)
    if subject:
        require_seat(game, subject)
    if reason := await _why_pointless(game, motion, subject):
        raise Refusal(reason)
    await require_not_past(game, turn, game.stays)
    if await open_vote_of(game.id):
        raise Refusal(_("This game already has an open vote. Wait for its outcome."))
    settings = await guild_settings(game.guild_id, Settings)
    await _require_cooled_down(game, motion, subject, settings)
    vote = await Vote.create(
        game_id=game.id,
        motion=motion,
        turn=turn,
        proposer=actor.member,
        subject=subject,
        threshold=settings.threshold(motion, turn),
        ends_at=datetime.now(UTC) + timedelta(minutes=settings.minutes),
    )
    await keep_record(game.guild_id, Summary(has_open=True))
    await note(game, actor, vote, tell=False)
    await emit(game.guild_id, hookspecs.on_vote_changed, vote.id)
    await emit_later(vote.ends_at, game.guild_id, hookspecs.on_vote_due, game.id)


async def _require_playing(game: Game, actor: Actor) -> None:
    require_participant(game, actor)
    if actor.member not in await still_playing(game):
        raise Refusal(_("Only those who are still playing take part in a vote."))


async def _why_pointless(game: Game, motion: Motion, subject: Member | None) -> Text | None:
    if subject and set(concerned(game, motion, subject)).isdisjoint(await still_playing(game)):
        return _("{player} is no longer playing.", player=game.name_of(subject))
    voters = await voters_of(game, motion, subject)
    if not voters:
        return _("Nobody else is still playing. Use `/game finish`.")
    if motion is Motion.IRRELEVANT and len(voters) < 2:
        return _("That would leave one player. Use `/vote concede`.")
    if motion is Motion.IRRELEVANT and sides_among(game, [voter.id for voter in voters]) < 2:
        return _("That would leave one side. Use `/vote concede`.")
    return None


async def _require_cooled_down(
    game: Game, motion: Motion, subject: Member | None, settings: Settings
) -> None:
    failed = Vote.filter(game_id=game.id, motion=motion, outcome=Outcome.FAILED)
    if about := concerned(game, motion, subject):
        failed = failed.filter(subject_id__in=[member.id for member in about])
    last = await failed.order_by("-id").first()
    if last is None:
        return
    left = last.ends_at + timedelta(minutes=settings.cooldown_minutes) - datetime.now(UTC)
    if left > timedelta():
        raise Refusal(
            _.ngettext(
                "This vote has just failed. It can be repeated in {n} minute.",
                "This vote has just failed. It can be repeated in {n} minutes.",
                -(-left // timedelta(minutes=1)),
            )
        )


@game_action(*Status)
async def cast(game: Game, actor: Actor, vote_id: int, yes: bool) -> None:
    """Casts the actor's ballot, or changes it. The count is redrawn after `on_game_changed`."""
    vote = await open_vote_of(game.id)
    if vote is None or vote.id != vote_id or await _is_moot(game, vote) or _is_due(vote):
        raise Refusal(_("This vote is over."))
    await _require_playing(game, actor)
    if actor.member in concerned(game, vote.motion, vote.subject):
        raise Refusal(_("This vote is about you, so you have no say in it."))
    await Ballot.update_or_create({"yes": yes}, vote_id=vote.id, member_id=actor.member.id)
    await review(game)


async def review(game: Game) -> None:
    """Ends a locked game's vote if the time has come."""
    vote = await open_vote_of(game.id)
    if vote is None or not await is_ripe(game, vote):
        return
    voters = await voters_of(game, vote.motion, vote.subject)
    ayes = [
        key for (key,) in await ballots_of(vote, voters).filter(yes=True).values_list("member_id")
    ]
    # A side that has lost players must not be outvoted by its one rival.
    is_one_sided = sides_among(game, ayes) < min(2, sides_among(game, [each.id for each in voters]))
    if await _is_moot(game, vote):
        await end(game, vote, Outcome.CALLED_OFF)
    elif len(ayes) < needed(vote.threshold, len(voters)) or is_one_sided:
        await end(game, vote, Outcome.FAILED)
    else:
        await end(game, vote, Outcome.PASSED)
        await _carry_out(game, vote)


async def is_ripe(game: Game, vote: Vote) -> bool:
    voters = await voters_of(game, vote.motion, vote.subject)
    is_complete = await ballots_of(vote, voters).count() == len(voters)
    return is_complete or _is_due(vote) or await _is_moot(game, vote)


def _is_due(vote: Vote) -> bool:
    return vote.ends_at <= datetime.now(UTC)


async def _is_moot(game: Game, vote: Vote) -> bool:
    return (
        game.status is not Status.ONGOING
        or vote.ends_at + LAPSES_AFTER <= datetime.now(UTC)
        or await _why_pointless(game, vote.motion, vote.subject) is not None
    )


async def end(game: Game, vote: Vote, outcome: Outcome) -> None:
    await Ballot.filter(vote_id=vote.id).delete()
    if not _is_due(vote):  # a timer that is due may have other listeners still to reach
        await cancel_timer(game.guild_id, hookspecs.on_vote_due, game.id)
    vote.outcome, vote.ends_at = outcome, min(vote.ends_at, datetime.now(UTC))
    await vote.save()
    others = Vote.filter(game__guild_id=game.guild_id, outcome__isnull=True)
    await keep_record(game.guild_id, Summary(has_open=await others.exists()))
    # What a passed vote does is told in the thread by itself.
    await note(game, None, vote, tell=outcome is Outcome.FAILED)
    await emit(game.guild_id, hookspecs.on_vote_changed, vote.id)


async def note(game: Game, actor: Actor | None, vote: Vote, tell: bool) -> None:
    """The journal gets the question and the outcome, and no count."""
    await record(
        game,
        actor,
        f"vote_{vote.outcome or 'opened'}",
        concerned(game, vote.motion, vote.subject),
        notable=vote.outcome is Outcome.PASSED,
        tell=tell,
        motion=vote.motion,
        turn=vote.turn,
    )


async def _carry_out(game: Game, vote: Vote) -> None:
    bot, seat = bot_actor(game.guild_id), vote.subject and game.seat_of(vote.subject)
    if vote.motion is Motion.REMAP:
        if not await call(game.guild_id, hookspecs.remap_passed, game):
            await rewind(game, bot, new_deal=False)
    elif vote.motion is Motion.IRRELEVANT:
        assert seat
        await mark_irrelevant(game.id, bot, seat.id)
    else:
        victory, places = (Victory.CONCESSION, {seat.id: 1}) if seat else (Victory.SCRAP, {})
        result = Result(victory, places, await _last_turn(game, vote), agreed=True)
        await finish(game.id, Actor(vote.proposer), result)


async def _last_turn(game: Game, vote: Vote) -> int | None:
    """The vote's turn, unless a save or a substitute has shown since that play went on."""
    try:
        await require_not_past(game, vote.turn, game.stays)
    except Refusal:
        return None
    return vote.turn
