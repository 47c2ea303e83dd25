"""Reads tables from the files that people keep them in.

Readers of rows and columns give a grid, which interpret.py makes into tables. Lists, whether in
YAML or pasted from a page, need no interpreting. What is not understood is refused, so that it is
never rolled as if it were plain text.
"""

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise
from pathlib import Path

from ...base.dice import PATTERN
from ...base.errors import InputError, Place, Problem, Source, collecting
from ...base.files import read_source
from ...base.located import bundled, parse
from ...base.messages import problem, refusal
from ..entries import TextEntry
from ..tables import Table
from . import other_tools
from .cells import Grid, name_of
from .outline import read_outline

YAML = (".yaml", ".yml", ".json")
SPREADSHEETS = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DOCUMENTS = (".md", ".markdown", ".txt")
SUFFIXES = (*YAML, *SPREADSHEETS, *WORKBOOKS, *DOCUMENTS)  # those read from a folder
MOST_LINES = 100_000

# {big|small}, {1-6}, [@beast], [[1d4]], [2d6], cross^3, 3##cross, and Tracery's actions.
_OTHER_SYNTAX = re.compile(
    rf"\{{(?:[{{\d@$][^{{}}]*|[^{{}}|]*\|[^{{}}]*)\}}+|\[(?:[\[@#!][^\]]*|[^\]|]*\|[^\]]*|{PATTERN.pattern}|\w+:#[^\]]*)\]+"
    r"|(?<=[^\W\d])\^[\d./]+$|^\d+##|^\[\w+\]$"
)
_TABLE_MARKUP = re.compile(r"^(?:\+[-=]{3}|\{?\||\[\*\])|[<\[]t[dh]\b")
_BRACKETED = re.compile(r"[\[{#%$]([\w -]+)[\w.]*[\]}#%$]")
_NUMBERS = re.compile(
    r"(?<!\w)(\d{1,4})(?:(?: ?[-–~〜～] ?|, | [^\W\d]{1,3} |; [\w ]+: )(\d{1,4}))?(?!\w)"
)
_UP_TO = re.compile(r"(?i)(?:up to|at most|[≤<]=?):? ?\d+\b[:;.)]")
_SHARE = re.compile(r"(\d{1,3}(?:\.\d+)?)(?: ?%|[- ]in[- ]([1-9]\d?))")  # 50%, or 3-in-6


def is_yaml(name: str | Path) -> bool:
    return Path(name).suffix.lower() in YAML


def read_file(
    path: Path, problems: list[Problem], alone: bool = False, column: str = ""
) -> list[Table]:
    """As `read_tables`, for any kind of file. Every fault joins `problems`."""
    tables: list[Table] = []
    with collecting(problems):
        source = Source(str(path)) if path.suffix.lower() in WORKBOOKS else read_source(path)
        tables = read_tables(source, alone, column)
    problems += [fault for table in tables for fault in table.faults]
    return tables


def read_tables(source: Source, alone: bool = False, column: str = "") -> list[Table]:
    """Return a file's tables, each with its own faults. Raises InputError if it has none to give.

    In a pack, a table named `scenes` or `npcs` must hold that kind of entry. A file that stands
    `alone` may use those names for plain lists. `column` chooses among a table's columns.
    """
    tables: list[Table] = []
    for each in _found(source, alone):
        if isinstance(each, Grid):
            from .interpret import tables_of

            tables += tables_of(each, alone, column)
        else:
            tables.append(each)
    if alone or not source.name.lower().endswith((".yaml", ".yml")):  # a pack's YAML is our format
        names = {name_of(table.name) for table in tables}
        for table in tables:
            table.faults = table.faults or _unread_in(table, names)
    if is_yaml(source.name):
        return tables
    if not tables:
        raise InputError("no table in this file. Write one entry a line.", Place(source))
    taken: Counter[str] = Counter()
    for table in tables:  # a name that is used again gains a number
        taken[table.name] += 1
        table.name += f"-{taken[table.name]}" * (taken[table.name] > 1)
    return tables


def _found(source: Source, alone: bool) -> Sequence[Table | Grid]:
    path = Path(source.name)
    name, suffix = name_of(path.stem), path.suffix.lower()
    if suffix in WORKBOOKS:
        from .workbook import read_workbook

        return read_workbook(path, name)
    if suffix in YAML:
        root = parse(source)
        if other_tools.is_foundry(root):
            return other_tools.read_foundry(root, name)
        if suffix == ".json" and other_tools.is_tracery(root):
            return other_tools.read_tracery(root)
        return read_outline(root, name, alone)
    if (lines := source.text.count("\n")) > MOST_LINES:
        raise refusal("long-table", Place(source), lines=lines, most=MOST_LINES)
    _refuse_other_formats(source)
    if suffix in SPREADSHEETS:
        from .spreadsheet import read_spreadsheet

        return [read_spreadsheet(source, name)]
    if other_tools.HEX_DESCRIBE.search(source.text):
        return other_tools.read_hex_describe(source)
    from .document import read_document

    return read_document(source, name, alone)


def _refuse_other_formats(source: Source) -> None:
    """Raise InputError for a text that is in another program's format."""
    for other in bundled("table-words")["other_formats"]:
        if found := re.search(other["sign"], source.text):
            message = f"{other['message']} {other.get('advice', '')}".strip()
            raise InputError(message, Place(source, source.text.count("\n", 0, found.start()) + 1))


def _unread_in(table: Table, names: Container[str]) -> list[Problem]:
    """Return a fault if the entries still hold odds, or rolls on the file's tables (`names`)."""
    entries = [entry for entry in table.entries if isinstance(entry, TextEntry)]
    for entry in entries:
        if _TABLE_MARKUP.search(entry.text):
            return [problem("unread-markup", entry.place("text"))]
        draws = (found for found in _BRACKETED.finditer(entry.text) if name_of(found[1]) in names)
        if found := _OTHER_SYNTAX.search(entry.text) or next(draws, None):
            return [problem("unread-roll", entry.place("text"), roll=found[0])]
    weights = [entry.weight for entry in entries if not entry.span]
    if weights[2:] and weights[-1] == 100 and all(a < b for a, b in pairwise(weights)):
        return [problem("rising-weights", entries[0].place("weight"))]
    texts = [entry.text for entry in entries if not entry.span and entry.weight == 1]
    is_even = len(texts) == len(entries) > 1
    if is_even and (_hold_results(texts) or _hold_shares(texts) or all(map(_UP_TO.match, texts))):
        return [problem("unread-odds", entries[0].place("text"))]
    return []


def _hold_results(texts: list[str]) -> bool:
    """Return whether most hold numbers that follow on, as 1-3, 4 and 5-6 do."""
    found = filter(None, map(_NUMBERS.search, texts))
    spans = [(int(each[1]), int(each[2] or each[1])) for each in found]
    steps = sum(before[1] + 1 == after[0] for before, after in pairwise(spans))
    return any(low < high for low, high in spans) and 2 * steps >= len(texts)


def _hold_shares(texts: list[str]) -> bool:
    """Return whether each holds a chance, and those make most of a whole."""
    found = filter(None, map(_SHARE.search, texts))
    percentages = [float(each[1]) * 100 / int(each[2] or 100) for each in found]
    return len(percentages) == len(texts) and 75 <= sum(percentages) <= 102
