"""A plugin's one small record in a guild. It comes with the guild's row, so it costs no query."""

from pydantic import BaseModel

from civbot.app import current_app
from civbot.db.guilds import known_guild, lock_guild
from civbot.db.transactions import atomic
from civbot.models import Guild
from civbot.work.context import guild_at_hand


def _key(declared: type[BaseModel]) -> str:
    return f"{current_app().owner(declared.__module__).name}:record"


def _read[R: BaseModel](guild: Guild | None, declared: type[R]) -> R:
    return declared.model_validate(guild.settings.get(_key(declared), {}) if guild else {})


async def guild_record[R: BaseModel](guild_id: int, declared: type[R]) -> R:
    """What `keep_record` stored for the plugin that declares this model, or its defaults."""
    return _read(await known_guild(guild_id), declared)


def record_at_hand[R: BaseModel](declared: type[R]) -> R:
    """`guild_record` for wording, which cannot await: that of the guild whose work is running."""
    return _read(guild_at_hand.get(), declared)


@atomic
async def keep_record(guild_id: int, record: BaseModel) -> None:
    """Replaces a plugin's one record. Every press reads it, so keep it small and impersonal."""
    await lock_guild(guild_id)
    guild = await known_guild(guild_id)
    guild.settings[_key(type(record))] = record.model_dump(mode="json")
    await guild.save(update_fields=["settings"])
