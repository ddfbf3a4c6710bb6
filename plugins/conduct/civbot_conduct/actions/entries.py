"""What all changes to a record share."""

from datetime import UTC, datetime
from typing import Any

from tortoise.queryset import QuerySet

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Translator,
    emit,
    guild_record,
    keep_record,
    lock_guild,
)
from civbot_conduct import hookspecs
from civbot_conduct.bars import running_bars
from civbot_conduct.models import Entry, Kind, Summary
from civbot_conduct.queries import entries_in, may_judge, running_in

_ = Translator(__name__)

LONGEST_REASON = 500


def tidy_reason(typed: str, required: bool = True) -> str:
    reason = " ".join(typed.replace("\0", "").split())
    if len(reason) > LONGEST_REASON or (required and not reason):
        raise Refusal(_("Give a reason, in at most {limit} characters.", limit=LONGEST_REASON))
    return reason


async def take_case(actor: Actor, member_id: int) -> None:
    """Locks the guild for a moderator who may decide about this member."""
    actor.require(Role.MODERATOR)
    if not may_judge(actor, member_id):
        raise Refusal(_("Another moderator has to decide about you."))
    await lock_guild(actor.guild_id)


async def locked_entry(actor: Actor, entry_id: int) -> Entry:
    actor.require(Role.MODERATOR)
    await lock_guild(actor.guild_id)
    entries = entries_in(actor.guild_id)
    entry = await entries.get_or_none(id=entry_id) if 0 < entry_id < 2**31 else None
    if entry is None:
        raise Refusal(_("This has been taken back, so nothing was done."))
    await take_case(actor, entry.member_id)
    return entry


async def add_entry(kind: Kind, member: Member, actor: Actor | None, **facts: Any) -> Entry:
    entry = await Entry.create(
        guild_id=member.guild_id,
        kind=kind,
        at=datetime.now(UTC),
        member=member,
        author_id=actor.member.id if actor else None,
        **facts,
    )
    return await Entry.get(id=entry.id).select_related("member", "author", "game")


async def _members_in(entries: QuerySet[Entry]) -> list[int]:
    return sorted({key for (key,) in await entries.values_list("member_id")})


async def sum_up(guild_id: int) -> None:
    """Brings a locked guild's `Summary` in line with its entries."""
    newest = await entries_in(guild_id).filter(waits=True).first()
    summary = await guild_record(guild_id, Summary)
    if newest or summary.newest_waiting:
        await emit(guild_id, hookspecs.on_matters_changed, guild_id)
    summary.newest_waiting = newest.id if newest else 0
    summary.suspended = await _members_in(running_in(guild_id))
    summary.untold = await _members_in(Entry.filter(guild_id=guild_id, untold=True, voided=False))
    summary.has_bars = await running_bars(guild_id).exists()
    await keep_record(guild_id, summary)
