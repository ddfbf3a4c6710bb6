"""Reads saves in a process of its own, one after another, until stdin ends.

A request is a pickle of a function of this library and its arguments. The answer on stdout is a
length and a pickle: what the function returned, or the `Reason` for a refusal.
"""

import pickle
import sys
from contextlib import suppress
from struct import Struct

from civ5save import SaveError

LENGTH = Struct("<Q")


def answer_next() -> None:
    work, arguments = pickle.load(sys.stdin.buffer)
    try:
        answer = pickle.dumps(work(*arguments))
    except SaveError as error:
        answer = pickle.dumps(error.reason)
    sys.stdout.buffer.write(LENGTH.pack(len(answer)) + answer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            answer_next()
