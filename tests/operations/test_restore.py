import json
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import asyncpg
import pytest
import time_machine

from civbot import Config, Guild, Member, current_app, data_folder, load, open_database
from civbot.db.tables import connection
from civbot.refusal import Refusal
from civbot_operations.backup.archive import checked_archive
from civbot_operations.backup.restoring import restore
from civbot_operations.backup.taking import back_up
from civbot_operations.doctor.backups import check_backups
from tests.evening import gather
from tests.operations.owning import civbot, everything, refusal, stored_files


@pytest.fixture
async def archive(config, release, tmp_path):
    """A backup, after which the league has gone on."""
    await release()
    async with open_database(load(config)):
        await Member.create(guild=await Guild.create(id=7), name="Orion", folded_name="orion")
        await connection().execute_query("INSERT INTO notes_note (guild_id) VALUES (7)")
        (data_folder("notes") / "earlier").write_text("1")
    await back_up(load(config), tmp_path / "league.zip")
    async with open_database(load(config)):
        await Guild.create(id=8)
        (data_folder("notes") / "earlier").unlink()
        (data_folder("notes") / "later").write_text("2")
    return tmp_path / "league.zip"


def rewrite(archive, members=None, **manifest):
    with ZipFile(archive) as old:
        content = {name: old.read(name) for name in old.namelist()}
    content["manifest.json"] = json.dumps(json.loads(content["manifest.json"]) | manifest)
    with ZipFile(archive, "w") as new:
        for name, data in (content | (members or {})).items():
            if data is not None:
                new.writestr(name, data)


async def is_restored(config):
    rows, files = await everything(config)
    return ([guild["id"] for guild in rows["core_guild"]], files) == ([7], {"notes/earlier": b"1"})


async def test_nothing_is_overwritten_unasked(config, archive):
    before = await everything(config)
    assert "There is a league in the database" in await refusal(restore(load(config), archive))
    new_database = config.model_copy(
        update={"database": Config(database={"url": f"sqlite://{archive}.db"}).database}
    )
    assert "later would be lost" in await refusal(restore(load(new_database), archive))
    assert await everything(config) == before
    await restore(load(config), archive, overwrite=True)
    assert await is_restored(config)


async def test_a_lost_games_button_does_not_act_on_a_new_game(league, tmp_path):
    await league.stop()
    await back_up(current_app(), tmp_path / "league.zip")
    await league.start()
    lost = await gather(league, 1, size=4)
    await league.stop()
    await restore(current_app(), tmp_path / "league.zip", overwrite=True)
    await league.start()
    new = await gather(league, 1, size=4)
    assert "no such game" in (await league.players[1].press(lost.lobby, "Join")).text
    assert len((await new.game()).seats) == 1


async def test_a_second_restore_skips_the_ids_given_out_after_the_first(config, archive):
    ids = []
    for hours in (1, 2):
        with time_machine.travel(datetime.now(UTC) + timedelta(hours=hours)):
            await restore(load(config), archive, overwrite=True)
        async with open_database(load(config)):
            ids.append((await Member.create(guild_id=7, name="Vega", folded_name="vega")).id)
    assert ids[1] - ids[0] > 300


async def test_a_move_to_another_database_may_keep_its_data_folder(config, archive):
    await back_up(load(config), archive, overwrite=True)
    url = f"sqlite://{archive.parent}/an #odd? name/league.db"
    other = Config(data_dir=config.data_dir, database={"url": url}, plugins=config.plugins)
    await restore(load(other), archive)
    assert await everything(other) == await everything(config)


