"""The archive: a ZIP file with a manifest, the tables as JSON lines, and the plugins' files.

Every later release must read what an earlier one wrote. Add keys freely; any other change
needs a new VERSION, and a reader for both.
"""

import json
import lzma
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any
from uuid import UUID
from zipfile import BadZipFile, ZipFile

from pydantic import AfterValidator, AwareDatetime, BaseModel

from civbot import Refusal, Translator
from civbot.maintenance import Migration

_ = Translator(__name__)

FORMAT = "civbot-backup"
VERSION = 1
MANIFEST = "manifest.json"
CHUNK = 2**20
# All that zipfile and its decompressors raise on bytes that are not what was written.
_DAMAGE = (
    *(BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError),
    *(KeyError, ValueError, RuntimeError),
)


def _in_a_plugins_folder(name: str) -> str:
    parts = name.split("/")
    if len(parts) < 2 or any(part in ("", "..") or Path(part).name != part for part in parts):
        raise ValueError(name)
    return name


class Table(BaseModel):
    columns: list[str]
    rows: int
    last_id: int = 0  # the highest ever given out, so that a deleted row's is not used again


class Manifest(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    civbot: str
    created_at: AwareDatetime
    engine: str
    migrations: list[Migration]
    tables: dict[str, Table]
    files: list[Annotated[str, AfterValidator(_in_a_plugins_folder)]]
    missing: list[str] = []  # in words, the files that rows name and that were already lost


def table_member(name: str) -> str:
    return f"tables/{name}.jsonl"


def file_member(name: str) -> str:
    return f"files/{name}"


def _plain(value: object) -> object:
    """PostgreSQL's types, spelled as Tortoise spells them on SQLite."""
    if isinstance(value, bytes):
        return {"base64": b64encode(value).decode()}
    if isinstance(value, datetime | date | time | Decimal | UUID):
        return str(value)
    raise Refusal(_("A backup cannot hold a value of type {type}.", type=type(value).__name__))


_encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain)
_decoder = json.JSONDecoder(object_hook=lambda value: b64decode(value["base64"]))


def line_of(row: Iterable[object]) -> bytes:
    return _encoder.encode(list(row)).encode() + b"\n"


@dataclass(frozen=True)
class Archive:
    zip: ZipFile
    manifest: Manifest

    def rows(self, table: str) -> Iterator[list[Any]]:
        with self.zip.open(table_member(table)) as lines:
            for line in lines:
                yield _decoder.decode(line.decode())

    def holds(self, name: str, file: Path) -> bool:
        """Whether it has this very file under this name."""
        member = self.zip.NameToInfo.get(file_member(name))
        return member is not None and self.zip.read(member) == file.read_bytes()


@contextmanager
def checked_archive(path: Path) -> Iterator[Archive]:
    """Opens an archive, having read all of it."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(_("{file} cannot be read: {why}", file=path, why=error.strerror)) from None
    with file:
        if file.read(2) != b"PK":
            raise _foreign(path)
        try:
            content = ZipFile(file)
            archive = Archive(content, _manifest(content, path))
            _read_through(archive)
        except _DAMAGE as error:
            why = str(error).partition("\n")[0] or type(error).__name__
            raise Refusal(
                _("{file} is damaged or cut short ({why}). Use another copy.", file=path, why=why)
            ) from None
        yield archive


def _foreign(path: Path) -> Refusal:
    return Refusal(_("{file} is not an archive made by `civbot backup`.", file=path))


def _manifest(content: ZipFile, path: Path) -> Manifest:
    values = json.loads(content.read(MANIFEST)) if MANIFEST in content.NameToInfo else None
    if not isinstance(values, dict) or values.get("format") != FORMAT:
        raise _foreign(path)
    if values["version"] != VERSION:
        raise Refusal(
            _(
                "The archive is in a newer format. Install CivBot {release} or later.",
                release=values["civbot"],
            )
        )
    return Manifest.model_validate(values)


def _read_through(archive: Archive) -> None:
    """zipfile compares each member's checksum on reaching its end."""
    for name, table in archive.manifest.tables.items():
        whole = [
            isinstance(row, list) and len(row) == len(table.columns) for row in archive.rows(name)
        ]
        if len(whole) != table.rows or not all(whole):
            raise ValueError(table_member(name))
    for name in archive.manifest.files:
        with archive.zip.open(file_member(name)) as member:
            while member.read(CHUNK):
                pass
