"""Takes a backup in a process of its own.

In the bot's, it would hold SQLite's only connection and the event loop for as long as it runs.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from civbot import Config, Refusal, compose, current_app, load
from civbot.maintenance import CORE, installed_packages
from civbot_operations.backup.taking import back_up


async def back_up_apart(target: Path) -> None:
    config = current_app().config
    league = {
        "data_dir": str(config.data_dir),
        "database": {"url": config.database.url.get_secret_value()},
    }
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, target),
        stdin=asyncio.subprocess.PIPE,  # a password among the arguments would show in `ps`
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        _output, errors = await child.communicate(json.dumps(league).encode())
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise Refusal(compose("{why}", why=last_line or f"exit status {child.returncode}"))


def _main(target: Path) -> None:
    if sys.platform != "win32":
        os.nice(19)
    # A backup takes the tables and folders of plugins that are not loaded, too.
    others = {name: {"load": False} for name in installed_packages().keys() - {CORE, "operations"}}
    try:
        asyncio.run(back_up(load(Config(**json.load(sys.stdin), plugins=others)), target))
    except Refusal as refusal:
        sys.exit(str(refusal.reason))


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
