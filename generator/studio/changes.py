"""Changes to an adventure file, each made only if the file is as the browser last saw it."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..adventure import edits
from ..adventure.merging import merge
from ..adventure.props import picture_names
from ..adventure.saving import save
from ..adventure.targets import part_at, route_to
from ..base.english import listed
from ..base.errors import InputError
from ..roll.reroll import reroll
from .campaigns import brought_up_to_date
from .controls import Choices, from_text
from .fields import Fields
from .history import Entry, History
from .identities import Identities
from .own_files import OwnFiles
from .recording import with_marks_settled, with_replacement
from .shelf import SavedFile, Shelf
from .wording import Mentions, words

OWN_TOO = "typed too"  # the value of a reroll that may replace the Keeper's own words
_TOP_LISTS = ("rooms", "npcs", "party.characters", "sections", "dungeon.links")
_WORDY = ("line", "prose", "list")

Action = Literal[
    "reroll", "lock", "unlock", "set", "write", "add", "remove", "move", "accept",
    "undo", "redo", "restore", "recover",
    "forget", "replace", "update",
]  # fmt: skip


class Stale(InputError):
    """The file is no longer the one that a change was meant for."""


@dataclass
class Change:
    """What the browser asks for. `set` takes the file's own text; `write`, the text as shown."""

    version: str
    action: Action
    target: str = ""
    value: str = ""
    label: str = ""  # what the Undo button will call it
    tab: str = ""


@dataclass
class Outcome:
    """What a change came to."""

    text: str
    notes: list[str] = field(default_factory=list)
    typed: str = ""  # the text that a field was set to
    added: str = ""  # the target of what was added
    kept: str = ""  # the Keeper's own words, which a reroll passed over


class Changes:
    """Makes changes, and records them in each file's history."""

    def __init__(self, shelf: Shelf, own: OwnFiles) -> None:
        self.shelf, self.own = shelf, own
        self._started = time.time()
        self._identities: dict[Path, Identities] = defaultdict(Identities)
        self._last: tuple[SavedFile, dict[str, Choices], Fields] | None = None

    def fields(self, saved: SavedFile) -> Fields:
        """All that can be changed in a file."""
        paths = self.own.choices(saved)
        if not self._last or self._last[:2] != (saved, paths):
            identities = self._identities[saved.path].follow(saved.adventure)
            self._last = saved, paths, Fields(saved.adventure, paths, identities)
        return self._last[2]

    def next_step(self, saved: SavedFile, history: History, way: str, tab: str) -> Entry | None:
        """Only a page that names its tab can undo among changes made elsewhere."""
        if not tab and history.version != saved.version:
            return None
        return history.next_step(way, tab, self._started)

    def make(self, saved: SavedFile, change: Change) -> Outcome:
        """Saves the change."""
        refuse_if_stale(saved, change.version)
        history = History(saved)
        if change.action in ("undo", "redo"):
            return self._step(saved, history, change)
        if change.action in ("recover", "forget"):
            is_wanted = change.action == "recover"
            outcome = Outcome(history.recovered(saved.source) if is_wanted else saved.source.text)
            history.last, history.overwritten = "", []
            history.save()
        elif change.action == "restore":
            outcome = Outcome(history.text(change.value).text)
        elif change.action == "reroll":
            outcome = self._rerolled(saved, change)
        else:
            outcome = self._edited(saved, change)
        self.record(saved, outcome, change.label or change.action, change.tab)
        if change.action == "remove":
            self._identities[saved.path].forget(route_to(saved.adventure, change.target))
        return outcome

    def record(self, saved: SavedFile, outcome: Outcome, label: str, tab: str) -> None:
        """Saves a new text of the file as a change that can be undone."""
        if outcome.text == saved.source.text:
            return
        history = History(saved)
        self._save(saved, outcome.text, history)
        while undone := history.next_step("redo", tab, self._started):
            undone.state = "closed"
        before = history.keep(saved.source.text)
        history.entries.append(Entry(label, before, history.last, tab, text=outcome.typed))
        history.save()

    def _step(self, saved: SavedFile, history: History, change: Change) -> Outcome:
        entry = self.next_step(saved, history, change.action, change.tab)
        if entry is None:
            raise InputError(f"There is nothing to {change.action}.")
        back = change.action == "undo"
        made, before = (entry.after, entry.before) if back else (entry.before, entry.after)
        try:
            text = merge(saved.source, history.text(made), history.text(before))
        except InputError as error:
            entry.state = "closed"  # or it would bar the way to those before it
            history.save()
            raise InputError(f"Cannot {change.action} “{entry.label}”: {error}") from None
        self._save(saved, text, history)
        entry.state = "undone" if back else "done"
        history.save()
        return Outcome(text, [f"{'Undone' if back else 'Redone'}: {entry.label}."])

    def _save(self, saved: SavedFile, text: str, history: History) -> None:
        history.overwritten = history.losses(saved.source)
        save(saved.path, text, saved.data, backup=history.version != saved.version)
        history.version, history.last = self.shelf.read_path(saved.path).version, history.keep(text)

    def _rerolled(self, saved: SavedFile, change: Change) -> Outcome:
        rolled = reroll(saved.source, saved.folder, [change.target], force=change.value == OWN_TOO)
        names = self.fields(saved).names | {"story.hook": "the story"}
        kept = listed([names[target] for target in rolled.kept if target in names])
        return Outcome(rolled.text, [note.strip() for note in rolled.notes], kept=kept)

    def _edited(self, saved: SavedFile, change: Change) -> Outcome:
        source, target = saved.source, change.target
        match change.action:
            case "move":
                is_number = change.value.isdecimal() and len(change.value) < 9
                return Outcome(
                    edits.move_room(source, target, int(change.value) if is_number else 0)
                )
            case "lock":
                return Outcome(edits.lock(source, target))
            case "unlock":
                return Outcome(edits.unlock(source, target))
            case "accept":
                return Outcome(edits.accept_warning(source, change.value))
            case "replace":  # its target is the newcomer's name
                return Outcome(with_replacement(saved, target, change.value))
            case "update":
                return Outcome(*brought_up_to_date(saved, self.shelf))
            case "add":
                return _added(saved, self.fields(saved), target)
            case "remove":
                return _removed(saved, self.fields(saved), target)
        return _set(saved, self.fields(saved), change)


