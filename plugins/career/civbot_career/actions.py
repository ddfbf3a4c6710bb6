"""What admins do to careers, and what keeps a level when the rates change."""

import logging

from civbot import (
    Actor,
    Member,
    Refusal,
    Role,
    Translator,
    atomic,
    enrol,
    guild_settings,
    lock_guild,
)
from civbot_career.careers import Career
from civbot_career.models import Adjustment, KeptLevel, KnownRates
from civbot_career.queries import adjustment_of, career_of, kept_level, known_rates
from civbot_career.settings import Settings
from civbot_career.subtotals import tally_of

_ = Translator(__name__)
log = logging.getLogger(__name__)

MAX_MASTERY = 10_000_000


async def inspect(actor: Actor, member: Member) -> Career:
    actor.require(Role.ADMIN)
    log.info(
        "User %s looked at the career of user %s, guild %s",
        *(actor.member.user_id, member.user_id, actor.guild_id),
    )
    return await career_of(member)


@atomic
async def set_mastery(actor: Actor, member: Member, mastery: int | None) -> Member:
    """Records the difference, so that later games add to it. None goes back to what is earned."""
    actor.require(Role.ADMIN)
    if mastery is not None and not 0 <= mastery <= MAX_MASTERY:
        raise Refusal(_("Mastery is a number from 0 to {limit}.", limit=MAX_MASTERY))
    await lock_guild(actor.guild_id)
    member = await enrol(member)
    tally = (await career_of(member)).tally
    if mastery is None:
        mastery = tally.earned
    else:
        await KeptLevel.filter(member=member).delete()
    amount = mastery - tally.earned - tally.adjustment
    await Adjustment.create(member=member, admin=actor.member, amount=amount)
    log.info(
        "User %s set the mastery of user %s from %s to %s, guild %s",
        *(actor.member.user_id, member.user_id, tally.mastery, mastery, actor.guild_id),
    )
    return member


async def keep_levels(guild_id: int) -> None:
    """If the rates have changed, stores the level that each player had reached at the old ones."""
    old, new = await known_rates(guild_id), await guild_settings(guild_id, Settings)
    if old != new:
        for member in await Member.filter(guild_id=guild_id, user_id__isnull=False):
            await _keep_level(member, old)
        await KnownRates.update_or_create({"rates": new.model_dump()}, guild_id=guild_id)


@atomic
async def _keep_level(member: Member, rates: Settings) -> None:
    await lock_guild(member.guild_id)
    adjustment = await adjustment_of(member)
    level = (await tally_of(member, adjustment, rates)).level
    if level > await kept_level(member, adjustment):
        await KeptLevel.filter(member=member).delete()
        await KeptLevel.create(member=member, level=level, rates=rates.model_dump())


async def hand_over(old: Member, new: Member) -> None:
    """The games move by themselves; of two kept levels the higher stays."""
    await Adjustment.filter(member=old).update(member=new)
    await Adjustment.filter(admin=old).update(admin=new)
    if best := await KeptLevel.filter(member_id__in=[old.id, new.id]).order_by("-level").first():
        await KeptLevel.filter(member=new).exclude(id=best.id).delete()
        await KeptLevel.filter(id=best.id).update(member=new)
