"""Splits a file into its plain part and its compressed body, and packs a body again."""

import re
import zlib
from dataclasses import dataclass

from isal import isal_zlib

from civ5save.cursor import I32, Misfit
from civ5save.errors import Reason, SaveError
from civ5save.header import Header, read_header
from civ5save.pregame import COMPRESSED, Pregame, read_pregame

MAX_INFLATED = 256 * 1024 * 1024
USUAL_INFLATED = MAX_INFLATED // 2
PIECE = 4 * 1024 * 1024
MAX_CHUNKS = 64 * 1024
CHUNK = 64 * 1024
# The game flushes its zlib stream and never finishes it, so this ends a whole file.
FLUSH = b"\x00\x00\xff\xff"
# The compression tag, the first chunk's length and the zlib header.
BODY_START = re.compile(rb"\x02\0\0\0(?:\0\0\x01|..\0)\0\x78\x9c", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Container:
    header: Header
    pregame: Pregame | None
    body: bytes
    body_at: int  # where the compression tag stands in the file
    end: int


def unpack(data: bytes) -> Container:
    header, pregame, body_at = read_plain_part(data)
    stream, end = join_chunks(data, body_at)
    return Container(header, pregame, _inflate(stream), body_at, end)


def read_plain_part(data: bytes) -> tuple[Header, Pregame | None, int]:
    """The header, the pre-game block if its layout is known, and where the body starts."""
    header = read_header(data)
    try:
        pregame = read_pregame(data, header)
    except Misfit:
        start = BODY_START.search(data, header.end)
        if not start:
            raise SaveError(Reason.CUT_SHORT) from None
        return header, None, start.start()
    return header, pregame, pregame.end


def pack_body(body: bytes | bytearray, level: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
    """The compression tag and the chunks, framed as the game does it."""
    deflater = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)
    stream = b"\x78\x9c" + deflater.compress(body) + deflater.flush(zlib.Z_SYNC_FLUSH)
    chunks = (stream[at : at + CHUNK] for at in range(0, len(stream), CHUNK))
    return I32.pack(COMPRESSED) + b"".join(I32.pack(len(chunk)) + chunk for chunk in chunks)


def join_chunks(data: bytes, body_at: int) -> tuple[bytes, int]:
    """The zlib stream, and where in the file it ends."""
    at = body_at + 4
    chunks: list[bytes] = []
    while at < len(data):
        size = int.from_bytes(data[at : at + 4], "little")
        if size == 0:  # an unfinished download can be padded with zeros
            break
        if at + 4 + size > len(data):
            raise SaveError(Reason.CUT_SHORT if size <= CHUNK else Reason.DAMAGED)
        if len(chunks) == MAX_CHUNKS:
            raise SaveError(Reason.DAMAGED)
        chunks.append(data[at + 4 : at + 4 + size])
        at += 4 + size
        if size < CHUNK and chunks[-1].endswith(FLUSH):
            break
    return b"".join(chunks), at


def _inflate(stream: bytes) -> bytes:
    inflater = isal_zlib.decompressobj()
    try:
        body = inflater.decompress(stream, USUAL_INFLATED)
        if (size := len(body)) == USUAL_INFLATED:
            # Most likely a bomb: measure it without holding it, and start over if it is not.
            del body
            while piece := inflater.decompress(inflater.unconsumed_tail, PIECE):
                size += len(piece)
                if size > MAX_INFLATED:
                    raise SaveError(Reason.TOO_LARGE)
            body = isal_zlib.decompressobj().decompress(stream, size)
    except isal_zlib.error:  # type: ignore[misc]  # its stub declares an instance
        raise SaveError(Reason.DAMAGED) from None
    if not (stream.endswith(FLUSH) or inflater.eof):
        raise SaveError(Reason.CUT_SHORT)
    return body
