"""`export` writes files for print services, virtual tables and blogs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..adventure import file
from ..adventure.language import blank_in, blank_like, locale_of
from ..api import FOUNDRY, as_asked, export_adventure, foundry_credit
from ..base.english import counted
from ..base.errors import InputError, Problem, did_you_mean
from ..base.messages import refusal
from ..base.output import write_output
from ..base.phrases import phrases
from ..base.records import choice_of
from ..packs.foundry import foundry_tables
from ..packs.selection import select, with_cited
from ..press import exports
from ..rules.names import DEFAULT_RULES
from .check import kind_of
from .options import listed, printing_from
from .printing import kit_pool
from .terminal import say, warn

KINDS = (*exports.KINDS, FOUNDRY)


def _kinds(given: Sequence[str]) -> list[str]:
    names = list(map(choice_of, listed(given)))
    for name in names:
        if name not in KINDS:
            raise click.UsageError(f"There is no export {name!r}. {did_you_mean(name, KINDS)}")
    return names


def _of_tables(name: str, kinds: Sequence[str], options: dict[str, Any]) -> exports.Export:
    if others := [kind for kind in kinds if kind != FOUNDRY]:
        raise refusal("only-tables", kind=others[0], name=name)
    blank = blank_like(blank_in(options["language"], options["pack"]), rules=DEFAULT_RULES)
    credit, locale = foundry_credit(as_asked(blank, options)), locale_of(blank)
    chosen = select([name], options["theme"], options["pack"], locale=locale)
    tables = with_cited(chosen.tables, chosen.library)
    return exports.Export({FOUNDRY: foundry_tables(tables, credit, locale)})


def _listed(made: exports.Export, folder: Path) -> None:
    say(f"In {folder}:")
    for kind, files in made.files.items():
        say(f"  {kind + '/':<16}{counted(len(files), 'file'):>9}  {phrases()['export'][kind]}")
    for kind, why in made.left_out.items():
        say(f"  {kind} is left out: {why}")
    for kind, checks in made.checks.items():
        say(f"Preflight for {kind}; nothing else was checked:")
        for check in checks:
            say(f"  {check}")
    # Whoever uploads a whole folder would send these too. They may be the user's, so they stay.
    for kind, files in made.files.items():
        found = (path.relative_to(folder / kind) for path in (folder / kind).rglob("[!.]*.*"))
        if stale := sorted({path.as_posix() for path in found} - set(files)):
            more = f" and {len(stale) - 1} more" * (len(stale) > 1)
            say(f"warning: {folder / kind} also holds {stale[0]}{more}, not from this export.")


def export_command(source: str, kinds: Sequence[str], only: Sequence[str], **options: Any) -> None:
    """Write the exports of an adventure, or some tables for Foundry."""
    path, kinds, beside = Path(source), _kinds([*kinds, *only]), Path()
    if (sort := kind_of(path)) in ("recipe", "rule set", "locale"):
        raise refusal(f"export-{choice_of(sort)}", name=source)
    if sort == "adventure":
        path = file.locate(path)
        adventure, beside = as_asked(path, options), path.parent
        kinds = kinds or [*exports.USUAL_KINDS, FOUNDRY]
        with kit_pool() as pool:
            made = export_adventure(adventure, beside, printing_from(options), kinds, pool)
    else:
        made = _of_tables(source, kinds, options)
    if not made.files:
        raise InputError(Problem(f"{kind}: {why}") for kind, why in made.left_out.items())
    warn(made.warnings, options["strict"])
    folder = options["output"] or beside / "export"
    write_output(folder, made.paths(folder))
    _listed(made, folder)
