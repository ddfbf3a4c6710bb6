"""`civbot run` has uvloop, whose pipes differ from asyncio's once a process has ended."""

import asyncio

import pytest

from civbot_saves import processes

uvloop = pytest.importorskip("uvloop")


def test_a_worker_that_ended_before_it_was_asked_gives_no_answer(monkeypatch):
    start = processes._start

    async def start_and_die():
        worker = await start()
        worker.kill()
        await worker.wait()
        await worker.stdin.wait_closed()
        return worker

    monkeypatch.setattr(processes, "_start", start_and_die)
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        assert runner.run(processes.Processes().ask(len, b"")) is None
