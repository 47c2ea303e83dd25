"""The library of tables that the core, a theme and the user's packs make together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from pathlib import Path

from ..adventure.site import THEMES, theme_names
from ..adventure.theme_art.model import ThemeArt
from ..base.errors import InputError, Place, Problem, did_you_mean
from ..base.files import CONTENT
from ..base.locales import ENGLISH, TABLES, Locale
from ..base.records import choice_of, keys_of
from .audit import Findings, audit, audit_tables
from .entries import Entry, with_parts
from .importers import read_file
from .pack import ABOUT, About, Pack, PackSite, load_pack, read_about, read_pack
from .tables import Table

__all__ = ["ABOUT", "About", "Library", "Pack", "library", "load_pack", "read_pack", "themes"]

CORE = "core"
CAMPAIGN = "campaign"  # the pack that only a campaign's later games need


@dataclass
class Library:
    theme: About
    tables: dict[str, Table]
    plain: frozenset[str] = frozenset()  # each `<...>` that is text, and no placeholder
    locale: Locale = ENGLISH
    users: frozenset[Entry] = frozenset()  # the entries of the user's packs, which are drawn first
    unused: Sequence[Problem] = ()  # one for each table of theirs that nothing draws from
    art: ThemeArt | None = None  # of the user's packs


our_pack = cache(load_pack)


@cache
def our_themes() -> dict[str, About]:
    return {
        name: replace(read_about(THEMES / name, []), landmark=name, site=PackSite(name))
        for name in theme_names()
    }


def themes(packs: Sequence[Pack] = ()) -> dict[str, About]:
    """Our themes and the user's. What a pack leaves unsaid about one of ours stays."""
    found = dict(our_themes())
    for about in (pack.about for pack in packs if pack.about.theme):
        said = {key: getattr(about, key) for key in keys_of(About) if getattr(about, key)}
        found[about.theme] = replace(found.get(about.theme, About()), **said)
    return found


def theme_named(theme: str | None, packs: Sequence[Pack], place: Place | None = None) -> About:
    known, name = themes(packs), choice_of(theme or "")
    if name and name not in known:
        raise InputError(f"no theme named '{theme}'. {did_you_mean(name, known)}", place)
    return known.get(name, About())


def layers(theme: str, packs: Sequence[Pack], locale: Locale = ENGLISH) -> list[Pack]:
    """The core, then the theme, then each pack that suits the theme."""
    themed = [our_pack(THEMES / theme)] if theme in our_themes() else []
    suited = (pack for pack in packs if pack.about.theme in ("", theme))
    return list(dict.fromkeys([_in_language(CORE, locale), *themed, *suited]))


@lru_cache(maxsize=8)
def tables_of(locale: Locale) -> list[Table]:
    """The tables in a locale's folder. Raises InputError if one cannot be read."""
    problems: list[Problem] = []
    tables = [each for file in locale.files(TABLES) for each in read_file(file, problems)]
    if problems:
        raise InputError(problems)
    return tables


def origin(table: Table) -> tuple[str, str]:
    """The names of its file and of itself, which a translation shares with our table."""
    return Path(table.place.source.name).name if table.place else "", table.name


def _in_language(name: str, locale: Locale) -> Pack:
    """Our core or campaign pack, with the locale's tables in place of those that it translates."""
    pack = our_pack(CONTENT / name)
    if not (theirs := {origin(table): table for table in tables_of(locale)}):
        return pack
    tables = [theirs.get(origin(table), table) for table in pack.tables]
    for entry in (entry for table in tables for entry in table.entries):
        entry.pack = name
    for ours, translated in zip(pack.tables, tables, strict=True):
        if ours is not translated and len(ours.entries) == len(translated.entries):
            for pair in zip(ours.entries, translated.entries, strict=True):
                for original, entry in zip(*map(with_parts, pair), strict=False):
                    entry.original = original
    return replace(pack, tables=tables)


@lru_cache(maxsize=8)
def audit_locale(locale: Locale, packs: tuple[Pack, ...] = ()) -> Findings:
    """What is wrong with a locale's tables, which may draw on those of `packs`."""
    found, own = Findings(), tables_of(locale)
    if own:
        stack = [_in_language(CAMPAIGN, locale), *layers("", (), locale)]
        used = [t for pack in stack for t in pack.tables if any(t is each for each in own)]
        audit_tables(merged([*stack, *packs]), used, found)
    return found


def merged(packs: Sequence[Pack]) -> dict[str, Table]:
    """Each pack's tables, adding to or replacing those of the packs before it."""
    parts: dict[str, list[Table]] = {}
    for pack in packs:
        parts |= {table.name: [] for table in pack.tables if table.replace}
        for table in pack.tables:
            parts.setdefault(table.name, []).append(table)
    tables = {}
    for name, same in parts.items():
        entries = [entry for table in same for entry in table.entries]
        tables[name] = replace(same[0], entries=entries, die=None) if same[1:] else same[0]
    for table in list(tables.values()):  # `color` is looked up as `colour`
        for alias in (*table.aliases, choice_of(table.name)):
            tables.setdefault(alias, table)
    return tables


def library(
    theme: str | None,
    packs: Sequence[Pack] = (),
    place: Place | None = None,
    campaign: bool = False,
    locale: Locale = ENGLISH,
) -> Library:
    """The tables to roll an adventure from. Refuses packs that would fail on any seed."""
    about = theme_named(theme, packs, place)
    found = _audited(tuple(packs), about.theme) if packs else Findings()
    in_locale = audit_locale(locale, tuple(packs))
    if found.errors or in_locale.errors:
        raise InputError(found.errors + in_locale.errors)
    stack = layers(about.theme, packs, locale)
    tables = merged([_in_language(CAMPAIGN, locale), *stack] if campaign else stack)
    users = frozenset(entry for pack in packs for table in pack.tables for entry in table.entries)
    plain = frozenset({*found.plain, *in_locale.plain})
    arts = [pack.art for pack in reversed(stack) if pack.art]  # each lies over those before it
    art = reduce(ThemeArt.over, arts) if arts else None
    about = replace(about, site=None) if art and art.site else about
    return Library(about, tables, plain, locale, users, found.unused, art)


def audit_packs(packs: Sequence[Pack], theme: str = "", thorough: bool = False) -> Findings:
    """What is wrong with packs, under each theme that they bring, and under `theme`."""
    found = Findings()
    brought = [pack.about.theme for pack in packs if pack.about.theme]
    for name in dict.fromkeys([*(brought or [""]), *filter(None, [theme])]):
        stack = layers(name, packs)
        own = [pack for pack in stack if pack in packs]
        audit(merged(stack), own, stack, found, thorough)
    return found


_audited = lru_cache(maxsize=8)(audit_packs)
