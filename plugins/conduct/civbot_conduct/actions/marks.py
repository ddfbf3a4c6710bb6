"""What follows from a game's quit marks and no-shows, and taking that back."""

from datetime import datetime, timedelta
from itertools import takewhile

from civbot import (
    Actor,
    Member,
    Refusal,
    Translator,
    atomic,
    bot_actor,
    guild_settings,
    lock_guild,
    record_change,
    require_seen,
)
from civbot_conduct.actions.entries import add_entry, locked_entry, sum_up, take_case
from civbot_conduct.actions.sanctions import impose, unseat
from civbot_conduct.ladder import days_of, next_step
from civbot_conduct.models import Entry, Kind
from civbot_conduct.queries import proposed_days, steps_taken
from civbot_conduct.settings import Settings
from civbot_conduct.wording import proposal
from civbot_game import Game, journal_of, load_game

_ = Translator(__name__)

MARKS = (Kind.QUIT, Kind.NO_SHOW, Kind.ABSENCE)


async def note_mark(game: Game, actor: Actor | None, kind: Kind, member: Member) -> None:
    """Records a new mark in a locked game, and proposes or applies its suspension."""
    # A game with no channel is imported history.
    if game.channel_id is None or member.forgotten or not _stands(game, kind, member):
        return
    alike = [kind, Kind.NO_SHOW] if kind is Kind.ABSENCE else [kind]
    if await Entry.exists(game_id=game.id, member_id=member.id, kind__in=alike):
        return
    if kind is Kind.NO_SHOW and await _left_before_a_rehost(game, member):
        return
    author = actor if kind is Kind.QUIT else None
    entry = await add_entry(kind, member, author, game_id=game.id, voided=game.voided)
    is_excused = kind is Kind.ABSENCE and not await _had_promised(game, member)
    days = 0 if is_excused else await proposed_days(entry)
    if days and not game.voided and (await guild_settings(game.guild_id, Settings)).automatic:
        await impose(entry, bot_actor(game.guild_id), days)
    else:
        await Entry.filter(id=entry.id).update(waits=bool(days))
        await sum_up(game.guild_id)


async def _had_promised(game: Game, member: Member) -> bool:
    """Nobody promises to be there whenever a lobby might fill, or a reserve might be needed."""
    if game.planned_for is None:
        return False
    seatings = await journal_of(game, "joined", "added")
    return not any(member in each.players and each.at > game.planned_for for each in seatings)


async def _left_before_a_rehost(game: Game, member: Member) -> bool:
    """A rehost moves an open call for a substitute to turn 0, though its player had come."""
    calls = [e.at for e in await journal_of(game, "substitute_wanted") if member in e.players]
    return bool(calls and game.planned_for and calls[-1] < game.planned_for)


def _stands(game: Game, kind: Kind, member: Member) -> bool:
    if kind is Kind.QUIT:
        return any(stay.quit for stay in game.stays_of(member))
    if kind is Kind.ABSENCE:
        return game.seat_of(member) is None
    return any(
        seat.starter.member_id != member.id and stay.member_id == member.id
        for seat in game.seats
        for stay in takewhile(seat.starter.__ne__, seat.occupants)
    )


async def follow_marks(game: Game, actor: Actor | None) -> None:
    """Takes back what a locked game no longer gives grounds for, and restores it after a void."""
    entries = Entry.filter(game_id=game.id, kind__in=MARKS).select_related("member")
    for entry in await entries.order_by("id"):
        if not _stands(game, entry.kind, entry.member):
            if not _has_come_after_all(game, entry):
                await _require_impartial(entry, actor)
            await _take_back(entry, actor)
            await entry.delete()
        elif entry.voided != game.voided:
            if game.voided:
                await _require_impartial(entry, actor)
                await _take_back(entry, actor)
            entry.voided = game.voided
            entry.untold = entry.untold or entry.is_running
            await entry.save()
        else:
            continue
        await _follow_ladder(entry)


def _has_come_after_all(game: Game, entry: Entry) -> bool:
    """By taking a seat as a substitute, which any player may do."""
    is_back = entry.kind is Kind.NO_SHOW and len(game.stays_of(entry.member)) > 1
    return not game.has_result and (is_back or entry.kind is Kind.ABSENCE)


async def _require_impartial(entry: Entry, actor: Actor | None) -> None:
    """A moderator may correct their own game, but not so as to decide their own case."""
    if actor and actor.is_moderator and (entry.waits or entry.since):
        await take_case(actor, entry.member_id)


async def _take_back(entry: Entry, actor: Actor | None) -> None:
    if entry.is_running:
        by = actor or bot_actor(entry.guild_id)
        await record_change(by, "conduct.taken_back", about=entry.member)
        if not entry.untold:  # or they would go on believing that they are suspended
            await add_entry(Kind.TAKEN_BACK, entry.member, None, game_id=entry.game_id, untold=True)


async def _follow_ladder(changed: Entry) -> None:
    """Later quits stood on this one's step. None ever gets more days than it was given."""
    if changed.kind is Kind.QUIT and changed.since:
        rules = await guild_settings(changed.guild_id, Settings)
        earlier: list[datetime] = []
        for entry in await steps_taken(changed.member_id):
            assert entry.since
            if entry.since >= changed.since and entry.id != changed.id:
                days = min(entry.days_given, days_of(rules, next_step(rules, earlier, entry.since)))
                entry.untold = entry.untold or (days != entry.days and entry.is_running)
                entry.until = entry.since + timedelta(days=days)
                await entry.save()
            earlier.append(entry.since)
    await sum_up(changed.guild_id)
    await unseat(changed.member)


@atomic
async def follow_game(guild_id: int, game_id: int) -> None:
    await lock_guild(guild_id)
    await follow_marks(await load_game(game_id), None)


def _require_waiting(entry: Entry) -> None:
    if not entry.waits:
        raise Refusal(_("A moderator has already answered this, so nothing was done."))


@atomic
async def apply(actor: Actor, entry_id: int) -> Entry:
    """Gives the proposed suspension, provided that it is as long as the moderator saw."""
    entry = await locked_entry(actor, entry_id)
    _require_waiting(entry)
    days = await proposed_days(entry)
    require_seen(actor, days, proposal(days))
    if not days:
        raise Refusal(proposal(days))
    await impose(entry, actor, days)
    return entry


@atomic
async def dismiss(actor: Actor, entry_id: int) -> Entry:
    """Closes a report, or leaves a mark with no suspension and so with no step."""
    entry = await locked_entry(actor, entry_id)
    _require_waiting(entry)
    entry.waits = False
    await entry.save()
    await sum_up(actor.guild_id)
    return entry


@atomic
async def strike(actor: Actor, entry_id: int) -> Entry:
    """Removes an entry that was a mistake, with all that it caused. A game keeps its mark."""
    entry = await locked_entry(actor, entry_id)
    if entry.kind is Kind.REPORT:
        raise Refusal(_("A report can only be closed."))
    await _take_back(entry, actor)
    await entry.delete()
    await _follow_ladder(entry)
    return entry
