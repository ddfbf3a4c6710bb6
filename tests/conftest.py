import asyncio
import gc
import ipaddress
import os
import shutil
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import asyncpg
import hypothesis
import pytest

from tests import caching

pytest_plugins = ["civbot_sandbox.testing", "tests.installing"]
pytest.register_assert_rewrite("tests.evening", "tests.running", "tests.faults.inspecting")

SHARED = Path(__file__).parents[2] / "shared" / "data"
# A server on which the tests may create databases: postgres://user:password@127.0.0.1/postgres
POSTGRES = os.environ.get("TEST_POSTGRES_URL")

# Tests expect English and the default configuration, whatever the developer's shell has.
os.environ["LC_ALL"] = "C.UTF-8"
for name in [name for name in os.environ if name.startswith("CIVBOT_")]:
    del os.environ[name]
# Many tests start the product as a process, which would compile all its source each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# The same examples on every run, and no verdict by the machine's speed.
hypothesis.settings.load_profile("ci")

caching.cache_entry_points()
caching.cache_hooks()
caching.cache_templates()
caching.cache_routes()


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


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if uses_postgres(item):
            item.add_marker("postgres")
        if is_slow(item):
            item.add_marker("slow")


def is_slow(item):
    starts_a_process = not {"discord", "chromium"}.isdisjoint(item.fixturenames)
    folder = item.path.parent.name
    reads_saves = folder in ("saves", "recap") and "league" in item.fixturenames  # in workers
    return starts_a_process or reads_saves or folder == "faults"


def uses_postgres(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return (
        parameters.get("database_url") == "postgres"
        or parameters.get("other_url") == "to-postgres"
        or not {"postgres", "postgres_server"}.isdisjoint(item.fixturenames)
    )


def pytest_collection_finish():
    # The garbage collector would walk all the imported code again and again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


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


@pytest.fixture(autouse=True)
async def no_task_outlives_its_test():
    """All tests share one event loop, because the browser is tied to it."""
    earlier = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - earlier - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture(autouse=True)
def same_deals_on_every_run(monkeypatch):
    random = Random(0)
    seeded = SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex())
    monkeypatch.setattr("civbot_game.seeds.secrets", seeded)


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


@pytest.fixture(scope="session")
async def template(tmp_path_factory):
    """The name of a PostgreSQL database to which every bundled plugin's migrations were applied."""
    from civbot import Config, load, open_database

    if not POSTGRES:
        yield None
        return
    async with empty_database("template") as url:
        config = Config(data_dir=tmp_path_factory.mktemp("template"), database={"url": url})
        async with open_database(load(config)):
            pass
        yield urlsplit(url).path.removeprefix("/")


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
async def database_url(request, template, civbot_config):
    """A database with no rows. Every test that uses one runs on each engine.

    It has no tables either, unless it is for a `league` with all its plugins.
    """
    if request.param == "sqlite":
        yield ""
        return
    has_all = all(plugin.get("load", True) for plugin in civbot_config.get("plugins", {}).values())
    is_migrated = has_all and "league" in request.fixturenames
    async with new_database("test", template if is_migrated else "template1") as url:
        yield url


@pytest.fixture
async def postgres_url(postgres_server):
    async with empty_database() as url:
        yield url


def empty_database(purpose="test"):
    return new_database(purpose, "template1")


@asynccontextmanager
async def new_database(purpose, template):
    name = f"civbot_{purpose}_{os.getpid()}"
    server = await asyncpg.connect(POSTGRES)
    await drop_database(server, name)
    await server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    await drop_database(server, name)
    await server.close()


@pytest.fixture(scope="session")
async def chromium():
    from playwright.async_api import async_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        lacking("Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program)
        yield browser
        await browser.close()


@pytest.fixture
async def browser(chromium):
    """Headless Chromium, driven by Playwright. A test's pages and cookies end with it."""
    yield chromium
    for context in chromium.contexts:
        await context.close()
