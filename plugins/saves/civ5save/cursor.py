"""The format's primitive types, read with every length checked."""

import struct
import zlib
from collections.abc import Iterable
from uuid import UUID

SLOTS = 64
MAJOR_SLOTS = 22
MAX_TEXT = 64 * 1024
MAX_ITEMS = 16 * 1024

type Span = tuple[int, int]

I32 = struct.Struct("<i")


class Misfit(Exception):
    """The bytes do not fit the layout being tried. It never leaves the library."""


class Overrun(Misfit):
    """The data ends inside a field."""


def expect(condition: object) -> None:
    if not condition:
        raise Misfit


def key_hash(key: str) -> int:
    """How the game stores a database key such as FEATURE_FOREST."""
    return zlib.crc32(key.encode()) ^ 0xFFFFFFFF


def splice(data: bytes, edits: Iterable[tuple[Span, bytes]]) -> bytes:
    view, at = memoryview(data), 0
    parts: list[bytes | memoryview] = []
    for (start, end), replacement in sorted(edits):
        parts += (view[at:start], replacement)
        at = end
    return b"".join([*parts, view[at:]])


class Cursor:
    def __init__(self, data: bytes, at: int = 0) -> None:
        expect(at >= 0)
        self.data = data
        self.at = at

    def skip(self, size: int) -> int:
        """Steps over `size` bytes and returns where they start."""
        start = self.at
        if start + size > len(self.data):
            raise Overrun
        self.at += size
        return start

    def take(self, size: int) -> bytes:
        return self.data[self.skip(size) : self.at]

    def i32(self) -> int:
        value: int = I32.unpack_from(self.data, self.skip(4))[0]
        return value

    def u32(self) -> int:
        return self.i32() & 0xFFFFFFFF

    def ints(self, count: int) -> tuple[int, ...]:
        return struct.unpack_from(f"<{count}i", self.data, self.skip(4 * count))

    def count(self, most: int = MAX_ITEMS) -> int:
        count = self.i32()
        expect(0 <= count <= most)
        return count

    def guid(self) -> str:
        return str(UUID(bytes_le=self.take(16)))

    def text(self) -> str:
        return self.take(self.count(MAX_TEXT)).decode(errors="replace")

    def texts(self) -> tuple[str, ...]:
        return tuple(self.text() for _ in range(self.count()))

    def span(self) -> Span:
        """Steps over a string and returns where it is, with its length."""
        start = self.at
        self.skip(self.count(MAX_TEXT))
        return start, self.at

    def spans(self) -> tuple[Span, ...]:
        return tuple(self.span() for _ in range(self.count()))

    def int_list(self) -> tuple[int, ...]:
        return self.ints(self.count())

    def bool_list(self) -> tuple[bool, ...]:
        return tuple(map(bool, self.take(self.count())))

    def info(self) -> str:
        """Reads a database row's description and returns its key."""
        self.skip(4)
        return [self.text() for _ in range(8)][5]

    def skip_table(self, value_size: int) -> None:
        for _ in range(self.count()):
            if self.i32():  # a row without a key has no value
                self.skip(value_size)
