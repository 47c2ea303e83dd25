"""`check`: works out what each path is, and lists all that is wrong with it."""

import os
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import click

from ..adventure import file
from ..adventure.language import locale_for, locale_of
from ..adventure.model import Adventure
from ..adventure.recipe import Recipe
from ..adventure.targets import locks
from ..base.english import counted
from ..base.errors import InputError, Place, Problem, collecting
from ..base.files import CONTENT
from ..base.locales import Locale
from ..base.located import Node, key_of, load
from ..base.records import keys_of, reader
from ..base.workers import WorkerPool, cores
from ..packs.audit import Findings, audit_tables
from ..packs.entries import KINDS, TextEntry, label
from ..packs.entry_checks import undrawn_props, unknown_pictures
from ..packs.importers import is_yaml
from ..packs.importers.other_tools import is_foundry
from ..packs.library import CORE, audit_packs, layers, merged, our_pack, our_themes, theme_named
from ..packs.pack import ABOUT, Pack, locales_in, read_pack
from ..packs.placeholders import PLAIN_TABLES
from ..packs.tables import Table
from ..press.paper.sizes import card_size_named
from ..roll.adventure import roll_adventure
from ..roll.resolved_recipe import settle
from ..rules.names import is_built_in
from ..rulesets.loading import find_rule_set, is_rule_set
from ..rulesets.rulings import broken_rules
from .campaigns import campaign_warnings
from .locales import check_locale, locale_at
from .terminal import MOST_SHOWN, report, say

_LISTS_IN_ADVENTURES = ("dungeon", "rooms", "party", "characters", "npcs")
_LISTS_IN_RECIPES = ("avoid", "pack", "packs", "hand", "hands", "print")


def kind_of(path: Path) -> str:
    if os.path.isfile(path / file.NAME):
        return "adventure"
    if locale_at(path):
        return "locale"
    if is_rule_set(path):
        return "rule set"
    if os.path.isdir(path) or path.name == ABOUT:
        return "pack"
    if not is_yaml(path):
        is_preset = path.name == str(path) and (file.PRESETS / f"{path.name[:80]}.yaml").is_file()
        return "recipe" if is_preset and not os.path.exists(path) else "table"
    if _home(path) or is_foundry(root := load(path)):
        return "table"
    has_part = any(map(_is_part, filter(None, map(root.get, ("dungeon", "party", "story")))))
    if root.get("delvepress") or path.name == file.NAME or has_part or _is_attempt(root):
        return "adventure"
    return "recipe" if _is_recipe(root) else "table"


def _is_part(node: Node) -> bool:
    """Of an adventure, as against a table that happens to be named `dungeon`."""
    return node.kind == "map" and not (
        node.get("entries") or (node.value and node.value[0][0].value[:1].isdecimal())
    )


def _is_attempt(root: Node) -> bool:
    """At an adventure, with its lists at the top: a title beside them, or a room among them."""
    lists = [node for node in map(root.get, _LISTS_IN_ADVENTURES) if node and node.kind == "list"]
    title, dungeon = root.get("title"), root.get("dungeon")
    if title and title.kind == "text":
        return bool(lists or (dungeon and dungeon.is_null))
    return any(item.get("hazard") for node in lists for item in node.value[:1])


def _is_recipe(root: Node) -> bool:
    if root.kind != "map" or root.get("entries"):
        return root.is_null
    settings = [
        key_of(k.value)
        for k, v in root.value
        if v.kind == "text" or key_of(k.value) in _LISTS_IN_RECIPES
    ]
    known = sum(bool(get_close_matches(key, keys_of(Recipe), 1, 0.75)) for key in settings[:50])
    return (
        known > 0
        and len(root.value) - len(settings) < known
        and not any(key[:1].isdecimal() for key in settings)
    )


def _home(path: Path) -> Path | None:
    """The pack that a file belongs to."""
    folder = path.parent
    in_pack = os.path.isfile(folder / ABOUT) or folder.resolve() == CONTENT / CORE
    return folder if in_pack and os.path.isfile(path) else None


def _pack_at(path: Path, found: Findings) -> Pack:
    """Ours is checked as itself, and not as a second copy laid over the first."""
    pack, whole = read_pack(path, found.errors), path.resolve()
    ours = [CONTENT / CORE, *(CONTENT / "themes" / theme for theme in our_themes())]
    found.tables = [] if whole in ours else pack.tables
    return our_pack(whole) if whole in ours and not found.errors else pack


def _check_packs(packs: list[Pack], found: Findings) -> None:
    more = audit_packs(packs, thorough=True)
    found.errors += more.errors
    found.warnings += more.warnings


def _check_pack(path: Path, found: Findings) -> None:
    if (path / "shared" / "type.yaml").is_file() or any(path.glob("*/page.html")):
        raise InputError(f"'{path}' holds templates. Try them with `render --templates`.")
    pack = _pack_at(path, found)
    _check_packs([pack], found)
    for locale in filter(None, map(locale_at, locales_in(pack.path))):
        check_locale(locale, found, (pack,))


def _check_locale(path: Path, found: Findings) -> None:
    if (locale := locale_at(path)) and locale.folder:
        above = Path(os.path.normpath(locale.folder / "../.."))
        packs = [read_pack(above, [])] if os.path.isfile(above / ABOUT) else []
        check_locale(locale, found, tuple(packs))


