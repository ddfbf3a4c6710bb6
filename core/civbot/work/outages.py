"""Tells an outage of the disk, the database or Discord from a bug."""

import errno
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from http import HTTPStatus
from traceback import walk_tb

import aiohttp
import asyncpg
import nextcord

from civbot.i18n import Text, Translator

_ = Translator(__name__)

DISK = _(
    "The bot's disk is full or cannot be written to, so this was not saved. "
    "Tell whoever runs the bot."
)
DATABASE = _("The bot's database is not answering. Try again in a minute.")
DISCORD = _("Discord is not answering. Try again in a minute.")

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)
_SQLITE = {
    sqlite3.SQLITE_FULL: DISK,
    sqlite3.SQLITE_IOERR: DISK,
    sqlite3.SQLITE_READONLY: DISK,
    sqlite3.SQLITE_BUSY: DATABASE,
}
_POSTGRES_AWAY = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
)

REMEMBERED_SECONDS = 60
_postgres_was_full = deque[float](maxlen=1)


class DiscordUnreachable(aiohttp.ClientError):
    """Raise it if a request that you make to Discord without `client()` fails, for `outage`."""


def outage(error: BaseException) -> Text | None:
    """What to tell people, if the disk, the database or Discord is behind this error."""
    return next(filter(None, map(_explain, _with_causes(error))), None)


class unless_disk_is_full:  # noqa: N801 (named as `contextlib.suppress` is)
    """Leaves the block quietly on a full disk: for a write that reading can do without.

    Use it outside a transaction.
    """

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        return isinstance(error, Exception) and outage(error) is DISK


def postgres_refuses_writes() -> bool:
    """Whether it has lately. Its disk cannot be looked at, and a trial write would empty caches."""
    return any(time.time() - moment < REMEMBERED_SECONDS for moment in _postgres_was_full)


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _came_through(error: BaseException, *modules: str) -> bool:
    frames = walk_tb(error.__traceback__)
    return any(frame.f_globals.get("__name__", "").startswith(modules) for frame, _line in frames)


def _explain(error: BaseException) -> Text | None:
    match error:
        case nextcord.HTTPException(status=status):
            return DISCORD if status >= 500 or status == HTTPStatus.TOO_MANY_REQUESTS else None
        case DiscordUnreachable():
            return DISCORD
        case aiohttp.ClientError():  # a plugin may be asking some other service
            return DISCORD if _came_through(error, "nextcord.http", "nextcord.webhook") else None
        case sqlite3.Error(sqlite_errorcode=code):
            return _SQLITE.get(code & 0xFF)  # the high bytes say which operation failed
        case asyncpg.DiskFullError() | asyncpg.ReadOnlySQLTransactionError():
            _postgres_was_full.append(time.time())
            return DISK
        case OSError(errno=number) if number in _NO_ROOM:
            return DISK
        case OSError():  # a network error, which is the database's if asyncpg raised it
            return DATABASE if _came_through(error, "asyncpg.") else None
        case asyncpg.InterfaceError():
            return DATABASE if "closed" in str(error) or "released" in str(error) else None
    return DATABASE if isinstance(error, _POSTGRES_AWAY) else None
