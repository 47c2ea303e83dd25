"""`upgrade`: a saved adventure in the newest format, in place."""

from pathlib import Path

import click

from ..adventure import file
from ..adventure.model import FORMAT
from ..adventure.saving import save
from ..adventure.upgrading import upgrade
from ..base.files import decode, read_bytes
from .terminal import say


@click.command("upgrade")
@click.argument("adventure", type=click.Path(path_type=Path))
def upgrade_command(adventure: Path) -> None:
    """Bring a file of format 1 up to format 2, which has emphasis, and mentions in every text.

    It keeps its rules and every printed word, and a backup is kept.
    """
    path = file.locate(adventure)
    was = read_bytes(path)
    source = decode(was, str(path))
    text = upgrade(source)
    if text == source.text:
        say(f"{path} is of format {FORMAT} already.")
    else:
        say(f"Wrote {path} in format {FORMAT}; the previous file is {save(path, text, was)}.")
