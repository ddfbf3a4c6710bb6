"""The league that each release has left still upgrades and restores, on both engines."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import asyncpg
import pytest
import time_machine

from civbot import Config, load
from civbot_operations.backup.restoring import restore
from civbot_sandbox.testing import visitor
from tests.evening import closed
from tests.operations.keeping import BEGUN, KEPT, facts, kept_league, members, pack

each_release = pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda path: path.name)


async def check_league(kept, data_dir, database_url):
    """Starts the product on it, looks at all of it, and plays on."""
    known = json.loads((kept / "facts.json").read_text("utf-8"))
    with time_machine.travel(BEGUN + timedelta(minutes=30)):
        async with kept_league(data_dir, database_url) as league:
            assert await facts(league.guild.id) == known
            numbers = [game["number"] for game in known["games"] if game["number"]]
            async with visitor(league, league.admin) as site:
                for path in ("/", "/games", "/leaderboard", *(f"/games/{n}" for n in numbers)):
                    assert (await site.get(path)).status == 200, path
            table = await closed(league, league.players[6:8])
            assert (await table.game()).number == max(numbers) + 1
    assert not league.errors, [record.getMessage() for record in league.errors]


@each_release
async def test_an_earlier_releases_database_upgrades(kept, tmp_path, database_url):
    for name, data in members(kept / "archive" / "files").items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    if database_url:
        database = await asyncpg.connect(database_url)
        await database.execute((kept / "postgres.sql").read_text("utf-8"))
        await database.close()
    else:
        with closing(sqlite3.connect(tmp_path / "civbot.sqlite3")) as database:
            database.executescript((kept / "sqlite.sql").read_text("utf-8"))
    await check_league(kept, tmp_path, database_url)


@each_release
async def test_an_earlier_releases_archive_restores(kept, tmp_path, database_url):
    pack(kept / "archive", tmp_path / "league.zip")
    config = Config(data_dir=tmp_path / "data", database={"url": database_url})
    await restore(load(config), tmp_path / "league.zip")
    await check_league(kept, config.data_dir, database_url)
