"""A pack: a folder of tables, or one file of them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..adventure.site import THEMES, Site
from ..adventure.theme_art.checking import check_art
from ..adventure.theme_art.model import ThemeArt
from ..base import locales
from ..base.errors import InputError, Place, Problem, Source, collecting, note
from ..base.files import slug
from ..base.located import load
from ..base.messages import refusal
from ..base.records import Located, choice_of, reader
from .art_files import art_files, read_pack_art
from .importers import SUFFIXES, WORKBOOKS, read_file
from .tables import Table

ABOUT = "pack.yaml"

_NOT_TABLES = re.compile(
    r"(?i)(read_?me|licen[cs]e|copying|changelog|credits|authors|notice)\b|~\$"
)
_NEVER_TABLES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".schema.json")
# Often kept in a pack for another purpose, so one that holds no tables is skipped, not refused.
_PERHAPS_TABLES = (".json", *WORKBOOKS)


@dataclass
class PackSite(Site):
    outline: str = ""  # an SVG file in the pack's folder, or points


@dataclass
class About(Located):
    """A pack's pack.yaml. With `theme`, or beside a look.yaml, the pack is a theme."""

    theme: str = ""
    name: str = ""
    landmark: str = ""
    site: PackSite | None = None
    about: str = ""
    entrance: str = ""
    way_out: str = ""
    tags: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Pack:
    path: Path
    about: About
    tables: list[Table]
    art: ThemeArt | None = None  # ours is read when it is printed


def read_about(path: Path, problems: list[Problem]) -> About:
    if not (path / ABOUT).is_file():
        return About()
    _refuse_link(path / ABOUT, path)
    about: About = reader(About)(load(path / ABOUT), problems) or About()
    has_look = not about.theme and "look" in art_files(path)
    about.theme = slug(path.resolve().name, "theme") if has_look else choice_of(about.theme)
    if about.site and about.site.outline:
        from .svg_shapes import outline_in  # slow to import

        about.site.outline = outline_in(path, about.site.outline, about.site.place("outline"))
    return about


def _refuse_link(file: Path, folder: Path) -> None:
    if not file.resolve().is_relative_to(folder.resolve()):
        raise refusal("link-out", Place(Source(str(file))))


def _skip(file: Path, why: str) -> None:
    note(f"{file} is skipped: {why}")


def locales_in(folder: Path) -> list[Path]:
    """The locale folders that a pack brings."""
    found = sorted(folder.glob(f"{locales.FOLDER}/*"))
    return [each for each in found if each.is_dir() and locales.is_tag(each.name)]


def _files_in(folder: Path) -> list[Path]:
    """Those that may hold tables, and links to folders, which are not followed."""
    translations = locales_in(folder)
    return sorted(
        file
        for file in folder.rglob("*")
        if (file.is_file() or file.is_symlink())
        and file.name != ABOUT
        and not file.name.lower().endswith(_NEVER_TABLES)
        and not _NOT_TABLES.match(file.name)
        and not any(map(file.is_relative_to, translations))
        and not any(part.startswith((".", "__")) for part in file.relative_to(folder).parts)
    )


def _read_folder(
    folder: Path, art: Collection[Path], problems: list[Problem], alone: bool, column: str
) -> list[Table]:
    files, tables = [file for file in _files_in(folder) if file not in art], []
    plain = {f.with_suffix("") for f in files if f.suffix.lower() not in _PERHAPS_TABLES}
    for file in files:
        suffix = file.suffix.lower()
        if file.is_dir():
            _skip(file, "it is a link to a folder. Copy the folder itself into the pack.")
            continue
        if suffix not in SUFFIXES:
            _skip(file, "tables are read from YAML, JSON, CSV, workbooks, Markdown and text.")
            continue
        try:
            _refuse_link(file, folder)
        except InputError as error:
            problems += error.problems
            continue
        if suffix not in _PERHAPS_TABLES:
            tables += read_file(file, problems, alone, column)
        elif file.with_suffix("") in plain:
            _skip(file, "another file of that name is read in its place.")
        else:
            tables += _read_if_sound(file, alone, column)
    return tables


def _read_if_sound(file: Path, alone: bool, column: str) -> list[Table]:
    faults: list[Problem] = []
    tables = read_file(file, faults, alone, column)
    if not faults and all(table.entries for table in tables):
        if file.suffix.lower() != ".json" or not all(len(t.entries) == 1 for t in tables):
            return tables
        _skip(file, "it holds settings, and no list of entries.")
    else:
        _skip(file, str(faults[0]) if faults else "it holds an empty table.")
    return []


def read_pack(path: Path, problems: list[Problem], alone: bool = False, column: str = "") -> Pack:
    """`alone` is for tables that are rolled or printed by themselves, not in an adventure."""
    path = path.parent if path.name == ABOUT and path.is_file() else path
    pack, whole = Pack(path, About(), []), Place(Source(str(path)))
    before = len(problems)
    art: dict[str, Path] = {}
    with collecting(problems):
        art = art_files(path)
        pack.about = read_about(path, problems)
        if art and not path.is_relative_to(THEMES):
            pack.art = read_pack_art(path, art)
            check_art(pack.art)
    if path.is_dir():
        pack.tables = _read_folder(path, art.values(), problems, alone, column)
        if not (pack.tables or pack.about.theme or art or locales_in(path) or problems[before:]):
            problems.append(Problem("no tables in this folder. Add a .yaml or .csv file.", whole))
    elif path.suffix.lower() == ".numbers":
        problems.append(Problem("this is a Numbers file. Export it as Excel or CSV.", whole))
    else:
        pack.tables = read_file(path, problems, alone, column)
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
