"""`deploy/civbot`, through which the service and its owner's commands both start."""

import subprocess
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "deploy" / "civbot"
ADDRESS = "postgres://civbot:a$b`c`*;@localhost/civbot?ssl=disable&application_name=x y"


def test_a_value_in_the_services_settings_is_only_text(tmp_path):
    (tmp_path / "env").write_text(
        f"# CIVBOT_OFF=1\n\nCIVBOT_A={ADDRESS}\r\n CIVBOT_B = \"two  words\" \nCIVBOT_C='#1'"
    )
    script = SCRIPT.read_text().replace("/etc/civbot.env", str(tmp_path / "env"))
    script = script.replace("/var/lib/civbot", str(tmp_path))
    script = script.replace("/opt/civbot/bin/civbot", "env")
    lines = subprocess.check_output(["sh", "-c", script], text=True).splitlines()
    assert sorted(line for line in lines if line.startswith("CIVBOT_")) == [
        f"CIVBOT_A={ADDRESS}",
        "CIVBOT_B=two  words",
        "CIVBOT_C=#1",
    ]
