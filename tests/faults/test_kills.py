"""SIGKILL at seeded random points of busy evenings. `TEST_KILLS=200` is the long version."""

import asyncio
import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from civbot_game import Game, Status
from tests.faults.inspecting import assert_sound, database_of, drained
from tests.regulars import Regulars
from tests.running import running

KILLS = int(os.environ.get("TEST_KILLS", "8"))
SEED = int(os.environ.get("TEST_SEED", "1"))


class Table(Regulars):
    """Regulars who keep their place in the evening while the bot is down."""

    def __init__(self, *args):
        super().__init__(*args)
        self.steps = self.evenings()
        self.step, self.is_sent, self.is_acknowledged = next(self.steps), False, False

    def evenings(self):
        while True:
            yield from self.evening()

    @property
    def is_shown(self):
        return self.step.is_shown is None or self.step.is_shown()

    def go_on(self):
        self.step, self.is_sent, self.is_acknowledged = next(self.steps), False, False

    async def take_step(self, on_step=lambda: None):
        self.is_sent = True
        on_step()
        answer = await self.step.take()
        self.is_acknowledged = True
        assert "went wrong" not in (answer.text if answer else "")
        while not self.is_shown:  # noqa: ASYNC110 (as a player watches the card)
            await asyncio.sleep(0.01)
        self.go_on()

    async def play(self, on_step):
        while True:
            await self.take_step(on_step)


async def play_until_killed(process, tables, random):
    """Kills at the very moment that Discord changes, or some milliseconds after some event."""
    countdown, delay = random.randint(1, 90), random.choice([0, random.uniform(0, 0.06)])

    def kill():
        with suppress(ProcessLookupError):
            process.child.kill()

    def count():
        nonlocal countdown
        countdown -= 1
        if countdown == 0:
            asyncio.get_running_loop().call_later(delay, kill) if delay else kill()

    process.discord.watchers.append(count)
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(table.play(count)) for table in tables]
        await process.ended()
        await asyncio.sleep(0.05)  # for the responses that it sent with its last breath
        for player in players:
            player.cancel()
    process.discord.watchers.remove(count)


async def kill_while_recovering(process, random):
    await process.launch()
    await process.says("Connected to Discord")
    await asyncio.sleep(random.uniform(0, 0.15))
    await process.kill()


async def account_for_steps(process, tables, fates):
    """What was acknowledged must be there. What was not may be, or is done again."""
    for table in tables:
        if table.is_acknowledged:
            await process.until(lambda table=table: table.is_shown)
    await drained()
    for table in (each for each in tables if each.is_sent):
        fate = "acknowledged" if table.is_acknowledged else "unanswered"
        fates[f"{fate}, {'there' if table.is_shown else 'not there'}"] += 1
        if table.is_shown:
            table.go_on()
        table.is_sent = False


@pytest.mark.timeout(300 + 40 * KILLS)
async def test_nothing_acknowledged_is_lost_and_nothing_is_doubled(discord, tmp_path, database_url):
    random, fates, checked = Random(SEED), Counter(), set()
    guilds = [discord.add_guild(name) for name in ("North", "South")]
    tables = [Table(guilds[n % 2], 3 + n % 3, str(n)) for n in range(6)]
    async with running(discord, tmp_path, database_url) as process:

        async def get_ahead(table, steps):
            for _ in range(steps):
                await table.take_step()

        # So that even a few kills meet each part of an evening.
        await asyncio.gather(*(get_ahead(table, 3 * n) for n, table in enumerate(tables)))
        for _ in range(KILLS):
            await play_until_killed(process, tables, random)
            if random.random() < 0.2:
                await kill_while_recovering(process, random)
                fates["killed again while recovering"] += 1
            await process.start()
            async with database_of(process):
                await account_for_steps(process, tables, fates)
                games = set(await Game.all().values_list("id", flat=True))
                await assert_sound(discord, games - checked)
                checked = set(await Game.filter(status=Status.CLOSED).values_list("id", flat=True))
        assert await process.stop() == 0
    assert "ERROR" not in process.log, process.log
    assert checked
    print(f"{KILLS} kills, {len(checked)} games closed. Steps in flight: {dict(fates)}")
