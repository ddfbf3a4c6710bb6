"""PostgreSQL restarts and the disk fills up, under the real process."""

import resource

import aiohttp
import asyncpg
import pytest

from civbot import Busy, locked
from civbot_sandbox.testing.league import free_port
from tests.conftest import lacking
from tests.faults.inspecting import assert_sound, database_of
from tests.postgres import PROGRAMS, own_postgres
from tests.regulars import Regulars, play, take
from tests.running import running


@pytest.fixture
async def postgres():
    """A server of the test's own, since it has to be stopped."""
    if not PROGRAMS:
        lacking("PostgreSQL's programs")
    async with own_postgres() as server:
        yield server


async def get(url):
    async with aiohttp.request("GET", url) as answer:
        return answer.status, await answer.text()


async def is_known_to_run():
    """By the lock that keeps `civbot restore` away."""
    try:
        async with locked("running", wait=False):
            return False
    except Busy:
        return True


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_the_league_rides_out_a_restart_of_postgresql(discord, tmp_path, postgres, mode):
    table = Regulars(discord.add_guild("League"), 3)
    async with running(discord, tmp_path, postgres.url) as process:
        steps = table.evening()
        acknowledged = await play(steps, until="ask to swap")
        await acknowledged.take()  # its card is drawn a moment later, when the server is gone
        await postgres.stop(mode)

        for _ in range(12):  # more than the pool has connections
            answer = await table.host.command("leaderboard")
            assert answer.text == "The bot's database is not answering. Try again in a minute."
        assert not await process.is_healthy()
        status, page = await get(process.site)
        assert (status, "database is not answering" in page) == (503, True)

        await postgres.start()
        await process.until(acknowledged.is_shown)
        await play(steps)
        assert await process.is_healthy()
        async with database_of(process):
            await assert_sound(discord, table.played)
            await process.until(is_known_to_run)
        assert await process.stop() == 0
    assert "The bot's database is not answering" in process.log
    assert "Traceback" not in process.log


async def test_a_start_without_the_database_names_the_cause(discord, tmp_path):
    url = f"postgres://civbot:hush-hush@127.0.0.1:{free_port()}/civbot"
    async with running(discord, tmp_path, url, ready=False) as process:
        assert await process.ended() == 1
    assert process.log.startswith("The database cannot be opened: ")
    assert "hush-hush" not in process.log


def fill_disk(process, *, full=True):
    """The kernel then refuses each write to a file, as it does when there is no room."""
    most = 1 if full else resource.RLIM_INFINITY
    resource.prlimit(process.child.pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))


async def test_a_full_disk_is_named_and_costs_nothing(discord, tmp_path):
    table = Regulars(discord.add_guild("League"), 3)
    async with running(discord, tmp_path) as process:
        steps = table.evening()
        start = await play(steps, until="start")
        fill_disk(process)
        assert "disk is full" in (await start.take()).text
        assert "went wrong" not in (await table.host.command("game list")).text  # it still reads
        fill_disk(process, full=False)
        await take(start)
        await play(steps)
        async with database_of(process):
            await assert_sound(discord, table.played)
    assert "disk is full" in process.log
    assert "Traceback" not in process.log


async def test_a_save_that_meets_a_full_disk_is_taken_once_there_is_room(
    discord, tmp_path, database_url
):
    table = Regulars(discord.add_guild("League"), 3)
    async with running(discord, tmp_path, database_url) as process:
        steps = table.evening()
        drop = await play(steps, until="drop")
        fill_disk(process)
        await drop.take()
        await process.says("disk is full")
        assert not list(tmp_path.rglob("*.Civ5Save"))
        fill_disk(process, full=False)
        await process.until(drop.is_shown)
        await play(steps)
        async with database_of(process):
            await assert_sound(discord, table.played)
    assert not list(tmp_path.rglob("*.part"))


async def test_a_full_disk_under_postgresql_changes_nothing(discord, tmp_path, postgres):
    table = Regulars(discord.add_guild("League"), 3)
    async with running(discord, tmp_path, postgres.url) as process:
        start = await play(table.evening(), until="start")
        server = await asyncpg.connect(postgres.url)
        # The server's own error, at the last write of the transaction.
        await server.execute("""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN RAISE disk_full; END $$;
            CREATE TRIGGER no_room BEFORE INSERT ON core_delivery
                FOR EACH ROW WHEN (NEW.hook = 'on_game_changed') EXECUTE FUNCTION no_room()
        """)
        assert "disk is full" in (await start.take()).text
        assert await get(f"{process.site}/healthz") == (
            503,
            "the database's disk is full or cannot be written to",
        )
        await server.execute("DROP FUNCTION no_room CASCADE")
        await server.close()
        await take(start)
        async with database_of(process):
            await assert_sound(discord, table.played)
