import asyncio
import errno
import json
import sqlite3
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from uuid import UUID
from zipfile import ZipFile

import asyncpg
import pytest

from civbot import Config, Guild, current_app, data_folder, load, open_database
from civbot_game import PastGame, PastSeat, PastStay, stage_games
from civbot_operations.backup import taking
from civbot_operations.backup.restoring import restore
from civbot_operations.backup.taking import back_up
from civbot_saves import AttachedSave, load_save
from tests.evening import started
from tests.operations.keeping import KEPT, pack
from tests.operations.owning import civbot, everything, refusal, stored_files
from tests.saves.dropping import built, cast, drop
from tests.saves.dropping import stored_files as stored_saves

EVERY_TYPE = """
        answers = fields.ForeignKeyField("notes.Note", False, null=True)
        flag = fields.BooleanField(null=True)
        big = fields.BigIntField(null=True)
        real = fields.FloatField(null=True)
        money = fields.DecimalField(20, 4, null=True)
        text = fields.TextField(null=True)
        data = fields.BinaryField(null=True)
        moment = fields.DatetimeField(null=True)
        day = fields.DateField(null=True)
        span = fields.TimeDeltaField(null=True)
        key = fields.UUIDField(null=True)
        order = fields.JSONField(null=True)
"""
AWKWARD = {
    "flag": [True, False],
    "big": [2**63 - 1, -(2**63)],
    "real": [0.1 + 0.2, 5e-324, 1.7976931348623157e308, float("-inf"), 3.0],
    "money": [Decimal("1234567890123456.7891"), Decimal(100)],
    "text": ["", "007", "null", 'Їжак \n\r\t\\N \u2028 "🦔"', '{"base64": ""}'],
    "data": [b"", bytes(range(256))],
    "moment": [datetime(2026, 3, 29, 1, 2, 3, 456, UTC), datetime(1969, 1, 1, tzinfo=UTC)],
    "day": [date(2024, 2, 29)],
    "span": [timedelta(days=3, microseconds=1)],
    "key": [UUID(int=2**127 + 1)],
    "order": [{"base64": [0.1 + 0.2, None, True, 2**63], "ї": {}}, [], 5, 2.5, True],
}


def moved(config, folder, url):
    return Config(data_dir=folder, database={"url": url}, plugins=config.plugins)


def notes():
    return sys.modules["probe_notes.models"].Note


async def test_every_type_of_value_comes_back_exactly(config, release, other_url, tmp_path):
    await release(EVERY_TYPE)
    async with open_database(load(config)):
        await Guild.create(id=7)
        for name, values in AWKWARD.items():
            for value in values:
                last = await notes().create(guild_id=7, **{name: value})
        await notes().filter(id=1).update(answers_id=last.id)  # a row that comes after it
        deleted = await notes().create(guild_id=7)
        await deleted.delete()
    before = await everything(config)
    await back_up(load(config), tmp_path / "league.zip")

    other = moved(config, tmp_path / "other", other_url)
    await restore(load(other), tmp_path / "league.zip")
    assert await everything(other) == before
    async with open_database(load(other)):
        for name in ("flag", "real", "text", "data", "moment", "day", "key"):
            for value in AWKWARD[name]:  # SQLite compares the spelling
                assert await notes().filter(**{name: value}).count() == 1, value
        assert (await notes().create(guild_id=7)).id > deleted.id
        await Guild.filter(id=7).delete()
        assert not await notes().exists()  # so the foreign keys are there


async def test_a_whole_league_moves_to_another_database_and_back(database_url, other_url, tmp_path):
    config = Config(data_dir=tmp_path / "data", database={"url": database_url})
    pack(max(KEPT.iterdir()) / "archive", tmp_path / "kept.zip")
    await restore(load(config), tmp_path / "kept.zip")
    async with open_database(load(config)):
        seats = [PastSeat([PastStay(member)], member) for member in (1, 2)]
        await stage_games((await Guild.get(present=True)).id, [PastGame(datetime.now(UTC), seats)])
    before = await everything(config)
    assert any(game["staged_for_id"] for game in before[0]["game_game"])
    assert any("eventlog" in str(row["switched_off"]) for row in before[0]["core_guild"])

    other = moved(config, tmp_path / "other", other_url)
    await back_up(load(config), tmp_path / "there.zip")
    await restore(load(other), tmp_path / "there.zip")
    assert await everything(other) == before
    await back_up(load(other), tmp_path / "back.zip")
    await restore(load(config), tmp_path / "back.zip", overwrite=True)
    assert await everything(config) == before


async def test_a_plugin_that_is_not_loaded_keeps_its_data(
    config, release, install, other_url, tmp_path
):
    await release()
    async with open_database(load(config)):
        await notes().create(guild=await Guild.create(id=7))
        (data_folder("notes") / "note.txt").write_text("kept")
    before = await everything(config)

    install("notes", "raise ImportError('it must not even be imported')")
    del sys.modules["probe_notes"]
    config.plugins["notes"] = {"load": False}
    await back_up(load(config), tmp_path / "league.zip")
    other = moved(config, tmp_path / "other", other_url)
    await restore(load(other), tmp_path / "league.zip")

    install("notes")
    del other.plugins["notes"]
    assert await everything(other) == before


