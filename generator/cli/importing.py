"""`import`."""

from pathlib import Path

import click

from ..base.files import slug
from ..importing.saving import import_file
from .terminal import quoted, say


@click.command("import")
@click.argument("markdown", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder to write to. [default: output/NAME]",
)
@click.option("--force", is_flag=True, help="Replace an adventure that is already there.")
def import_command(markdown: Path, output: Path | None, force: bool) -> None:
    """Turn your own dungeon, written in Markdown, into DIR/adventure.yaml.

    A heading that begins with a number or key is a room, and a quotation that opens a room is
    read aloud. Everything else stays where it stands.
    """
    folder = output or Path("output", slug(markdown.stem))
    path, report = import_file(markdown, folder, force)
    for line in report:
        say(f"  {line}")
    say(f"Wrote {path}\nPrint it with: delvepress render {quoted(path.parent.as_posix())}")
