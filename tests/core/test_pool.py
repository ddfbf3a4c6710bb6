"""Connections to PostgreSQL come back to the pool clean, or not at all."""

import asyncio

import asyncpg
import pytest

from civbot import Config, Guild, atomic, load, open_database, outage, select_rows
from civbot.db.pool import SIZE
from civbot.db.tables import connection

pytestmark = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture(autouse=True)
async def outsider(tmp_path, database_url):
    async with open_database(load(Config(data_dir=tmp_path, database={"url": database_url}))):
        session = await asyncpg.connect(database_url)
        yield session
        await session.close()


async def until_there_are(count, condition, outsider):
    async with asyncio.timeout(30):
        while await outsider.fetchval(f"SELECT count(*) {OTHERS} AND {condition}") != count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_crowd_shares_a_few_connections():
    asked = (select_rows("SELECT pg_backend_pid(), pg_sleep(0.01)") for _ in range(5 * SIZE))
    assert 1 < len({rows[0][0] for rows in await asyncio.gather(*asked)}) <= SIZE


async def test_cancelled_queries_stop_on_the_server_and_leave_their_places_free(outsider):
    for _round in range(2):
        slow = [asyncio.create_task(select_rows("SELECT pg_sleep(600)")) for _ in range(SIZE)]
        await until_there_are(SIZE, "wait_event = 'PgSleep'", outsider)
        for task in slow:
            task.cancel()
        await asyncio.wait(slow)
        await until_there_are(0, "wait_event = 'PgSleep'", outsider)


async def test_a_transaction_that_was_left_open_takes_in_nobody_elses_write(outsider):
    async with connection().acquire_connection() as session:
        await session.execute("BEGIN")
    await Guild.create(id=1)
    assert await outsider.fetchval("SELECT count(*) FROM core_guild") == 1


async def test_a_connection_that_the_server_ends_is_an_outage_and_is_replaced(outsider):
    slow = asyncio.create_task(select_rows("SELECT pg_sleep(600)"))
    await until_there_are(1, "wait_event = 'PgSleep'", outsider)
    await outsider.execute(f"SELECT pg_terminate_backend(pid) {OTHERS} AND wait_event = 'PgSleep'")
    [error] = await asyncio.gather(slow, return_exceptions=True)
    assert outage(error)
    assert await Guild.all().count() == 0


async def test_transactions_that_cannot_begin_leave_their_places_free(outsider, monkeypatch):
    start = asyncpg.transaction.Transaction.start

    async def start_too_late(transaction):
        await outsider.execute(f"SELECT pg_terminate_backend(pid, 5000) {OTHERS}")
        await start(transaction)

    async with asyncio.timeout(30):
        with monkeypatch.context() as patch:
            patch.setattr(asyncpg.transaction.Transaction, "start", start_too_late)
            for _each in range(SIZE):
                [error] = await asyncio.gather(atomic(Guild.create)(id=1), return_exceptions=True)
                assert outage(error)
        assert await Guild.all().count() == 0
