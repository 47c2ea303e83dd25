"""An adventure file that a command changes in place."""

from collections.abc import Sequence
from pathlib import Path

from ..adventure import file
from ..adventure.saving import save
from ..base.files import decode, read_bytes
from ..roll.resolved_recipe import packs_for


class FileEdit:
    """The file's `source` as it was read, and its `packs` if the command was given any."""

    def __init__(self, adventure: Path, packs: Sequence[str] = ()) -> None:
        self.path = path = file.locate(adventure)
        self._was = read_bytes(path)
        self.source, more = decode(self._was, str(path)), list(map(Path, packs))
        self.packs = packs_for(file.parse(self.source, path.parent), more) if more else None

    def save(self, text: str) -> Path | None:
        """Write the new text, unless the file has changed meanwhile. Return the backup's path."""
        return save(self.path, text, self._was)
