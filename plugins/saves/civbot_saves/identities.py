"""Whether two saves are of one played game."""

import asyncio
from contextlib import suppress

from civ5save import Save, SaveError, fingerprint
from civbot import Refusal, select
from civbot_saves.files import stored_bytes
from civbot_saves.models import AttachedSave


def is_same_game(save: Save, attached: AttachedSave) -> bool | None:
    """None if the files do not tell."""
    pairs = ((save.identity, attached.identity), (save.fingerprint, attached.fingerprint))
    answers = [ours == theirs for ours, theirs in pairs if ours and theirs]
    return any(answers) if answers else None


async def saves_of_same_game(guild_id: int, save: Save, digest: str = "") -> list[AttachedSave]:
    same = "guild_id = $1 AND (identity = $2 OR fingerprint = $3 OR digest = $4) ORDER BY id"
    marks = (mark or None for mark in (save.identity, save.fingerprint, digest))
    return await select(AttachedSave, same, guild_id, *marks)


async def add_missing_fingerprints(guild_id: int) -> None:
    """A migration of the database cannot give them, since they are in the stored files."""
    for attached in await select(AttachedSave, "guild_id = $1 AND fingerprint IS NULL", guild_id):
        found = None
        with suppress(Refusal, SaveError):
            found = await asyncio.to_thread(
                fingerprint, await stored_bytes(guild_id, attached.digest)
            )
        await AttachedSave.filter(id=attached.id, fingerprint=None).update(fingerprint=found or "")
