"""Warning, suspending, lifting and hiding."""

from datetime import UTC, datetime, timedelta

from tortoise.expressions import Q

from civbot import (
    Actor,
    Member,
    Refusal,
    Translator,
    atomic,
    bot_actor,
    call,
    emit,
    enrol,
    guild_record,
    keep_record,
    lock_guild,
    record_change,
)
from civbot_conduct.actions.entries import add_entry, sum_up, take_case, tidy_reason
from civbot_conduct.bars import bar_of
from civbot_conduct.models import Entry, Kind, Summary
from civbot_conduct.queries import running_in, suspension_of
from civbot_conduct.settings import MOST_DAYS
from civbot_game import Game, Status, cancel, change_game, free_seat, record
from civbot_game import hookspecs as game_hooks

_ = Translator(__name__)


async def _present(member: Member) -> Member:
    if member.forgotten:
        raise Refusal(_("This player asked to be forgotten, and has no record."))
    return await enrol(member)


@atomic
async def warn(actor: Actor, member: Member, reason: str) -> Entry:
    await take_case(actor, member.id)
    reason, member = tidy_reason(reason), await _present(member)
    entry = await add_entry(Kind.WARNING, member, actor, reason=reason, untold=True)
    await sum_up(actor.guild_id)
    return entry


@atomic
async def suspend(actor: Actor, member: Member, days: int, reason: str) -> Entry:
    await take_case(actor, member.id)
    if not 1 <= days <= MOST_DAYS:
        raise Refusal(_("A suspension lasts from 1 to {limit} days.", limit=MOST_DAYS))
    reason, member = tidy_reason(reason), await _present(member)
    entry = await add_entry(Kind.SUSPENSION, member, actor, reason=reason)
    await impose(entry, actor, days)
    return entry


async def impose(entry: Entry, actor: Actor, days: int) -> None:
    """Makes the entry suspend its member from now on."""
    entry.since, entry.days_given = datetime.now(UTC), days
    entry.until, entry.waits, entry.untold = entry.since + timedelta(days=days), False, True
    entry.author = None if actor.is_bot else actor.member
    await entry.save()
    # The event log may be public, so the journal has no reason.
    await record_change(actor, "conduct.suspended", about=entry.member, days=days)
    await sum_up(entry.guild_id)
    await unseat(entry.member)


async def unseat(member: Member) -> None:
    """Takes a member out of their lobbies and off waiting lists, if they are suspended."""
    if not (suspension := await suspension_of(member)):
        return

    async def leave(lobby: Game) -> None:
        if lobby.seat_of(member):
            await record(lobby, None, "left", [member])
            await free_seat(lobby, member)
        if lobby.status is Status.GATHERING and lobby.host_id == member.id:  # they had no seat
            if lobby.seats:
                lobby.host_id = lobby.players[0].id
            else:
                await cancel(lobby.id, bot_actor(lobby.guild_id))

    await call(member.guild_id, game_hooks.player_barred, member, suspension.until)
    own = Q(seats__occupants__member_id=member.id) | Q(host_id=member.id)
    lobbies = Game.filter(own, guild_id=member.guild_id, status=Status.GATHERING)
    for (lobby_id,) in await lobbies.order_by("id").distinct().values_list("id"):
        await change_game(member.guild_id, lobby_id, leave)


@atomic
async def unseat_all(guild_id: int) -> None:
    await lock_guild(guild_id)
    for member in {entry.member for entry in await running_in(guild_id)}:
        await unseat(member)


@atomic
async def lift(actor: Actor, member: Member, reason: str = "") -> None:
    """Ends all that suspends the member. Their steps on the ladder stay."""
    await take_case(actor, member.id)
    reason = tidy_reason(reason, required=False)
    if not await suspension_of(member):
        raise Refusal(_("{player} is not suspended.", player=member.name))
    running = await running_in(actor.guild_id).filter(member_id=member.id)
    await Entry.filter(id__in=[each.id for each in running]).update(lifted=True)
    if bar := await bar_of(member):
        await bar.delete()
    member = await enrol(member)
    await add_entry(Kind.LIFT, member, actor, reason=reason, untold=True)
    await record_change(actor, "conduct.lifted", about=member)
    await sum_up(actor.guild_id)


@atomic
async def hide(actor: Actor, member: Member, hidden: bool = True) -> None:
    """Takes a member off tables, podiums and ranks, or puts them back. No rating changes."""
    await take_case(actor, member.id)
    summary = await guild_record(actor.guild_id, Summary)
    if hidden == (member.id in summary.hidden):
        raise Refusal(
            _("{player} is already hidden.", player=member.name)
            if hidden
            else _("{player} is not hidden.", player=member.name)
        )
    await keep_hidden(actor.guild_id, set(summary.hidden) ^ {member.id})
    await record_change(actor, "conduct.hidden" if hidden else "conduct.shown", about=member)


async def keep_hidden(guild_id: int, member_ids: set[int]) -> None:
    summary = await guild_record(guild_id, Summary)
    summary.hidden = sorted(member_ids)
    await keep_record(guild_id, summary)
    await emit(guild_id, game_hooks.on_hidden_changed, guild_id)
