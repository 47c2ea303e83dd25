"""The changes made to one adventure file, kept beside it so that they outlast the studio."""

import json
import re
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Literal

from ..adventure.model import Adventure
from ..adventure.targets import part_at, route_to
from ..base.errors import InputError, Source
from ..base.files import write_files
from ..press.artwork.images import inside
from .controls import as_text
from .shelf import SavedFile, digest

FOLDER = ".history"
MOST_VERSIONS = 200  # changes that can be undone or gone back to
MOST_ENTRIES = 2000  # older ones keep only what was typed


@dataclass
class Entry:
    """One change."""

    label: str
    before: str  # the name of the file's text as it was; empty once that is no longer kept
    after: str
    tab: str = ""  # the page that made it
    time: float = field(default_factory=time.time)
    state: Literal["done", "undone", "closed"] = "done"  # closed: no longer for Undo or Redo
    target: str = ""  # if it set a field
    text: str = ""
    watched: bool = False  # whether to offer the text back, should another program lose it

    def is_in(self, adventure: Adventure) -> bool:
        """Whether the field that it set still has that value."""
        try:
            return as_text(part_at(adventure, route_to(adventure, self.target))) == self.text
        except InputError:
            return False


class History:
    """Reading one writes nothing."""

    def __init__(self, saved: SavedFile) -> None:
        self.folder = inside(saved.folder, f"{FOLDER}/{saved.path.name}")
        self.version = ""  # of the file, as the studio last left it
        self.entries: list[Entry] = []
        self._new_texts: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError, KeyError):  # a damaged one starts afresh
            data = json.loads((self.folder / "changes.json").read_bytes())
            self.version, self.entries = data["version"], [Entry(**e) for e in data["changes"]]

    def keep(self, text: str) -> str:
        """Has a text of the file saved with the history, and gives its name there."""
        name = digest(text.encode())
        self._new_texts[name] = text
        return name

    def text(self, name: str) -> Source:
        """A text that was kept."""
        with suppress(OSError, ValueError):
            if re.fullmatch(r"\w+", name):
                return Source("", (self.folder / f"{name}.yaml").read_bytes().decode())
        raise InputError("That version is no longer kept.")

    def next_step(self, way: str, tab: str, started: float) -> Entry | None:
        """What Undo or Redo would act on in this tab.

        A tab has its own changes, and those from before both it and the studio were `started`.
        """
        opened = re.match(r"\d{1,15}", tab)  # a tab's name begins with its time, in ms
        since = min(started, int(opened[0]) / 1000) if opened else started
        own = [e for e in self.entries if e.before and (e.tab == tab or e.time < since)]
        if way == "undo":
            return next((entry for entry in reversed(own) if entry.state == "done"), None)
        return next((entry for entry in own if entry.state == "undone"), None)

    def save(self) -> None:
        """Writes it, and deletes the texts that are too old."""
        for entry in self.entries[:-MOST_VERSIONS]:
            entry.before = entry.after = ""
        self.entries = [each for each in self.entries if each.before or each.text][-MOST_ENTRIES:]
        data = {"version": self.version, "changes": [asdict(entry) for entry in self.entries]}
        texts = {self.folder / f"{name}.yaml": text for name, text in self._new_texts.items()}
        files = {path: text.encode() for path, text in texts.items() if not path.exists()}
        index = json.dumps(data, ensure_ascii=False).encode()
        write_files(files | {self.folder / "changes.json": index})
        needed = {name for entry in self.entries for name in (entry.before, entry.after)}
        for path in self.folder.glob("*.yaml"):
            if path.stem not in needed:
                path.unlink()
