"""Changes an adventure file in place: `reroll` and `upgrade`, and how any command does so."""

from collections.abc import Sequence
from pathlib import Path

from ..adventure import file
from ..adventure.model import FORMAT
from ..adventure.saving import save
from ..base.errors import InputError
from ..base.files import decode, read_bytes
from ..roll.resolved_recipe import packs_for
from .options import listed
from .terminal import say


class FileEdit:
    """The file's `source`, and its `packs` if the command was given any."""

    def __init__(self, adventure: Path, packs: Sequence[str] = ()) -> None:
        self.path = path = file.locate(adventure)
        self._was = read_bytes(path)
        self.source, more = decode(self._was, str(path)), list(map(Path, packs))
        self.packs = packs_for(file.parse(self.source, path.parent), more) if more else None

    def save(self, text: str) -> Path | None:
        """Write the new text, unless the file has changed meanwhile. Return the backup's path."""
        return save(self.path, text, self._was)


def reroll_command(
    adventure: Path, ids: tuple[str, ...], seed: str | None, pack: tuple[str, ...], force: bool
) -> None:
    """Roll parts of an adventure again, and save it with a backup."""
    from ..roll.reroll import reroll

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


def upgrade_command(adventure: Path) -> None:
    """Rewrite an adventure file in the newest format, with a backup."""
    from ..adventure.edits import Draft

    edit = FileEdit(adventure)
    if (text := Draft(edit.source).text()) == edit.source.text:
        say(f"{edit.path} is of format {FORMAT} already.")
    else:
        say(f"Wrote {edit.path} in format {FORMAT}; the previous file is {edit.save(text)}.")
