import json
import os
import subprocess
import sys
from io import BytesIO

import pytest

from civbot_sandbox.testing import visitor

FILE = "date,winner,others\n2025-03-14,Їжак,Bob\n"


@pytest.mark.slow
def test_the_command_line_imports_ranks_exports_and_refuses_plainly(tmp_path):
    def civbot(*words):
        command = [sys.executable, "-m", "civbot", *words, "--guild", "5"]
        env = os.environ | {"LC_ALL": "C.UTF-8"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    (tmp_path / "in.csv").write_text(FILE, "cp1251")
    assert civbot("results", "import", "in.csv").stdout.startswith("Imported 1 game.")
    best = json.loads(civbot("ratings", "table", "--json").stdout)[0]
    assert best == {"place": 1, "name": "Їжак", "rating": 1536.0, "games": 1, "wins": 1}
    assert json.loads(civbot("ratings", "table", "--json", "--season", "all").stdout)[0] == best
    assert json.loads(civbot("ratings", "table", "--json", "--ladder", "teams").stdout) == []
    (tmp_path / "config.toml").write_text("[plugins.ratings]\nload = false\n")
    (tmp_path / "more.csv").write_text(FILE.replace("03-14", "03-15"))
    assert civbot("results", "import", "more.csv").stdout.startswith("Imported 1 game.")
    (tmp_path / "config.toml").unlink()
    assert json.loads(civbot("ratings", "table", "--json").stdout)[0]["games"] == 2
    assert civbot("results", "export", "out.xlsx").stdout == "Exported 2 games.\n"
    assert "Add --overwrite" in civbot("results", "export", "in.csv").stderr
    assert (tmp_path / "in.csv").read_bytes() == FILE.encode("cp1251")
    assert civbot("results", "export", "in.csv", "--overwrite").stdout == "Exported 2 games.\n"
    (tmp_path / "own.csv").write_text("Date,Lead,Strokes\n1.3.25,A,70\n1.3.25,B,80\nsoon,C,1\n,D,2")
    options = ["--column", "Lead=player", "--column", "Strokes = score", "--lowest-wins"]
    said = civbot("results", "import", "own.csv", *options, "--skip-bad", "--dry-run")
    assert "Row 4: “soon” is not a date" in said.stdout and "the lowest wins" in said.stdout
    (tmp_path / "more.csv").write_text("date,winner,others\n2025-03-15,Bob,Їжак\n")
    shown = civbot("results", "import", "more.csv").stdout
    assert "game #2: Їжак: place 1 → —; Bob: place — → 1\nTo apply the differences" in shown
    assert "Corrected 1 game." in civbot("results", "import", "more.csv", "--update").stdout
    asked = civbot("results", "undo")
    assert asked.returncode == 1 and "earlier result back: 1." in asked.stdout
    assert civbot("results", "undo", "--yes").stdout.startswith("The import is undone.")
    (tmp_path / "table.csv").write_text("player,rating\nAnn,1900\n")
    assert "ratings of 1 player" in civbot("ratings", "opening", "table.csv").stdout
    assert json.loads(civbot("ratings", "table", "--json").stdout)[0]["name"] == "Ann"
    refused = civbot("results", "import", "nowhere.csv")
    assert refused.returncode == 1
    assert refused.stderr == "nowhere.csv cannot be read: No such file or directory\n"


async def test_only_an_admin_imports_and_exports_on_the_site(league):
    async with visitor(league, league.moderator) as site:
        assert not (await site.get("/")).links("/import")
        for path in ("/import", "/export.csv"):
            assert (await site.get(path)).status == 403
        assert (await site.post("/import", {"file": BytesIO(FILE.encode())})).status == 403
    async with visitor(league, league.admin) as site:
        assert (await site.get("/")).links("/import")
        assert "Choose a file" in (await site.post("/import")).text
        bad = await site.post("/import", {"file": BytesIO(b"date,winner,others\n<b>,A,B")})
        assert bad.status == 400 and "Row 2: “<b>” is not a date" in bad.text
        await site.post("/import", {"file": BytesIO(FILE.encode())})
        assert ",Їжак,1," in (await site.get("/export.csv")).html
