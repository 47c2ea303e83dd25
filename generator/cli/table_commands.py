"""`table` rolls on one table; `tables` prints them as a booklet."""

from itertools import islice
from pathlib import Path
from typing import Any, get_args

import click

from ..adventure.language import blank_in, locale_of
from ..adventure.recipe import Ink
from ..base.chance import Chance
from ..base.output import write_output
from ..packs.library import our_themes
from ..packs.sampler import rolls
from ..packs.selection import Selection, select
from ..roll.resolved_recipe import make_seed
from .options import (
    Choice,
    Text,
    column_option,
    language_option,
    pack_option,
    paper_option,
    printing_from,
    rules_option,
    seed_option,
    strict_option,
    templates_option,
)
from .terminal import out, report, say, warn

FORMATS = ("pdf", "html", "png")

theme_option = click.option("--theme", type=Text(), help="Add a theme's tables to the core's.")


def _listing(chosen: Selection) -> None:
    tables = [table for name, table in sorted(chosen.library.tables.items()) if name == table.name]
    width = max(len(table.name) for table in tables)
    for table in tables:
        out(f"{table.name:{width}}  {len(table.entries):>4}  {table.die or ''}".rstrip())
    say(f"Roll on one: delvepress table NAME. Themes add more: --theme {'|'.join(our_themes())}")


@click.command("table")
@click.argument("name", metavar="[NAME_OR_FILE]", required=False)
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many rolls.")
@seed_option
@theme_option
@language_option
@pack_option
@column_option
def table_command(
    name: str | None,
    count: int,
    seed: str | None,
    theme: str | None,
    pack: tuple[str, ...],
    column: str,
    language: str | None,
) -> None:
    """Roll on one table: ours by name, or yours in YAML, JSON, a spreadsheet, Markdown or text.

    With no name, list the tables.
    """
    locale = locale_of(blank_in(language, pack))
    chosen = select([name] if name else [], theme, pack, column=column, one=True, locale=locale)
    if not name:
        _listing(chosen)
        return
    report([*chosen.warnings, *chosen.doubts][:5], "note: ")
    if chosen.others:
        others = ", ".join(chosen.others[:20])
        say(
            f"Rolling on '{chosen.tables[0].name}'. For another, name {name}:TABLE, from: {others}."
        )
    chance = Chance(seed or make_seed(), "table")
    results = rolls(chosen.library, chosen.tables[0], chosen.game, chance)
    for number, lines in enumerate(islice(results, count)):
        out("\n" * bool(number and lines[1:]) + "\n".join(lines))


@click.command("tables")
@click.argument("names", metavar="[NAME_OR_FILE]...", nargs=-1)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="A file or folder. Default tables.pdf."
)
@click.option("--format", type=Choice(FORMATS), help="Default pdf, or by the file's ending.")
@paper_option
@click.option("--ink", type=Choice(get_args(Ink)), help="Mono is pure black and white.")
@theme_option
@rules_option
@language_option
@pack_option
@column_option
@templates_option
@strict_option
def tables_command(names: tuple[str, ...], output: Path | None, **options: Any) -> None:
    """Print tables as a booklet, with their ranges worked out for d6s or their own die.

    With no names, it holds all that is needed to roll a party and NPCs and deal a dungeon.
    """
    from ..packs.booklet import booklet
    from ..press.table_booklet import print_tables

    ending = output.suffix[1:].lower() if output and not output.is_dir() else ""
    form: Any = options["format"] or (ending if ending in FORMATS else "pdf")
    if ending in FORMATS and ending != form:
        raise click.UsageError(f"--format {form} does not match the file's ending, .{ending}.")
    path = output if output and ending in FORMATS else (output or Path()) / f"tables.{form}"
    blank = blank_in(options["language"], options["pack"])
    chosen = select(
        names,
        options["theme"],
        options["pack"],
        rules=options["rules"],
        column=options["column"],
        locale=locale_of(blank),
    )
    report([*chosen.warnings, *chosen.doubts], "note: ")
    files, warnings = print_tables(booklet(chosen), printing_from(options), form, path.stem, blank)
    warn(warnings, options["strict"])
    paths = [path.with_name(name) for name in files] if form == "png" else [path]
    write_output(path.parent, dict(zip(paths, files.values(), strict=True)))
    say(f"Wrote {paths[0]}" + f" to {paths[-1].name}" * (len(paths) > 1))
