"""Everything that the studio does, apart from speaking HTTP."""

import gc
import threading
from contextlib import suppress
from dataclasses import dataclass

from ..adventure import edits
from ..base.errors import InputError
from ..base.workers import WorkerPool
from ..packs.library import library, our_themes
from ..roll.adventure import roll_adventure
from . import background
from .campaigns import campaign_view, next_recipe
from .card_previews import CardPreviews
from .changes import Change, Changes, Outcome, refuse_if_stale
from .history import History
from .own_files import OwnFiles, add_picture
from .picture_cache import Image, PictureCache
from .printing import Printer
from .roll_form import NextGameForm, RollForm, recipe_of
from .shelf import SavedFile, Shelf
from .view import AdventureView, Json, overwritten_view, warning
from .wording import told, without_keys


@dataclass
class PictureUpload:
    """A picture for the field at `target`. `data` is in base 64."""

    version: str
    target: str
    name: str
    data: str = ""
    label: str = ""
    tab: str = ""


class Studio:
    """Hold `lock` to use the press or the packs, or to write."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.own = OwnFiles(shelf.folder.parent)
        self.printer = Printer()
        self.worker = WorkerPool(background=True)
        self.lock = threading.RLock()
        self.changes = Changes(shelf, self.own)
        self._pictures = PictureCache()
        self._previews = CardPreviews()

    def warm_up(self) -> None:
        """Does now what the first reroll and the first map would otherwise wait for."""
        with suppress(InputError):
            self.worker.run(background.wake)
        for theme in our_themes():
            with self.lock:
                library(theme)
        gc.freeze()  # the tables stay, so no change need wait while they are searched for garbage

    def close(self) -> None:
        """Ends the background processes."""
        self.worker.close()
        self.printer.close()

    def roll(self, form: RollForm) -> str:
        """Puts a new adventure on the shelf, and gives its name."""
        with self.lock:
            return self.shelf.add(roll_adventure(recipe_of(form, self.own)))

    def roll_next(self, name: str, form: NextGameForm) -> str:
        """Puts the game that follows this one on the shelf, and gives its name."""
        with self.lock:
            recipe = next_recipe(self.shelf.read(name), self.shelf, form)
            return self.shelf.add(roll_adventure(recipe))

    def view(self, name: str, tab: str = "") -> Json:
        """A file that cannot be shown gives its faults in place of its items."""
        with self.lock:
            saved = self.shelf.read(name)
            history = History(saved)
            known: Json = {
                "version": saved.version,
                "stamp": saved.stamp(),
                "path": str(saved.path),
            }
            for way in "undo", "redo":
                entry = self.changes.next_step(saved, history, way, tab)
                known[way] = entry.label if entry else ""
            try:
                fields = self.changes.fields(saved)
                known["campaign"] = campaign_view(saved, self.shelf)
                known["lost"] = overwritten_view(history, saved)
                return known | AdventureView(saved, fields, self._previews, self._pictures).whole()
            except InputError as error:
                return known | {"faults": [str(problem) for problem in error.problems[:50]]}

    def change(self, name: str, change: Change) -> Json:
        """Makes it, and gives the new view."""
        with self.lock:
            saved = self.shelf.read(name)
            names = self._names(saved)
            try:
                outcome = self.changes.make(saved, change)
            except InputError as error:
                raise type(error)(without_keys(_message(error, saved), names)) from None
            notes = [without_keys(note, names) for note in outcome.notes]
            said = {"notes": notes, "added": outcome.added, "kept": outcome.kept}
            return self.view(name, change.tab) | said

    def upload(self, name: str, upload: PictureUpload) -> Json:
        """Keeps the picture beside the adventure, sets the field, and gives the new view."""
        with self.lock:
            saved = self.shelf.read(name)
            refuse_if_stale(saved, upload.version)
            known = self.changes.fields(saved).by_target.get(upload.target)
            if not known or known.kind != "upload":
                raise InputError("That cannot have a picture.")
            image = add_picture(saved.folder, upload.name, upload.data)
            outcome = Outcome(edits.set_field(saved.source, upload.target, image))
            self.changes.record(saved, outcome, upload.label or "add a picture", upload.tab)
            return self.view(name, upload.tab) | {"notes": []}

    def overview(self, name: str, quick: bool) -> Json:
        """The odds, the map, the cover and, unless `quick`, the warnings that take laying out."""
        saved = self.shelf.read(name)
        found, drawn = self.worker.run(background.overview, saved)
        problems = [] if quick else self.worker.run(background.warnings, saved)
        cover = self.cover(name)
        with self.lock:
            names = self._names(saved)
            found["warnings"] = [warning(problem, names) for problem in problems]
            found |= {
                "map": drawn and self._pictures.add(drawn),
                "cover": self._pictures.add(cover),
            }
        return found | {"stamp": saved.stamp()}

    def picture(self, name: str) -> Image | None:
        """One that a view has named."""
        with self.lock:
            return self._pictures.get(name)

    def cover(self, name: str) -> Image:
        """The adventure's cover picture."""
        return self.worker.run(background.cover, self.shelf.read(name))

    def _names(self, saved: SavedFile) -> dict[str, str]:
        try:
            return self.changes.fields(saved).names
        except InputError:  # a file with a fault can still go back to an earlier version
            return {}


def _message(error: InputError, saved: SavedFile) -> str:
    """A line of the adventure's own file means nothing on this page."""
    own = [p for p in error.problems if p.place and p.place.source.name == saved.path.name]
    return " ".join(problem.message for problem in own[:5]) or told(error)
