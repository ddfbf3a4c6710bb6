"""Which plugins are on in a guild."""

from civbot.app import current_app
from civbot.models import Guild
from civbot.sql import select_one
from civbot.work import notes


async def known_guild(guild_id: int) -> Guild:
    """Read once for each piece of work, so that another process's change holds from the next."""
    if (Guild, guild_id) not in notes():
        return note_guild(await select_one(Guild, "id = $1", guild_id) or Guild(id=guild_id))
    guild: Guild = notes()[Guild, guild_id]
    return guild


def note_guild(guild: Guild) -> Guild:
    notes()[Guild, guild.id] = guild
    return guild


async def enabled_plugins(guild_id: int) -> set[str]:
    """A plugin is on unless it, or a plugin that it requires, is switched off."""
    off = (await known_guild(guild_id)).switched_off
    enabled: set[str] = set()
    for name, plugin in current_app().plugins.items():
        if name not in off and enabled.issuperset(plugin.requires):
            enabled.add(name)
    return enabled
