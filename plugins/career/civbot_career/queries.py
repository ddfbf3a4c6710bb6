"""Reading a career."""

from civbot import Member, guild_settings
from civbot_career.careers import Career
from civbot_career.models import Adjustment, KeptLevel, KnownRates
from civbot_career.settings import Settings
from civbot_career.subtotals import tally_of


async def career_of(member: Member) -> Career:
    rates, adjustment = await guild_settings(member.guild_id, Settings), await adjustment_of(member)
    levels = [await kept_level(member, adjustment)]
    # After a change of rates, these are the old ones until `keep_levels` has run.
    if (known := await known_rates(member.guild_id)) != rates:
        levels.append((await tally_of(member, adjustment, known)).level)
    return Career(await tally_of(member, adjustment, rates), max(levels))


async def kept_level(member: Member, adjustment: int) -> int:
    kept = await KeptLevel.get_or_none(member_id=member.id)
    if kept is None:
        return 1
    return min(kept.level, (await tally_of(member, adjustment, Settings(**kept.rates))).level)


async def known_rates(guild_id: int) -> Settings:
    known = await KnownRates.get_or_none(guild_id=guild_id)
    return Settings(**known.rates) if known else Settings()


async def adjustment_of(member: Member) -> int:
    return sum(each.amount for each in await Adjustment.filter(member_id=member.id))
