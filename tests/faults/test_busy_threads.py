"""No transaction waits for the shared pool of threads."""

import asyncio
import threading
from contextlib import contextmanager

from civbot import atomic
from civbot_saves import files
from tests.evening import started
from tests.ratings.playing import shown

MOST_THREADS = 32  # in a pool of the default size, on any machine


@contextmanager
def full_pool():
    release, loop = threading.Event(), asyncio.get_running_loop()
    for _ in range(MOST_THREADS):
        loop.run_in_executor(None, release.wait)
    queued = loop.run_in_executor(None, int)
    try:
        yield
        assert not queued.done(), "the pool had a free thread"
    finally:
        release.set()


async def test_a_game_is_finished_and_rated_while_every_thread_is_busy(league):
    table = await (await started(league, 2, draft=True)).pick_all()
    with full_pool():
        await table.finish()
        assert await shown(league.guild.id) == {"Orion": 1536, "Vega": 1464}


async def test_any_transaction_gets_a_thread_of_its_own(league):
    with full_pool():
        await atomic(files.store)(league.guild.id, "digest", b"a save")
    assert files.path_of(league.guild.id, "digest").read_bytes() == b"a save"
