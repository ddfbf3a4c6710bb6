"""A member's own time zone and calendar address."""

import secrets
from datetime import UTC, datetime

from civbot import Actor, Setting, atomic, current_language, declared_settings, lock_guild
from civbot_schedule.models import Feed, OwnZone


def zone_setting() -> Setting:
    """The server's zone, whose names and cities a member's own is read by too."""
    return declared_settings()["core.time_zone"]


@atomic
async def choose_zone(actor: Actor, typed: str) -> None:
    """A dash goes back to the server's zone."""
    await lock_guild(actor.guild_id)
    await OwnZone.filter(member_id=actor.member.id).delete()
    if typed.strip() != "-":
        await OwnZone.create(member_id=actor.member.id, name=zone_setting().parse(typed))


@atomic
async def renew_feed(actor: Actor) -> None:
    """Gives the actor a new address, and their earlier one stops working."""
    await drop_feed(actor)
    await Feed.create(
        member_id=actor.member.id,
        token=secrets.token_urlsafe(24),
        language=current_language(),
        checked_at=datetime.now(UTC),
    )


@atomic
async def drop_feed(actor: Actor) -> None:
    await lock_guild(actor.guild_id)
    await Feed.filter(member_id=actor.member.id).delete()
