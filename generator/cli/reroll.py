"""`reroll`: one item or field of a saved adventure, in place."""

from pathlib import Path

import click

from ..base.errors import InputError
from ..roll.reroll import reroll
from .file_edit import FileEdit
from .options import pack_option, seed_option
from .terminal import say


@click.command("reroll")
@click.argument("adventure", type=click.Path(path_type=Path))
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@seed_option
@pack_option
@click.option("--force", is_flag=True, help="In a group, replace your own words too.")
def reroll_command(
    adventure: Path, ids: tuple[str, ...], seed: str | None, pack: tuple[str, ...], force: bool
) -> None:
    """Roll parts of an adventure again. The rest of the file stays as it is, and a backup is kept.

    \b
    An item:   room-3, npc-2, pc-1, patron, title, story
    A field:   npc-2.name, pc-1.gear, room-3.monsters, party.creditor
    A group:   party, npcs, dungeon, all (but for what is locked, or is your own words)
    """
    edit = FileEdit(adventure, pack)
    names = [name for each in ids for name in each.split(",") if name.strip()]
    result = reroll(edit.source, edit.path.parent, names or ids, seed, edit.packs, force)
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