def refuse_if_stale(saved: SavedFile, version: str) -> None:
    """`version` is the one that the browser last saw."""
    if version != saved.version:
        raise Stale("The file was changed elsewhere, so this change was not made.")


def _no_control(target: str) -> InputError:
    return InputError(f"'{target[:60]}' can only be changed in the file itself.")


def _set(saved: SavedFile, fields: Fields, change: Change) -> Outcome:
    """Only what has a control, so that no path can be set but one that was offered."""
    known, value = fields.by_target.get(change.target), change.value
    if not known or known.kind == "heading":
        raise _no_control(change.target)
    if known.kind == "upload" or known.target in ("rules", "print.templates"):
        if value and value not in dict(known.choices):
            raise _no_control(change.target)
    elif known.kind == "picture" and value and value not in picture_names(known.gallery):
        raise InputError("There is no such picture. Choose one of those shown.")
    if change.action == "write" and known.kind in _WORDY:
        mentions = Mentions(saved.adventure)
        if source := mentions.source_of(known.value):
            known = fields.by_target.get(source[0], known)
        value = mentions.written(value, known.value)
    text = edits.set_field(saved.source, known.target, from_text(known.kind, value))
    text = with_marks_settled(saved, known.target, text)
    return Outcome(text, typed=value)


def _added(saved: SavedFile, fields: Fields, target: str) -> Outcome:
    heading = fields.by_target.get(target)
    if target not in _TOP_LISTS and not (heading and heading.adds):
        raise _no_control(target)
    adventure, key = saved.adventure, target.rpartition(".")[2]
    values = dict(words("new").get(key, {}))
    holder = part_at(adventure, route_to(adventure, target)[:-1])
    if key == "rooms" and adventure.is_own:
        values = {"title": values["title"]}
    elif key == "exits":
        taken = {holder.id, *(door.to for door in holder.exits)}
        rooms, here = list(adventure.numbers()), adventure.numbers()[holder.id]
        free = [room for room in [*rooms[here:], *reversed(rooms[:here])] if room not in taken]
        values["to"] = _first(free, "It already leads to every other room.")
    elif key == "gear_knacks":
        free = [gear for gear in holder.gear if not holder.knack_of(gear)]
        values["gear"] = _first(free, "Every piece of gear has a knack. Add more gear first.")
    elif key == "leverage" and adventure.dungeon.rooms:
        values["room"] = adventure.dungeon.rooms[0].id
    elif key in ("links", "changes"):
        values["room"] = _first(list(adventure.numbers()), "Add a room first.")
    text, added = edits.add_item(saved.source, target, values)
    return Outcome(text, added=added)


def _first(free: list[str], otherwise: str) -> str:
    if not free:
        raise InputError(otherwise)
    return free[0]


def _removed(saved: SavedFile, fields: Fields, target: str) -> Outcome:
    removable = [item.id for item in fields.items if item.removes]
    removable += [each.target for each in fields.by_target.values() if each.removes]
    if target not in removable:
        raise _no_control(target)
    return Outcome(edits.remove_item(saved.source, target))
