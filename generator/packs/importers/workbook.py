"""Excel and OpenDocument workbooks: a grid for each visible sheet."""

import io
import re
import zlib
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ...base.errors import InputError, Place, Source
from ...base.files import MOST_BYTES, read_bytes
from ...base.messages import refusal
from ..tables import Table
from .cells import Grid, cell, die_in, name_of, title_of

MOST_LETTERS = 32_767  # in a cell, as in Excel
MOST_CELLS = 1_000_000  # from a sheet's A1 to its last row and column, blanks included
MOST_UNPACKED = 8 * MOST_BYTES

Filled = Iterator[tuple[int, int, int]]  # each filled cell's row, column and length

_XLSX_CELL = re.compile(rb'<(?:\w+:)?c\b([^<>]*?)\br="([A-Z]{1,3})(\d+)"([^<>]*)(?<!/)>')
_XLSX_VALUE = re.compile(rb"\s*<(?:\w+:)?v>(\d{1,9})<")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)[ />]([^<>]*)")


def read_workbook(path: Path, stem: str) -> list[Grid]:
    """One sheet takes the file's name; several take their own."""
    whole = Place(Source(str(path)))
    data = read_bytes(path)
    sheets: dict[str, list[list[Any]]] = {}
    try:
        if is_zipfile(io.BytesIO(data)):
            _measure(ZipFile(io.BytesIO(data)), whole)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            cells = sum(len(rows) * len(rows[0]) for rows in sheets.values())
            if cells + (sheet.total_height + 1) * (sheet.total_width + 1) > MOST_CELLS:
                raise InputError(f"over the limit of {MOST_CELLS:,} cells. Make it smaller.", whole)
            if rows := sheet.to_python(False):
                sheets[name] = rows
    except (CalamineError, BadZipFile, zlib.error, RuntimeError):  # the last is a zip's password
        raise refusal("damaged-workbook", whole) from None
    if any(len(str(each)) > MOST_LETTERS for rows in sheets.values() for r in rows for each in r):
        raise InputError(f"a cell is over {MOST_LETTERS:,} letters. Shorten it.", whole)
    grids = []
    for name, rows in sheets.items():
        about = Table(stem, die=die_in(name))
        if len(sheets) > 1:
            about.name, about.title = name_of(name), title_of(name)
        grids.append(_grid([[_text(value) for value in row] for row in rows], str(path), about))
    return grids


def _text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return " ".join((f"{value:.0f}" if whole else str(value)).split())


def _grid(rows: list[list[str]], file: str, about: Table) -> Grid:
    """Messages quote a row as its cells with bars between."""
    source = Source(file, "\n".join(" | ".join(row) for row in rows))
    cells = []
    for number, row in enumerate(rows, 1):
        if any(row):
            starts = accumulate((len(text) + 3 for text in row[:-1]), initial=1)
            cells.append([cell(t, source, number, at) for t, at in zip(row, starts, strict=True)])
    return Grid(cells, about)


def _measure(book: ZipFile, place: Place) -> None:
    """Refuse a vast workbook before it is read: the reader sets memory aside for every blank."""
    parts = [part for part in book.infolist() if part.filename.endswith(".xml")]
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise refusal("vast-workbook", place, most=MOST_UNPACKED // 2**20)
    texts = {part.filename: book.read(part) for part in parts}
    strings = texts.get("xl/sharedStrings.xml", b"").split(b"si>")[1::2]
    shared = dict(enumerate(map(len, strings)))
    letters = 0
    for name, text in texts.items():
        rows = columns = 0
        for row, column, length in _ods(text) if name == "content.xml" else _xlsx(text, shared):
            rows, columns, letters = max(rows, row), max(columns, column), letters + length
            if rows * columns > MOST_CELLS:
                raise refusal("far-cell", place, most=MOST_CELLS, row=row, column=column)
            if letters > MOST_UNPACKED:
                raise refusal("wordy-workbook", place, most=MOST_UNPACKED // 2**20)


def _xlsx(sheet: bytes, shared: dict[int, int]) -> Filled:
    for found in _XLSX_CELL.finditer(sheet):
        column = sum((letter - 64) * 26**place for place, letter in enumerate(found[2][::-1]))
        value = b't="s"' in found[1] + found[4] and _XLSX_VALUE.match(sheet, found.end())
        yield int(found[3]), column, shared.get(int(value[1]), 0) if value else 0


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
