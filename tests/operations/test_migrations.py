import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from tortoise import connections

from civbot import Config, Guild, Refusal, load, open_database
from tests.operations.owning import civbot, everything, refusal


async def rows(sql):
    return await connections.all()[0].execute_query_dict(sql)


async def add_a_note(config):
    async with open_database(load(config)):
        await Guild.create(id=7)
        await rows("INSERT INTO notes_note (guild_id) VALUES (7)")


async def test_a_new_migration_is_written_for_both_engines_and_keeps_the_rows(config, release):
    assert [path.parts[-2:] for path in await release()] == [
        ("sqlite", "0_step.py"),
        ("postgres", "0_step.py"),
    ]
    await add_a_note(config)
    assert await release() == []
    await release("stars = fields.IntField(default=3)")
    async with open_database(load(config)):
        assert await rows("SELECT guild_id, stars FROM notes_note") == [{"guild_id": 7, "stars": 3}]

    copies = list(config.data_dir.glob("*.before-*"))
    assert len(copies) == (0 if config.database.url else 1)
    for copy in copies:
        with closing(sqlite3.connect(copy)) as old:
            assert old.execute("SELECT * FROM notes_note").fetchall() == [(1, 7)]


async def test_a_foreign_key_to_another_plugin_can_be_added_later(config, release):
    await release()
    await add_a_note(config)
    await release('author = fields.ForeignKeyField("core.Member", False, null=True)')
    async with open_database(load(config)):
        assert await rows("SELECT author_id FROM notes_note") == [{"author_id": None}]


async def test_a_failed_migration_is_undone_whole(config, release):
    await release()
    await add_a_note(config)
    written = await release(sql="DELETE FROM notes_note; CREATE TABLE half (id INT); SELECT oops;")
    with pytest.raises(Refusal) as raised:
        async with open_database(load(config)):
            pass
    assert "1_step.py of notes failed and was undone" in str(raised.value.reason)

    for path in written:
        path.write_text(
            path.read_text().replace("DELETE FROM notes_note;", "").replace("oops", "';'")
        )
    async with open_database(load(config)):
        assert len(await rows("SELECT * FROM notes_note")) == 1
        assert await rows("SELECT * FROM half") == []


async def test_a_database_newer_than_the_code_is_refused(config):
    async with open_database(load(config)):
        await rows(
            "INSERT INTO aerich (app, version, content) VALUES ('core', '99_future.py', '{}')"
        )
    with pytest.raises(Refusal) as raised:
        async with open_database(load(config)):
            pass
    assert "newer than the code: core does not know migration 99_future.py" in str(
        raised.value.reason
    )


async def test_the_data_of_a_plugin_that_is_left_out_stays(config, release):
    await release()
    await add_a_note(config)
    without = config.model_copy(update={"plugins": config.plugins | {"notes": {"load": False}}})
    async with open_database(load(without)):
        assert len(await rows("SELECT * FROM notes_note")) == 1


async def test_a_postgresql_database_that_does_not_exist_is_named(tmp_path, postgres_server):
    url = postgres_server.rpartition("/")[0] + "/no_such_league"
    with pytest.raises(Refusal) as raised:
        async with open_database(load(Config(data_dir=tmp_path, database={"url": url}))):
            pass
    assert "no_such_league" in str(raised.value.reason)


async def test_after_a_failed_upgrade_the_version_from_before_still_runs(config, release):
    await release()
    await add_a_note(config)
    written = await release(sql="DELETE FROM notes_note;") + await release(sql="SELECT oops;")
    assert "2_step.py of notes failed" in await refusal(everything(config))
    assert not list(config.data_dir.glob("*.before-*"))

    for path in written:
        path.unlink()
    assert len((await everything(config))[0]["notes_note"]) == 1


WAITS_FOR_THE_OTHERS = """
    import os, time
    from pathlib import Path
    import typer
    from civbot import hookimpl, with_database

    commands = typer.Typer()

    @hookimpl
    def cli_commands():
        return [commands]

    @with_database
    async def nothing():
        pass

    @commands.command()
    def together(count: int):
        Path(f"{os.getpid()}.ready").touch()
        while len(list(Path().glob("*.ready"))) < count:
            time.sleep(0.001)
        nothing()
"""


@pytest.mark.slow
async def test_processes_that_start_together_migrate_once(config, release, install, tmp_path):
    await release()
    await release(sql="CREATE TABLE once (id INT); INSERT INTO once VALUES (1);")
    install("notes", cli=WAITS_FOR_THE_OTHERS)
    url = config.database.url.get_secret_value()
    runs = await asyncio.gather(
        *(civbot(tmp_path, "together", 3, database__url=url) for _ in range(3))
    )
    assert [(run.status, run.errors) for run in runs] == [(0, "")] * 3
    async with open_database(load(config)):
        assert await rows("SELECT id FROM once") == [{"id": 1}]
        applied = await rows("SELECT version FROM aerich WHERE app = 'notes' ORDER BY id")
    assert applied == [{"version": "0_step.py"}, {"version": "1_step.py"}]


@pytest.mark.slow
def test_a_start_does_not_import_aerich():
    code = "import civbot, sys; civbot.load(civbot.Config()); print('aerich' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
