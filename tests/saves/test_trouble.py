"""Bad files, workers that hang or die, a full queue, downtime and crashes."""

import asyncio
import subprocess
import sys

import pytest

from civ5save import Rules
from civ5save.container import MAX_INFLATED, join_chunks, pack_body, unpack
from civ5save.writer import Chat, invent, write
from civ5save.writer.encode import ints
from civbot import Refusal
from civbot_saves import Busy, load_save, processes, read_save
from civbot_saves.cog import thread
from civbot_saves.models import Upload
from tests.evening import started
from tests.saves.dropping import answer_to, attached, built, cast, drop, stored_files, title


def worker_runs(monkeypatch, code):
    monkeypatch.setattr(processes, "COMMAND", (sys.executable, "-c", code))


@pytest.fixture
def spawned(monkeypatch):
    workers, spawn = [], asyncio.create_subprocess_exec

    async def watched(*args, **kwargs):
        workers.append(await spawn(*args, **kwargs))
        return workers[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", watched)
    return workers


def limits(**config):
    return pytest.mark.parametrize("civbot_config", [{"plugins": {"saves": config}}])


async def test_each_kind_of_bad_file_is_named_and_nothing_is_stored(league):
    table = await started(league, 2)
    data = built(cast(table.players))
    megabyte, _ = join_chunks(pack_body(bytes(2**20)), 0)
    bomb = megabyte + megabyte[2:] * (2 * MAX_INFLATED // 2**20)
    for file, cause in [
        (data[:-100], "cut short"),
        (b"CIV5" + ints(1, 20), "a replay"),
        (b"CIV6" + ints(1, 20), "Civilization VI"),
        (b"CIV5" + ints(5, 20), "not a Brave New World game"),
        (b"\x89PNG\r\n\x1a\n" + bytes(100), "not a Civilization V save"),
        (b"", "not a Civilization V save"),
        (data[: unpack(data).body_at] + ints(2, len(bomb)) + bomb, "unpacks to far more"),
    ]:
        message, card = await drop(table, file)
        assert (title(card), message.reactions) == ("Save refused", ["❌"])
        assert cause in card.text
    assert not stored_files(league)


async def test_passwords_and_chat_are_not_stored(league):
    table = await started(league, 2)
    game = invent(cast(table.players), turn=20, rules=Rules.LEK)
    await drop(table, write(game, chat=[Chat(3, 0, "SECRET-chat")], private="SECRET-password"))
    [file] = stored_files(league)
    assert b"SECRET" not in file.read_bytes() + unpack(file.read_bytes()).body


def test_a_worker_imports_nothing_of_the_bot():
    code = "import sys, civ5save.worker; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "civ5save.reader" in modules
    assert not [name for name in modules if name.startswith(("civbot", "nextcord", "tortoise"))]


async def test_a_dead_worker_costs_only_its_own_file(league, monkeypatch):
    table = await started(league, 2)
    with monkeypatch.context() as patch:
        worker_runs(patch, "import os; os._exit(9)")
        for _ in range(3):
            assert "could not be read" in (await drop(table, built(cast(table.players))))[1].text
    assert title((await drop(table, built(cast(table.players))))[1]) == "Turn 20 accepted"


async def test_a_worker_reads_file_after_file_and_ends_when_none_comes(
    league, spawned, monkeypatch
):
    monkeypatch.setattr(processes, "LINGER_SECONDS", 600)
    assert (await read_save(built(cast(["Orion"]), turn=20))).turn == 20
    with pytest.raises(Refusal, match="not a Civilization V save"):
        await read_save(b"junk")
    monkeypatch.setattr(processes, "LINGER_SECONDS", 0)
    assert (await read_save(built(cast(["Orion"]), turn=30))).turn == 30
    [worker] = spawned
    await asyncio.wait_for(worker.wait(), 60)


async def test_a_worker_that_died_while_it_waited_costs_no_file(league, spawned):
    data = built(cast(["Orion"]))
    await read_save(data)
    spawned[0].kill()
    await spawned[0].wait()
    assert (await read_save(data)).turn == 20


@limits(seconds=0.2)
async def test_a_worker_that_hangs_is_ended(league, spawned, monkeypatch):
    worker_runs(monkeypatch, "import time; time.sleep(600)")
    _message, card = await drop(await started(league, 2), bytes(2**20))
    assert "took too long" in card.text
    assert [worker.returncode is not None for worker in spawned] == [True]


@limits(workers=1, queue=1)
async def test_a_full_queue_answers_busy_which_costs_no_attempt(league, monkeypatch):
    table = await started(league, 2)
    data = built(cast(table.players))
    with monkeypatch.context() as patch:
        worker_runs(patch, "import time; time.sleep(600)")
        held = [asyncio.create_task(read_save(data)) for _ in range(2)]
        _message, card = await drop(table, data)
        with pytest.raises(Busy):
            await read_save(data)
        for task in held:
            task.cancel()
        await asyncio.gather(*held, return_exceptions=True)

    assert "Try again in a minute." in card.text
    assert not await Upload.exists()
    assert title((await drop(table, data))[1]) == "Turn 20 accepted"


@limits(workers=1, queue=0)
async def test_those_who_want_one_stored_save_at_once_share_the_read(league):
    table = await started(league, 2)
    await drop(table, built(cast(table.players)))
    stored = await attached(table)
    saves = await asyncio.gather(*(load_save(stored) for _ in range(3)))
    assert [save.turn for save in saves] == [20, 20, 20]


async def test_a_download_that_takes_too_long_says_so(league, monkeypatch):
    monkeypatch.setattr(thread, "DOWNLOAD_SECONDS", 0)
    table = await started(league, 2)
    assert "download took too long" in (await drop(table, built(cast(table.players))))[1].text


async def test_saves_posted_while_the_bot_was_down_are_answered_in_order_and_once(league):
    table = await started(league, 2)
    await drop(table, b"junk")
    await league.stop()
    missed = [await drop(table, built(cast(table.players), turn=turn)) for turn in (20, 30)]
    for number in range(120):
        await table.host.say(table.thread, f"chatter {number}")

    await league.start()
    await league.restart()

    answers = [(title(answer_to(message)), message.reactions) for message, _card in missed]
    assert answers == [("Turn 20 accepted", ["✅"]), ("Turn 30 accepted", ["✅"])]
    assert await Upload.all().count() == 3


@pytest.mark.parametrize(
    "step", ["actions.intake.read_and_redact", "actions.attaching.store", "cog.thread.show"]
)
async def test_a_save_is_taken_up_again_after_a_crash_at_any_step(league, monkeypatch, step):
    async def crash(*args, **kwargs):
        raise OSError("the power is out")

    table = await started(league, 2)
    with monkeypatch.context() as patch:
        patch.setattr(f"civbot_saves.{step}", crash)
        message, card = await drop(table, built(cast(table.players)))
        await league.stop()
    assert (card, message.reactions) == (None, ["⏳"])
    league.errors.clear()

    await league.start()
    await league.wait(minutes=1)

    assert (title(answer_to(message)), message.reactions) == ("Turn 20 accepted", ["✅"])
    assert (await attached(table)).turn == 20
    assert await Upload.all().count() == 1


@limits(workers=1, queue=0)
async def test_plugins_reads_take_no_place_in_the_queue_and_wait_for_players(league):
    tables = [await started(league, league.players[n : n + 2]) for n in (0, 2, 4)]
    for table in tables:
        await drop(table, built(cast(table.players), seed=table.id))
    stored, done = [await attached(table) for table in tables], []

    async def read(name, work):
        await work
        done.append(name)

    plugins = [asyncio.create_task(read("plugin", load_save(each))) for each in stored]
    await asyncio.wait(plugins, return_when=asyncio.FIRST_COMPLETED)
    await read("player", read_save(built(cast(["Orion"]))))
    await asyncio.gather(*plugins)
    assert done[-1] == "plugin"
