"""Guilds, and the settings that core itself has in each."""

from pydantic import BaseModel

from civbot.app import current_app
from civbot.database import inside_transaction, sqlite_file
from civbot.i18n import Translator, best_language, languages
from civbot.models import Guild
from civbot.settings import RoleId, guild_settings, setting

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
    if guild := await Guild.get_or_none(id=guild_id):
        return guild
    await Guild.bulk_create([Guild(id=guild_id)], ignore_conflicts=True)
    return await Guild.get(id=guild_id)


async def lock_guild(guild_id: int) -> None:
    """Makes other transactions that lock this guild wait for the current one."""
    if not inside_transaction():
        raise RuntimeError("A guild is locked outside a transaction")
    if sqlite_file(current_app().config):
        return  # SQLite runs one transaction at a time
    # no_key: a full lock would deadlock with inserts of rows that point at the guild.
    await Guild.filter(id=guild_id).select_for_update(no_key=True).first()


async def guild_language(guild_id: int) -> str:
    chosen = (await guild_settings(guild_id, Settings)).language
    if chosen != "auto":
        return best_language(chosen)
    guild = await Guild.get_or_none(id=guild_id)
    return best_language(guild.locale if guild else None)
