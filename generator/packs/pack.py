"""A pack: a folder of tables, or one file of them."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..adventure.site import Site
from ..base.errors import InputError, Place, Problem, Source
from ..base.files import read_source, slug
from ..base.located import load
from ..base.records import Located, choice_of, reader
from .importers import SUFFIXES, read_tables
from .tables import Table

ABOUT = "pack.yaml"

_NOT_TABLES = re.compile(
    r"(?i)(read_?me|licen[cs]e|copying|changelog|credits|authors|notice)\b|~\$"
)
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass
class About(Located):
    """A pack's pack.yaml. With `theme`, the pack is that theme, or adds to it."""

    theme: str = ""
    name: str = ""
    landmark: str = ""
    site: Site | None = None
    about: str = ""
    entrance: str = ""
    way_out: str = ""
    tags: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Pack:
    path: Path
    about: About
    tables: list[Table]


def read_about(path: Path, problems: list[Problem]) -> About:
    if not (path / ABOUT).is_file():
        return About()
    about: About = reader(About)(load(path / ABOUT), problems) or About()
    about.theme = choice_of(about.theme)
    return about


def table_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in SUFFIXES
        and file.name != ABOUT
        and file.is_file()
        and not _NOT_TABLES.match(file.name)
        and not any(part.startswith((".", "__")) for part in file.relative_to(path).parts)
    )


def read_pack(path: Path, problems: list[Problem], alone: bool = False) -> Pack:
    """`alone` is for tables that are rolled or printed by themselves, not in an adventure."""
    path = path.parent if path.name == ABOUT and path.is_file() else path
    pack, whole = Pack(path, About(), []), Place(Source(str(path)))
    if path.suffix.lower() in _WORKBOOKS:
        problems.append(Problem("this is a workbook. Save the sheet as CSV, and name that.", whole))
        return pack
    try:
        pack.about = read_about(path, problems)
    except InputError as error:
        problems += error.problems
    files = table_files(path)
    if not files and not pack.about.theme:
        problems.append(Problem("no tables in this folder. Add a .yaml or .csv file.", whole))
    for file in files:
        try:
            pack.tables += read_tables(read_source(file), problems, alone)
        except InputError as error:
            problems += error.problems
    name = pack.about.theme or slug(path.resolve().stem, "pack")
    for entry in (entry for table in pack.tables for entry in table.entries):
        entry.pack = name
    return pack


def load_pack(path: Path) -> Pack:
    problems: list[Problem] = []
    pack = read_pack(path, problems)
    if problems:
        raise InputError(problems)
    return pack