def _check_table(path: Path, found: Findings, column: str) -> None:
    if home := _home(path):  # its placeholders may draw on its neighbours
        _check_pack(home, found)
        for problems in (found.errors, found.warnings):
            problems[:] = [p for p in problems if p.place and _is_in(p.place, path)]
        found.tables = [t for t in found.tables if t.place and _is_in(t.place, path)]
        return
    pack = read_pack(path, found.errors, True, column)
    found.tables = pack.tables
    if is_yaml(path) and any(map(_is_for_rolling, pack.tables)):
        found.errors.clear()
        _check_pack(path, found)
    else:
        sound = [table for table in pack.tables if not table.faults]
        audit_tables(merged(layers("", ())) | merged([pack]), sound, found, thorough=True)


def _is_in(place: Place, path: Path) -> bool:
    return Path(place.source.name).name == path.name


def _how_read(table: Table) -> str:
    """So that a wrong guess can be seen."""
    odds = "weighted" if len({entry.weight for entry in table.entries}) > 1 else "even odds"
    facts = [str(table.die or odds), counted(len(table.entries), "entry")]
    first = [f"starting '{label(entry)[:40]}'" for entry in table.entries[:1]]
    return f"  {table.name}: {'has a fault' if table.faults else ', '.join(facts + first)}"


def _is_for_rolling(table: Table) -> bool:
    """A plain list named `npcs` is just a list; entries with a scene's keys are meant for a pack."""
    shaped = any(not isinstance(entry, TextEntry) for entry in table.entries)
    misnamed = any(entry.place("text") != entry.place() for entry in table.entries) and (
        table.name not in KINDS and bool(get_close_matches(table.name, KINDS, 1, 0.8))
    )
    return shaped or misnamed or table.replace or table.name in PLAIN_TABLES


def _note_gaps(locale: Locale, found: Findings) -> None:
    """What falls back to English does not stop an adventure from printing."""
    own = Findings()
    check_locale(locale, own)
    found.warnings += own.errors + own.warnings


def _check_adventure(path: Path, found: Findings) -> None:
    from ..press.proofreading import proofread

    path = file.locate(path)
    try:
        adventure = file.load(path)
    except InputError as error:  # what could be read can still break a rule
        found.errors += error.problems
        adventure = reader(Adventure)(load(path), []) or Adventure()
        found.warnings += broken_rules(adventure)
    drawn = adventure.art.drawings if adventure.art else {}
    for thing in (adventure.dungeon, *adventure.things()):
        found.warnings += [*unknown_pictures(thing, drawn), *undrawn_props(thing, drawn)]
    with collecting(found.warnings):
        locks(adventure)
    if not found.errors:
        with WorkerPool(min(cores(), 2)) as pool:  # the cards are half of the work
            found.warnings += proofread(adventure, path.parent, pool=pool)
        _note_gaps(locale_of(adventure), found)
        found.warnings += campaign_warnings(path, thorough=True)


def _check_recipe(path: Path, found: Findings) -> None:
    from ..press.proofreading import proofread

    try:
        recipe = file.load_recipe(path)
    except InputError as error:  # what could be read can still be wrong
        found.errors += error.problems
        recipe = reader(Recipe)(load(path), []) or Recipe()
        recipe.pack = [str(path.parent / name) for name in recipe.pack or ()]
        if recipe.rules and not is_built_in(recipe.rules):
            recipe.rules = str(path.parent / recipe.rules)
    packs = [read_pack(Path(name), found.errors) for name in recipe.pack or ()]
    if packs:
        _check_packs(packs, found)
    # Settling stops at its first fault, so each group of keys is settled alone.
    groups = [("hand", "cards_each", "players"), ("rules",), *[("avoid",)] * (not packs)]
    with collecting(found.errors):
        theme_named(recipe.theme, packs, recipe.place("theme"))
    with collecting(found.errors):
        card_size_named(recipe.print.card_size or "poker", recipe.print.place("card_size"))
    for keys in groups:
        part = Recipe(**{key: getattr(recipe, key) for key in keys})
        part.places = recipe.places
        with collecting(found.errors):
            settle(part)
    if not found.errors:
        trial = replace(recipe, seed=recipe.seed or "check")
        trial.places = recipe.places
        doubts = proofread(roll_adventure(trial, packs), path.parent, fitting=bool(recipe.seed))
        found.warnings += doubts if recipe.seed else []  # another seed would have others
        _note_gaps(locale_for(recipe), found)


_CHECKS: dict[str, Callable[[Path, Findings], object]] = {
    "pack": _check_pack,
    "locale": _check_locale,
    "adventure": _check_adventure,
    "recipe": _check_recipe,
    "rule set": lambda path, found: find_rule_set(str(path)),
}


def _checked(path: Path, column: str) -> tuple[str, Findings]:
    """What the path is, and its problems in the order that they stand."""
    kind, found = "file", Findings()
    with collecting(found.errors):
        kind = kind_of(path)
        if kind == "table":
            _check_table(path, found, column)
        else:
            _CHECKS[kind](path, found)
    for problems in (found.errors, found.warnings):
        problems[:] = sorted(dict.fromkeys(problems), key=_position)
    return kind, found


def _position(problem: Problem) -> tuple[str, int, int]:
    place = problem.place
    return (place.source.name, place.line, place.column) if place else ("", 0, 0)


def check_command(paths: tuple[Path, ...], column: str, strict: bool) -> None:
    """List the problems of each path, and fail if any is an error."""
    failed = False
    for path in paths:
        kind, found = _checked(path, column)
        report(found.errors)
        report(found.warnings, "warning: ")
        report([doubt for table in found.tables for doubt in table.doubts], "note: ")
        for table in found.tables[:MOST_SHOWN]:
            say(_how_read(table))
        counts = {"error": len(found.errors), "warning": len(found.warnings)}
        tally = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        say(f"{path} ({kind}): {tally or 'no problems'}.")
        failed |= bool(found.errors or (strict and found.warnings))
    if failed:
        raise click.exceptions.Exit(1)
