"""Which plugins are on in a guild, and what else its admins have chosen."""

import json
from dataclasses import dataclass
from typing import Any

from civbot.app import current_app
from civbot.sql import select_rows
from civbot.work import notes

_CHOICES = """
    SELECT locale, plugin, enabled, settings
    FROM core_guild LEFT JOIN core_guild_plugin ON guild_id = core_guild.id
    WHERE core_guild.id = $1
"""


@dataclass(frozen=True)
class Choices:
    locale: str | None
    enabled: frozenset[str]
    settings: dict[str, dict[str, Any]]  # by plugin


async def choices_of(guild_id: int) -> Choices:
    """Read once for each piece of work, so that another process's change holds from the next."""
    noted, key = notes(), (Choices, guild_id)
    if key not in noted:
        rows = await select_rows(_CHOICES, guild_id)
        stored = [row for row in rows if row["plugin"]]
        noted[key] = Choices(
            locale=rows[0]["locale"] if rows else None,
            enabled=_all_but({row["plugin"] for row in stored if not row["enabled"]}),
            settings={row["plugin"]: json.loads(row["settings"]) for row in stored},
        )
    choices: Choices = noted[key]
    return choices


def forget_choices(guild_id: int) -> None:
    notes().pop((Choices, guild_id), None)


async def enabled_plugins(guild_id: int) -> set[str]:
    """A plugin is on unless it, or a plugin that it requires, is switched off."""
    return set((await choices_of(guild_id)).enabled)


def _all_but(off: set[str]) -> frozenset[str]:
    enabled: set[str] = set()
    for name, plugin in current_app().plugins.items():
        if name not in off and enabled.issuperset(plugin.requires):
            enabled.add(name)
    return frozenset(enabled)
