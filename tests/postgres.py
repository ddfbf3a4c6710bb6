"""A PostgreSQL server in a temporary folder.

`python -m tests.postgres COMMAND…` runs a command with one in `TEST_POSTGRES_URL`.
"""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from civbot_sandbox.testing.league import free_port

_FOUND = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
PROGRAMS = next((Path(each).parent for each in _FOUND if each), None)
# The tests' databases are thrown away, so nothing has to reach the disk or be tidied.
DISPOSABLE = ("fsync=off", "synchronous_commit=off", "full_page_writes=off", "autovacuum=off")


class Postgres:
    def __init__(self, folder, settings):
        self.folder, self.port, self.settings = folder, free_port(), settings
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
        options += "".join(f" -c {setting}" for setting in self.settings)
        await self.run("pg_ctl", "-w", "-l", f"{self.folder}/log", "-o", options, "start")

    async def stop(self, mode):
        await self.run("pg_ctl", "-w", "-m", mode, "stop")

    @property
    def is_running(self):
        return Path(self.folder, "postmaster.pid").exists()


@asynccontextmanager
async def own_postgres(*settings):
    """A started server, with the default settings apart from those given."""
    with TemporaryDirectory() as folder:
        server = Postgres(folder, settings)
        await server.run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-sync")
        await server.start()
        try:
            yield server
        finally:
            if server.is_running:
                await server.stop("immediate")


async def run_with_server(command):
    async with own_postgres(*DISPOSABLE) as server:
        environment = os.environ | {"TEST_POSTGRES_URL": server.url}
        child = await asyncio.create_subprocess_exec(*command, env=environment)
        # The command ends first, so that the server is stopped after an interruption too.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, child.send_signal, number)
        return await child.wait()


if __name__ == "__main__":
    if os.environ.get("TEST_POSTGRES_URL"):
        os.execvp(sys.argv[1], sys.argv[1:])
    if not PROGRAMS:
        sys.exit("Install PostgreSQL, or name a server in TEST_POSTGRES_URL.")
    os.environ["LC_ALL"] = "C.UTF-8"  # the server's sort order
    sys.exit(asyncio.run(run_with_server(sys.argv[1:])))
