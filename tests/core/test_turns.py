"""Deliveries wait for an answer, until that answer is on its way."""

import asyncio

import pytest

from civbot.outbox import turns
from civbot.outbox.turns import TURNS_AT_ONCE, Turns, answered, answering


@pytest.fixture
async def begun(monkeypatch):
    """Starts one slow delivery more than there are turns, and gives those that have begun."""
    monkeypatch.setattr(turns, "TURN_SECONDS", 0)
    monkeypatch.setattr(turns, "ANSWER_SECONDS", 600)
    queue, tasks, started = Turns(), [], []

    async def deliver():
        with await queue.take():
            started.append(True)
            await asyncio.Event().wait()

    async def begun(steps=10):
        tasks.extend(asyncio.create_task(deliver()) for _ in range(len(tasks), TURNS_AT_ONCE + 1))
        for _ in range(steps):
            await asyncio.sleep(0)
        return len(started)

    yield begun
    for task in tasks:
        task.cancel()


async def test_deliveries_go_on_once_the_response_is_given_though_its_handler_runs(begun):
    with answering(1), answering(2):
        assert await begun() == TURNS_AT_ONCE
        answered(1)
        assert await begun(steps=3) == TURNS_AT_ONCE
        answered(2)
        assert await begun(steps=5) == TURNS_AT_ONCE + 1


async def test_answers_slow_deliveries_and_never_stop_them(begun):
    with answering(1):
        assert await begun(steps=2 * turns.MOST_EXTENSIONS) == TURNS_AT_ONCE + 1
