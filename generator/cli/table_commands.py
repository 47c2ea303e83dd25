"""`table` rolls on one table; `tables` prints them as a booklet."""

from itertools import islice
from pathlib import Path
from typing import Any

import click

from ..adventure.language import blank_in, locale_of
from ..base.chance import Chance
from ..base.output import write_output
from ..packs.library import our_themes
from ..packs.sampler import rolls
from ..packs.selection import Selection, select
from ..roll.resolved_recipe import make_seed
from .options import printing_from
from .terminal import out, report, say, warn

FORMATS = ("pdf", "html", "png")


def _listing(chosen: Selection) -> None:
    tables = [table for name, table in sorted(chosen.library.tables.items()) if name == table.name]
    width = max(len(table.name) for table in tables)
    for table in tables:
        out(f"{table.name:{width}}  {len(table.entries):>4}  {table.die or ''}".rstrip())
    say(f"Roll on one: delvepress table NAME. Themes add more: --theme {'|'.join(our_themes())}")


def table_command(name: str | None, pack: tuple[str, ...], **options: Any) -> None:
    """Roll on one table, or with no name list them."""
    theme, column, language = options["theme"], options["column"], options["language"]
    locale = locale_of(blank_in(language, pack))
    chosen = select([name] if name else [], theme, pack, column=column, one=True, locale=locale)
    if not name:
        _listing(chosen)
        return
    report([*chosen.warnings, *chosen.doubts][:5], "note: ")
    if chosen.others:
        others, rolled_on = ", ".join(chosen.others[:20]), chosen.tables[0].name
        say(f"Rolling on '{rolled_on}'. For another, name {name}:TABLE, from: {others}.")
    chance = Chance(options["seed"] or make_seed(), "table")
    results = rolls(chosen.library, chosen.tables[0], chosen.game, chance)
    for number, lines in enumerate(islice(results, options["count"])):
        out("\n" * bool(number and lines[1:]) + "\n".join(lines))


def tables_command(names: tuple[str, ...], output: Path | None, **options: Any) -> None:
    """Print tables as a booklet, with their ranges worked out."""
    from ..packs.booklet import booklet
    from ..press.standalone import print_tables

    ending = output.suffix[1:].lower() if output and not output.is_dir() else ""
    form: Any = options["format"] or (ending if ending in FORMATS else "pdf")
    if ending in FORMATS and ending != form:
        raise click.UsageError(f"--format {form} does not match the file's ending, .{ending}.")
    path = output if output and ending in FORMATS else (output or Path()) / f"tables.{form}"
    blank = blank_in(options["language"], options["pack"])
    theme, packs, rules, column = (options[key] for key in ("theme", "pack", "rules", "column"))
    chosen = select(names, theme, packs, rules=rules, column=column, locale=locale_of(blank))
    report([*chosen.warnings, *chosen.doubts], "note: ")
    files, warnings = print_tables(booklet(chosen), printing_from(options), form, path.stem, blank)
    warn(warnings, options["strict"])
    paths = [path.with_name(name) for name in files] if form == "png" else [path]
    write_output(path.parent, dict(zip(paths, files.values(), strict=True)))
    say(f"Wrote {paths[0]}" + f" to {paths[-1].name}" * (len(paths) > 1))
