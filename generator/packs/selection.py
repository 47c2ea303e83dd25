"""Selects tables by name or by file, with the others that they send the reader to."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..base.errors import InputError, Problem, did_you_mean
from ..base.files import CONTENT
from ..base.locales import ENGLISH, Locale
from ..base.records import choice_of
from ..rules.names import DEFAULT_RULES
from ..rulesets.by_hand import ByHand, by_hand
from ..rulesets.loading import find_rule_set
from ..rulesets.translating import translated
from .audit import Findings, audit_tables
from .entry_summary import entry_summary, game_texts
from .importers.cells import name_of
from .library import Library, layers, merged, our_themes, theme_named
from .pack import ABOUT, Pack, read_pack
from .placeholders import placeholders
from .tables import Table


@dataclass
class Selection:
    library: Library
    tables: list[Table]  # those asked for
    warnings: list[Problem]
    rules: str  # the name or path of the rule set that the booklet is for
    others: list[str]  # passed over, when only one was wanted
    doubts: list[Problem]

    @cached_property
    def game(self) -> ByHand:
        return by_hand(translated(find_rule_set(self.rules), self.library.locale)[0])


def select(
    names: Sequence[str],
    theme: str | None = None,
    packs: Sequence[str] = (),
    rules: str | None = None,
    column: str = "",
    one: bool = False,
    locale: Locale = ENGLISH,
) -> Selection:
    """Each name is a table, a file, a folder, or `FILE:TABLE`. With `one`, a file gives one table.

    A fault stops only the table that has it, and those that draw on that table.
    """
    found = Findings()
    paths = {path.resolve(): path for path in (*map(Path, packs), *_homes(names))}
    added = [read_pack(path, found.errors, True, column) for path in paths.values()]
    brought = next((pack.about.theme for pack in added if pack.about.theme), None)
    about = theme_named(theme or brought, added)
    stack = layers(about.theme, added, locale)
    known = merged(stack)
    wanted = [_wanted(name, known, found.errors, column) for name in names]
    files = [pack for pack, _ in wanted if pack]
    # A file's table is its own, and is not mixed with ours.
    library = Library(about, known | merged(files), locale=locale)
    mine = [t for pack in (*(p for p in added if p in stack), *files) for t in pack.tables]
    faults = {fault for table in mine for fault in table.faults}
    found.errors = [problem for problem in found.errors if problem not in faults]
    offered = [] if found.errors else _offered(wanted, library, column)
    if names and not offered and not found.errors:
        raise InputError(f"no tables in {names[0]}. Write one entry a line.")
    asked = [_main_table(offered, library)] if one and offered else _sound(offered, found)
    if asked:
        needed = {table.name for table in with_cited(asked, library)}
        mine = [table for table in mine if table.name in needed]
    found.errors += [fault for table in mine for fault in table.faults]
    if mine and not found.errors:
        audit_tables(library.tables, mine, found)
    if found.errors:
        raise InputError(dict.fromkeys(found.errors))
    library.plain = frozenset(found.plain)
    others = [table.name for table in offered if table is not asked[0]] if one else []
    doubts = [doubt for table in mine for doubt in table.doubts]
    return Selection(library, asked, found.warnings, rules or DEFAULT_RULES, others, doubts)


def _offered(wanted: list[tuple[Pack | None, str]], library: Library, column: str) -> list[Table]:
    """The tables that the names lead to. `column` may name one of several that stand side by side."""
    offered: dict[str, Table] = {}
    for pack, name in wanted:
        choices = merged([pack]) if pack else library.tables
        if name and name not in choices:
            raise InputError(f"no table or file named '{name}'. {_advice(name, choices)}")
        tables = [choices[name]] if name else choices.values()
        offered |= {table.name: library.tables[table.name] for table in tables}
    if not column or any(table.faults for table in offered.values() if table.columns):
        return list(offered.values())
    headings = {name: [name, *table.columns] for name, table in offered.items()}
    having = [name for name in offered if name_of(column) in map(name_of, headings[name])]
    if offered and not having:
        advice = did_you_mean(column, [each for names in headings.values() for each in names])
        raise InputError(f"no column to choose is headed '{column}'. {advice}")
    return [offered[name] for name in having]


def _sound(tables: list[Table], found: Findings) -> list[Table]:
    """Leaves out the faulty, with a warning, unless nothing would be left."""
    sound = [table for table in tables if not table.faults]
    for table in (table for table in tables if table.faults and sound):
        fault = table.faults[0]
        found.warnings.append(Problem(f"'{table.name}' is left out: {fault.message}", fault.place))
    return sound or tables


def _main_table(tables: list[Table], library: Library) -> Table:
    """Of a file's tables, the first with a die, or else with a choice; or one that draws on that."""
    longer = next((table for table in tables if len(table.entries) > 1), tables[0])
    first = next((table for table in tables if table.die or table.columns), longer)
    for other in tables[:50]:
        if any(table is first for table in with_cited([other], library)):
            first = other
    return first


def _homes(names: Sequence[str]) -> Iterator[Path]:
    """A file in a user's pack may draw on its neighbours."""
    for name in names:
        for file in map(Path, (name, name.rpartition(":")[0])):
            in_pack = os.path.isfile(file) and (file.parent / ABOUT).is_file()
            if in_pack and not file.resolve().is_relative_to(CONTENT):
                yield file.parent


def _wanted(
    name: str, known: dict[str, Table], problems: list[Problem], column: str
) -> tuple[Pack | None, str]:
    path, (file, _, table) = Path(name), name.rpartition(":")
    try:
        if choice_of(name) in known and not path.is_file():
            return None, choice_of(name)
        if file and not path.exists() and Path(file).exists():
            return read_pack(Path(file), problems, True, column), choice_of(table)
        if name and (path.exists() or path.suffix or path.name != name):
            return read_pack(path, problems, True, column), ""
    except OSError:  # too long to be a path
        pass
    return None, choice_of(name)[:80] or " "


def _advice(name: str, known: dict[str, Table]) -> str:
    for theme in our_themes():
        if name.startswith(theme[:4]) and name in merged(layers(theme, ())):
            return f"It belongs to a theme: add --theme {theme}."
    return did_you_mean(name, known)


def with_cited(
    tables: Sequence[Table], library: Library, game: ByHand | None = None
) -> list[Table]:
    """These tables, then those that their printed rows send the reader to, as they are mentioned."""
    found, seen = list(tables), {table.name for table in tables}
    # `found` grows as it is read.
    for entry in (entry for table in found for entry in table.entries if entry.weight):
        texts = entry_summary(entry) + (game_texts(entry, game) if game else [])
        for part in (part for _, text in texts for part in placeholders(text)):
            if (other := library.tables.get(part.name)) and other.name not in seen:
                seen.add(other.name)
                found.append(other)
    return found
