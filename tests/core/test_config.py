import logging
import re
from pathlib import Path

import pytest

from civbot import Refusal, decoded, load
from civbot.config import read_config
from civbot.runtime.logs import start_logging

SAMPLE = 'data_dir = "ліга"\n[discord]\nmessage_content = false\n[plugins.webui]\nport = 81\n'


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(content=None, **environment):
        if content is not None:
            data = content.encode() if isinstance(content, str) else content
            Path("config.toml").write_bytes(data)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return load(read_config())

    return read


def test_the_defaults_work_without_a_file(read):
    assert read().config.data_dir == Path("data")


def test_the_shipped_file_states_the_defaults_and_each_of_its_keys_is_real(read):
    shipped = (Path(__file__).parents[2] / "config.toml").read_text("utf-8")
    defaults = {name: plugin.config for name, plugin in read().plugins.items() if name != "core"}
    assert {n: p.config for n, p in read(shipped).plugins.items() if n != "core"} == defaults
    examples = re.sub(r"^# (\w+ = )", r"\1", shipped, flags=re.MULTILINE)
    assert read(examples).config.database.url


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding, newline):
    app = read(SAMPLE.replace("\n", newline).encode(encoding))
    assert app.config.data_dir == Path("ліга")
    assert app.plugins["webui"].config.port == 81


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be", "utf-32", None])
def test_one_name_among_plain_text_shows_its_encoding(encoding):
    names = dict.fromkeys(["Їжак", "Ян", "ІГОР", "Тарас2000", "Vega_Ж"], "cp1251")
    names |= dict.fromkeys(["José", "Müller", "Åke", "Jääskeläinen"], "cp1252")
    for name, code_page in names.items():
        plain, named = "1,2026-03-14,Vega\n", f"1,2026-03-14,{name}\n"
        for rows in (named, (plain + named) * 300, plain * 1000 + named + plain * 3000):
            text = f"game,date,player\n{rows}"
            assert decoded(text.encode(encoding or code_page)) == text


@pytest.mark.parametrize("text", ["# Ліга\nTOKEN=mTiZ.aBcD9xYzQ", "Ωmega,1", "№1,★Star★", ""])
def test_utf_8_is_never_taken_for_a_code_page_however_odd_it_looks(text):
    assert decoded(text.encode()) == text


def test_the_environment_overrides_one_key_and_keeps_its_neighbours(read):
    app = read(
        SAMPLE,
        CIVBOT_DISCORD__TOKEN="abc",
        CIVBOT_PLUGINS__WEBUI__CLIENT_SECRET="12345",
        CIVBOT_PLUGINS__WEBUI__GUILD="1200000000000000001",
        CIVBOT_DATA_DIR="elsewhere",
    )
    site = app.plugins["webui"].config
    assert (site.port, site.guild) == (81, 1200000000000000001)
    assert site.client_secret.get_secret_value() == "12345"
    assert app.config.data_dir == Path("elsewhere")
    assert app.config.discord.token.get_secret_value() == "abc"
    assert app.config.discord.message_content is False


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("datadir = 'x'", "datadir: there is no such key"),
        ("[discord]\ntokn = 'hunter2'", "discord.tokn: there is no such key"),
        ("[plugins.webui]\nport = 'eighty'", "plugins.webui.port: a whole number is expected"),
        ("[plugins.swap]\ncolour = 1", "plugins.swap.colour: there is no such key"),
        ("[plugins.swap]\nload = 'maybe'", "plugins.swap.load: true or false"),
        ("[database]\nurl = 'mysql://u:hunter2@h/d'", "database.url: an address that starts with"),
        ("[database]\nurl = 'postgres://u:hunter2@h:port/d'", "database.url: an address"),
        ("[database]\nurl = 'postgres://u:hunter2@h'", "USER:PASSWORD@HOST:5432/DATABASE is"),
        ("[database]\nurl = 'postgresql://u:hunter2#1@h/d'", "# as %23"),
        ("[discord]\napi_base = 'discord.com'", "discord.api_base: an address"),
        ("log_level = 'loud'", "log_level: it must be one of"),
        ("data_dir = ''", "data_dir: name a folder"),
        ("discord = 5", "discord: a [section] is expected"),
        ("data_dir = C:\\x", "config.toml is not valid TOML: Invalid value (at line 1"),
        (b"SQLite format 3\0\0\0\0\0\1", "not in UTF-8"),
    ],
)
def test_a_bad_key_or_value_is_refused_by_name_and_never_quoted(read, content, message):
    with pytest.raises(Refusal) as raised:
        read(content)
    assert message in str(raised.value.reason)
    assert "hunter2" not in str(raised.value.reason)


