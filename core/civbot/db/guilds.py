"""Reading and locking a guild's row."""

from civbot.app import CORE, current_app
from civbot.db.sql import select_one
from civbot.db.transactions import inside_transaction
from civbot.i18n import best_language
from civbot.models import Guild
from civbot.work.context import note_guild
from civbot.work.notes import notes


async def ensure_guild(guild_id: int) -> Guild:
    """The guild, which starts out empty if it has not been seen before."""
    if guild := await select_one(Guild, "id = $1", guild_id):
        return guild
    guild = Guild(id=guild_id, plugins=sorted(current_app().plugins))
    await Guild.bulk_create([guild], ignore_conflicts=True)
    return await Guild.get(id=guild_id)


async def lock_guild(guild_id: int) -> None:
    """Makes other transactions that lock this guild wait for the current one."""
    if not inside_transaction():
        raise RuntimeError("A guild is locked outside a transaction")
    held = notes().locked_guilds
    if guild_id in held:
        return
    if guild := await select_one(Guild, "id = $1", guild_id, lock=True):
        held.add(guild_id)
        note_guild(guild)  # whoever held the lock may have changed it


async def known_guild(guild_id: int) -> Guild:
    """Read once for each piece of work, so the next one sees another process's changes."""
    if guild := notes().guilds.get(guild_id):
        return guild
    return note_guild(await select_one(Guild, "id = $1", guild_id) or Guild(id=guild_id))


async def guild_language(guild_id: int) -> str:
    guild = await known_guild(guild_id)
    # The setting's value "auto" matches no language, so the guild's locale then decides.
    return best_language(guild.settings.get(CORE, {}).get("language"), guild.locale)
