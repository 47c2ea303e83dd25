"""`book`: a campaign's games as one volume."""

from pathlib import Path
from typing import Any, get_args

import click

from ..adventure import file
from ..adventure.recipe import Ink
from ..base.english import counted
from ..base.output import write_output
from ..press.book import print_book
from ..roll.campaign.chronicle import chronicle_of
from ..roll.campaign.lineage import Game
from .options import (
    Choice,
    Text,
    as_asked,
    language_option,
    manual_duplex_option,
    paper_option,
    printing_from,
    templates_option,
)
from .terminal import say, say_how_to_turn, warn


@click.command("book")
@click.argument(
    "adventures", metavar="ADVENTURE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, file_okay=False),
    default=Path("output", "book"),
    metavar="DIR",
    help="The folder to write to. Default output/book.",
)
@click.option("--title", type=Text(), default="", help="By the creditor's name if not given.")
@language_option
@paper_option
@click.option("--ink", type=Choice(get_args(Ink)), help="Mono is pure black and white.")
@manual_duplex_option
@templates_option
def book_command(adventures: tuple[Path, ...], output: Path, title: str, **options: Any) -> None:
    """Bind a campaign's games, given in any order, for reading and as a booklet."""
    if output.suffix.lower() == ".pdf" and not output.is_dir():
        raise click.BadParameter("name a folder, not a file.", param_hint="'-o'")
    paths = {path.resolve(): path for path in map(file.locate, adventures)}
    games = [Game(real, as_asked(file.load(path), options)) for real, path in paths.items()]
    chronicle = chronicle_of(games, title)
    kit = print_book(chronicle, printing_from(options))
    warn(kit.warnings)
    write_output(output, kit.files(output))
    say(f"In {output}:")
    for each in kit.printed:
        say(f"  {next(iter(each.files)):<20}{counted(each.pages, 'page'):>9}  {each.how}")
        say_how_to_turn(each.files)
