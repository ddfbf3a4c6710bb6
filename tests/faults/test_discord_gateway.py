"""The gateway drops, and the bot runs as several shards."""

import asyncio
import time

import asyncpg
import nextcord
import pytest

from civbot import Guild, Refusal
from civbot.discord import client, overrides
from civbot.discord.connection import bot
from civbot_game import Status, confirm
from tests.evening import gather
from tests.faults.disturbed import assert_in_step, picked, play_to_the_end, with_event_log
from tests.saves.dropping import answer_to, attached, built, cast, drop, title, won

either_way = pytest.mark.parametrize("resume", [True, False])


@pytest.fixture(autouse=True)
def no_wait_between_sessions(monkeypatch):
    monkeypatch.setattr(overrides, "IDENTIFY_SECONDS", 0)


def guild_on(league, shard, count):
    guild = league.discord.add_guild(f"On {shard}", (1000 * count + shard) << 22)
    guild.add_channel("games")
    return guild


@either_way
async def test_an_evening_with_a_drop_after_each_step(league, resume):
    await with_event_log(league)
    discord, drops = league.discord, []

    async def drop_the_gateway():
        discord.settle = league.settle
        await league.wait(seconds=overrides.STEADY_SECONDS + 1)
        async with discord.faults.gateway_down(resume=resume):
            drops.append(1)
        discord.settle = drop_the_gateway

    discord.settle = drop_the_gateway
    await play_to_the_end(await picked(league))

    await assert_in_step(league)
    new_sessions = len(discord.gateway.identifies) - 1
    assert (discord.gateway.resumes, new_sessions) == (
        (len(drops), 0) if resume else (0, len(drops))
    )


async def test_a_session_is_resumed_also_after_attempts_that_failed(league, caplog):
    async with league.discord.faults.gateway_down():
        await league.until(lambda: caplog.text.count("cannot reach Discord") >= 2)
    assert (len(league.discord.gateway.identifies), league.discord.gateway.resumes) == (1, 1)


@either_way
@pytest.mark.parametrize("closer", ["timer", "site"])
async def test_a_game_waits_for_a_save_posted_while_the_gateway_is_down(league, resume, closer):
    table = await picked(league)
    await table.finish()
    if closer == "timer":
        await table.confirm()
    else:
        await drop(table, built(cast(table.players), turn=10))

    async with league.discord.faults.gateway_down(resume=resume):
        await league.until(lambda: not client().gateway.is_connected)
        message, _card = await drop(table, won(cast(table.players), turn=30))
        if closer == "timer":
            await league.wait(hours=73)
        else:
            await confirm(table.id, await league.actor(table.players[1]))
        assert (await table.game()).status is Status.FINISHED

    await league.wait(minutes=1)
    assert title(answer_to(message)) == "Turn 30 accepted"
    assert ((await table.game()).status, (await attached(table)).turn) == (Status.CLOSED, 30)


@either_way
async def test_what_was_deleted_while_the_gateway_was_down_comes_back(league, resume):
    playing, waiting = await picked(league), await gather(league, league.players[4:5], size=3)
    async with league.discord.faults.gateway_down(resume=resume):
        await playing.thread.delete()
        await league.admin.delete(waiting.lobby)
    [thread] = league.guild.threads
    assert thread.find("In progress") and league.channel.find("1 of 3")
    await assert_in_step(league)


async def test_a_save_posted_while_the_database_was_away_is_answered(league, monkeypatch):
    async def no_database(guild_id):
        raise asyncpg.CannotConnectNowError("the database system is starting up")

    table = await picked(league)
    monkeypatch.setattr(bot, "guild_language", no_database)
    _message, card = await drop(table, won(cast(table.players)))
    assert title(card) == "Turn 20 accepted"


async def test_a_removal_while_the_gateway_was_down_is_noticed(league):
    async with league.discord.faults.gateway_down(resume=False):
        await league.guild.remove_bot()
    assert not (await Guild.get(id=league.guild.id)).present


async def test_an_event_that_cannot_be_read_costs_only_itself(league):
    league.discord.gateway.dispatch(league.guild, "MESSAGE_DELETE", {})
    await league.until(lambda: league.discord.gateway.resumes)
    assert [record.getMessage() for record in league.errors] == ["Shard 0 has failed"]
    league.errors.clear()
    assert (await league.admin.command("help")).text


