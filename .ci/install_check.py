"""Installs CivBot outside the checkout in each supported way, and starts the sandbox.

It needs a package index, so it is not among the tests, which reach nothing but loopback.
"""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parents[1]
UV = Path(sys.argv[1]).absolute()
PLUGINS = [ROOT / "webui", *sorted(p.parent for p in ROOT.glob("plugins/*/pyproject.toml"))]


def uv(*arguments: object, **environment: str) -> None:
    command = [UV, "--quiet", *map(str, arguments)]
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | environment)


def check(title: str, scratch: Path, packages: list[object], plugins: list[Path]) -> None:
    home = scratch / title.replace(" ", "-")
    uv("venv", "--python", sys.executable, home)
    uv("pip", "install", "--python", home, "--constraint", scratch / "locked.txt", *packages)
    civbot = home / "bin" / "civbot"
    listed = json.loads(subprocess.check_output([civbot, "plugins", "list", "--json"], cwd=home))
    names = {plugin["name"] for plugin in listed}
    assert names == {folder.name for folder in plugins}, names
    if "sandbox" in names:
        run_sandbox(civbot, home, has_site="webui" in names)
    print(f"{title}: {len(names)} plugins, runs")


def check_new_plugin(home: Path, locked: Path, wheel: object) -> None:
    """Does what the tutorial tells an author to do. The plugin's tests switch it off and on."""
    civbot, folder = home / "bin" / "civbot", home / "civbot-war-cry"
    subprocess.run([civbot, "plugins", "new", "war-cry"], cwd=home, check=True)
    uv("pip", "install", "--python", home, "-c", locked, f"{wheel}[testing]", "-e", folder)
    subprocess.run([home / "bin" / "pytest", "--no-header", "--no-summary"], cwd=folder, check=True)
    models = folder / "civbot_war_cry" / "models.py"
    models.write_text(
        models.read_text().replace("    id =", "    loud = fields.IntField(default=1)\n    id =")
    )
    for command in (
        ["migrations", "new", "war-cry", "loud"],
        ["translations", "update", "war-cry"],
    ):
        subprocess.run([civbot, *command], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    assert len(list(folder.glob("*/migrations/*/1_loud.py"))) == 2
    run_sandbox(civbot, home, has_site=True)
    print("a new plugin: passes its tests, migrates and runs")


def run_sandbox(civbot: Path, home: Path, has_site: bool) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(civbot), "sandbox", "--port", str(port), "--games", "5"]
    # In Ukrainian, to see that the catalogues were packed.
    environment = os.environ | {"LC_ALL": "uk_UA.UTF-8", "PYTHONUTF8": "1"}
    with subprocess.Popen(
        command, cwd=home, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as sandbox:
        try:
            assert sandbox.stdout
            chat = next(line for line in sandbox.stdout if line.startswith("Чат: ")).split()[1]
            fetch(chat)
            if has_site:
                fetch(f"http://127.0.0.1:{port}/healthz")
                fetch(f"http://127.0.0.1:{port}/")
        finally:
            sandbox.terminate()
    assert sandbox.returncode == 0, sandbox.returncode


def fetch(url: str, tries: int = 50) -> None:
    try:
        urlopen(url, timeout=30).close()
    except OSError:
        if not tries:
            raise
        time.sleep(0.2)
        fetch(url, tries - 1)


def main(scratch: Path) -> None:
    locked = scratch / "locked.txt"
    uv(
        "export",
        "--frozen",
        "--all-extras",
        "--no-emit-project",
        "--no-hashes",
        "--output-file",
        locked,
    )
    uv("build", "--out-dir", scratch / "bundle")
    uv("build", "--wheel", "--out-dir", scratch / "core", CIVBOT_CORE_ONLY="1")
    for folder in PLUGINS:
        uv("build", "--wheel", "--out-dir", scratch / folder.name, folder)

    def wheels(*names: str) -> list[object]:
        return [wheel for name in names for wheel in (scratch / name).glob("*.whl")]

    few = [folder for folder in PLUGINS if folder.name in ("game", "draft", "sandbox")]
    check("the wheel", scratch, wheels("bundle"), PLUGINS)
    check_new_plugin(scratch / "the-wheel", locked, *wheels("bundle"))
    check("a git address", scratch, [f"civbot @ git+{ROOT.as_uri()}"], PLUGINS)
    check("core alone", scratch, wheels("core"), [])
    check("core and a few", scratch, wheels("core", *(folder.name for folder in few)), few)
    check("core and all", scratch, wheels("core", *(folder.name for folder in PLUGINS)), PLUGINS)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
