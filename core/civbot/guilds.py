"""Guilds, and the settings that core itself has in each."""

from pydantic import BaseModel

from civbot.database import inside_transaction
from civbot.i18n import Translator, best_language, languages
from civbot.models import Guild
from civbot.settings import RoleId, guild_settings, setting
from civbot.sql import select_one
from civbot.switches import known_guild, note_guild
from civbot.work import notes

_ = Translator(__name__)


class Settings(BaseModel):
    language: str = setting(
        "auto",
        _("Language of shared messages"),
        choices={"auto": _("As set in Discord"), **languages()},
    )
    moderator_role: RoleId | None = setting(None, _("Moderator role"))


async def ensure_guild(guild_id: int) -> Guild:
    """The guild, which starts out empty if it has not been seen before."""
    if guild := await select_one(Guild, "id = $1", guild_id):
        return guild
    await Guild.bulk_create([Guild(id=guild_id)], ignore_conflicts=True)
    return await Guild.get(id=guild_id)


async def lock_guild(guild_id: int) -> None:
    """Makes other transactions that lock this guild wait for the current one."""
    if not inside_transaction():
        raise RuntimeError("A guild is locked outside a transaction")
    held = notes().setdefault(lock_guild, set())
    if guild_id in held:
        return
    if guild := await select_one(Guild, "id = $1", guild_id, lock=True):
        held.add(guild_id)
        note_guild(guild)  # whoever held the lock may have changed it


async def guild_language(guild_id: int) -> str:
    chosen = (await guild_settings(guild_id, Settings)).language
    if chosen != "auto":
        return best_language(chosen)
    return best_language((await known_guild(guild_id)).locale)
