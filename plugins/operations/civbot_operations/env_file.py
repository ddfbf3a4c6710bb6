"""Writes to `.env`, and keeps what the owner has put there."""

import io
import re
from pathlib import Path
from tempfile import NamedTemporaryFile

from dotenv.parser import parse_stream

from civbot import Translator, decoded
from civbot.maintenance import env_file
from civbot_operations.backup.failures import refusing

_ = Translator(__name__)


def save_variables(values: dict[str, str]) -> None:
    """Replaces the file in one step, with one that its owner alone can read."""
    path = env_file().resolve()
    with refusing(_("{file} cannot be written:", file=path)):
        old = decoded(path.read_bytes()) if path.exists() else ""
        kept = "".join(
            each.original.string
            for each in parse_stream(io.StringIO(old, newline=None))
            if (each.key or "").upper() not in values
        )
        lines = [*kept.splitlines(), *(f"{key}={_written(text)}" for key, text in values.items())]
        with NamedTemporaryFile(dir=path.parent, prefix=".env.", delete_on_close=False) as new:
            new.write("\n".join([*lines, ""]).encode())
            new.close()
            Path(new.name).replace(path)


def _written(value: str) -> str:
    """Bare where it can be, since `docker run --env-file` would keep the quotes."""
    if re.fullmatch(r"[^\s'\"#$\\]+", value):
        return value
    return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"
