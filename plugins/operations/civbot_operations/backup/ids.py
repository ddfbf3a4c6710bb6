"""Keeps a restored league from giving out the ids of the rows that it has lost.

Buttons in Discord outlive a restore, and name their games by id.
"""

from datetime import UTC, datetime, timedelta

from tortoise import Tortoise
from tortoise.fields import SmallIntField

from civbot_operations.backup.archive import Manifest

LEAST_GAP = 100_000
# The gap grows with the archive's age, so that a second restore of it skips the first one's ids
# too. No league starts games so often, and at this rate 32 bits last for centuries.
ONE_MORE_EVERY = timedelta(seconds=10)


def skip_lost_ids(manifest: Manifest) -> None:
    """Raises the last id of each loaded plugin's tables, before they are filled."""
    gap = LEAST_GAP + max(0, (datetime.now(UTC) - manifest.created_at) // ONE_MORE_EVERY)
    for models in (Tortoise.apps or {}).values():
        for model in models.values():
            key, table = model._meta.pk, manifest.tables.get(model._meta.db_table)
            if table and key.generated and not isinstance(key, SmallIntField):
                table.last_id += gap
