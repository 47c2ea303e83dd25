"""`book`: a campaign's games as one volume."""

from pathlib import Path
from typing import Any

import click

from ..adventure import file
from ..base.output import write_output
from ..press.book import print_book
from ..roll.campaign.chronicle import chronicle_of
from ..roll.campaign.lineage import Game
from .options import PATH, as_asked, printing_from, takes
from .printing import say_printed
from .terminal import warn


@click.command("book")
@click.argument("adventures", metavar="ADVENTURE...", nargs=-1, required=True, type=PATH)
@takes("folder", "title", "language", "paper", "ink", "manual_duplex", "templates")
def book_command(adventures: tuple[Path, ...], **options: Any) -> None:
    """Bind a campaign's games, given in any order, for reading and as a booklet."""
    output = options["output"] or Path("output", "book")
    paths = {path.resolve(): path for path in map(file.locate, adventures)}
    games = [Game(real, as_asked(file.load(path), options)) for real, path in paths.items()]
    chronicle = chronicle_of(games, options["title"] or "")
    kit = print_book(chronicle, printing_from(options))
    warn(kit.warnings)
    write_output(output, kit.files(output))
    say_printed(kit, output)
