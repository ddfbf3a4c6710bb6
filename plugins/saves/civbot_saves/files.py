"""Stored saves, named by their hash. Their private fields are blank."""

import asyncio
import hashlib
import os
from collections import OrderedDict
from pathlib import Path
from weakref import WeakValueDictionary

from civ5save import Save, read
from civbot import Refusal, Translator, atomic, data_folder, lock_guild, select_one
from civbot_saves.models import AttachedSave, Upload
from civbot_saves.workers import when_idle

_ = Translator(__name__)

KEPT_IN_MEMORY = 8

_recent: OrderedDict[Path, Save] = OrderedDict()
_reading = WeakValueDictionary[Path, asyncio.Lock]()


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def path_of(guild_id: int, digest: str) -> Path:
    return data_folder("saves") / str(guild_id) / f"{digest}.Civ5Save"


async def store(guild_id: int, digest: str, data: bytes) -> None:
    """Call it with the guild locked, so that `discard` cannot take the file away again."""
    await asyncio.to_thread(_write, path_of(guild_id, digest), data)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)  # half a file would keep a full disk full


@atomic
async def discard(guild_id: int, digest: str) -> None:
    await lock_guild(guild_id)
    is_waiting = await Upload.exists(game__guild_id=guild_id, waiting=digest)
    if not (is_waiting or await AttachedSave.exists(guild_id=guild_id, digest=digest)):
        path = path_of(guild_id, digest)
        _recent.pop(path, None)
        path.unlink(missing_ok=True)


async def is_lost(game_id: int) -> bool:
    """Whether the game has a save whose file is gone from the data folder."""
    attached = await select_one(AttachedSave, "game_id = $1", game_id)
    return attached is not None and not path_of(attached.guild_id, attached.digest).exists()


async def stored_bytes(guild_id: int, digest: str) -> bytes:
    try:
        return await asyncio.to_thread(path_of(guild_id, digest).read_bytes)
    except FileNotFoundError:
        raise Refusal(_("The stored save is missing from the data folder.")) from None


async def load_save(attached: AttachedSave) -> Save:
    """Everything in the stored file. Ask `details_are_public` before showing any of it.

    It may take a worker and raise `Refusal`, so never call it in a transaction.
    """
    path = path_of(attached.guild_id, attached.digest)
    # When a game closes, several plugins want its save at once, and one read serves them all.
    async with _reading.setdefault(path, asyncio.Lock()):
        save = _recent.pop(path, None)
        save = save or await when_idle(read, await stored_bytes(attached.guild_id, attached.digest))
        _recent[path] = save
    while len(_recent) > KEPT_IN_MEMORY:
        _recent.popitem(last=False)
    return save
