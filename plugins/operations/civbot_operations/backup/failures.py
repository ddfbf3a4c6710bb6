"""What an operator is told when the disk or the database fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from civbot import Refusal, Text, compose
from civbot.maintenance import STORAGE_ERRORS, in_one_line


@contextmanager
def refusing(words: Text, *others: type[Exception]) -> Iterator[None]:
    """Turns a failure of the disk or the database into these words and its cause."""
    try:
        yield
    except STORAGE_ERRORS + others as error:
        raise Refusal(compose("{words} {why}", words=words, why=in_one_line(error))) from error
