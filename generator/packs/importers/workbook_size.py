"""Measures a zipped workbook before it is read: the reader sets memory aside for every blank."""

import io
import re
import zipfile
from collections.abc import Iterator

from ...base.files import MOST_BYTES

MOST_CELLS = 1_000_000  # from a sheet's A1 to its last row and column, blanks included
MOST_UNPACKED = 8 * MOST_BYTES

Filled = Iterator[tuple[int, int, int]]  # each filled cell's row, column and length

_XLSX_CELL = re.compile(rb'<(?:\w+:)?c\b([^<>]*?)\br="([A-Z]{1,3})(\d+)"([^<>]*)(?<!/)>')
_XLSX_VALUE = re.compile(rb"\s*<(?:\w+:)?v>(\d{1,9})<")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)[ />]([^<>]*)")


def excess_in(data: bytes) -> str:
    """Return which limit a workbook is over and what to do, or "" if it is within them."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return ""
    book = zipfile.ZipFile(io.BytesIO(data))
    parts = [part for part in book.infolist() if part.filename.endswith(".xml")]
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        return f"{MOST_UNPACKED // 2**20} MB once unpacked. Save the table by itself, as CSV."
    texts = {part.filename: book.read(part) for part in parts}
    strings = texts.get("xl/sharedStrings.xml", b"").split(b"si>")[1::2]
    shared = dict(enumerate(map(len, strings)))
    letters = 0
    for name, text in texts.items():
        rows = columns = 0
        for row, column, length in _ods(text) if name == "content.xml" else _xlsx(text, shared):
            rows, columns, letters = max(rows, row), max(columns, column), letters + length
            if rows * columns > MOST_CELLS:
                stray = f"Delete what lies far off, at row {row:,}, column {column:,}."
                return f"{MOST_CELLS:,} cells a sheet, counting blank ones. {stray}"
            if letters > MOST_UNPACKED:
                return f"{MOST_UNPACKED // 2**20} MB of text. Save the table by itself, as CSV."
    return ""


def _xlsx(sheet: bytes, shared: dict[int, int]) -> Filled:
    for cell in _XLSX_CELL.finditer(sheet):
        column = sum((letter - 64) * 26**place for place, letter in enumerate(cell[2][::-1]))
        value = b't="s"' in cell[1] + cell[4] and _XLSX_VALUE.match(sheet, cell.end())
        yield int(cell[3]), column, shared.get(int(value[1]), 0) if value else 0


def _ods(content: bytes) -> Filled:
    row = column = height = 0
    for tag in _ODS_TAG.finditer(content):
        repeated = re.search(rb'-repeated="(\d{1,12})"', tag[2])
        times = int(repeated[1]) if repeated else 1
        if not tag[1]:  # a new sheet
            row = 0
        elif tag[1] == b"-row":
            row, column, height = row + times, 0, times
        else:
            column += times
            if b"value-type" in tag[2]:
                length = content.find(b"<table:", tag.end()) - tag.end()
                yield row, column, max(0, length) * times * height
