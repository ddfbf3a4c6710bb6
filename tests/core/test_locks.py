import asyncio

import pytest

from civbot import Config, load, open_database
from civbot.db.locks import Busy, locked
from tests.running import running


@pytest.fixture
async def database(tmp_path, database_url):
    app = load(Config(data_dir=tmp_path / "data", database={"url": database_url}))
    async with open_database(app):
        yield


async def is_free(name, **how):
    try:
        async with locked(name, wait=False, **how):
            return True
    except Busy:
        return False


async def test_a_lock_is_held_by_one_alone_or_shared_by_many(database):
    async with locked("a", shared=True):
        assert await is_free("a", shared=True)
        assert not await is_free("a")
    async with locked("a"):
        assert not await is_free("a", shared=True)
        assert await is_free("b")


async def test_holders_take_turns(database):
    steps = []

    async def hold():
        async with locked("a"):
            steps.append("in")
            await asyncio.sleep(0.1)
            steps.append("out")

    await asyncio.gather(hold(), hold(), hold())
    assert steps == ["in", "out"] * 3


async def test_a_running_process_holds_a_lock_that_ends_with_it(
    database, tmp_path, database_url, discord
):
    async with running(discord, tmp_path, database_url) as process:
        assert not await is_free("running")
        await process.kill()
        async with asyncio.timeout(60), locked("running"):
            pass


async def test_a_waiter_that_is_cancelled_leaves_the_lock_free(database):
    async def wait():
        async with locked("a"):
            pytest.fail("It got a lock that was held")

    async with locked("a"):
        waiter = asyncio.create_task(wait())
        assert not await is_free("a")
        waiter.cancel()
        await asyncio.wait([waiter])
    assert waiter.cancelled()
    async with locked("a"):
        assert not await is_free("a")


async def test_a_database_in_memory_leaves_no_file_in_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with open_database(load(Config(database={"url": "sqlite://:memory:"}))):
        assert [path.name for path in tmp_path.iterdir()] == ["data"]
