"""Logins, kept on the server so that they can be ended. Quart-Auth's cookie holds only a token."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta

from civbot import select_one, unless_disk_is_full
from civbot_webui.models import Session

LOGIN_LASTS = timedelta(days=30)
MOST_SESSIONS = 20

# What a full disk has kept from being written, by key. Only this process knows of it.
_unstored: dict[str, Session] = {}
_undeleted: set[str] = set()


def _key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


async def begin_session(user_id: int) -> str:
    """Returns the token for the cookie."""
    token = secrets.token_urlsafe(32)
    new = Session(key=_key_of(token), user_id=user_id, began_at=datetime.now(UTC))
    with unless_disk_is_full():
        oldest = (await sessions_of(user_id))[MOST_SESSIONS - 1 :]
        await Session.filter(key__in=[each.key for each in oldest]).delete()
        await new.save()
        return token
    _unstored[new.key] = new
    return token


async def user_of(token: str) -> int | None:
    """Whose session this is, unless it has ended. It writes only to make up for a full disk."""
    key = _key_of(token)
    if _undeleted:
        await _delete_ended()
    if key in _unstored and await _can_be_stored(_unstored[key]):
        # Another process could by now have ended all of the user's sessions, and missed this one.
        _unstored.pop(key, None)
    found = _unstored.get(key) or await select_one(Session, '"key" = $1', key)
    if found is None or key in _undeleted or found.began_at <= _expiry_line():
        return None
    return found.user_id


async def _can_be_stored(session: Session) -> bool:
    with unless_disk_is_full():
        trial = await Session.create(key=secrets.token_hex(), user_id=0, began_at=session.began_at)
        await trial.delete()
        return True
    return False


async def sessions_of(user_id: int) -> list[Session]:
    """The newest first."""
    return await Session.filter(user_id=user_id, began_at__gt=_expiry_line()).order_by("-began_at")


async def end_session(token: str) -> None:
    key = _key_of(token)
    _unstored.pop(key, None)
    _undeleted.add(key)
    await _delete_ended()


async def _delete_ended() -> None:
    keys = list(_undeleted)
    with unless_disk_is_full():
        await Session.filter(key__in=keys).delete()
        _undeleted.difference_update(keys)


async def end_all_sessions(user_id: int) -> None:
    await Session.filter(user_id=user_id).delete()
    for key in [key for key, each in _unstored.items() if each.user_id == user_id]:
        del _unstored[key]


async def delete_expired_sessions() -> None:
    await Session.filter(began_at__lte=_expiry_line()).delete()


def _expiry_line() -> datetime:
    return datetime.now(UTC) - LOGIN_LASTS
