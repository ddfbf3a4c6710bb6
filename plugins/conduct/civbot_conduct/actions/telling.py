"""Keeps track of who has been told what."""

from datetime import UTC, datetime, timedelta

from civbot import Actor, Member, atomic, guild_record, lock_guild
from civbot_conduct.actions.entries import sum_up
from civbot_conduct.models import Briefing, Entry, Kind, Summary

REMIND_EVERY = timedelta(days=1)


async def news_for(member: Member) -> list[Entry]:
    if member.id not in (await guild_record(member.guild_id, Summary)).untold:
        return []
    untold = Entry.filter(member_id=member.id, untold=True, voided=False)
    return await untold.select_related("game").order_by("id")


@atomic
async def mark_told(member: Member, entries: list[Entry]) -> None:
    if ids := [each.id for each in entries if each.untold and each.member_id == member.id]:
        await lock_guild(member.guild_id)
        await Entry.filter(id__in=ids).update(untold=False)
        await Entry.filter(id__in=ids, kind=Kind.TAKEN_BACK).delete()
        await sum_up(member.guild_id)


async def needs_briefing(actor: Actor) -> bool:
    """Whether a moderator has yet to see something that waits, or last saw it a day ago."""
    newest = (await guild_record(actor.guild_id, Summary)).newest_waiting
    if not (newest and actor.is_moderator):
        return False
    lately = datetime.now(UTC) - REMIND_EVERY
    return not await Briefing.exists(member_id=actor.member.id, newest__gte=newest, at__gt=lately)


async def mark_briefed(actor: Actor, newest: int) -> None:
    briefing = Briefing(member_id=actor.member.id, at=datetime.now(UTC), newest=newest)
    await Briefing.bulk_create(
        [briefing], on_conflict=["member_id"], update_fields=["at", "newest"]
    )
