"""Reads saves in a process of its own, one after another, until stdin ends.

A request is a pickle of the file and of whether to redact it. The answer on stdout is a length and
a pickle: the `Reason` for a refusal, or the `Save` with the redacted file, if that was asked for.
"""

import pickle
import sys
from contextlib import suppress
from struct import Struct

from civ5save import Reason, Save, SaveError, read, redact

LENGTH = Struct("<Q")

type Reply = Reason | tuple[Save, bytes]


def reply(data: bytes, redacting: bool) -> Reply:
    try:
        return read(data), redact(data) if redacting else b""
    except SaveError as error:
        return error.reason


def answer_next() -> None:
    answer = pickle.dumps(reply(*pickle.load(sys.stdin.buffer)))
    sys.stdout.buffer.write(LENGTH.pack(len(answer)) + answer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            answer_next()
