"""`civbot run` as a real process, against a stand-in in the test's own."""

import asyncio
import json
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress

import aiohttp

from civbot_sandbox.testing.league import free_port

PATIENCE_SECONDS = 90


class Process:
    """One process of the product. It can be started again after it has ended.

    `config` holds keys of config.toml with `__` for a dot, as in `discord__shard_count=2`.
    """

    program = ("-m", "civbot", "run")

    def __init__(self, discord, folder, database_url="", only=None, **config):
        self.discord, self.folder, self.only = discord, folder, only
        self.port = config.get("plugins__webui__port") or free_port()
        self.site = f"http://127.0.0.1:{self.port}"
        self.config = {
            "data_dir": folder / "data",
            "database__url": database_url,
            "discord__token": discord.token,
            "discord__api_base": discord.api_base,
            "discord__cdn_base": discord.cdn_base,
            "plugins__game__emojis": False,
            "plugins__operations__daily_backups": 0,
            "plugins__webui__port": self.port,
            "plugins__webui__client_secret": discord.client_secret,
        } | config
        self.log = ""
        """Everything that it has written, over all its runs."""
        self.child = self._reader = None

    @property
    def environment(self):
        return os.environ | {
            f"CIVBOT_{key.upper()}": json.dumps(value) if isinstance(value, list) else str(value)
            for key, value in self.config.items()
        }

    @property
    def is_running(self):
        return self.child is not None and self.child.returncode is None

    async def launch(self):
        """Starts it, and does not wait for it to be ready."""
        self._log_from = len(self.log)
        self.child = await asyncio.create_subprocess_exec(
            *(sys.executable, *self.program, *(("--only", self.only) if self.only else ())),
            cwd=self.folder,
            env=self.environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            limit=2**24,
        )
        self._reader = asyncio.create_task(self._read(self.child.stdout))

    async def start(self):
        await self.launch()
        if self.only != "web":
            await self.says("Connected to Discord")
            await self.until(lambda: self.discord.commands)
        if self.only != "bot":
            await self.until(self.is_healthy)

    async def says(self, text):
        """Waits for this text in the log of the current run."""
        await self.until(lambda: text in self.log[self._log_from :])

    async def until(self, condition):
        """Waits for a condition, which may be a coroutine function, while the process lives."""
        deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        while True:
            has_ended = self._reader.done()
            met = condition()
            if await met if asyncio.iscoroutine(met) else met:
                return
            assert not has_ended, f"The process has ended:\n{self.log}"
            assert asyncio.get_running_loop().time() < deadline, f"Waited in vain:\n{self.log}"
            await asyncio.sleep(0.02)

    async def is_healthy(self):
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("GET", f"{self.site}/healthz") as answer:
                return answer.status == 200
        return False

    async def stop(self, number=signal.SIGTERM):
        """Returns the exit status."""
        if self.is_running:
            with suppress(ProcessLookupError):
                self.child.send_signal(number)
        return await self.ended()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def ended(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._reader
            return await self.child.wait()

    async def _read(self, output):
        async for line in output:
            self.log += line.decode()


@asynccontextmanager
async def running(discord, folder, database_url="", only=None, *, ready=True, **config):
    """A started process, which does not outlive the block."""
    process = Process(discord, folder, database_url, only, **config)
    try:
        await (process.start() if ready else process.launch())
        yield process
    finally:
        await process.kill()
