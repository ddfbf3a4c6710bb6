"""Recurring jobs. Each is an outbox row that is put off after its run, and not deleted."""

from datetime import UTC, datetime
from uuid import uuid4

from civbot.app import current_app
from civbot.db.transactions import after_commit
from civbot.models import Delivery
from civbot.outbox.due import check_outbox
from civbot.outbox.emitting import delivery_key

INSTALLATION = 0  # in place of a guild's id, for the jobs that belong to none


async def schedule_jobs(guild_id: int) -> None:
    """Makes new jobs due now. A known one keeps its time, unless its interval has shrunk."""
    now = datetime.now(UTC)
    arguments = {} if guild_id == INSTALLATION else {"guild_id": guild_id}
    for name, listeners in current_app().listeners.items():
        for each in listeners:
            if not each.job or each.parameters != tuple(arguments):
                continue
            row = Delivery(
                key=delivery_key(guild_id, each.plugin, name, arguments),
                guild_id=guild_id,
                plugin=each.plugin,
                hook=name,
                arguments=arguments,
                revision=uuid4().hex,
                since=now,
                due_at=now,
            )
            await Delivery.bulk_create([row], ignore_conflicts=True)
            latest = now + each.job.every
            await Delivery.filter(key=row.key, due_at__gt=latest).update(due_at=latest)
            after_commit(check_outbox)
