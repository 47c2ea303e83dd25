"""`upgrade`: a saved adventure in the newest format, in place."""

from pathlib import Path

import click

from ..adventure import file
from ..adventure.edits import Draft
from ..adventure.model import FORMAT
from ..adventure.saving import save
from ..base.files import decode, read_bytes
from .options import takes
from .terminal import say


@click.command("upgrade")
@takes("adventure")
def upgrade_command(adventure: Path) -> None:
    """Rewrite an adventure file in the newest format, with a backup."""
    path = file.locate(adventure)
    was = read_bytes(path)
    source = decode(was, str(path))
    text = Draft(source).text()
    if text == source.text:
        say(f"{path} is of format {FORMAT} already.")
    else:
        say(f"Wrote {path} in format {FORMAT}; the previous file is {save(path, text, was)}.")
