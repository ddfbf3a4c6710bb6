"""The real process, when Discord is down or refuses it, and when it is told to stop."""

import asyncio
import json

import aiohttp
import pytest

from civbot_game.nations import NATIONS
from tests.running import running

NEEDS_OWNER = 78


@pytest.fixture
def guild(discord):
    discord.response_seconds = 60
    guild = discord.add_guild("League")
    guild.add_channel("games")
    return guild


async def get(process, path):
    async with aiohttp.request("GET", process.site + path, allow_redirects=False) as answer:
        return answer.status, await answer.text()


async def assert_ends_naming(process, cure):
    assert await process.ended() == NEEDS_OWNER
    assert cure in process.log.splitlines()[-1]
    assert "Traceback" not in process.log


def refused(discord):
    return sum(request.status == 401 for request in discord.requests)


@pytest.mark.parametrize("only", [None, "web"])
async def test_a_process_that_starts_during_an_outage_serves_the_site(
    discord, guild, tmp_path, only
):
    discord.faults.fail(status=503, times=None)
    config = {"plugins__webui__guild": guild.id}
    async with running(discord, tmp_path, only=only, ready=False, **config) as process:
        await process.until(process.is_healthy)
        assert (await get(process, "/"))[0] == 200
        status, page = await get(process, "/login")
        assert status == 503 and "Discord is not answering" in page
        if only is None:
            await process.until(lambda: process.log.count("cannot reach Discord") >= 3)

        discord.faults.clear()
        assert (await get(process, "/login"))[0] == 302
        if only is None:
            await process.until(lambda: discord.commands)
            assert "No game is open" in (await guild.add_member("Ann").command("game list")).text
        assert await process.stop() == 0
    assert "Traceback" not in process.log


async def test_sigterm_ends_the_wait_for_discord(discord, tmp_path):
    discord.faults.fail(status=0, times=None)
    async with running(discord, tmp_path, ready=False, plugins__game__emojis=True) as process:
        await process.says("cannot reach Discord")
        assert await process.stop() == 0
    assert "Traceback" not in process.log and "did not stop in time" not in process.log


async def test_sigterm_lets_a_running_command_finish(discord, guild, tmp_path):
    async with running(discord, tmp_path) as process:
        throttled = discord.faults.throttle("POST /interactions/*", seconds=1)
        asking = asyncio.create_task(guild.add_member("Ann").command("game list"))
        await process.until(lambda: throttled.hits)
        assert await process.stop() == 0
        assert "No game is open" in (await asking).text
    assert "Traceback" not in process.log
    assert not discord.gateway.sessions


@pytest.mark.parametrize("only", [None, "web"])
async def test_a_wrong_token_names_its_cure_and_is_not_retried(discord, tmp_path, only):
    async with running(discord, tmp_path, only=only, ready=False, discord__token="old") as process:
        await assert_ends_naming(process, "Reset it on the application's Bot page")
    assert refused(discord) <= 2


@pytest.mark.parametrize("only", ["bot", "web"])
async def test_a_token_that_is_reset_ends_a_running_process(discord, guild, tmp_path, only):
    async with running(discord, tmp_path, only=only, plugins__webui__guild=guild.id) as process:
        await process.until(lambda: any(r.path == "/users/@me" for r in discord.requests))
        await discord.reset_token()
        if only == "web":  # it has no gateway, so it learns from its next request
            assert (await get(process, "/login"))[0] == 503
        await assert_ends_naming(process, "Reset it on the application's Bot page")
    assert refused(discord) <= 1


async def test_a_missing_intent_names_its_cure_and_is_not_retried(discord, tmp_path):
    discord.gateway.allowed_intents &= 0
    async with running(discord, tmp_path, ready=False) as process:
        await assert_ends_naming(process, "Message Content Intent")
    assert sum(request.path == "/gateway/bot" for request in discord.requests) == 1


async def test_a_token_with_stray_characters_names_its_cure(discord, tmp_path):
    async with running(discord, tmp_path, ready=False, discord__token="half\nhalf") as process:
        await assert_ends_naming(process, "it has stray characters")


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_two_processes_share_the_shards_and_the_emblems(
    discord, tmp_path, postgres_server, database_url
):
    discord.response_seconds = 60
    guilds = [discord.add_guild(f"On {shard}", (1000 + shard) << 22) for shard in (0, 1)]
    channels = [guild.add_channel("games") for guild in guilds]
    discord.faults.fail("POST /applications/*/emojis", after_effect=True, every=5)

    def bot(shard):
        config = {
            "discord__shard_count": 2,
            "discord__shards": [shard],
            "discord__requests_per_second": 2000,
            "plugins__game__emojis": True,
        }
        return running(discord, tmp_path, database_url, "bot", **config)

    def shows_emblems(guild):
        shown = [message.components for thread in guild.threads for message in thread.messages]
        return any(str(emoji.id) in json.dumps(shown) for emoji in discord.emojis)

    async with bot(0) as first, bot(1) as second:
        for guild, channel, process in zip(guilds, channels, (first, second), strict=True):
            host, guest = guild.add_member("Ann"), guild.add_member("Bob")
            await host.command("game create", players=2)
            await process.until(lambda channel=channel: channel.messages)
            await guest.press(channel.messages[0], "Join")
            number = channel.messages[0].buttons[0].custom_id.rpartition(":")[2]
            await host.send_component(channel.messages[0], f"game:start:{number}")
        await first.until(lambda: len(discord.emojis) == len(NATIONS))
        await first.until(lambda: all(map(shows_emblems, guilds)))
        assert (await first.stop(), await second.stop()) == (0, 0)
    assert "servers: 1" in first.log and "servers: 1" in second.log
    assert not discord.violations
