"""A PostgreSQL server with its default settings, in a temporary folder."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from civbot_sandbox.testing.league import free_port

_FOUND = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
PROGRAMS = next((Path(each).parent for each in _FOUND if each), None)


class Postgres:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.getuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(folder, self.user)

    async def run(self, program, *arguments):
        command = [PROGRAMS / program, "-D", self.folder, *arguments]
        run = partial(subprocess.run, user=self.user, cwd="/", check=True, capture_output=True)
        await asyncio.to_thread(run, command)

    async def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        await self.run("pg_ctl", "-w", "-l", f"{self.folder}/log", "-o", options, "start")

    async def stop(self, mode):
        await self.run("pg_ctl", "-w", "-m", mode, "stop")

    @property
    def is_running(self):
        return Path(self.folder, "postmaster.pid").exists()


@asynccontextmanager
async def own_postgres():
    with TemporaryDirectory() as folder:
        server = Postgres(folder)
        await server.run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-sync")
        await server.start()
        try:
            yield server
        finally:
            if server.is_running:
                await server.stop("immediate")
