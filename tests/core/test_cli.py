import asyncio
import json
import os
import sys

import pytest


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


async def refusal(starting, status=78):
    process = await starting
    _, errors = await process.communicate()
    assert process.returncode == status
    [line] = errors.decode().splitlines()
    return line


@pytest.mark.slow
async def test_plugins_are_listed_as_json(civbot):
    output, _ = await (await civbot("plugins", "list", "--json")).communicate()
    assert {"name": "draft", "version": "0.1.0", "requires": ["game"]} in json.loads(output)


@pytest.mark.slow
async def test_a_refusal_is_one_line_in_the_terminals_language(civbot):
    assert "Токен бота не задано" in await refusal(civbot("run", LC_ALL="uk_UA.UTF-8"))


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


@pytest.mark.slow
async def test_a_broken_configuration_tells_a_service_manager_not_to_retry(civbot):
    process = await civbot("run", CIVBOT_LOG_LEVEL="loud")
    _, errors = await process.communicate()
    assert (process.returncode, errors.split(b":")[0]) == (78, b"Configuration key log_level")


async def test_a_plugin_can_be_started_while_another_is_broken(civbot, install, tmp_path):
    site = install("broken", "import nothing_of_the_kind").parent
    process = await civbot("plugins", "new", "cheers", PYTHONPATH=str(site))
    assert (await process.communicate())[1] == b""
    assert (tmp_path / "civbot-cheers/civbot_cheers/migrations/sqlite/0_init.py").exists()


@pytest.mark.slow
async def test_an_outage_during_a_command_is_one_line(civbot, install):
    source = """
        import errno, typer
        from civbot import hookimpl

        @hookimpl
        def cli_commands():
            commands = typer.Typer()

            @commands.command()
            def fill():
                raise OSError(errno.ENOSPC, "No space left on device")

            return [commands]
    """
    site = install("greedy", source).parent
    assert "No space left" in await refusal(civbot("fill", PYTHONPATH=str(site)), 1)
