"""`upgrade`: a saved adventure in the newest format, in place."""

from pathlib import Path

import click

from ..adventure.edits import Draft
from ..adventure.model import FORMAT
from .file_edit import FileEdit
from .options import takes
from .terminal import say


@click.command("upgrade")
@takes("adventure")
def upgrade_command(adventure: Path) -> None:
    """Rewrite an adventure file in the newest format, with a backup."""
    edit = FileEdit(adventure)
    if (text := Draft(edit.source).text()) == edit.source.text:
        say(f"{edit.path} is of format {FORMAT} already.")
    else:
        say(f"Wrote {edit.path} in format {FORMAT}; the previous file is {edit.save(text)}.")
