"""The backups that the bot takes by itself."""

import asyncio
import os
import shutil
from collections import namedtuple
from zipfile import ZipFile

import pytest

from civbot import Config, current_app, load, open_database, remember_member
from civbot_operations.backup import taking
from civbot_operations.backup.folders import SPARE_BYTES
from civbot_operations.backup.restoring import restore
from civbot_operations.doctor.backups import check_backups
from civbot_sandbox.testing import visitor
from tests.evening import started
from tests.operations.owning import civbot, everything, refusal
from tests.running import running
from tests.saves.dropping import built, cast, drop, stored_files

pytestmark = pytest.mark.slow


@pytest.fixture
def civbot_config():
    return {"plugins": {"operations": {"daily_backups": 2}}}


def backups(league):
    return sorted((league.data_dir / "operations" / "backups").glob("*"))


async def told_to_admins(league):
    async with visitor(league, league.admin) as site:
        page = await site.get("/settings")
    return (await league.admin.command("settings show")).text, page.text


async def doctor():
    found = await check_backups(current_app())
    return [f"{'!!' if each.cure else 'ok'} {each.text}" for each in found]


async def test_one_is_taken_each_day_shown_and_rotated_and_it_restores(league, tmp_path):
    for text in await told_to_admins(league):
        assert "No daily backup has been taken yet" in text
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    await league.wait(days=1)
    [first] = backups(league)
    await league.restart()
    assert backups(league) == [first]

    (owners := first.with_name("daily-mine.zip")).touch()
    for _day in range(2):
        await league.wait(days=1)
    second, third, mine = backups(league)
    assert (first.name < second.name, mine) == (True, owners)
    day = f"{third.name[6:10]}-{third.name[10:12]}-{third.name[12:14]}"
    for text in await told_to_admins(league):
        assert f"The latest backup was taken and verified on {day}" in text
    [finding] = await doctor()
    assert finding.startswith(f"ok The latest backup is {third}")

    await league.stop()
    other = Config(data_dir=tmp_path / "other")
    await restore(load(other), third)
    rows, files = await everything(other)
    assert (len(rows["game_game"]), sum(name.startswith("saves/") for name in files)) == (1, 1)


async def test_the_league_plays_on_while_one_is_under_way(league):
    os.mkfifo(slow := league.data_dir / "webui" / "slow")  # the backup waits at this file
    league.discord.settle, settle = lambda: asyncio.sleep(0), league.discord.settle
    waiting = asyncio.create_task(league.wait(days=1))
    writer = await asyncio.to_thread(slow.open, "wb")
    assert (
        "Saved"
        in (
            await league.admin.command("settings set", setting="game.bans_per_player", value="5")
        ).text
    )
    assert [path.suffix for path in backups(league)] == [".part"]
    slow.unlink()
    writer.close()
    await waiting
    league.discord.settle = settle
    assert [path.suffix for path in backups(league)] == [".zip"]


async def test_a_failure_keeps_the_earlier_ones_and_is_told(league):
    await league.wait(days=1)
    earlier = backups(league)
    (loop := league.data_dir / "webui" / "loop").symlink_to("loop")
    await league.wait(days=1)
    assert backups(league) == earlier
    for text in await told_to_admins(league):
        assert ("last attempt at a backup failed" in text, "loop" in text) == (True, False)
    assert "!! The daily backup failed" in (await doctor())[1]
    loop.unlink()
    await league.wait(minutes=1)
    assert (len(backups(league)), len(await doctor())) == (2, 1)


async def test_backups_do_not_fill_the_disk(league, monkeypatch):
    await league.wait(days=1)
    [first] = backups(league)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(SPARE_BYTES))
    await league.wait(days=1)
    assert backups(league) == [first]
    assert "MB for a backup" in (await doctor())[1]

    with first.with_name("daily-20200101-000000.zip").open("wb") as oldest:
        oldest.truncate(50 * 2**20)
    await league.wait(minutes=1)
    assert (backups(league)[0], len(backups(league))) == (first, 2)


async def test_the_doctor_reads_the_latest_and_knows_its_age(league):
    await league.wait(days=1)
    [file] = backups(league)
    file = file.rename(file.with_name("daily-20200101-000000.zip"))
    assert (await doctor())[0].startswith("!! The latest backup")
    file.write_bytes(file.read_bytes()[:-40])
    assert "damaged or cut short" in (await doctor())[0]


async def test_an_archive_that_does_not_read_back_gets_no_name(config, tmp_path, monkeypatch):
    await everything(config)
    monkeypatch.setattr(taking, "table_member", lambda name: f"elsewhere/{name}")
    assert "damaged" in await refusal(taking.back_up(load(config), tmp_path / "league.zip"))
    assert not list(tmp_path.glob("league.*"))


async def test_a_lost_save_is_named_by_the_doctor_and_each_backup(
    league, database_url, tmp_path, caplog
):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    [file] = stored_files(league)
    file.unlink()
    named = f"Test League: the save of game #1 is missing: {file}"
    assert f"!! {named}" in await doctor()
    taken = await civbot(
        tmp_path, "backup", "league.zip", database__url=database_url, data_dir=league.data_dir
    )
    assert (taken.status, taken.errors) == (0, f"The backup lacks a file. {named}\n")
    await league.wait(days=1)
    assert named in caplog.text


async def test_two_bots_on_one_database_take_one_between_them(discord, tmp_path, postgres_url):
    async with open_database(
        load(Config(data_dir=tmp_path / "data", database={"url": postgres_url}))
    ):
        await remember_member(7, 1, "Orion")
    keys = {"plugins__operations__daily_backups": 7, "ready": False}
    async with (
        running(discord, tmp_path, postgres_url, "bot", **keys) as first,
        running(discord, tmp_path, postgres_url, "bot", **keys) as second,
    ):
        await second.says("Connected to Discord")
        await first.until(lambda: "The daily backup is in" in first.log + second.log)
        assert [await first.stop(), await second.stop()] == [0, 0]
    assert (first.log + second.log).count("The daily backup is in") == 1
    [archive] = (tmp_path / "data" / "operations" / "backups").iterdir()
    assert b"Orion" in ZipFile(archive).read("tables/core_member.jsonl")