@pytest.mark.slow
async def test_the_commands_work_beside_a_running_league(league, database_url, tmp_path):
    table = await started(league, 2)
    await drop(table, built(cast(table.players), turn=1))
    taken = await civbot(tmp_path, "backup", "league.zip", database__url=database_url)
    assert "The backup is in league.zip" in taken.output
    await drop(table, built(cast(table.players), turn=2))  # which removes the first save

    refused = await civbot(
        tmp_path, "restore", "--overwrite", "league.zip", database__url=database_url
    )
    assert (refused.status, refused.errors) == (
        1,
        "CivBot is running on this database. Stop it first.\n",
    )
    await league.stop()
    done = await civbot(
        tmp_path, "restore", "--overwrite", "league.zip", database__url=database_url
    )
    assert "The league is restored" in done.output
    async with open_database(current_app()):
        attached = await AttachedSave.get()
    assert (attached.turn, [path.stem for path in stored_saves(league)]) == (1, [attached.digest])
    await league.start()  # and finds the later save in the thread
    assert (await load_save(await AttachedSave.get())).turn == 2


@pytest.fixture
async def one_guild(config):
    async with open_database(load(config)):
        await Guild.create(id=7, name="first")
        (data_folder("saves") / "first").write_text("1")


@pytest.mark.parametrize("step", ["_add_files", "applied_migrations", "columns_of"])
async def test_a_file_that_a_row_names_is_in_the_archive(
    config, one_guild, tmp_path, monkeypatch, step
):
    """Just before this step of the backup, another process puts one file in place of another."""
    url = config.database.url.get_secret_value()
    real, calls = getattr(taking, step), []

    def interfering(*arguments):
        calls.append(step)
        if len(calls) == (2 if step == "applied_migrations" else 1):  # its first is no snapshot
            (data_folder("saves") / "second").write_text("2")
            run_sql(
                url or config.data_dir / "civbot.sqlite3", "UPDATE core_guild SET name = 'second'"
            )
            (data_folder("saves") / "first").unlink()
        return real(*arguments)

    monkeypatch.setattr(taking, step, interfering)
    await back_up(load(config), tmp_path / "league.zip")
    other = moved(config, tmp_path / "other", "")
    await restore(load(other), tmp_path / "league.zip")
    rows, files = await everything(other)
    expected = "first" if step == "columns_of" else "second"
    assert (rows["core_guild"][0]["name"], list(files)) == (expected, [f"saves/{expected}"])


def run_sql(database, sql):
    async def on_postgres():
        connection = await asyncpg.connect(database)
        await connection.execute(sql)
        await connection.close()

    if isinstance(database, str):
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, on_postgres()).result()
    else:
        with closing(sqlite3.connect(database, autocommit=True)) as connection:
            connection.execute(sql)


async def test_only_the_leagues_files_are_taken_and_privately(config, one_guild, tmp_path):
    others = ["sandbox/world", "sandbox.lock", "saves/half.part", "webui/tmpa1b2c3_4", "old/a.zip"]
    for name in [*others, "webui/secret", "game/icons/Польща.png"]:
        (config.data_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (config.data_dir / name).touch(0o600)
    archive = config.data_dir / "league.zip"
    manifest = await back_up(load(config), archive)
    assert manifest.files == ["game/icons/Польща.png", "saves/first", "webui/secret"]
    assert stat.S_IMODE(archive.stat().st_mode) == 0o600

    await restore(load(config), archive, overwrite=True)
    assert {"sandbox/world", "old/a.zip", "league.zip"} < stored_files(config.data_dir).keys()
    assert stat.S_IMODE((config.data_dir / "webui/secret").stat().st_mode) == 0o600


async def test_a_backup_replaces_nothing_unasked(config, one_guild, tmp_path):
    app, archive = load(config), tmp_path / "league.zip"
    archive.write_text("last night's")
    assert "Add --overwrite" in await refusal(back_up(app, archive))
    own = config.data_dir / "saves" / "first"
    assert "league's own files" in await refusal(back_up(app, own, overwrite=True))
    for path in (tmp_path, tmp_path / "nowhere" / "league.zip"):
        assert "a folder that exists" in await refusal(back_up(app, path, overwrite=True))
    assert (archive.read_text(), own.read_text()) == ("last night's", "1")
    await back_up(app, archive, overwrite=True)
    assert json.loads(ZipFile(archive).read("manifest.json"))["tables"]["core_guild"]["rows"] == 1


async def test_a_failed_backup_leaves_the_last_one(config, one_guild, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "league.zip").write_text("last night's")
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in await refusal(
        back_up(load(config), tmp_path / "league.zip", overwrite=True)
    )
    assert [path.read_text() for path in tmp_path.glob("league.zip*")] == ["last night's"]


async def test_no_league_is_no_backup(config, tmp_path):
    assert "no league to back up" in await refusal(back_up(load(config), tmp_path / "league.zip"))
    assert not list(tmp_path.iterdir())
