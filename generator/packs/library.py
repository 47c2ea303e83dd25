"""Packs, and the library of tables that the core, a theme and the user's packs make together."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from ..base.errors import InputError, Place, Problem, Source, did_you_mean
from ..base.files import CONTENT, slug
from ..base.located import load
from ..base.records import choice_of, reader
from .tables import Table, read_tables

CORE = "core"
ABOUT = "pack.yaml"


@dataclass
class About:
    """A pack's pack.yaml. With `theme`, the pack is that theme, or adds to it."""

    theme: str = ""
    name: str = ""
    landmark: str = ""
    about: str = ""
    entrance: str = ""
    way_out: str = ""
    tags: list[str] = field(default_factory=list)


@dataclass
class Pack:
    path: Path
    about: About
    tables: list[Table]


@dataclass
class Library:
    theme: About
    tables: dict[str, Table]


def read_about(path: Path, problems: list[Problem]) -> About:
    if not (path / ABOUT).is_file():
        return About()
    about: About = reader(About)(load(path / ABOUT), problems) or About()
    return replace(about, theme=choice_of(about.theme))


def table_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and file.name != ABOUT
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def read_pack(path: Path, problems: list[Problem]) -> Pack:
    """A folder of tables, or one file of them."""
    pack = Pack(path, About(), [])
    try:
        pack.about = read_about(path, problems)
    except InputError as error:
        problems += error.problems
    files = table_files(path)
    if not files:
        problems.append(
            Problem("no tables in this folder. Add a .yaml file.", Place(Source(str(path))))
        )
    name = pack.about.theme or slug(path.resolve().stem, "pack")
    for file in files:
        try:
            pack.tables += read_tables(load(file), name, problems)
        except InputError as error:
            problems += error.problems
    return pack


def load_pack(path: Path) -> Pack:
    problems: list[Problem] = []
    pack = read_pack(path, problems)
    if problems:
        raise InputError(problems)
    return pack


_our_pack = cache(load_pack)


@cache
def our_themes() -> dict[str, About]:
    folders = sorted(about.parent for about in (CONTENT / "themes").glob(f"*/{ABOUT}"))
    return {folder.name: read_about(folder, []) for folder in folders}


def themes(packs: Sequence[Pack] = ()) -> dict[str, About]:
    """Our themes and the user's. What a pack leaves unsaid about one of ours stays."""
    found = dict(our_themes())
    for about in (pack.about for pack in packs if pack.about.theme):
        said = {key: value for key, value in vars(about).items() if value}
        found[about.theme] = replace(found.get(about.theme, About()), **said)
    return found


def library(theme: str | None, packs: Sequence[Pack] = (), place: Place | None = None) -> Library:
    """The core's tables, then the theme's, then each pack's, adding or replacing in turn."""
    known, name = themes(packs), choice_of(theme or "")
    if name and name not in known:
        raise InputError(f"no theme named '{theme}'. {did_you_mean(name, known)}", place)
    layers = [_our_pack(CONTENT / CORE)]
    if name in our_themes():
        layers.append(_our_pack(CONTENT / "themes" / name))
    layers += [pack for pack in packs if pack.about.theme in ("", name)]
    tables: dict[str, Table] = {}
    for table in (table for pack in layers for table in pack.tables):
        under = None if table.replace else tables.get(table.name)
        joined = under and replace(under, entries=under.entries + table.entries, die=None)
        tables[table.name] = joined or table
    return Library(known.get(name, About()), tables)