async def test_a_bad_archive_is_refused_and_nothing_is_touched(config, archive, tmp_path):
    def other_zip():
        with ZipFile(archive, "w") as other:
            other.writestr("manifest.json", '{"name": "a browser extension"}')

    before, sound = await everything(config), archive.read_bytes()
    orphan = {"tables/notes_note.jsonl": "[1,99]\n"}
    spoilers = [
        ("cannot be read: No such file", archive.unlink),
        ("not an archive made by", lambda: archive.write_bytes(b"")),
        ("not an archive made by", lambda: archive.write_bytes(b"SQLite format 3\0")),
        ("not an archive made by", other_zip),
        ("damaged or cut short", lambda: archive.write_bytes(sound[:-30])),
        ("damaged or cut short", lambda: rewrite(archive, {"files/notes/earlier": None})),
        ("damaged or cut short", lambda: rewrite(archive, {"tables/core_guild.jsonl": ""})),
        (
            "damaged or cut short",
            lambda: rewrite(archive, {"files/notes/../../out": ""}, files=["notes/../../out"]),
        ),
        (
            "Install CivBot 9.0 or later",
            lambda: rewrite(archive, version=2, civbot="9.0", tables=0),
        ),
        (
            "core does not know migration 9_x.py",
            lambda: rewrite(archive, migrations=[["core", "9_x.py"]]),
        ),
        ("notes_note", lambda: rewrite(archive, orphan)),
    ]
    for words, spoil in spoilers:
        archive.write_bytes(sound)
        spoil()
        assert words in await refusal(restore(load(config), archive, overwrite=True))
    assert await everything(config) == before
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("database_url", [""])
@pytest.mark.slow
async def test_no_changed_byte_gives_another_league(archive):
    def content():
        with checked_archive(archive) as opened:
            names = opened.manifest
            rows = [list(opened.rows(table)) for table in names.tables]
            return names, rows, [opened.zip.read(f"files/{name}") for name in names.files]

    sound, expected, refused = archive.read_bytes(), content(), 0
    for at in range(len(sound)):
        archive.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :])
        try:
            assert content() == expected  # a member's date, say
        except Refusal:
            refused += 1
    assert refused > len(sound) / 3


async def test_an_older_archive_goes_through_the_migrations(config, archive, release):
    await release("stars = fields.IntField(default=3)")
    written = await release(
        "stars = fields.IntField(default=3)", "UPDATE notes_note SET stars = oops;"
    )
    failure = await refusal(restore(load(config), archive, overwrite=True))
    assert "2_step.py of notes failed" in failure
    assert stored_files(config.data_dir) == {"notes/later": b"2"}
    for path in written:
        path.write_text(path.read_text().replace("oops", "stars + guild_id"))
    assert len((await everything(config))[0]["core_guild"]) == 2

    await restore(load(config), archive, overwrite=True)
    assert (await everything(config))[0]["notes_note"] == [{"id": 1, "guild_id": 7, "stars": 10}]


async def test_a_failure_among_the_files_undoes_the_database_too(config, archive, monkeypatch):
    def rename(source, target):
        if source.name == "earlier":
            raise PermissionError(13, "Permission denied")
        return real(source, target)

    before, real = await everything(config), Path.rename
    monkeypatch.setattr(Path, "rename", rename)
    failure = await refusal(restore(load(config), archive, overwrite=True))
    assert failure == "Nothing was restored: [Errno 13] Permission denied"
    assert await everything(config) == before


@pytest.mark.slow
async def test_a_restore_that_is_killed_halfway_has_to_be_repeated(config, archive, install):
    install("fatal", "import os, pathlib\npathlib.Path.rename = lambda *paths: os._exit(9)")
    url = config.database.url.get_secret_value()
    bundled = {"plugins__game__load": False, "plugins__webui__load": False}
    run = await civbot(
        archive.parent, "restore", "--overwrite", archive, database__url=url, **bundled
    )
    assert run.status == 9
    config.plugins["fatal"] = {"load": False}
    assert "A restore was cut short" in await refusal(everything(config))
    assert "A restore was cut short" in await refusal(
        back_up(load(config), archive, overwrite=True)
    )
    await restore(load(config), archive, overwrite=True)
    assert await is_restored(config)


