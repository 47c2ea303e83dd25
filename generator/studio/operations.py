"""The studio's state, and the two things that it does to an adventure: show it, and change it."""

import gc
import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from ..adventure.targets import route_to
from ..base.errors import InputError
from ..base.workers import WorkerPool
from ..packs.library import library, our_themes
from ..roll.campaign.updating import updated
from . import background
from .changes import Change, Outcome, edited
from .fields import Fields, Identities
from .history import History
from .own_files import OwnFiles
from .previews import Previews
from .printing import Printer
from .shelf import SavedFile, Shelf
from .view import AdventureView, campaign_view, entries_view, standing_on
from .wording import Json, told, without_keys


class Stale(InputError):
    """The file is no longer the one that a change was meant for."""


class Studio:
    """Hold `lock` to use the press or the packs, or to write."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.own = OwnFiles(shelf.folder.parent)
        self.printer = Printer()
        self.worker = WorkerPool(background=True)
        self.lock = threading.RLock()
        self.previews = Previews()
        self._identities: dict[Path, Identities] = defaultdict(Identities)
        self._last: tuple[object, Fields] | None = None

    def warm_up(self) -> None:
        """Do now what the first reroll and the first map would otherwise wait for."""
        with suppress(InputError):
            self.worker.run(background.wake)
        for theme in our_themes():
            with self.lock:
                library(theme)
        gc.freeze()  # the tables stay, so no change need wait while they are searched for garbage
        gc.set_threshold(50_000)  # nor while its own records are, every few hundred

    def close(self) -> None:
        """End the background processes."""
        self.worker.close()
        self.printer.close()

    def fields(self, saved: SavedFile) -> Fields:
        """Return all that can be changed in a file."""
        with self.lock:
            paths = self.own.choices(saved)
            if not self._last or self._last[0] != (saved, paths):
                uids = self._identities[saved.path].follow(saved.adventure)
                self._last = (saved, paths), Fields(saved.adventure, paths, uids)
            return self._last[1]

    def view(self, name: str, tab: str) -> Json:
        """Return the page's content. A file that cannot be shown gives its faults instead."""
        saved = self.shelf.read(name)
        history = History(saved, tab)
        known: Json = {"version": saved.version, "stamp": saved.stamp(), "path": str(saved.path)}
        for way in "undo", "redo":
            known[way] = entry.label if (entry := history.next_step(way)) else ""
        try:
            known["campaign"] = campaign_view(saved, self.shelf)
            known["lost"] = entries_view(history.lost(), saved)
            return known | AdventureView(name, saved, self.fields(saved), self.previews).whole()
        except InputError as error:
            return known | {"faults": [str(problem) for problem in error.problems[:50]]}

    def change(self, name: str, change: Change) -> Outcome:
        """Make a change and save it, if the file is as the browser last saw it."""
        saved, names = self.shelf.read(name), {}
        if change.version != saved.version:
            raise Stale("The file was changed elsewhere, so this change was not made.")
        with suppress(InputError):  # a file with a fault can still go back to an earlier version
            names = self.fields(saved).names
        try:
            outcome = self._made(saved, change, History(saved, change.tab))
        except InputError as error:
            raise InputError(without_keys(told(error, but=saved.path.name), names)) from None
        outcome.notes = [without_keys(note, names) for note in outcome.notes]
        return outcome

    def _made(self, saved: SavedFile, change: Change, history: History) -> Outcome:
        match change.action:
            case "undo" | "redo":
                return Outcome("", [history.step(change.action)])
            case "recover" | "forget":
                is_wanted = change.action == "recover"
                outcome = Outcome(history.recovered() if is_wanted else saved.source.text)
                history.forget_losses()
            case "restore":
                outcome = Outcome(history.text(change.value).text)
            case "update":
                if not (standing := standing_on(self.shelf, saved)).changed:
                    raise InputError("This game is up to date.")
                outcome = Outcome(*updated(saved.game, saved.source, standing))
            case _:
                outcome = edited(saved, self.fields(saved), change)
        history.commit(outcome.text, change.label or change.action, outcome.typed)
        if change.action == "remove":
            self._identities[saved.path].forget(route_to(saved.adventure, change.target))
        return outcome
