"""Reads tables from the files that people keep them in."""

from pathlib import Path

from ...base.errors import InputError, Place, Problem, Source
from ...base.located import parse
from ..tables import Table
from .headings import name_of

YAML = (".yaml", ".yml", ".json")
SPREADSHEETS = (".csv", ".tsv", ".tab")
SUFFIXES = (".yaml", ".yml", *SPREADSHEETS, ".md", ".markdown", ".txt")  # those read from a folder


def is_yaml(name: str | Path) -> bool:
    return Path(name).suffix.lower() in YAML


def read_tables(source: Source, problems: list[Problem], alone: bool = False) -> list[Table]:
    """The tables of one file.

    In a pack, a table named `scenes` or `npcs` must hold that kind of entry. A file that stands
    `alone` may use those names for plain lists.
    """
    path = Path(source.name)
    name = name_of(path.stem)
    try:
        if is_yaml(path):
            from .outline import read_outline

            return read_outline(parse(source), name, alone, problems)
        if path.suffix.lower() in SPREADSHEETS:
            from .spreadsheet import read_spreadsheet

            tables = read_spreadsheet(source, name, alone, problems)
        else:
            from .document import read_document

            tables = read_document(source, name, alone, problems)
    except InputError as error:
        problems += error.problems
        return []
    if not tables:
        problems.append(Problem("no table in this file. Write one entry a line.", Place(source)))
    return tables
