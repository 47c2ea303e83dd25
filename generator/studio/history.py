"""The changes made to one adventure file, kept beside it so that they outlast the studio."""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from typing import Literal

from ..adventure.merging import merge
from ..adventure.saving import save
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
    """The history of a file, as one `tab` sees it. Reading one writes nothing."""

    def __init__(self, saved: SavedFile, tab: str = "") -> None:
        self.saved, self.tab = saved, tab
        self.folder = inside(saved.folder, f"{FOLDER}/{saved.path.name}")
        self.last = ""  # the name of the text that the studio last left
        self.overwritten: list[list[str]] = []  # pairs of names: see `_losses`
        self.entries: list[Entry] = []
        with suppress(OSError, ValueError, TypeError, KeyError):  # a damaged one starts afresh
            data = json.loads((self.folder / "changes.json").read_bytes())
            keys = [each.name for each in fields(Entry)]
            self.entries = [Entry(**{key: each[key] for key in keys}) for each in data["changes"]]
            self.last, self.overwritten = data.get("last", ""), data.get("overwritten", [])

    def text(self, name: str) -> Source:
        """Return a text that was kept."""
        with suppress(OSError, ValueError):
            if re.fullmatch(r"\w+", name):
                return Source("", (self.folder / f"{name}.yaml").read_bytes().decode())
        raise InputError("That version is no longer kept.")

    def commit(self, text: str, label: str, typed: str = "") -> None:
        """Save a new text of the file, as a change that can be undone."""
        if text != (before := self.saved.source.text):
            self._write(text)
            while undone := self.next_step("redo"):
                undone.state = "closed"
            self.entries.append(Entry(label, self._keep(before), self.last, self.tab, text=typed))
            self._save()

    def next_step(self, way: str) -> Entry | None:
        """Return what Undo or Redo would act on: this tab's change, or one from before it opened."""
        opened = re.match(r"\d{1,15}", self.tab)  # a tab's name begins with its time, in ms
        since = int(opened[0]) / 1000 if opened else 0
        own = [e for e in self.entries if e.before and (e.tab == self.tab or e.time < since)]
        if way == "undo":
            return next((entry for entry in reversed(own) if entry.state == "done"), None)
        return next((entry for entry in own if entry.state == "undone"), None)

    def step(self, way: str) -> str:
        """Undo or redo one change, and say so. Whatever was changed elsewhere since then stays."""
        if not (entry := self.next_step(way)):
            raise InputError(f"There is nothing to {way}.")
        old, new = (entry.after, entry.before) if way == "undo" else (entry.before, entry.after)
        try:
            text = merge(self.saved.source, self.text(old), self.text(new))
        except InputError as error:
            entry.state = "closed"  # or it would bar the way to those before it
            self._save()
            raise InputError(f"Cannot {way} “{entry.label}”: {error}") from None
        self._write(text)
        entry.state = "undone" if way == "undo" else "done"
        self._save()
        return f"{way.capitalize()}ne: {entry.label}."

    def lost(self) -> list[Entry]:
        """Return the changes that were made here, and that a save made elsewhere has taken out."""
        with suppress(InputError):  # what cannot be merged is still in the history
            if self.recovered() != self.saved.source.text:
                return [each for pair in self._losses() for each in self._between(*pair)]
        return []

    def recovered(self) -> str:
        """Return the file's text with the overwritten changes made again, on top of the others'."""
        now = self.saved.source
        for start, end in self._losses():
            now = Source(now.name, merge(now, self.text(start), self.text(end), overrule=True))
        return now.text

    def forget_losses(self) -> None:
        """Offer the overwritten changes no more."""
        self.last, self.overwritten = "", []
        self._save()

    def _losses(self) -> list[list[str]]:
        """Return the stretches of changes that saves made elsewhere may have overwritten.

        Each is the names of two texts: the one that the other program seems to have started
        from, being the most like what it saved, and the one that the studio had left.
        """
        if self.last in ("", digest(self.saved.source.text.encode())):
            return self.overwritten
        lines = Counter(self.saved.source.text.splitlines())

        def distance(name: str) -> int:
            theirs = Counter(self.text(name).text.splitlines())
            return ((lines - theirs) + (theirs - lines)).total()

        earlier = [each.before for each in reversed(self.entries) if each.before]
        with suppress(InputError):  # a text has been deleted
            if (start := min([*earlier, self.last], key=distance)) != self.last:
                return [*self.overwritten, [start, self.last]]
        return self.overwritten

    def _between(self, start: str, end: str) -> list[Entry]:
        first = max((n for n, each in enumerate(self.entries) if each.before == start), default=0)
        last = max((n for n, each in enumerate(self.entries) if each.after == end), default=None)
        stretch = self.entries[first : None if last is None else last + 1]
        return [each for each in stretch if each.state != "undone"]

    def _names(self) -> set[str]:
        return {self.last, *(name for each in self.entries for name in (each.before, each.after))}

    def _write(self, text: str) -> None:
        saved, self.overwritten = self.saved, self._losses()
        is_new_to_us = digest(saved.source.text.encode()) not in self._names()
        save(saved.path, text, saved.data, backup=is_new_to_us)
        self.last = self._keep(text)

    def _keep(self, text: str) -> str:
        path = self.folder / f"{digest(text.encode())}.yaml"
        write_files({} if path.exists() else {path: text.encode()})
        return path.stem

    def _save(self) -> None:
        """Write the list of changes, and delete the texts that are too old."""
        for entry in self.entries[:-MOST_VERSIONS]:
            entry.before = entry.after = ""
        self.entries = [each for each in self.entries if each.before or each.text][-MOST_ENTRIES:]
        changes = [asdict(entry) for entry in self.entries]
        data = {"last": self.last, "overwritten": self.overwritten, "changes": changes}
        write_files({self.folder / "changes.json": json.dumps(data, ensure_ascii=False).encode()})
        needed = self._names().union(*self.overwritten)
        for path in self.folder.glob("*.yaml"):
            if path.stem not in needed:
                path.unlink()
