"""The format's primitive types, as bytes."""

import struct
from collections.abc import Collection, Iterable
from uuid import UUID

from civ5save.cursor import key_hash


def ints(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def text(*values: str) -> bytes:
    return b"".join(ints(len(raw)) + raw for raw in map(str.encode, values))


def counted(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return ints(len(listed)) + b"".join(listed)


def texts(values: Iterable[str]) -> bytes:
    return counted(map(text, values))


def int_list(values: Collection[int]) -> bytes:
    return ints(len(values), *values)


def bool_list(values: Collection[bool]) -> bytes:
    return ints(len(values)) + bytes(values)


def guid(value: str) -> bytes:
    return UUID(value).bytes_le


def hashed(key: str | None) -> bytes:
    return (key_hash(key) if key else 0).to_bytes(4, "little")


def info(key: str) -> bytes:
    return ints(0) + text("", "", "", "", "", key, "", "")


def table(key: str, value_size: int) -> bytes:
    """A table of one row with a value and one empty row."""
    return counted([hashed(key) + bytes(value_size), hashed(None)])
