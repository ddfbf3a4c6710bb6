"""Deliveries that have failed, or are held while their plugin is off."""

from datetime import UTC, datetime

from tortoise.expressions import Q

from civbot.db.transactions import after_commit
from civbot.models import Delivery
from civbot.outbox.due import check_outbox

# An outage counts for no more failures than this, so it never parks a delivery.
OUTAGE_FAILURES = 3


async def release_held(guild_id: int | None = None) -> None:
    """Offers again what fell due while its plugin was off or not loaded."""
    held = Delivery.filter(due_at=None, failures=0)
    await (held.filter(guild_id=guild_id) if guild_id else held).update(due_at=datetime.now(UTC))
    after_commit(check_outbox)


async def retry_failed(guild_id: int) -> None:
    """Makes due now all that has failed or is held, for when its cause may have gone."""
    stuck = Delivery.filter(Q(failures__gt=0) | Q(due_at=None), guild_id=guild_id)
    if await stuck.update(due_at=datetime.now(UTC), failures=0):
        after_commit(check_outbox)


async def failing(guild_id: int) -> list[Delivery]:
    """What has failed and is not yet delivered, parked or still being retried."""
    return await Delivery.filter(guild_id=guild_id, failures__gt=0).order_by("id")
