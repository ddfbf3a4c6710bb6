import asyncio
import json
import os
import sys

import pytest

from civbot_sandbox.standin import StandIn


@pytest.fixture
def civbot(tmp_path):
    async def civbot(*arguments, **environment):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "civbot", *arguments),
            cwd=tmp_path,
            env=os.environ | {"CIVBOT_PLUGINS__WEBUI__LOAD": "false"} | environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )

    return civbot


@pytest.fixture
async def discord():
    discord = StandIn()
    await discord.start()
    yield discord
    await discord.stop()


async def refusal(starting):
    process = await starting
    _, errors = await process.communicate()
    assert process.returncode == 1
    [line] = errors.decode().splitlines()
    return line


async def test_plugins_are_listed_as_json(civbot):
    output, _ = await (await civbot("plugins", "list", "--json")).communicate()
    assert {"name": "draft", "version": "0.1.0", "requires": ["game"]} in json.loads(output)


async def test_a_refusal_is_one_line_in_the_terminals_language(civbot):
    assert "Токен бота не задано" in await refusal(civbot("run", LC_ALL="uk_UA.UTF-8"))


async def test_a_wrong_token_names_its_cure(civbot, discord):
    line = await refusal(
        civbot("run", CIVBOT_DISCORD__API_BASE=discord.api_base, CIVBOT_DISCORD__TOKEN="hunter2")
    )
    assert "Reset it on the application's Bot page" in line


async def test_a_missing_intent_names_its_cure_and_is_not_retried(civbot, discord):
    discord.gateway.allowed_intents &= 0
    line = await refusal(
        civbot(
            "run",
            CIVBOT_DISCORD__API_BASE=discord.api_base,
            CIVBOT_DISCORD__TOKEN=discord.token,
            CIVBOT_PLUGINS__GAME__EMOJIS="false",
        )
    )
    assert "Message Content Intent" in line
    assert len(discord.gateway.identifies) <= 1


async def test_the_bot_runs_without_the_site_and_stops_cleanly_on_sigterm(civbot, discord):
    guild = discord.add_guild("League")
    guild.add_channel("games")
    published = asyncio.Event()
    discord.watchers.append(lambda: discord.commands and published.set())
    bot = await civbot(
        "run",
        CIVBOT_DISCORD__API_BASE=discord.api_base,
        CIVBOT_DISCORD__TOKEN=discord.token,
        CIVBOT_LOG_LEVEL="debug",
    )
    try:
        await published.wait()
        assert "No game is open" in (await guild.add_member("Orion").command("game list")).text
    finally:
        bot.terminate()
        _, log = await bot.communicate()
    assert bot.returncode == 0
    assert b"Traceback" not in log
    assert discord.token.encode() not in log
