"""Opens a connection to PostgreSQL from an address as libpq reads it and providers give it."""

import logging
import os
import socket
import ssl
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

import asyncpg

from civbot.i18n import Text, Translator, joined
from civbot.refusal import needs_owner

_ = Translator(__name__)
log = logging.getLogger(__name__)

CONNECT_SECONDS = 10
# By libpq's name: the socket's option and our default. Each end then gives up on a peer that has
# vanished within a minute, while a slow query may take as long as it needs.
_KEEPALIVE = {
    "keepalives_idle": ("TCP_KEEPIDLE", 30),
    "keepalives_interval": ("TCP_KEEPINTVL", 10),
    "keepalives_count": ("TCP_KEEPCNT", 3),
    "tcp_user_timeout": ("TCP_USER_TIMEOUT", 60_000),
}
# Meant for other clients. asyncpg would send them to the server, which refuses them.
_NOT_FOR_US = ("channel_binding", "gssencmode", "keepalives", "pgbouncer", "sslsni", "supa")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


async def open_session(address: str, **options: Any) -> asyncpg.Connection:
    """A new connection. `options` are those of `asyncpg.connect`."""
    place, query = _split(address)
    seconds = _number(query, "connect_timeout", CONNECT_SECONDS)
    keepalive = {name: _number(query, name, usual) for name, (_option, usual) in _KEEPALIVE.items()}
    schema = query.pop("schema", None)
    if query.get("sslrootcert") == "system":
        options["ssl"] = ssl.create_default_context()
    else:
        _require_files(query)
    dsn = f"{place}?{urlencode({k: v for k, v in query.items() if k not in _NOT_FOR_US})}"
    try:
        session = await asyncpg.connect(dsn, timeout=seconds or None, **options)
    except TimeoutError:  # it has no text of its own
        raise TimeoutError(str(_("no answer in {seconds} s", seconds=seconds))) from None
    except OSError:  # a certificate that is not trusted is a ValueError too
        raise
    except (ValueError, OverflowError) as error:
        raise needs_owner(_why_unusable(query, str(error).partition("\n")[0])) from None
    try:
        await _keep_alive(session, keepalive)
        if schema:
            await session.execute("SELECT set_config('search_path', $1, false)", schema)
    except BaseException:
        session.terminate()
        raise
    return session


def _split(address: str) -> tuple[str, dict[str, str]]:
    place, _mark, rest = address.partition("?")
    scheme, _mark, place = place.partition("://")
    login, at, place = place.rpartition("@")  # people paste a password with `@` or `[` unescaped
    query = dict(parse_qsl(rest.replace("+", "%2B")))  # to libpq a plus is no space
    if mode := query.pop("ssl", None):
        query.setdefault("sslmode", {"true": "require", "false": "disable"}.get(mode.lower(), mode))
    if query.get("channel_binding") == "require":
        query.setdefault("sslmode", "require")
    return f"{scheme}://{quote(login, safe=':%')}{at}{place}", query


def _require_files(query: dict[str, str]) -> None:
    """The error of `ssl` would not say which file it lacks."""
    for name in _FILES:
        if (file := query.get(name)) and not os.access(file, os.R_OK):
            raise needs_owner(
                _("{name} in database.url is {file}, which cannot be read.", name=name, file=file)
            )


def _why_unusable(query: dict[str, str], why: str) -> Text:
    text = _("database.url cannot be used: {why}.", why=why.rstrip("."))
    if query.get("sslmode") in ("verify-ca", "verify-full") and "sslrootcert" not in query:
        cure = _("Add sslrootcert=system to it, or sslrootcert=FILE with your provider's file.")
        return joined(" ", [text, cure])
    return text


def _number(query: dict[str, str], name: str, usual: int) -> int:
    given = query.pop(name, str(usual))
    if not (given.isdecimal() and len(given) < 10):
        raise needs_owner(_("{name} in database.url must be a whole number.", name=name))
    return int(given)


async def _keep_alive(session: asyncpg.Connection, values: dict[str, int]) -> None:
    ours = session._transport.get_extra_info("socket")  # asyncpg has no option for this
    if ours.family in (socket.AF_INET, socket.AF_INET6):
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, (option, _usual) in _KEEPALIVE.items():
            if values[name] and hasattr(socket, option):  # not every system has them all
                ours.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), values[name])
    # The server then frees the locks of a machine that has lost power. PgBouncer would refuse
    # these as parameters of the connection.
    await session.execute(
        ";".join(f"SET tcp_{name} = {values[name]}" for name in values if "keepalives" in name)
    )


def warn_of_unbound_channel(address: str) -> None:
    query = _split(address)[1]
    is_verified = query.get("sslmode") == "verify-full" or query.get("sslrootcert") == "system"
    if query.get("channel_binding") == "require" and not is_verified:
        log.warning(
            "The database's connection is encrypted, but its driver has no channel binding. "
            "Add sslrootcert=system to database.url to have the server's certificate checked."
        )


async def refuse_shared_sessions(address: str) -> None:
    """Behind a pooler in transaction mode, a lock would protect nothing."""
    if await _shares_sessions(address):
        raise needs_owner(
            _(
                "database.url leads to a pooler in transaction mode, where CivBot's locks do not "
                "hold. Use your provider's direct address, or the pooler's session mode."
            )
        )


async def _shares_sessions(address: str) -> bool:
    async with AsyncExitStack() as stack:

        async def session() -> asyncpg.Connection:
            opened = await open_session(address, statement_cache_size=0)
            stack.push_async_callback(opened.close)
            return opened

        first, ask = await session(), "SELECT pg_backend_pid()"
        own = await first.fetchval(ask)
        if own == first.get_server_pid():  # a pooler makes that number up
            return False
        # A pooler hands out either the session that was freed last, or each in turn.
        if await (await session()).fetchval(ask) == own:
            return True
        return any([await first.fetchval(ask) != own for _turn in range(2)])
