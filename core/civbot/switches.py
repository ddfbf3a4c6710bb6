"""Which plugins are on in a guild."""

from civbot.app import current_app
from civbot.models import GuildPlugin


async def enabled_plugins(guild_id: int) -> set[str]:
    """A plugin is on unless it, or a plugin that it requires, is switched off."""
    off = await GuildPlugin.filter(guild_id=guild_id, enabled=False).values_list("plugin")
    enabled: set[str] = set()
    for name, plugin in current_app().plugins.items():
        if (name,) not in off and enabled.issuperset(plugin.requires):
            enabled.add(name)
    return enabled
