"""Reading records. Who may see what is decided here, for Discord and the site alike."""

from dataclasses import dataclass
from datetime import UTC, datetime

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from civbot import Actor, Member, Refusal, Role, Translator, guild_record, guild_settings
from civbot_conduct.bars import bar_of
from civbot_conduct.ladder import days_of, next_step
from civbot_conduct.models import Entry, Kind, Summary
from civbot_conduct.settings import Settings

_ = Translator(__name__)


@dataclass(frozen=True)
class Suspension:
    until: datetime
    entry: Entry | None  # None if the account was forgotten meanwhile


@dataclass(frozen=True)
class Record:
    member: Member
    entries: list[Entry]  # the newest first
    suspension: Suspension | None
    is_hidden: bool
    next_days: int  # for a further quit


def entries_in(guild_id: int) -> QuerySet[Entry]:
    counting = Entry.filter(guild_id=guild_id, voided=False, kind__not=Kind.TAKEN_BACK)
    return counting.select_related("member", "author", "game").order_by("-id")


def running_in(guild_id: int) -> QuerySet[Entry]:
    """The last to end comes first."""
    return entries_in(guild_id).filter(until__gt=datetime.now(UTC), lifted=False).order_by("-until")


async def suspension_of(member: Member) -> Suspension | None:
    """Suspensions run side by side, so this is the one that ends last."""
    summary, found = await guild_record(member.guild_id, Summary), []
    if member.id in summary.suspended:
        entry = await running_in(member.guild_id).filter(member_id=member.id).first()
        found += [Suspension(entry.until, entry)] if entry and entry.until else []
    if summary.has_bars and (bar := await bar_of(member)):
        found.append(Suspension(bar.until, None))
    return max(found, key=lambda each: each.until, default=None)


def may_judge(actor: Actor, member_id: int) -> bool:
    """Only an admin, who has nobody above them, decides their own case."""
    return actor.role >= (Role.ADMIN if member_id == actor.member.id else Role.MODERATOR)


def seen_by(actor: Actor) -> QuerySet[Entry]:
    entries, own = entries_in(actor.guild_id), actor.member.id
    if not actor.is_moderator:
        return entries.filter(member_id=own, kind__not=Kind.REPORT)
    if may_judge(actor, own):
        return entries
    return entries.filter(Q(member_id__not=own) | Q(kind__not=Kind.REPORT))


def matters_for(actor: Actor) -> QuerySet[Entry]:
    """The reports and proposed suspensions that wait for this moderator, the newest first."""
    actor.require(Role.MODERATOR)
    waiting, own = entries_in(actor.guild_id).filter(waits=True), actor.member.id
    return waiting if may_judge(actor, own) else waiting.exclude(member_id=own)


async def record_of(actor: Actor, member: Member) -> Record:
    if member.id != actor.member.id and not actor.is_moderator:
        raise Refusal(_("You can see only your own record."))
    return Record(
        member,
        await seen_by(actor).filter(member_id=member.id),
        await suspension_of(member),
        member.id in (await guild_record(member.guild_id, Summary)).hidden,
        await _days_for_a_quit(member),
    )


async def steps_taken(member_id: int) -> list[Entry]:
    """The quits that got a step of the ladder, the earliest first."""
    quits = Entry.filter(member_id=member_id, kind=Kind.QUIT, voided=False)
    return await quits.filter(since__isnull=False).order_by("since", "id")


async def _days_for_a_quit(member: Member) -> int:
    rules = await guild_settings(member.guild_id, Settings)
    earlier = [each.since for each in await steps_taken(member.id) if each.since]
    return days_of(rules, next_step(rules, earlier, datetime.now(UTC)))


async def proposed_days(entry: Entry) -> int:
    """What applying it now would give. It is not stored, so it follows the record and the rules."""
    if entry.kind in (Kind.NO_SHOW, Kind.ABSENCE):
        return (await guild_settings(entry.guild_id, Settings)).no_show_days
    return await _days_for_a_quit(entry.member) if entry.kind is Kind.QUIT else 0


async def member_with(guild_id: int, key: int) -> Member:
    if 0 < key < 2**31 and (found := await Member.get_or_none(guild_id=guild_id, id=key)):
        return found
    raise Refusal(_("This server has no such player. Pick one from the list."))
