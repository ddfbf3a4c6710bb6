"""The real process, its database, and what Linux says of it."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg

from tests.running import Process


def _fields(process: Process, file: str) -> list[str]:
    return Path(f"/proc/{process.child.pid}/{file}").read_text().rpartition(")")[2].split()


def megabytes(process: Process) -> float:
    """Resident memory. A save's worker is left out, since it ends with its file."""
    return int(_fields(process, "statm")[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(process: Process) -> float:
    return sum(map(int, _fields(process, "stat")[11:13])) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def empty_database(server_url: str) -> AsyncIterator[str]:
    name, server = f"civbot_bench_{os.getpid()}", await asyncpg.connect(server_url)
    await server.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        await server.execute(f"DROP DATABASE {name}")
        await server.close()
