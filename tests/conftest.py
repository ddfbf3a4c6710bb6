import ipaddress
import os
import shutil
import sys
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import pytest

pytest_plugins = ["civbot_sandbox.testing", "tests.installing"]
pytest.register_assert_rewrite("tests.evening", "tests.running", "tests.faults.inspecting")

SHARED = Path(__file__).parents[2] / "shared" / "data"
# A server on which the tests may create databases: postgres://user:password@127.0.0.1/postgres
POSTGRES = os.environ.get("TEST_POSTGRES_URL")

# Tests expect English and the default configuration, whatever the developer's shell has.
os.environ["LC_ALL"] = "C.UTF-8"
for name in [name for name in os.environ if name.startswith("CIVBOT_")]:
    del os.environ[name]


def allow_loopback_only(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if not is_loopback(host):
        raise PermissionError(f"Tests may reach only loopback, not {host!r}")


def is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host in (None, "localhost")


sys.addaudithook(allow_loopback_only)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("CI allows no skipped tests")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def lacking(what):
    """Skips the test on a developer's machine; CI has to provide everything."""
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real saves, league results and Discord's API schema."""
    if not SHARED.is_dir():
        lacking("../shared/data")
    return SHARED


@pytest.fixture
def discord_schema():
    return SHARED / "discord-openapi.json" if SHARED.is_dir() else None


@pytest.fixture
async def discord(discord_schema):
    """A stand-in with no bot, for tests that run the product as a process."""
    from civbot_sandbox.standin import StandIn

    discord = StandIn(schema=discord_schema)
    discord.response_seconds = 30  # a busy test machine is no fault of the bot's
    await discord.start()
    yield discord
    await discord.stop()


@pytest.fixture
def postgres_server():
    if not POSTGRES:
        lacking("PostgreSQL in TEST_POSTGRES_URL; the database tests ran on SQLite alone")
    return POSTGRES


async def drop_database(server, name):
    try:
        await server.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
    except asyncpg.InsufficientPrivilegeError:  # only a superuser may force autovacuum out
        await server.execute(f"DROP DATABASE IF EXISTS {name}")


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
async def database_url(request):
    """An empty database. Every test that uses one runs on each engine."""
    async with nullcontext("") if request.param == "sqlite" else empty_database() as url:
        yield url


@pytest.fixture
async def postgres_url(postgres_server):
    async with empty_database() as url:
        yield url


@asynccontextmanager
async def empty_database(purpose="test"):
    name = f"civbot_{purpose}_{os.getpid()}"
    server = await asyncpg.connect(POSTGRES)
    await drop_database(server, name)
    await server.execute(f"CREATE DATABASE {name}")
    yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    await drop_database(server, name)
    await server.close()


@pytest.fixture
async def browser():
    """Headless Chromium, driven by Playwright."""
    from playwright.async_api import async_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        lacking("Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield browser
        await browser.close()
