"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from itertools import islice, takewhile
from typing import Literal

from ...base.errors import InputError, Place, Source
from ...base.located import Node
from ...base.messages import refusal
from ...base.spans import is_span
from ..tables import Table
from .cells import Grid, cell

_SEPARATORS = "\t;,|"
_SAMPLE = 200  # rows
# How Excel is told to leave a range alone.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(\d[\d\s–-]*)""")


def read_spreadsheet(source: Source, name: str) -> Grid:
    """The file's cells, with its separator worked out."""
    if source.text.startswith("```"):  # copied from a chat; the lines keep their numbers
        source = Source(source.name, re.sub(r"(?m)^```\w*$", "", source.text))
    told = re.match(r'"?sep=([^\w"\n])"?[,;\t]*\n', source.text)
    separator = told[1] if told else _separator(source)
    try:
        rows = _rows(source, separator, csv.QUOTE_MINIMAL)
    except InputError:
        if separator not in "\t\0":
            raise
        rows = _rows(source, separator, csv.QUOTE_NONE)  # here a quote mark may be just that
    return Grid(rows[bool(told) :], Table(name))


def _separator(source: Source) -> str:
    """The one that cuts most rows alike; NUL, which no text holds, for a single column."""

    def merit(separator: str) -> tuple[int, int]:
        try:
            found = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True)
            rows = [row for row in islice(found, _SAMPLE) if "".join(row).strip()]
        except csv.Error:
            return 0, 0
        titles = len(list(takewhile(lambda row: len(row) == 1, rows[:3])))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        numbers = sum(is_span(row[0]) or is_span(row[-1]) for row in rows if len(row) > 1)
        alike = max(numbers, *widths.values(), 0)
        enough = alike > 0.6 * (len(rows) - titles) and alike > titles
        return (alike, numbers) if enough or numbers > 1 else (0, 0)

    is_tabbed = source.name.lower().endswith(".tsv") and "\t" in source.text
    best = max("\t" if is_tabbed else _SEPARATORS, key=merit)
    return best if merit(best)[0] else "\0"


def _rows(source: Source, separator: str, quoting: Literal[0, 3]) -> list[list[Node]]:
    file = io.StringIO(source.text)
    found = csv.reader(
        file, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for texts in found:
            row, column = [], 0
            for text in texts:
                start = source.line(line).find(text[:20], column, column + 200)
                column = max(column, start)
                if kept := _KEPT_AS_TEXT.fullmatch(text):
                    text = kept[1] or kept[2] or ""
                row.append(cell(text, source, line, column + 1))
                column += len(text) + 1
            rows.append(row)
            line = found.line_num + 1
    except csv.Error as error:
        message = "long-cell" if "field limit" in str(error) else "open-quote"
        place = Place(source, line, source.line(line).find('"') + 1 or 1)
        raise refusal(message, place, most=csv.field_size_limit()) from None
    return rows
