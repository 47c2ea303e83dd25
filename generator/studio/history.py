"""The changes made to one adventure file, kept beside it so that they outlast the studio."""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from typing import Literal

from ..adventure.merging import merge
from ..base.errors import InputError, Source
from ..base.files import write_files
from ..press.artwork.images import inside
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
    text: str = ""  # if it was typed


class History:
    """Reading one writes nothing."""

    def __init__(self, saved: SavedFile) -> None:
        self.folder = inside(saved.folder, f"{FOLDER}/{saved.path.name}")
        self.version = ""  # of the file, as the studio last left it
        self.last = ""  # the name of that text, until the user lets go of what was overwritten
        self.overwritten: list[list[str]] = []  # pairs of names: see `losses`
        self.entries: list[Entry] = []
        self._new_texts: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError, KeyError):  # a damaged one starts afresh
            data = json.loads((self.folder / "changes.json").read_bytes())
            keys = [each.name for each in fields(Entry)]
            self.entries = [Entry(**{key: each[key] for key in keys}) for each in data["changes"]]
            self.version, self.last = data["version"], data.get("last", "")
            self.overwritten = data.get("overwritten", [])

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

    def losses(self, now: Source) -> list[list[str]]:
        """Return the stretches of changes that saves made elsewhere may have overwritten.

        Each is the names of two texts: the one that the other program seems to have started
        from, being the most like what it saved, and the one that the studio had left.
        """
        if self.last in ("", digest(now.text.encode())):
            return self.overwritten
        lines = Counter(now.text.splitlines())

        def distance(name: str) -> int:
            theirs = Counter(self.text(name).text.splitlines())
            return ((lines - theirs) + (theirs - lines)).total()

        earlier = [each.before for each in reversed(self.entries) if each.before]
        with suppress(InputError):  # a text has been deleted
            if (start := min([*earlier, self.last], key=distance)) != self.last:
                return [*self.overwritten, [start, self.last]]
        return self.overwritten

    def between(self, start: str, end: str) -> list[Entry]:
        """Return the changes that led from one text to another."""
        first = max((n for n, each in enumerate(self.entries) if each.before == start), default=0)
        last = max((n for n, each in enumerate(self.entries) if each.after == end), default=None)
        stretch = self.entries[first : None if last is None else last + 1]
        return [each for each in stretch if each.state != "undone"]

    def recovered(self, now: Source) -> str:
        """Return the file's text with the overwritten changes made again, on top of the others'."""
        for start, end in self.losses(now):
            now = Source(now.name, merge(now, self.text(start), self.text(end), overrule=True))
        return now.text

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
        data = {key: getattr(self, key) for key in ("version", "last", "overwritten")}
        data["changes"] = [asdict(entry) for entry in self.entries]
        texts = {self.folder / f"{name}.yaml": text for name, text in self._new_texts.items()}
        files = {path: text.encode() for path, text in texts.items() if not path.exists()}
        index = json.dumps(data, ensure_ascii=False).encode()
        write_files(files | {self.folder / "changes.json": index})
        needed = {name for entry in self.entries for name in (entry.before, entry.after)}
        needed.update([self.last], *self.overwritten)
        for path in self.folder.glob("*.yaml"):
            if path.stem not in needed:
                path.unlink()
