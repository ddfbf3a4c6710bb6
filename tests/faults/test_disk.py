"""What still works on a full disk, and what is said of a folder that cannot be written to."""

import asyncio
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from civbot import Config, load, open_database
from civbot_sandbox.testing import visitor
from tests.faults.test_outages import fill_disk, get
from tests.operations.owning import civbot
from tests.running import running


@pytest.fixture
async def full(discord, tmp_path):
    """A process on SQLite that has met nobody but the admin, who is logged in."""
    guild = discord.add_guild("League")
    guild.add_channel("games")
    admin, newcomer = guild.add_member("Admin", admin=True), guild.add_member("Newcomer")
    async with running(discord, tmp_path) as process:
        discord.oauth.redirect_uris.append(f"{process.site}/login/callback")
        async with visitor(process, admin) as site:
            await process.until(lambda: has_nothing_due(process))
            fill_disk(process)
            yield SimpleNamespace(process=process, admin=admin, newcomer=newcomer, site=site)
    assert "Traceback" not in process.log


def has_nothing_due(process):
    with closing(sqlite3.connect(process.config["data_dir"] / "civbot.sqlite3")) as database:
        rows = database.execute("SELECT due_at FROM core_delivery").fetchall()
    return all(datetime.fromisoformat(due_at) > datetime.now(UTC) for (due_at,) in rows)


async def is_in(site):
    return (await site.get("/privacy", allow_redirects=False)).status == 200


async def test_commands_pages_and_exports_that_only_read_work(full):
    full.admin.name = "Renamed"
    for person in (full.admin, full.newcomer):
        for name in ("leaderboard", "rating", "career", "nations", "help", "privacy export"):
            text = (await person.command(name)).text
            assert "disk" not in text and "went wrong" not in text, name
    assert "disk is full" in (await full.newcomer.command("game create", players=2)).text
    for path in (
        "/",
        "/leaderboard",
        "/games",
        "/nations",
        "/settings",
        "/export.csv",
    ):
        assert (await full.site.get(path)).status == 200, path
    assert '"discord_id"' in (await full.site.post("/privacy/export")).html


async def test_health_says_so_until_there_is_room(full):
    status, text = await get(f"{full.process.site}/healthz")
    assert (status, text.startswith("the disk is full")) == (503, True)
    fill_disk(full.process, full=False)
    assert await get(f"{full.process.site}/healthz") == (200, "ok")


async def test_a_login_works_and_is_still_limited(full):
    async with visitor(full.process, full.newcomer) as site:
        assert "Newcomer" in (await site.get("/leaderboard")).text
        statuses = [(await site.post("/privacy/export")).status for _ in range(6)]
        assert statuses == [200] * 5 + [429]
        fill_disk(full.process, full=False)
        assert not await is_in(site)  # it was never stored, so nothing else could end it
        await site.log_in(full.newcomer)
        assert await is_in(site)


async def test_a_logout_holds_at_once_and_is_stored_once_there_is_room(full):
    cookies = {cookie.key: cookie.value for cookie in full.site.http.cookie_jar}

    async def copy_is_in():
        async with visitor(full.process) as thief:
            thief.http.cookie_jar.update_cookies(cookies)
            return await is_in(thief)

    assert await copy_is_in()
    await full.site.post("/logout")
    assert not await copy_is_in()
    fill_disk(full.process, full=False)
    assert not await copy_is_in()
    await full.process.stop()
    await full.process.start()
    assert not await copy_is_in()


COMMANDS = [
    "run",
    "sandbox",
    "backup other.zip",
    "restore --overwrite league.zip",
    "ratings table --guild 7",
    "results export out.csv --guild 7",
    "privacy forget 1 --yes",
]


async def unprivileged(folder, command):
    """No mode stops root, until it gives up that power."""
    humble = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    child = await asyncio.create_subprocess_exec(
        *(*humble, sys.executable, "-m", "civbot", *command.split()),
        cwd=folder,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _errors = await child.communicate()
    return child.returncode, output.decode().splitlines()


@pytest.mark.slow
async def test_a_read_only_data_folder_is_named_in_one_line(tmp_path):
    await civbot(tmp_path, "ratings", "table", "--guild", 7)
    await civbot(tmp_path, "backup", "league.zip")
    (data := tmp_path / "data").chmod(0o500)
    for command in COMMANDS:
        status, [line] = await unprivileged(tmp_path, command)
        assert (status, line.startswith(f"{data} cannot be written to")) == (1, True), command
    _status, lines = await unprivileged(tmp_path, "doctor")
    assert [line for line in lines if line.startswith("!!") and "data" in line] == [
        f"!!  {data} cannot be read and written."
    ]

    data.chmod(0o700)
    (lock := data / "civbot.sqlite3.running.lock").chmod(0o400)  # as `sudo civbot` leaves it
    assert (await unprivileged(tmp_path, "run"))[1][0].startswith(f"{lock} cannot be written to")


async def test_a_reserve_lets_sqlite_open_on_a_full_disk(tmp_path, monkeypatch):
    config = Config(data_dir=tmp_path, plugins={"game": {"load": False}})
    reserve = tmp_path / "civbot.sqlite3.reserve"
    for free, is_kept in ((2**30, True), (0, False), (2**20, False), (2**30, True)):
        monkeypatch.setattr(shutil, "disk_usage", lambda _, free=free: SimpleNamespace(free=free))
        async with open_database(load(config)):
            assert reserve.exists() == is_kept
