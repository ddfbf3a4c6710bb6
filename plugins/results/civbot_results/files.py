"""A spreadsheet that is named in the terminal."""

from pathlib import Path

from civbot import Refusal, Translator
from civbot_results.sheets import MAX_MB, check_size

_ = Translator(__name__)


def read_file(file: Path) -> bytes:
    """The bytes of a spreadsheet, or a `Refusal` that says why not."""
    try:
        check_size(file.stat().st_size)
        with file.open("rb") as opened:
            return opened.read(MAX_MB * 2**20 + 1)  # a pipe has no size
    except OSError as error:
        raise Refusal(_("{file} cannot be read: {why}", file=file, why=error.strerror)) from None
