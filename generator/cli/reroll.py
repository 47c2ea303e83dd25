"""`reroll`: one item or field of a saved adventure, in place."""

from pathlib import Path

import click

from ..base.errors import InputError
from ..roll.reroll import reroll
from .file_edit import FileEdit
from .options import listed, takes
from .terminal import say


@click.command("reroll")
@takes("adventure", "seed", "pack", "force")
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
def reroll_command(
    adventure: Path, ids: tuple[str, ...], seed: str | None, pack: tuple[str, ...], force: bool
) -> None:
    """Roll parts of an adventure again, and save it with a backup."""
    edit = FileEdit(adventure, pack)
    result = reroll(edit.source, edit.path.parent, listed(ids) or ids, seed, edit.packs, force)
    if result.kept:
        say(f"Kept, unless you add --force: {', '.join(result.kept)}.")
    if result.text == edit.source.text:
        raise InputError("\n".join(result.notes) or "there is nothing else to reroll.")
    backup = edit.save(result.text)
    for note in result.notes:
        say(note)
    say(
        f"Wrote {edit.path}; the previous file is {backup}. Print it again with `delvepress render`."
    )
