import json
import os
import shutil
from collections import namedtuple
from datetime import UTC, datetime

import pytest

from civbot import Config, Delivery, Guild, load, open_database
from civbot.db.tables import connection
from civbot_operations.doctor.examining import examine
from civbot_ratings.models import Rank
from civbot_sandbox.testing.league import free_port
from tests.operations.owning import civbot, everything

on_sqlite = pytest.mark.parametrize("database_url", [""])


@pytest.fixture
def guild(discord):
    guild = discord.add_guild("League")
    guild.add_channel("games")
    return guild


@pytest.fixture
def config(tmp_path, database_url):
    return Config(data_dir=tmp_path / "data", database={"url": database_url})


@pytest.fixture
def configure(monkeypatch, tmp_path, discord, guild, database_url):
    """Starts from a sound installation that has never run."""

    def configure(**keys):
        for key, value in keys.items():
            monkeypatch.setenv(f"CIVBOT_{key.upper()}", str(value))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "civbot_operations.doctor.examining.start_logging", lambda app: None
    )  # pytest has the log
    discord.oauth.redirect_uris.append("http://127.0.0.1:8000/login/callback")
    configure(
        database__url=database_url,
        discord__api_base=discord.api_base,
        discord__token=discord.token,
        plugins__webui__client_secret=discord.client_secret,
    )
    return configure


async def findings():
    found = []
    await examine(found.append)
    return found


async def report():
    """The passed checks as one text, and each problem with its cure."""
    found = await findings()
    passed = "\n".join(str(each.text) for each in found if not each.cure)
    return passed, [f"{each.text} → {each.cure}" for each in found if each.cure]


async def problems():
    return (await report())[1]


async def store_settings(config, guild, **by_plugin):
    async with open_database(load(config)):
        await Guild.create(id=guild.id, name=guild.name, present=True, settings=by_plugin)


async def test_a_sound_league_passes_and_nothing_changes(
    configure, config, discord, guild, tmp_path
):
    await store_settings(config, guild, game={"channel": guild.channels[0].id})
    before = await everything(config)
    run = await civbot(tmp_path, "doctor")
    assert (run.status, run.errors) == (0, "")
    for words in (
        "Every migration",
        "token works",
        "Intent is on",
        "League: the bot has",
        "redirect",
    ):
        assert words in run.output
    assert discord.token not in run.output
    assert await everything(config) == before
    assert [each.path for each in discord.requests if each.method != "GET"] == ["/oauth2/token"]
    assert not discord.gateway.identifies
    assert not discord.violations


async def test_before_the_first_start_it_makes_nothing(configure, database_url, tmp_path):
    passed, wrong = await report()
    assert wrong == []
    assert ("next start applies" if database_url else "no league yet") in passed
    assert "Discord accepts the client secret" in passed
    assert not list(tmp_path.iterdir())
    assert (await report())[0].count("\n") == passed.count("\n")


@on_sqlite
async def test_with_everything_wrong_it_names_each_thing(configure, tmp_path):
    run = await civbot(
        tmp_path,
        *("doctor", "--json"),
        log_level="loud",
        plugins__saves__workers="many",
        database__url=f"postgres://civbot:hunter2@127.0.0.1:{free_port()}/civbot",
        discord__api_base=f"http://127.0.0.1:{free_port()}/api/v10",
        plugins__webui__client_secret="",
    )
    assert (run.status, run.errors) == (1, "")
    assert [each["text"].split(":")[0] for each in json.loads(run.output) if each["cure"]] == [
        "Configuration key log_level",
        "Configuration key plugins.saves.workers",
        "The database cannot be opened",
        "Discord cannot be reached",
        "Nobody can log in",
    ]
    assert "hunter2" not in run.output


async def test_an_unreadable_file_leaves_the_environment_to_check(
    configure, database_url, tmp_path
):
    (tmp_path / "config.toml").write_text("[database\n")
    passed, [problem] = await report()
    assert "config.toml is not valid TOML" in problem
    assert "The token works" in passed
    assert ("PostgreSQL" in passed, "no league yet" in passed) == (bool(database_url), False)


@on_sqlite
async def test_a_broken_plugin_does_not_hide_the_others(configure, install):
    check = "from civbot import *\n@hookimpl\nasync def doctor_checks():\n    return "
    install("absent", "import nothing_of_the_kind")
    install("failing", check + "1 / 0")
    install(
        "fussy", "requires = ['saves']\n" + check + "[Finding(compose('Dust'), compose('Sweep'))]"
    )
    absent, failing, fussy = await problems()
    assert "absent failed to load" in absent and "load = false" in absent
    assert "The checks of failing failed: ZeroDivisionError" in failing
    assert fussy == "Dust → Sweep"