async def test_the_last_connection_of_the_day_is_not_overstepped(league, caplog):
    discord, token = league.discord, league.discord.token
    discord.gateway.identifies = [time.time()] * 1000
    await discord.gateway.disconnect(resume=False)
    await league.until(lambda: "connections for today are used up" in caplog.text)
    assert discord.token == token


@pytest.mark.parametrize("code", [4003, 4007, 4009])
async def test_a_session_that_discord_has_ended_gives_way_to_a_new_one(league, caplog, code):
    discord = league.discord
    await discord.gateway.disconnect(code)
    await league.until(lambda: discord.gateway.connected)
    assert (len(discord.gateway.identifies), discord.gateway.resumes) == (2, 0)
    assert f"ended the session of shard 0 with the code {code}" in caplog.text
    assert (await league.admin.command("help")).text


@pytest.mark.parametrize(
    ("code", "cure"),
    [
        (4010, "Check discord.shard_count and discord.shards"),
        (4011, "Raise discord.shard_count"),
        (4012, "Upgrade CivBot"),
        (4013, "Upgrade CivBot"),
    ],
)
async def test_a_refusal_that_would_only_be_repeated_stops_the_bot(league, code, cure):
    await league.discord.gateway.disconnect(code)
    with pytest.raises(Refusal) as stopped:
        await league.until(lambda: league.discord.gateway.connected)
    assert cure in str(stopped.value.reason)


@pytest.mark.parametrize("arrives", ["as nextcord stops waiting", "much later"])
async def test_a_server_that_arrives_late_is_welcomed(league, monkeypatch, arrives):
    table, discord = await picked(league), league.discord
    discord.add_guild("On time")
    stopped_waiting, has_arrived = asyncio.Event(), asyncio.Event()

    async def hold_nextcord(*_futures, timeout):  # noqa: ASYNC109
        """Its step between the end of the wait and the announcement of the servers."""
        stopped_waiting.set()
        if arrives != "much later":
            await has_arrived.wait()

    monkeypatch.setattr(nextcord.utils, "sane_wait_for", hold_nextcord)
    async with discord.faults.server_down(league.guild):
        message, _card = await drop(table, built(cast(table.players)))
        assert not (await Guild.get(id=league.guild.id)).listening
        await discord.gateway.disconnect(resume=False)
        await stopped_waiting.wait()
        if arrives == "much later":
            await league.wait(minutes=5)
    while client().get_guild(league.guild.id).unavailable:  # noqa: ASYNC110
        await asyncio.sleep(0.003)
    has_arrived.set()
    await league.settle()
    assert (await Guild.get(id=league.guild.id)).listening
    assert title(answer_to(message)) == "Turn 20 accepted"


async def test_each_shard_serves_its_own_guilds(league):
    guilds = [guild_on(league, shard, 3) for shard in range(3)]
    league.config["discord"] = {"shard_count": 3}
    await league.restart()
    assert league.discord.gateway.connected_shards == set(client().shards) == {0, 1, 2}
    for shard, guild in enumerate(guilds):
        table = await gather(league, [guild.add_member(name) for name in ("Ann", "Bob")])
        assert "In progress" in (await table.start()).card.text
        sessions = league.discord.gateway.sessions.values()
        assert [s.shard for s in sessions if any(str(guild.id) in e for _n, e in s.sent)] == [shard]


async def test_a_shard_serves_its_guilds_while_the_next_waits_for_its_turn(league, monkeypatch):
    people = [guild_on(league, shard, 2).add_member("Ann") for shard in (0, 1)]
    league.config["discord"] = {"shard_count": 2}
    await league.restart()
    monkeypatch.setattr(overrides, "IDENTIFY_SECONDS", 3600)
    league.discord.gateway.max_concurrency = 1
    await league.wait(hours=2)

    await league.discord.gateway.disconnect(resume=False)
    await league.until(lambda: league.discord.gateway.connected)
    [first] = league.discord.gateway.connected_shards
    assert (await people[first].command("help")).text
    assert league.discord.gateway.connected_shards == {first}


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_process_judges_only_the_guilds_of_its_own_shards(postgres_server, league):
    own, left, others = guild_on(league, 0, 2), guild_on(league, 0, 4), guild_on(league, 1, 2)
    await league.settle()
    await league.stop()
    await left.remove_bot()
    league.config["discord"] = {"shard_count": 2, "shards": [0]}
    await league.start()
    present = dict(await Guild.all().values_list("id", "present"))
    assert [present[guild.id] for guild in (own, left, others)] == [True, False, True]
    assert not league.discord.gateway.reaches(others)
