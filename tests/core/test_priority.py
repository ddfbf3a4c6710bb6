"""Background work waits for an answer, until that answer is on its way."""

import asyncio

import pytest

from civbot.work import priority
from civbot.work.priority import answering, give_way, let_answers_pass


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_WAIT", 600)


async def background():
    give_way()
    await let_answers_pass()


async def is_held(task):
    for _ in range(10):
        await asyncio.sleep(0)
    return not task.done()


async def test_background_work_goes_on_once_the_response_is_given_though_its_handler_runs():
    responds, ends = asyncio.Event(), asyncio.Event()

    async def handler():
        with answering():
            await let_answers_pass()  # an answer waits for no other
            await responds.wait()
            give_way()
            await ends.wait()

    handlers = [asyncio.create_task(handler()) for _ in range(2)]
    work = asyncio.create_task(background())
    assert await is_held(work)
    responds.set()
    assert not await is_held(work)
    ends.set()
    await asyncio.gather(*handlers)