@on_sqlite
@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"discord__token": ""}, "Put it in CIVBOT_DISCORD__TOKEN"),
        ({"discord__token": "hunter2"}, "Reset it on the application's Bot page"),
        ({"discord__token": "two\nlines"}, "The bot cannot log in"),
        ({"plugins__webui__client_secret": "hunter2"}, "refuses the client secret"),
        ({"plugins__webui__port": 8001}, "Add http://127.0.0.1:8001/login/callback under"),
        ({"plugins__webui__host": "0.0.0.0"}, "Set plugins.webui.public_url"),
        ({"plugins__webui__public_url": "https://example.org"}, "Set plugins.webui.proxies"),
        ({"plugins__webui__public_url": "http://league:8000"}, "has no dot"),
        ({"plugins__webui__guild": 5}, "not in the server that the site shows"),
        ({"plugins__chess__load": True}, "chess, which is not installed"),
        ({"data_dir": __file__}, "is not a folder"),
    ],
)
async def test_a_wrong_key_gets_its_cure(configure, discord, keys, words):
    for origin in ("https://example.org", "http://league:8000"):
        discord.oauth.redirect_uris.append(f"{origin}/login/callback")
    configure(**keys)
    [problem] = await problems()
    assert words in problem


@on_sqlite
async def test_the_intent_is_needed_only_to_read_messages(configure, discord):
    discord.gateway.allowed_intents &= 0
    [problem] = await problems()
    assert "Switch on “Message Content Intent”" in problem
    configure(discord__message_content=False)
    assert await problems() == []


@on_sqlite
async def test_the_number_of_servers(configure, discord):
    discord.add_guild("Another")
    assert await problems() == []
    discord.guilds.clear()
    [problem] = await problems()
    assert f"client_id={discord.client_id}" in problem and "permissions=309237771328" in problem


@on_sqlite
async def test_a_discord_that_hangs_is_given_up_on(configure, discord, monkeypatch):
    monkeypatch.setattr("civbot_operations.doctor.discord.ANSWER_SECONDS", 0.2)
    discord.faults.delay(seconds=5)
    [problem] = await problems()
    assert "Discord cannot be reached" in problem


async def test_each_channel_needs_what_is_done_in_it(configure, config, guild):
    [games], log = guild.channels, guild.add_channel("log")
    chosen = {"game": {"channel": games.id}, "eventlog": {"channel": log.id}}
    await store_settings(config, guild, **chosen, core={"moderator_role": 5})
    log.deny_bot("create_public_threads", "embed_links")
    games.deny_bot("create_public_threads", "add_reactions")
    assert [each.partition(" →")[0] for each in await problems()] == [
        "League: what core.moderator_role names has been deleted.",
        "League, #games: the bot lacks Create Public Threads, Add Reactions.",
        "League, #log: the bot lacks Embed Links.",
    ]


async def test_with_no_channel_the_server_must_allow_what_is_on(configure, config, guild):
    guild.everyone.permissions &= 0
    guild.deny_bot("attach_files")
    [problem] = await problems()
    assert problem.startswith("League: the bot lacks Attach Files.")
    await store_settings(config, guild)
    async with open_database(load(config)):
        await Guild.filter(id=guild.id).update(switched_off=["recap"])
    assert await problems() == []


@on_sqlite
async def test_rank_roles_need_manage_roles_and_a_place_below_the_bots(configure, config, guild):
    squire, king = guild.add_role("Squire"), guild.add_role("King", above_bot=True)
    await store_settings(config, guild)
    guild.deny_bot("manage_roles")
    assert await problems() == []
    async with open_database(load(config)):
        for rating, role in enumerate((squire, king)):
            await Rank.create(guild_id=guild.id, role_id=role.id, rating=rating)
    [problem] = await problems()
    assert "League: the bot lacks Manage Roles" in problem
    guild.allow_bot("manage_roles")
    [problem] = await problems()
    assert "League: the bot cannot give King. → Move" in problem
    king.position = squire.position
    passed, wrong = await report()
    assert ("can give the rank roles" in passed, wrong) == (True, [])


async def test_parked_deliveries_are_counted_with_their_cause(configure, config, guild):
    await store_settings(config, guild)
    now = datetime.now(UTC)
    async with open_database(load(config)):
        same = {"plugin": "game", "hook": "", "arguments": {}, "revision": "", "since": now}
        states = [(None, 9), (None, 9), (now, 1), (None, 0)]  # the last two: retried, and held
        for key, (due_at, failures) in enumerate(states):
            await Delivery.create(
                key=key, guild_id=guild.id, due_at=due_at, failures=failures, error="403", **same
            )
    [problem] = await problems()
    assert "League: parked deliveries of game: 2. The last error: 403 →" in problem


async def test_a_newer_database_is_a_problem(configure, config):
    async with open_database(load(config)):
        await connection().execute_query("UPDATE aerich SET version = '9_x.py' WHERE app = 'game'")
    [problem] = await problems()
    assert "game does not know migration 9_x.py" in problem


@on_sqlite
@pytest.mark.parametrize("start", [0, 5 * 4096])
async def test_a_damaged_database_is_found(configure, config, start):
    await everything(config)
    with (config.data_dir / "civbot.sqlite3").open("r+b") as file:
        file.seek(start)
        file.write(b"?" * 4096)
    [problem] = await problems()
    assert "estore a backup" in problem


@on_sqlite
async def test_a_full_disk_and_another_users_files(configure, config, monkeypatch):
    await everything(config)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: namedtuple("Usage", "free")(3 * 2**20))
    [problem] = await problems()
    assert ": 3 MB. → Make room: 200 MB" in problem
    # The tests may be run by root, whom no mode stops.
    real = os.access
    monkeypatch.setattr(
        os,
        "access",
        lambda path, mode: real(path, mode) and not (mode and str(path).endswith("sqlite3")),
    )
    [problem] = await problems()
    assert "civbot.sqlite3 cannot be read and written" in problem