async def test_a_plugin_that_is_gone_is_left_out_only_when_asked(config, archive, install):
    shutil.rmtree(next(archive.parent.glob("site/*.dist-info")))
    install("other")  # for Python to look at what is installed again
    await back_up(load(config), archive, overwrite=True)
    assert {"tables/notes_note.jsonl", "files/notes/later"} < set(ZipFile(archive).namelist())
    assert "not installed: notes" in await refusal(restore(load(config), archive, overwrite=True))
    await restore(load(config), archive, overwrite=True, skip_missing=True)
    assert len((await everything(config))[0]["core_guild"]) == 2


@pytest.mark.parametrize("database_url", [""])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"?" * 5000,
        lambda data: data[:6000],
        lambda data: data[:100] + b"?" * len(data),
    ],
)
async def test_a_damaged_sqlite_file_can_be_replaced(config, archive, damage):
    file = config.data_dir / "civbot.sqlite3"
    file.write_bytes(damaged := damage(file.read_bytes()))
    files, database = (await restore(load(config), archive, overwrite=True)).copies
    assert await is_restored(config)
    assert (database.read_bytes(), ZipFile(files).read("files/notes/later")) == (damaged, b"2")


@pytest.mark.parametrize("database_url", [""])
async def test_a_plugins_folder_may_be_a_link_to_another_disk(config, archive, tmp_path):
    folder = config.data_dir / "notes"
    folder.symlink_to(folder.rename(tmp_path / "disk"))
    await restore(load(config), archive, overwrite=True)
    assert [path.name for path in (tmp_path / "disk").iterdir()] == ["earlier"]
    assert (await back_up(load(config), archive, overwrite=True)).files == ["notes/earlier"]


@pytest.mark.parametrize("database_url", [""])
@pytest.mark.parametrize("other_url", ["to-postgres"], indirect=True)
async def test_another_programs_database_is_never_emptied(
    postgres_server, archive, other_url, tmp_path
):
    database = await asyncpg.connect(other_url)
    await database.execute("CREATE TABLE invoices (id INT)")
    app = load(Config(data_dir=tmp_path / "other", database={"url": other_url}))
    assert "another program's tables" in await refusal(restore(app, archive, overwrite=True))
    assert await database.fetchval("SELECT count(*) FROM invoices") == 0
    await database.close()


async def test_what_a_restore_replaces_can_be_restored(config, archive):
    before = await everything(config)
    [copy] = (await restore(load(config), archive, overwrite=True)).copies
    assert await is_restored(config)
    assert (await restore(load(config), copy, overwrite=True, keep_copy=False)).copies == []
    assert await everything(config) == before
    assert list(copy.parent.iterdir()) == [copy]


async def test_without_a_copy_nothing_is_replaced(config, archive, tmp_path):
    before = await everything(config)
    config.plugins["operations"] = {"backup_folder": archive / "in a file"}
    assert "no copy could be kept" in await refusal(restore(load(config), archive, overwrite=True))
    assert await everything(config) == before


async def test_the_copy_lives_a_week(league, tmp_path):
    await league.stop()
    await back_up(current_app(), tmp_path / "league.zip")
    [copy] = (await restore(current_app(), tmp_path / "league.zip", overwrite=True)).copies
    await league.start()
    await league.wait(days=6)
    assert copy.exists()
    await league.wait(days=2)
    assert not copy.exists()


@pytest.mark.parametrize("database_url", [""])
@pytest.mark.parametrize("other_url", ["to-postgres"], indirect=True)
async def test_a_move_to_postgresql_retires_the_sqlite_file_only_if_nothing_is_lost(
    postgres_server, config, archive, other_url
):
    file = config.data_dir / "civbot.sqlite3"
    moved = Config(data_dir=config.data_dir, database={"url": other_url}, plugins=config.plugins)
    await restore(load(moved), archive, overwrite=True)
    assert file.exists()  # it has a server that the archive lacks
    async with open_database(load(moved)):
        assert any(str(file) in str(each.text) for each in await check_backups(current_app()))

    await back_up(load(config), archive, overwrite=True)
    retired = (await restore(load(moved), archive, overwrite=True)).copies[-1]
    assert (file.exists(), retired.name.startswith(f"{file.name}.before-")) == (False, True)
