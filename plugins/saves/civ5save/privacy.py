"""Finds the private fields of a save, and takes them out so that it can be stored."""

import re

from civ5save.container import Container, pack_body, unpack
from civ5save.cursor import I32, Misfit, splice
from civ5save.errors import SaveError
from civ5save.header import read_header, script_file
from civ5save.log import MAX_LOG_BYTES, find_log, read_log
from civ5save.model import Rules, Save
from civ5save.plots import find_map
from civ5save.pregame import read_pregame
from civ5save.reader import read

EMPTY = I32.pack(0)
# A string's length, and the run of printable bytes that its text starts.
STRING = re.compile(rb"(?<=(..)\0\0)[^\0-\x1f\xf8-\xff]{4,}", re.DOTALL)
DATABASE_KEY = re.compile(rb"[A-Z]+_[A-Z0-9_]+")
# Far more than any plain part, and little enough to look through without a worker.
LONGEST_PLAIN_PART = 128 * 1024
E_MAIL = re.compile(rb"\w@[\w-]{2,63}\.[a-z]{2}")


def holds_credentials(data: bytes) -> bool:
    """Whether a password or an e-mail address stands in the file in clear text.

    The file may be cut short. Where its layout is unknown, only an address can be recognised.
    """
    plain = bytes(data[:LONGEST_PLAIN_PART])
    try:
        return read_pregame(plain, read_header(plain)).has_credentials
    except (SaveError, Misfit):
        return plain.startswith(b"CIV5") and bool(E_MAIL.search(plain))


def redact(data: bytes) -> bytes:
    """The same save without passwords, e-mail fields, alias, paths and chat.

    It reads to an equal `Save`. Raises `SaveError` if the file cannot be unpacked.
    """
    data = bytes(data)
    file = unpack(data)
    body = _without_chat(file)
    packed = data[file.body_at : file.end] if body == file.body else pack_body(body)
    return _plain_part(data, file) + packed


def read_redacted(data: bytes) -> tuple[Save, bytes]:
    return read(data), redact(data)


def _plain_part(data: bytes, file: Container) -> bytes:
    paths = list(file.header.script_paths)
    if file.pregame:
        paths.append(file.pregame.script_path)
        edits = [(span, EMPTY) for span in file.pregame.private]
    else:  # there is no telling where its passwords are, so the whole block goes
        edits = [((file.header.end, file.body_at), EMPTY)]
    for start, end in paths:
        name = script_file(data[start + 4 : end].decode("latin-1")).encode("latin-1")
        edits.append(((start, end), I32.pack(len(name)) + name))
    return splice(data[: file.body_at], edits)


def _without_chat(file: Container) -> bytes | bytearray:
    modded = file.header.core != Rules.VANILLA
    try:
        chat = read_log(file.body, file.header.turn, modded).chat
    except Misfit:
        return _without_prose(file.body)
    return splice(file.body, [(span, EMPTY) for span in chat]) if chat else file.body


def _without_prose(body: bytes) -> bytearray:
    """In a log of unknown layout any string may be chat. The numbers stay, for a later reader."""
    try:
        start = find_log(body)
    except Misfit:
        start = 0
    try:
        end = find_map(body).database_at
    except Misfit:
        end = start + MAX_LOG_BYTES
    blanked = bytearray(body)
    for match in STRING.finditer(body, start, min(end, start + MAX_LOG_BYTES)):
        size = int.from_bytes(match[1], "little")
        if 4 <= size <= len(match[0]) and _is_prose(match[0][:size]):
            blanked[match.start() : match.start() + size] = b" " * size
    return blanked


def _is_prose(text: bytes) -> bool:
    try:
        text.decode()
    except UnicodeDecodeError:
        return False
    return not DATABASE_KEY.fullmatch(text)
