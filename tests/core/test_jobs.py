from datetime import timedelta

import pytest

from civbot import Delivery, Guild, job

JOBS = """
    from datetime import timedelta
    from civbot import job

    runs, broken = [], set()

    @job(every=timedelta(days=1))
    async def daily():
        runs.append("daily")
        if broken:
            raise ValueError

    @job(every=timedelta(hours=1))
    async def hourly(guild_id):
        runs.append(guild_id)
"""


@pytest.fixture
async def chores(run_with):
    return await run_with("chores", JOBS)


async def test_a_job_runs_when_new_and_then_at_its_interval_whatever_restarts(league, chores):
    assert sorted(chores.runs, key=str) == [league.guild.id, "daily"]
    await league.wait(minutes=50)
    await league.restart()
    assert len(chores.runs) == 2
    await league.wait(minutes=11)
    assert chores.runs[2:] == [league.guild.id]


async def test_after_downtime_a_job_runs_once(league, chores):
    await league.stop()
    chores.runs.clear()
    await league.wait(days=9)
    await league.start()
    assert sorted(chores.runs, key=str) == [league.guild.id, "daily"]


async def test_a_guilds_job_waits_while_its_plugin_is_off_there(league, chores):
    await league.switch("chores", False)
    chores.runs.clear()
    await league.wait(days=2)
    assert chores.runs == ["daily"]
    await league.switch("chores", True)
    assert chores.runs == ["daily", league.guild.id]


async def test_a_guilds_job_ends_when_the_bot_has_left_and_starts_again_on_its_return(
    league, chores
):
    await Guild.filter(id=league.guild.id).update(present=False)
    chores.runs.clear()
    await league.wait(hours=2)
    assert chores.runs == []
    await league.restart()
    assert chores.runs == [league.guild.id]


async def test_a_failing_job_is_retried_and_never_parked(league, chores):
    chores.broken.add(True)
    await league.wait(days=1)
    for _ in range(10):
        await league.wait(hours=1)
    assert len(league.errors) == 11
    league.errors.clear()
    chores.broken.clear()
    await league.wait(hours=1)
    await league.wait(hours=12)
    assert chores.runs.count("daily") == 13
    assert not await Delivery.exists(failures__gt=0)


async def test_a_shortened_interval_holds_from_the_next_start(league, chores):
    job(every=timedelta(minutes=5))(chores.daily)
    await league.restart()
    await league.wait(minutes=6)
    assert chores.runs.count("daily") == 2


def test_a_job_that_could_never_run_is_refused():
    async def needy(game_id): ...

    with pytest.raises(TypeError, match="no parameter but guild_id"):
        job(every=timedelta(hours=1))(needy)
