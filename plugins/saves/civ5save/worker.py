"""Reads one save in a process of its own: the file comes on stdin, and a pickle leaves on stdout.

The answer is the `Reason` for a refusal, or the `Save` with, after `--redact`, the file to store.
"""

import pickle
import sys

from civ5save import Reason, Save, SaveError, read, redact

type Reply = Reason | tuple[Save, bytes]


def reply(data: bytes, redacting: bool) -> Reply:
    try:
        return read(data), redact(data) if redacting else b""
    except SaveError as error:
        return error.reason


if __name__ == "__main__":
    pickle.dump(reply(sys.stdin.buffer.read(), "--redact" in sys.argv), sys.stdout.buffer)
