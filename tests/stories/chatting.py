"""`civbot sandbox` as a process, and a person at its chat page."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import aiosqlite
from playwright.async_api import expect

from civbot_sandbox.testing.league import SHORT_DELAY, free_port


async def launch(folder, *options, **environment):
    environment = {"CIVBOT_PLUGINS__WEBUI__PORT": str(free_port())} | environment
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "civbot", "sandbox", *options),
        cwd=folder,
        env=os.environ | environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )


@asynccontextmanager
async def sandbox(folder, *options, **environment):
    """Gives the chat's and the site's addresses."""
    process = await launch(folder, *options, **environment)
    try:
        addresses = []
        while len(addresses) < 2 and (line := (await process.stdout.readline()).decode()):
            addresses += [word for word in line.split() if word.startswith("http://")]
        assert len(addresses) == 2, await process.stderr.read()
        yield addresses
    finally:
        if process.returncode is None:
            process.terminate()
        _, log = await process.communicate()
    assert process.returncode == 0
    assert b"Traceback" not in log, log.decode()


class Chat:
    """The chat page of the sandbox that runs in `folder`."""

    def __init__(self, page, folder):
        self.page, self.log, self.folder = page, page.get_by_role("log"), folder

    async def settle(self):
        """Waits for all that the bot is about to post, which would move a control under a press."""
        await expect(self.log.locator("[aria-busy]")).to_have_count(0, timeout=30_000)
        due = "SELECT 1 FROM core_delivery WHERE due_at < ?"
        path = self.folder / "data" / "sandbox" / "civbot.sqlite3"
        async with aiosqlite.connect(f"file:{path}?mode=ro", uri=True) as database:
            while await database.execute_fetchall(due, [str(datetime.now(UTC) + SHORT_DELAY)]):
                await self.page.wait_for_timeout(50)

    def named(self, role, name):
        return self.page.get_by_role(role, name=name, exact=True)

    async def sees(self, text):
        await expect(self.log).to_contain_text(text, timeout=30_000)

    async def become(self, name):
        await self.named("button", f"Act as {name}").click()
        await expect(self.page.locator("#me")).to_have_text(name)

    async def command(self, name, **numbers):
        await self.named("textbox", "Message").fill(name)
        await self.page.keyboard.press("Enter")
        for option, value in numbers.items():
            await self.named("spinbutton", option).fill(str(value))
        await self.named("button", "Send").click()

    async def press(self, label):
        await self.settle()
        await self.log.get_by_role("button", name=label, exact=True).last.click()

    async def choose(self, menu, option):
        await self.settle()
        await self.log.get_by_role("button", name=menu).last.click()
        await self.page.get_by_role("option", name=option).first.click()