def test_a_misspelt_key_in_the_environment_is_refused(read):
    with pytest.raises(Refusal) as raised:
        read(CIVBOT_DISCORD__TOKN="x")
    assert "discord.tokn" in str(raised.value.reason)


def test_secrets_are_struck_out_of_the_log(read, capsys, monkeypatch):
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    url = "postgres://civbot:hunter2@db/civbot"
    start_logging(read(CIVBOT_DISCORD__TOKEN="tok.en", CIVBOT_DATABASE__URL=url))
    logging.getLogger("civbot").error("failed", exc_info=OSError("tok.en and hunter2"))
    assert "OSError: *** and ***" in capsys.readouterr().err


@pytest.mark.parametrize(("typed", "shards"), [("1", [1]), ("2, 0", [0, 2]), ("[1]", [1])])
def test_shards_are_read_as_people_type_them(monkeypatch, typed, shards):
    monkeypatch.setenv("CIVBOT_DATABASE__URL", "postgres://civbot@localhost/civbot")
    monkeypatch.setenv("CIVBOT_DISCORD__SHARD_COUNT", "3")
    monkeypatch.setenv("CIVBOT_DISCORD__SHARDS", typed)
    assert read_config().discord.shards == shards


@pytest.mark.parametrize(("typed", "why"), [("3", "from 0 to 2"), ("1", "only on PostgreSQL")])
def test_shards_that_cannot_work_are_refused(monkeypatch, typed, why):
    monkeypatch.setenv("CIVBOT_DISCORD__SHARD_COUNT", "3")
    monkeypatch.setenv("CIVBOT_DISCORD__SHARDS", typed)
    with pytest.raises(Refusal) as refused:
        read_config()
    assert why in str(refused.value.reason)


def test_the_log_keys_take_any_letter_case(monkeypatch):
    monkeypatch.setenv("CIVBOT_LOG_LEVEL", "DEBUG")
    monkeypatch.setenv("CIVBOT_LOG_FORMAT", "JSON")
    config = read_config()
    assert (config.log_level, config.log_format) == ("debug", "json")


@pytest.mark.parametrize("named", ["absent.toml", "."])
def test_a_named_file_that_is_not_there_is_refused(read, named):
    with pytest.raises(Refusal, match="is missing, or is not a file"):
        read(CIVBOT_CONFIG=named)


SAVED = """# Ліга
POSTGRES_PASSWORD=for-compose
export CIVBOT_DISCORD__TOKEN = "abc"
CIVBOT_DATABASE__URL=postgres://u:a$b${c}@h/d?sslmode=require&channel_binding=require
CIVBOT_PLUGINS__WEBUI__PORT=82  # behind nginx
CIVBOT_PLUGINS__WEBUI__CLIENT_SECRET=12345
CIVBOT_LOG_LEVEL=debug
CIVBOT_DATA_DIR=
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_env_file_ranks_between_the_configuration_and_the_environment(read, encoding, newline):
    Path(".env").write_bytes(SAVED.replace("\n", newline).encode(encoding))
    app = read(SAMPLE, CIVBOT_LOG_LEVEL="error")
    site = app.plugins["webui"].config
    assert (site.port, site.client_secret.get_secret_value()) == (82, "12345")
    assert (app.config.log_level, app.config.data_dir) == ("error", Path("ліга"))
    assert app.config.discord.token.get_secret_value() == "abc"
    assert app.config.database.url.get_secret_value() == (
        "postgres://u:a$b${c}@h/d?sslmode=require&channel_binding=require"
    )


def test_the_env_file_is_the_one_beside_the_configuration(read):
    Path("etc").mkdir()
    Path("etc/bot.toml").touch()
    Path("etc/.env").write_text("CIVBOT_DATA_DIR=beside")
    Path(".env").write_text("CIVBOT_DATA_DIR=here")
    assert read(CIVBOT_CONFIG="etc/bot.toml").config.data_dir == Path("beside")


def test_a_virtual_environment_named_env_is_no_env_file(read):
    Path(".env").mkdir()
    assert read().config.data_dir == Path("data")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("A=1\n\nhunter2\n", ".env, line 3: KEY=value is expected."),
        ('CIVBOT_DISCORD__TOKEN="hunter2\n', ".env, line 1: KEY=value is expected."),
        ("CIVBOT_DISCORD__TOKEN: hunter2", ".env, line 1: KEY=value is expected."),
        ("CIVBOT_DISCORD_TOKEN=hunter2", ".env: there is no such key as CIVBOT_DISCORD_TOKEN."),
    ],
)
def test_a_mistake_in_the_env_file_is_named_without_its_value(read, content, message):
    Path(".env").write_text(content)
    with pytest.raises(Refusal) as refusal:
        read()
    assert str(refusal.value.reason) == message
