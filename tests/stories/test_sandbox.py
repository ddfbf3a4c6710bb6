"""The sandbox, started as a server owner starts it."""

import signal

import aiohttp
import pytest
from playwright.async_api import expect

from civbot import Config, load
from civbot_sandbox.cli import _configured_port
from civbot_sandbox.testing.league import free_port
from tests.stories.chatting import Chat, launch, sandbox

SWAP = "Swap requests between players"


@pytest.mark.slow
async def test_an_evening_on_the_chat_page_survives_a_restart_of_the_sandbox(tmp_path, browser):
    chat = Chat(await browser.new_page(viewport={"width": 1280, "height": 1000}), tmp_path)
    async with sandbox(tmp_path, "--games", "3") as (chat_url, _):
        await chat.page.goto(chat_url)
        await chat.command("/game create", players=3)
        for name in ("Лис", "Rigel"):
            await chat.become(name)
            await chat.press("Join")
        await chat.sees("@Rigel — the lobby is full!")
        await chat.press("Start with a nation draft")
        await chat.named("button", "Open thread Game #6 · FFA · Vanilla").click()
        await chat.choose(SWAP, "Лис")
        await chat.sees("Your request is in the menu")

    async with sandbox(tmp_path) as (chat_url, site):
        await chat.page.goto(chat_url)
        await chat.named("button", "Open thread Game #6 · FFA · Vanilla").click()
        await chat.become("Лис")
        await chat.choose(SWAP, "Rigel")
        await chat.sees("You have swapped slots")
        await chat.named("button", "Drop turn-160-science.Civ5Save").click()
        await chat.press("Confirm the save's result")
        await chat.sees("The save's result is taken")
        await chat.sees("🔒 final · Science · turn 160")

        await chat.page.goto(f"{site}/login")
        await chat.page.locator("[data-member]").first.click()
        await expect(chat.page.get_by_role("main")).to_contain_text("This league is sample data")
        await chat.page.goto(f"{site}/games/6")
        await expect(chat.page.get_by_role("main")).to_contain_text("Rigel")
        await chat.page.goto(await chat.named("link", "Discord").get_attribute("href"))
        await chat.sees("🔒 final · Science · turn 160")


@pytest.mark.slow
async def test_the_sandbox_keeps_to_its_own_data_cookie_and_computer(tmp_path):
    real = {"CIVBOT_DATABASE__URL": "sqlite://real.sqlite3", "CIVBOT_DISCORD__TOKEN": "real"}
    async with (
        sandbox(tmp_path, "--games", "0", **real) as (chat, site),
        aiohttp.ClientSession() as http,
    ):
        async with http.get(f"{site}/login", allow_redirects=False) as login:
            assert login.headers["Location"].startswith(f"{chat}/oauth2/authorize")
            assert all(name.startswith("civbot_sandbox") for name in login.cookies)
        for url in (chat, site, f"{site}/games", f"{site}/healthz"):
            for header in ("Host", "Origin", "X-Forwarded-For"):
                foreign = {header: "example.org"}
                async with http.get(url, headers=foreign, allow_redirects=False) as answer:
                    assert answer.status == 403, (url, header)
        with pytest.raises(AssertionError, match="A sandbox is already running"):
            async with sandbox(tmp_path):
                pass
    made = sorted(
        str(path.relative_to(tmp_path)) for path in [*tmp_path.glob("*"), *tmp_path.glob("*/*")]
    )
    assert made == ["data", "data/sandbox", "data/sandbox.lock"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.slow
async def test_a_signal_ends_the_inventing_and_the_next_start_begins_afresh(tmp_path, number):
    process = await launch(tmp_path, "--games", "5000")
    assert b"Inventing" in await process.stdout.readline()
    process.send_signal(number)
    assert await process.communicate() == (b"", b"")
    assert process.returncode == -number
    marker = tmp_path / "data" / "sandbox" / "sample-games"
    assert not marker.exists()
    async with sandbox(tmp_path):
        assert marker.read_text() == "60"


@pytest.mark.parametrize("has_option", [False, True])
@pytest.mark.slow
async def test_the_site_takes_the_configured_port_unless_the_command_names_one(
    tmp_path, has_option
):
    configured, named = free_port(), free_port()
    options = ["--games", "0", *(["--port", str(named)] if has_option else [])]
    environment = {"CIVBOT_PLUGINS__WEBUI__PORT": str(configured)}
    async with sandbox(tmp_path, *options, **environment) as (_chat, site):
        assert site == f"http://127.0.0.1:{named if has_option else configured}"
        async with aiohttp.request("GET", f"{site}/healthz") as answer:
            assert answer.status == 200


@pytest.mark.parametrize(
    ("webui", "port"), [({}, 8700), ({"load": False}, 8700), ({"port": 8000}, 8000)]
)
def test_the_sandbox_has_a_default_port_of_its_own(webui, port):
    load(Config(plugins={"webui": webui}))
    assert _configured_port() == port
