"""Turns a CSV or XLSX file, however it was saved, into tables of text."""

import codecs
import csv
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, time
from io import BytesIO, StringIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from civbot import Refusal, Translator
from civbot_results.columns import Layout, layout_of
from civbot_results.problems import Where

_ = Translator(__name__)

# Put after a file's last line. An unclosed quote swallows it, with all the rows before it.
END = "\0"

MAX_MB = 50
MAX_UNPACKED = 800 * 2**20
HEADER_WITHIN = 100
SAMPLE = 100_000
MOST_COLUMNS = 200
EXCEL_DIGITS = 15
EDGES = " \t\r\n\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\ufeff"

type Rows = Iterator[tuple[Where, list[str]]]


@dataclass(frozen=True)
class Table:
    layout: Layout
    rows: Rows  # those below the header that are not empty


def check_size(size: int) -> None:
    if size > MAX_MB * 2**20:
        raise Refusal(_("The file is larger than {limit} MB. Split it.", limit=MAX_MB))


def tables_in(data: bytes) -> list[Table]:
    """Each sheet that has a header. The content tells the format, since names often lie."""
    check_size(len(data))
    is_workbook = data.startswith(b"PK\x03\x04")
    found = [_table(rows) for rows in (_sheets(data) if is_workbook else [_csv_rows(data)])]
    found.sort(key=lambda table: len(table.layout.missing))
    if not found or found[0].layout.known < 2:
        raise Refusal(
            _(
                "The file has no header row. It needs the columns game, date, player and place, "
                "or date, winner and players."
            )
        )
    if missing := found[0].layout.missing:
        raise Refusal(_("The header lacks these columns: {names}.", names=", ".join(missing)))
    tables = [table for table in found if not table.layout.missing]
    for layout in (table.layout for table in tables):
        names = {"winner", "others", "player"} if layout.is_per_game else set()
        if twice := sorted(set(layout.repeated) - names - {"counter"}):
            raise Refusal(_("Two columns both mean “{name}”. Rename one.", name=twice[0]))
    return tables


def _table(rows: Rows) -> Table:
    """Skips any title. With no whole header, the nearest miss says what is lacking."""
    filled = (row for row in rows if any(row[1]))
    best = layout_of([])
    for _where, cells in islice(filled, HEADER_WITHIN):
        layout = layout_of(cells)
        if not layout.missing:
            return Table(layout, (row for row in filled if row[1] != layout.header))
        best = max(best, layout, key=lambda each: each.known)
    return Table(best, iter(()))


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        candidates = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        candidates = ["utf-16"]
    elif b"\0" in (start := data[:2000]):
        candidates = ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    else:
        candidates = ["utf-8-sig", _code_page(data)]
    for encoding in candidates:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise Refusal(_("This is not a CSV or XLSX file. Save it as one of those."))


def _code_page(data: bytes) -> str:
    """Cyrillic letters come in runs, while Western accents sit among plain letters."""
    sample = data[: 2**20]
    runs = len(re.findall(rb"[\xc0-\xff]{3}", sample))
    accents = len(re.findall(rb"[a-z][\xc0-\xff]|[\xc0-\xff][a-z]", sample))
    return "cp1252" if accents > runs else "cp1251"


def _csv_rows(data: bytes) -> Rows:
    """The right delimiter is the one that gives a header."""
    text = _decoded(data)
    start = text[:SAMPLE]

    def fit(delimiter: str) -> tuple[int, int]:
        layout = _table(_split(start, delimiter)).layout
        return -len(layout.missing), layout.known

    return _split(f"{text}\n{END}", max(",;\t|", key=fit))


def _split(text: str, delimiter: str) -> Rows:
    reader = csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [END]:
                return
            if cells and cells[-1].endswith(END):
                raise csv.Error
            yield Where("", line), [cell.strip(EDGES) for cell in cells[:MOST_COLUMNS]]
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(_("A quote in row {row} is never closed.", row=line)) from None


def _sheets(data: bytes) -> list[Rows]:
    from openpyxl import load_workbook  # slow to import, and most runs never need it

    with _damage_refused(), warnings.catch_warnings(action="ignore"):
        with ZipFile(BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED:
                raise Refusal(_("The workbook is too large once unpacked. Split it."))
        book = load_workbook(BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [_sheet_rows(sheet, sheet.title if len(sheets) > 1 else "") for sheet in sheets]


def _sheet_rows(sheet: Any, title: str) -> Rows:
    sheet.reset_dimensions()  # some programs write a size that leaves rows out
    with _damage_refused():
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            yield Where(title, number), [_cell_text(value) for value in values[:MOST_COLUMNS]]


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever zip, XML or its own checks raise
        raise Refusal(_("The workbook is damaged, or is not an XLSX file.")) from error


def _cell_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    if isinstance(value, float) and value.is_integer() and abs(value) < 10**EXCEL_DIGITS:
        value = int(value)
    if isinstance(value, int) and set(str(value)[EXCEL_DIGITS:]) == {"0"}:
        return f"{value:E}"  # its last digits are lost, and it must not pass for an id
    return "" if value is None else str(value).strip(EDGES)
