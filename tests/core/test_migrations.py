import sqlite3
import sys
from contextlib import closing

import pytest
from aerich.models import Aerich
from tortoise import connections

from civbot import Config, Guild, Refusal, load, open_database
from civbot.schema.generate import draft_migrations

MODELS = """
    from tortoise import Model, fields

    class Note(Model):
        id = fields.IntField(primary_key=True)
        guild = fields.ForeignKeyField("core.Guild", False)
        {more}
        class Meta:
            table = "notes_note"
"""


@pytest.fixture
def config(tmp_path, database_url):
    bundled = {"game": {"load": False}, "webui": {"load": False}}
    return Config(data_dir=tmp_path / "data", database={"url": database_url}, plugins=bundled)


@pytest.fixture
def release(install, config):
    """Installs a version of the plugin `notes`, with a generated or a written migration."""

    async def release(more="", sql=None):
        sys.modules.pop("probe_notes.models", None)
        install("notes", models=MODELS.format(more=more))
        drafts = await draft_migrations(load(config), "notes", "step", empty=bool(sql))
        for path, text in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace('return """', f'return """{sql or ""}', 1))
        install("notes", models=MODELS.format(more=more))
        return list(drafts)

    return release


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
        await Aerich.create(app="core", version="99_future.py", content={})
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
