import sys
from contextlib import nullcontext

import pytest
from tortoise.backends.base.executor import EXECUTOR_CACHE

from civbot import Config, load
from civbot_devtools.migration_writer import draft_migrations
from tests.conftest import POSTGRES, empty_database

MODELS = """
    from tortoise import Model, fields

    class Note(Model):
        id = fields.IntField(primary_key=True)
        guild = fields.ForeignKeyField("core.Guild", False)
        {more}
        class Meta:
            table = "notes_note"
"""


@pytest.fixture(params=["to-sqlite", "to-postgres"] if POSTGRES else ["to-sqlite"])
async def other_url(request):
    """A second empty database. With `database_url`, a test runs on each pair of engines."""
    async with nullcontext("") if request.param == "to-sqlite" else empty_database("other") as url:
        yield url


@pytest.fixture
def config(tmp_path, database_url):
    """Core alone, which is quick, and whatever the test installs."""
    bundled = {"game": {"load": False}, "webui": {"load": False}}
    return Config(data_dir=tmp_path / "data", database={"url": database_url}, plugins=bundled)


@pytest.fixture
def release(install, config):
    """Installs a version of the plugin `notes`, with a generated or a written migration."""

    async def release(more="", sql=None):
        sys.modules.pop("probe_notes.models", None)
        EXECUTOR_CACHE.clear()  # Tortoise remembers a table's columns by its name
        install("notes", models=MODELS.format(more=more))
        drafts = await draft_migrations(load(config), "notes", "step", empty=bool(sql))
        for path, text in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace('return """', f'return """{sql or ""}', 1))
        install("notes", models=MODELS.format(more=more))
        return list(drafts)

    return release
