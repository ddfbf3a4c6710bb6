"""Turns a CSV, XLSX, XLS or ODS file, however it was saved, into rows of text."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, time
from io import BytesIO, StringIO
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple
from zipfile import ZipFile

from civbot import Refusal, Translator, decoded
from civbot_results.problems import Where

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

_ = Translator(__name__)

# Put after a file's last line. An unclosed quote swallows it, with all the rows before it.
END = "\0"
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

MAX_MB = 50
MAX_UNPACKED = 800 * 2**20
HEADER_WITHIN = 100
SAMPLE = 100_000
EXCEL_DIGITS = 15
EDGES = " \t\r\n\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\ufeff"

type Row = tuple[Where, list[str]]


class Sheet(NamedTuple):
    """A visible sheet of a workbook, or a whole CSV file, which has no name."""

    name: str
    rows: Iterator[Row]  # those that are not empty: where each is, and its cells to the last filled


def check_size(size: int) -> None:
    if size > MAX_MB * 2**20:
        raise Refusal(_("The file is larger than {limit} MB. Split it.", limit=MAX_MB))


def sheets_in(data: bytes, is_heading: Callable[[str], object]) -> list[Sheet]:
    """Reads a CSV, XLSX, XLS or ODS file as text. The content tells the format, since names lie.

    A CSV file's delimiter is the one that gives a row with the most cells that `is_heading`.
    """
    check_size(len(data))
    if data.startswith((ZIP, OLE)):
        return _workbook(data)
    try:
        text = decoded(data)
    except UnicodeError:
        why = _("This is not a CSV, XLSX, XLS or ODS file. Save it as one of those.")
        raise Refusal(why) from None

    def fit(delimiter: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(islice(csv.reader(_lines(text[:SAMPLE]), delimiter=delimiter), 1000))
        top = islice((row for row in rows if len(row) > 1 and any(row)), HEADER_WITHIN)
        known = (sum(bool(is_heading(cell.strip(EDGES))) for cell in row) for row in top)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(known, default=0), max(widths.values(), default=0)

    return [Sheet("", _filled(_split(f"{text}\n{END}", max(",;\t|", key=fit))))]


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for where, cells in rows:
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield where, cells


def _lines(text: str) -> StringIO:
    return StringIO(text, newline=None)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [END]:
                return
            if cells and cells[-1].endswith(END):
                raise csv.Error
            yield Where("", line), [cell.strip(EDGES) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(_("A quote in row {row} is never closed.", row=line)) from None


def _workbook(data: bytes) -> list[Sheet]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook

    with _damage_refused():
        if data.startswith(ZIP):
            with ZipFile(BytesIO(data)) as archive:
                if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED:
                    raise Refusal(_("The workbook is too large once unpacked. Split it."))
        book = load_workbook(BytesIO(data))
    wanted = SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible
    names = [each.name for each in book.sheets_metadata if (each.typ, each.visible) == wanted]
    return [Sheet(name, _filled(_sheet_rows(book, name, len(names) > 1))) for name in names]


def _sheet_rows(book: "CalamineWorkbook", name: str, is_named: bool) -> Iterator[Row]:
    with _damage_refused():
        sheet = book.get_sheet_by_name(name)
        margin = [""] * (sheet.start or (0, 0))[1]  # the library leaves out empty first columns
        for number, values in enumerate(sheet.iter_rows(), 1):
            if values.count("") < len(values):
                yield Where(name if is_named else "", number), [*margin, *map(_cell_text, values)]


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # whatever zip, XML or the library's own checks raise
        why = _("The workbook is damaged, or has a password. Save it again, as XLSX or CSV.")
        raise Refusal(why) from error


def _cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip(EDGES)
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    if isinstance(value, int | float) and abs(value) >= 10**EXCEL_DIGITS:
        return f"{value:E}"  # its last digits are lost, and it must not pass for an id
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
