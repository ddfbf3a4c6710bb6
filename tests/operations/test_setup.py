"""`civbot setup`, as an owner answers it."""

import asyncio
import os
import pty
import stat
import sys

import pytest
from dotenv import dotenv_values

from civbot_sandbox.standin.protocol.intents import Intent
from civbot_sandbox.testing.league import free_port
from tests.operations.owning import civbot


@pytest.fixture
def set_up(discord, tmp_path):
    async def set_up(*answers, **config):
        typed = "".join(f"{answer}\n" for answer in answers)
        config["discord__api_base"] = discord.api_base
        return await civbot(tmp_path, "setup", typed=typed, **config)

    return set_up


async def test_mistakes_are_asked_again_and_the_owners_own_lines_stay(discord, tmp_path, set_up):
    file = tmp_path / ".env"
    file.write_text("# моя ліга\r\nPOSTGRES_PASSWORD=a\r\nCIVBOT_DISCORD__TOKEN=old", "utf-16")
    file.chmod(0o644)
    secret = "it's a $ecret \\ #1"
    run = await set_up(
        *("", "wrong", f' "{discord.token}" '),
        *("league.example.org/site", "https://league.example.org/", secret),
        plugins__webui__client_secret="from the shell",
    )
    assert run.status == 0
    old, wrong, address = run.errors.splitlines()
    assert old == wrong and "token" in wrong and "https:// and no path" in address
    assert f"client_id={discord.client_id}&scope=bot+applications.commands" in run.output
    assert "Add https://league.example.org/login/callback under Redirects" in run.output
    assert "plugins.webui.proxies" in run.output
    assert "Unset CIVBOT_PLUGINS__WEBUI__CLIENT_SECRET in your shell" in run.output
    assert discord.token not in run.output and secret not in run.output
    assert dotenv_values(file) == {
        "POSTGRES_PASSWORD": "a",
        "CIVBOT_DISCORD__TOKEN": discord.token,
        "CIVBOT_PLUGINS__WEBUI__PUBLIC_URL": "https://league.example.org/",
        "CIVBOT_PLUGINS__WEBUI__CLIENT_SECRET": secret,
    }
    assert file.read_text("utf-8").startswith("# моя ліга\nPOSTGRES_PASSWORD=a\nCIVBOT_DISCORD")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert [each.name for each in tmp_path.iterdir()] == [".env"]


async def test_nothing_is_written_without_a_working_token(tmp_path, set_up):
    run = await set_up("wrong")
    assert run.status == 1 and run.errors.endswith("so nothing was changed.\n")
    assert not list(tmp_path.iterdir())


async def test_a_missing_token_is_asked_for_again_and_a_host_with_no_dot_is_named(discord, set_up):
    run = await set_up("", discord.token, "http://league:8000")
    assert (run.status, run.errors, run.output.count("The bot's token:")) == (0, "", 2)
    assert "its host has no dot" in run.output


async def test_an_owner_may_do_without_the_intent(discord, tmp_path, set_up):
    discord.gateway.allowed_intents &= ~Intent.MESSAGE_CONTENT
    run = await set_up(discord.token, "", "no")
    assert run.status == 0 and run.output.count("The Message Content Intent is off.") == 2
    assert "Add http://127.0.0.1:8000/login/callback" in run.output
    assert dotenv_values(tmp_path / ".env") == {
        "CIVBOT_DISCORD__TOKEN": discord.token,
        "CIVBOT_DISCORD__MESSAGE_CONTENT": "false",
    }


async def test_at_a_terminal_the_token_is_hidden_and_the_bot_starts(discord, tmp_path):
    discord.add_guild("League").add_channel("games")
    ours, theirs = pty.openpty()
    config = {"DISCORD__API_BASE": discord.api_base, "PLUGINS__WEBUI__PORT": str(free_port())}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "civbot", "setup"),
        cwd=tmp_path,
        env=os.environ | {f"CIVBOT_{key}": value for key, value in config.items()},
        start_new_session=True,  # or it would ask for the token on the developer's own terminal
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    )
    os.close(theirs)
    screen = b""
    # A hidden prompt drops what was typed before its last space was shown.
    script = [
        ("The bot's token: ", discord.token),
        (config["PLUGINS__WEBUI__PORT"] + "):", ""),
        ("for the site's login: ", discord.client_secret),
        ("or type anything to leave:", ""),
        ("Connected to Discord", ""),
    ]
    try:
        for prompt, answer in script:
            while prompt.encode() not in screen:
                screen += await asyncio.to_thread(os.read, ours, 4096)
            os.write(ours, f"{answer}\n".encode())
        assert discord.gateway.sessions
        assert discord.token.encode() not in screen and discord.client_secret.encode() not in screen
    finally:
        child.terminate()
        await child.wait()
        os.close(ours)
