"""How a server's nations differ from those that come with CivBot."""

from datetime import datetime

from pydantic import BaseModel, Field

from civbot import guild_record
from civbot_game.models import Rules


class NationEdits(BaseModel):
    """A server's changes to the lists of nations, which `set_nation_edits` stores."""

    # By rules and key: when the nation was removed, or None for one that is added.
    removed_at: dict[Rules, dict[str, datetime | None]] = Field(default_factory=dict)
    # By key, of the nations that CivBot does not know.
    names: dict[str, str] = Field(default_factory=dict)

    def applied(
        self, rules: Rules, keys: frozenset[str], started_at: datetime | None = None
    ) -> frozenset[str]:
        """A game keeps what was removed after its start: it may be in a hand."""
        edits = self.removed_at.get(rules, {})
        gone = {key for key, at in edits.items() if at and not (started_at and started_at < at)}
        return keys.union(edits) - gone if edits else keys


async def nation_edits(guild_id: int) -> NationEdits:
    """The server's changes to the lists of nations. They cost no query."""
    return await guild_record(guild_id, NationEdits)
