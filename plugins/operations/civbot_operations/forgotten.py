"""Keeps an earlier copy of the league from bringing a forgotten player back.

Each forgetting is a row, which backups carry, and a file, which no restore touches. A file
whose row is missing shows that the database is from before it.
"""

import hmac
import json
import logging
import os
import secrets
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from civbot import Member, Refusal, Translator, current_app, forget_person, locked, server_journal
from civbot.maintenance import after_commit
from civbot_operations.models import Forgetting

_ = Translator(__name__)
log = logging.getLogger(__name__)

FIELDS = ("key", "guild_id", "last_member", "marks")


def identity(user_id: int | str | None, name: str) -> str:
    """Names are not unique, so the name is used only for someone who has no account."""
    return f"account {user_id}" if user_id else f"name {name.casefold()}"


def forgetting_of(guild_id: int, last_member: int, identities: Iterable[str]) -> Forgetting:
    key = secrets.token_hex(16)
    marks = " ".join(sorted(_mark(key, each) for each in identities))
    return Forgetting(key=key, guild_id=guild_id, last_member=last_member, marks=marks)


def _mark(key: str, identity: str) -> str:
    return hmac.new(key.encode(), identity.encode(), "sha256").hexdigest()[:32]


async def note_forgetting(member: Member, user_id: int | None, name: str) -> None:
    """Also notes those merged into this member, since an earlier backup has them separately."""
    if user_id is None and name == member.name:
        return  # forgotten for the second time
    identities = {identity(user_id, name)}
    for entry in await server_journal(member.guild_id, naming=member.id):
        if entry.about_id != member.id or "name" not in entry.personal:
            continue
        if entry.kind == "core.link" or "user_id" in entry.personal:
            identities.add(identity(entry.personal.get("user_id"), entry.personal["name"]))
    rows = await Member.filter(guild_id=member.guild_id).values_list("id", "user_id", "name")
    # An account that was merged away may be in use again, and so may a name.
    identities -= {identity(account, called) for _id, account, called in rows}
    last_member = max(member_id for member_id, *_others in rows)
    forgetting = forgetting_of(member.guild_id, last_member, identities)
    await forgetting.save()
    after_commit(partial(_try_to_file, forgetting))


async def forget_again() -> None:
    """Repeats the forgettings made since the backup, and saves to files those only it has."""
    filed = {path.stem for path in _folder().glob("*.json")}  # first: a row precedes its file
    known = {each.key: each for each in await Forgetting.all()}
    for key in known.keys() - filed:
        _try_to_file(known[key])
    if unknown := filed - known.keys():
        async with locked("forgetting"):
            for key in sorted(unknown):
                if not await Forgetting.exists(key=key):
                    await _repeat(_read(key))


async def _repeat(forgetting: Forgetting) -> None:
    marks = forgetting.marks.split()
    for member in await Member.filter(
        guild_id=forgetting.guild_id, id__lte=forgetting.last_member, forgotten=False
    ).order_by("id"):
        if _mark(forgetting.key, identity(member.user_id, member.name)) in marks:
            await forget_person(member.user_id, [member])
            log.info("Forgot a player again, since the database is from before they asked")
    await forgetting.save()


def _folder() -> Path:
    return current_app().config.data_dir / "operations" / "forgotten"


def _read(key: str) -> Forgetting:
    path = _folder() / f"{key}.json"
    try:
        values: dict[str, Any] = json.loads(path.read_bytes())
        return Forgetting(key=key, **{name: values[name] for name in FIELDS[1:]})
    except (ValueError, KeyError, TypeError):
        raise Refusal(
            _(
                "{file} is damaged, so a forgotten player may be back. "
                "Delete it, and forget that player again.",
                file=path,
            )
        ) from None


def file_forgetting(forgetting: Forgetting) -> None:
    _folder().mkdir(parents=True, exist_ok=True)
    draft = _folder() / f"{secrets.token_hex(8)}.part"
    try:
        with draft.open("w") as file:
            json.dump({name: getattr(forgetting, name) for name in FIELDS[1:]}, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(_folder() / f"{forgetting.key}.json")
    finally:
        draft.unlink(missing_ok=True)


def _try_to_file(forgetting: Forgetting) -> None:
    try:
        file_forgetting(forgetting)
    except OSError as error:
        log.warning("A forgetting is only in the database until the next start: %s", error)
