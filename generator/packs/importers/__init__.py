"""Reads tables from the files that people keep them in.

Readers of rows and columns give a grid, which interpret.py makes into tables. Lists, whether in
YAML or pasted from a page, need no interpreting.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...base.errors import Place, Problem, Source, collecting
from ...base.files import read_source
from ...base.located import parse
from ...base.messages import refusal
from ..tables import Table
from . import other_tools
from .grid import Grid
from .headings import name_of
from .outline import read_outline
from .unread import refuse_other_formats, unread_in

YAML = (".yaml", ".yml", ".json")
SPREADSHEETS = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DOCUMENTS = (".md", ".markdown", ".txt")
SUFFIXES = (*YAML, *SPREADSHEETS, *WORKBOOKS, *DOCUMENTS)  # those read from a folder
MOST_LINES = 100_000


def is_yaml(name: str | Path) -> bool:
    return Path(name).suffix.lower() in YAML


def read_file(
    path: Path, problems: list[Problem], alone: bool = False, column: str = ""
) -> list[Table]:
    """As `read_tables`, for any kind of file."""
    with collecting(problems):
        if path.suffix.lower() not in WORKBOOKS:
            return read_tables(read_source(path), problems, alone, column)
        from .workbook import read_workbook

        return _reported(_finished(read_workbook(path), alone, column), Source(str(path)), problems)
    return []


def read_tables(
    source: Source, problems: list[Problem], alone: bool = False, column: str = ""
) -> list[Table]:
    """The tables of one text. Each table's faults join `problems`.

    In a pack, a table named `scenes` or `npcs` must hold that kind of entry. A file that stands
    `alone` may use those names for plain lists. `column` chooses among a table's columns.
    """
    with collecting(problems):
        return _reported(_finished(_found(source, alone), alone, column), source, problems)
    return []


def _found(source: Source, alone: bool) -> Sequence[Table | Grid]:
    path = Path(source.name)
    name = name_of(path.stem)
    if is_yaml(path):
        root = parse(source)
        if other_tools.is_foundry(root):
            return other_tools.read_foundry(root, name)
        if path.suffix.lower() == ".json" and other_tools.is_tracery(root):
            return other_tools.read_tracery(root)
        return read_outline(root, name, alone)
    if (lines := source.text.count("\n")) > MOST_LINES:
        raise refusal("long-table", Place(source), lines=lines, most=MOST_LINES)
    refuse_other_formats(source)
    if path.suffix.lower() in SPREADSHEETS:
        from .spreadsheet import read_spreadsheet

        return [read_spreadsheet(source, name)]
    if other_tools.is_hex_describe(source):
        return other_tools.read_hex_describe(source)
    from .document import read_document

    return read_document(source, name, alone)


def _finished(found: Sequence[Table | Grid], alone: bool, column: str) -> list[Table]:
    """Grids interpreted, and a number after any name that is used again."""
    tables: list[Table] = []
    for each in found:
        if isinstance(each, Grid):
            from .interpret import tables_of

            tables += tables_of(each, alone, column)
        else:
            tables.append(each)
    file = next((table.place.source.name for table in tables if table.place), "")
    if alone or not file.lower().endswith((".yaml", ".yml")):  # a pack's YAML is in our format
        names = {name_of(table.name) for table in tables}
        for table in tables:
            table.faults = table.faults or unread_in(table, names)
    if not is_yaml(file):
        taken: Counter[str] = Counter()
        for table in tables:
            taken[table.name] += 1
            table.name += f"-{taken[table.name]}" * (taken[table.name] > 1)
    return tables


def _reported(tables: list[Table], source: Source, problems: list[Problem]) -> list[Table]:
    problems += [fault for table in tables for fault in table.faults]
    if not tables and not is_yaml(source.name):
        problems.append(Problem("no table in this file. Write one entry a line.", Place(source)))
    return tables
