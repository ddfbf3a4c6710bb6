"""`make install-check` also installs a new plugin and runs its tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from civbot import Config, Refusal, load
from civbot_devtools.starter import write_plugin

ROOT = Path(__file__).parents[2]


def run(folder, *command, **environment):
    return subprocess.run(
        [sys.executable, *command],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


@pytest.mark.slow
def test_a_new_plugin_is_written_whole_with_migrations_for_both_engines(tmp_path):
    assert "civbot-war-cry" in run(tmp_path, "-m", "civbot", "plugins", "new", "war-cry").stdout
    folder = tmp_path / "civbot-war-cry"
    migrations = list(folder.glob("civbot_war_cry/migrations/*/0_init.py"))
    assert sorted(path.parent.name for path in migrations) == ["postgres", "sqlite"]
    assert all('"war_cry_cheer"' in path.read_text() for path in migrations)
    lint = run(folder, "-m", "ruff", "check", "--select=F", ".")
    assert lint.returncode == 0, lint.stdout


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *(
            (name, "lower-case Latin")
            for name in ("House", "../up", "a b", "правило", "9x", "x-", "x" * 31)
        ),
        ("draft", "already called draft"),
        ("help", "already called help"),
        ("taken", "File exists"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_touched(tmp_path, name, cause):
    (tmp_path / "civbot-taken").mkdir()
    with pytest.raises(Refusal) as raised:
        write_plugin(load(Config()), name, tmp_path)
    assert cause in str(raised.value.reason)
    assert [path.name for path in tmp_path.rglob("*")] == ["civbot-taken"]


SPEAK_GERMAN = """
import civbot
from civbot.cog.everyone import EveryoneCog
civbot.load(civbot.Config())
print(civbot.declared_settings()["core.language"].choices["de"], civbot.best_language("de-AT"))
print(EveryoneCog().help.get_payload(None)["name_localizations"]["de"])
"""


@pytest.mark.slow
def test_a_third_language_takes_catalogue_files_only(tmp_path):
    core = shutil.copytree(ROOT / "core" / "civbot", tmp_path / "civbot")
    shutil.copytree(ROOT / "locales", core / "locales")
    (core / "locales" / "de" / "LC_MESSAGES").mkdir(parents=True)
    run(tmp_path, "-m", "civbot", "translations", "update", "core")
    catalogue = core / "locales" / "de" / "LC_MESSAGES" / "core.po"
    text = catalogue.read_text("utf-8")
    catalogue.write_text(
        text.replace('msgid "help"\nmsgstr ""', 'msgid "help"\nmsgstr "hilfe"'), "utf-8"
    )
    assert run(tmp_path, "-c", SPEAK_GERMAN).stdout.split() == ["Deutsch", "de", "hilfe"]
