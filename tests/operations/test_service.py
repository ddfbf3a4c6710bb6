"""`deploy/civbot`, through which the service and its owner's commands both start."""

import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "deploy" / "civbot"
ADDRESS = "postgres://civbot:a$b`c`*;@localhost/civbot?ssl=disable&application_name=x y"


def start(folder, settings, encoding="utf-8"):
    """Runs the script with `env` in CivBot's place."""
    (folder / "env").write_text(settings, encoding)
    script = SCRIPT.read_text().replace("/etc/civbot.env", str(folder / "env"))
    script = script.replace("/var/lib/civbot", str(folder))
    script = script.replace("/opt/civbot/bin/civbot", "env")
    return subprocess.run(["sh", "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_value_in_the_services_settings_is_only_text(tmp_path, encoding):
    settings = f'CIVBOT_A={ADDRESS}\r\n# CIVBOT_OFF=1\n\n CIVBOT_B = "two  words" \n'
    lines = start(tmp_path, settings + "export CIVBOT_C='#1'", encoding).stdout.splitlines()
    assert sorted(line for line in lines if line.startswith("CIVBOT_")) == [
        f"CIVBOT_A={ADDRESS}",
        "CIVBOT_B=two  words",
        "CIVBOT_C=#1",
    ]


def test_a_line_that_is_no_setting_stops_the_service_and_is_not_quoted(tmp_path):
    run = start(tmp_path, f"CIVBOT_A=1\n\nCIVBOT_DATABASE__URL: {ADDRESS}\n")
    assert (run.returncode, run.stdout) == (78, "")
    assert run.stderr == f"Line 3 of {tmp_path / 'env'} is not KEY=value.\n"
