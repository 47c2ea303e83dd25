"""Changes to an adventure file, each made only if the file is as the browser last saw it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..adventure import edits
from ..adventure.saving import encoded, save
from ..base.errors import InputError
from ..roll.reroll import reroll
from .fields import editable
from .shelf import Copy

MOST_STEPS = 200


class Stale(InputError):
    """The file is no longer the one that a change was meant for."""


@dataclass
class Change:
    version: str
    action: Literal["reroll", "lock", "unlock", "set", "move", "undo", "redo"]
    target: str = ""
    value: str = ""
    label: str = ""  # what the Undo button will call it


@dataclass
class Step:
    label: str
    text: str


@dataclass
class History:
    """The steps either side of one version of a file."""

    version: str
    undo: list[Step] = field(default_factory=list)
    redo: list[Step] = field(default_factory=list)
    backed_up: bool = False


class Changes:
    def __init__(self) -> None:
        self._histories: dict[Path, History] = {}

    def history(self, copy: Copy) -> History:
        """Empty after a change made elsewhere, which undoing would wipe out."""
        known = self._histories.get(copy.path)
        return known if known and known.version == copy.version else History(copy.version)

    def make(self, copy: Copy, change: Change) -> list[str]:
        """Saves the change, and gives notes on what it did."""
        if change.version != copy.version:
            raise Stale("The file was changed elsewhere, so this change was not made.")
        history = self.history(copy)
        if change.action in ("undo", "redo"):
            back = change.action == "undo"
            taken, given = (history.undo, history.redo) if back else (history.redo, history.undo)
            if not taken:
                raise InputError(f"There is nothing to {change.action}.")
            self._save(copy, taken[-1].text, history)
            given.append(Step(taken.pop().label, copy.source.text))
            return [f"{'Undone' if back else 'Redone'}: {given[-1].label}."]
        text, notes = _changed(copy, change)
        if text != copy.source.text:
            self._save(copy, text, history)
            history.undo.append(Step(change.label or change.action, copy.source.text))
            del history.undo[:-MOST_STEPS]
            history.redo.clear()
        return notes

    def _save(self, copy: Copy, text: str, history: History) -> None:
        # The history ends with this process, so the file that it started from is kept.
        save(copy.path, text, copy.data, backup=not history.backed_up)
        history.backed_up = True
        history.version = Copy(copy.path, encoded(text, copy.data)).version
        self._histories[copy.path] = history


def _changed(copy: Copy, change: Change) -> tuple[str, list[str]]:
    source, target = copy.source, change.target
    if change.action == "reroll":
        rolled = reroll(source, copy.folder, [target])
        return rolled.text, [note.strip() for note in rolled.notes]
    if change.action == "move":
        number = int(change.value) if change.value.isdecimal() and len(change.value) < 9 else 0
        return edits.move_room(source, target, number), []
    if change.action != "set":
        return (edits.lock if change.action == "lock" else edits.unlock)(source, target), []
    # Only what has a control: no key that names a file can be set from a browser.
    if not (known := editable(copy.adventure).get(target)):
        raise InputError(f"'{target[:60]}' can only be changed in the file itself.")
    value = change.value.splitlines() if known.kind == "list" else change.value
    return edits.set_field(source, target, value), []
