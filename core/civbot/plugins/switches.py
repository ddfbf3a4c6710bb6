"""Which plugins are on in a guild."""

from civbot.app import current_app
from civbot.db.guilds import known_guild


async def enabled_plugins(guild_id: int) -> set[str]:
    """The plugins that are on in the guild: not switched off, nor is any that they require."""
    off = (await known_guild(guild_id)).switched_off
    if not off:
        return set(current_app().plugins)
    enabled: set[str] = set()
    for name, plugin in current_app().plugins.items():
        if name not in off and enabled.issuperset(plugin.requires):
            enabled.add(name)
    return enabled
