"""Excel and OpenDocument workbooks: a grid for each visible sheet."""

import io
import zlib
from itertools import accumulate
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ...base.errors import InputError, Place, Source
from ...base.files import read_bytes
from ...base.messages import refusal
from ..tables import Table
from .grid import Grid
from .headings import cell, die_in, name_of, title_of
from .workbook_size import MOST_CELLS, excess_in

MOST_LETTERS = 32_767  # in a cell, as in Excel


def read_workbook(path: Path) -> list[Grid]:
    """One sheet takes the file's name; several take their own."""
    whole = Place(Source(str(path)))
    data = read_bytes(path)
    sheets: dict[str, list[list[Any]]] = {}
    try:
        if excess := excess_in(data):
            raise InputError(f"over the limit of {excess}", whole)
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
        about = Table(name_of(path.stem), die=die_in(name))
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
        if not any(row):
            continue
        starts = accumulate((len(text) + 3 for text in row), initial=1)
        cells.append(
            [cell(text, source, number, at) for text, at in zip(row, starts, strict=False)]
        )
    return Grid(cells, about)
