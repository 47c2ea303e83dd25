"""`import`."""

from pathlib import Path

import click

from ..base.files import slug
from ..importing.markdown_file import import_file
from .options import PATH, takes
from .terminal import quoted, say


@click.command("import")
@click.argument("markdown", type=PATH)
@takes("folder", "force")
def import_command(markdown: Path, output: Path | None, force: bool) -> None:
    """Turn a dungeon in Markdown into an adventure file, and say how it was read."""
    folder = output or Path("output", slug(markdown.stem))
    path, report = import_file(markdown, folder, force)
    for line in report:
        say(f"  {line}")
    say(f"Wrote {path}\nPrint it with: delvepress render {quoted(path.parent.as_posix())}")
