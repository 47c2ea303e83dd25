"""A pack: a folder of tables, or one file of them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..adventure.site import THEMES, Site
from ..adventure.theme_art.checking import check_art
from ..adventure.theme_art.folders import FILES
from ..adventure.theme_art.model import ThemeArt
from ..base import locales
from ..base.errors import InputError, Place, Problem, Source, collecting, note
from ..base.files import CONTENT, slug
from ..base.located import Node, load
from ..base.messages import problem, refusal
from ..base.records import Located, choice_of, reader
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
    if _leads_out(path / ABOUT, path):
        raise refusal("link-out", Place(Source(str(path / ABOUT))))
    about: About = reader(About)(load(path / ABOUT), problems) or About()
    has_look = not about.theme and "look" in art_files(path)
    about.theme = slug(path.resolve().name, "theme") if has_look else choice_of(about.theme)
    if about.site and about.site.outline:
        from .pack_art import outline_in  # slow to import

        about.site.outline = outline_in(path, about.site.outline, about.site.place("outline"))
    return about


def art_files(folder: Path) -> dict[str, Path]:
    """Return the files that hold a pack's art, by their keys in ThemeArt."""
    files = {key: folder / name for key, (name, _) in FILES.items() if (folder / name).is_file()}
    if folder.is_relative_to(CONTENT):
        return files
    # A link that leads out is refused along with the tables.
    inside = {key: file for key, file in files.items() if not _leads_out(file, folder)}
    return {key: file for key, file in inside.items() if not _holds_tables(load(file))}


def _holds_tables(node: Node) -> bool:
    """Say whether a file such as look.yaml is a table of that name, as it may be."""
    if node.kind != "map":
        return not node.is_null
    if any(key.value == "entries" or key.value[:1].isdigit() for key, _ in node.value):
        return True
    texts = [value.value for _, value in node.value if value.kind == "text"]
    return all(map(str.isdecimal, texts)) and not (node.get("walls") or node.get("ornaments"))


def _leads_out(file: Path, folder: Path) -> bool:
    return not file.resolve().is_relative_to(folder.resolve())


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
        elif suffix not in SUFFIXES:
            _skip(file, "tables are read from YAML, JSON, CSV, workbooks, Markdown and text.")
        elif _leads_out(file, folder):
            problems.append(problem("link-out", Place(Source(str(file)))))
        elif suffix not in _PERHAPS_TABLES:
            tables += read_file(file, problems, alone, column)
        elif file.with_suffix("") in plain:
            _skip(file, "another file of that name is read in its place.")
        else:
            tables += _read_if_sound(file, alone, column)
    return tables


def _read_if_sound(file: Path, alone: bool, column: str) -> list[Table]:
    faults: list[Problem] = []
    tables = read_file(file, faults, alone, column)
    if faults or not all(table.entries for table in tables):
        _skip(file, str(faults[0]) if faults else "it holds an empty table.")
    elif file.suffix.lower() == ".json" and all(len(table.entries) == 1 for table in tables):
        _skip(file, "it holds settings, and no list of entries.")
    else:
        return tables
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
            from .pack_art import read_pack_art  # slow to import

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
