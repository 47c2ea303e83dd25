"""Excel and OpenDocument workbooks: a grid for each visible sheet."""

import io
from itertools import accumulate
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ...base.errors import InputError, Place, Source
from ...base.files import MOST_BYTES, read_bytes
from ..tables import Table
from .grid import Grid
from .headings import cell, die_in, name_of, title_of


def read_workbook(path: Path) -> list[Grid]:
    """One sheet takes the file's name; several take their own."""
    whole = Place(Source(str(path)))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False)
            for name in names
        }
    except CalamineError:
        message = "this workbook is damaged or locked. Save it again, or save the sheet as CSV."
        raise InputError(message, whole) from None
    sheets = {name: rows for name, rows in sheets.items() if rows}
    if sum(len(rows) * len(rows[0]) for rows in sheets.values()) > MOST_BYTES // 5:
        raise InputError(f"over the limit of {MOST_BYTES // 5:,} cells. Make it smaller.", whole)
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
        starts = accumulate((len(text) + 3 for text in row), initial=1)
        cells.append(
            [cell(text, source, number, at) for text, at in zip(row, starts, strict=False)]
        )
    return Grid(cells, about)
