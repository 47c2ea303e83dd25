"""Everything that the studio does, apart from speaking HTTP."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from ..adventure.recipe import Paper, Players, Printing, Recipe
from ..base.english import counted
from ..base.errors import InputError
from ..packs.library import library, our_themes
from ..roll.adventure import roll_adventure
from ..rules.deal import Length
from ..rules.edges import Danger
from . import asides
from .apprentice import Apprentice
from .changes import Change, Changes
from .gallery import Gallery, Image
from .printing import Printer
from .proofs import Proofs
from .shelf import Copy, Shelf
from .view import Json, view_of


@dataclass
class Order:
    """The roll form. It has no key that names a file."""

    theme: str | None = None
    players: Players | None = None
    length: Length | None = None
    danger: Danger | None = None
    paper: Paper | None = None
    seed: str | None = None


class Workshop:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._gallery = Gallery()
        self.printer = Printer()
        self.apprentice = Apprentice()
        self._changes = Changes()
        self._proofs = Proofs()
        self._lock = threading.RLock()  # over the press, the packs and every write

    def warm_up(self) -> None:
        """Does now what the first reroll and the first map would otherwise wait for."""
        with suppress(InputError):
            self.apprentice.do(asides.wake)
        for theme in our_themes():
            with self._lock:
                library(theme)

    def close(self) -> None:
        self.apprentice.dismiss()
        self.printer.apprentice.dismiss()

    def spines(self) -> list[Json]:
        """What the shelf shows of each adventure, the latest first."""
        found = []
        for name, path in self.shelf.paths().items():
            try:
                changed = datetime.fromtimestamp(path.stat().st_mtime)
                spine = _spine(self.shelf.read(name))
            except (InputError, OSError):
                changed, spine = datetime.now(), {"broken": True}
            found.append({"name": name, "changed": changed, **spine})
        return sorted(found, key=lambda spine: spine["changed"], reverse=True)

    def roll(self, order: Order) -> str:
        said = {key: value or None for key, value in vars(order).items()}
        recipe = Recipe(print=Printing(paper=said.pop("paper")), **said)
        with self._lock:
            return self.shelf.add(roll_adventure(recipe))

    def view(self, name: str) -> Json:
        with self._lock:
            copy = self.shelf.read(name)
            history = self._changes.history(copy)
            steps = {"undo": history.undo, "redo": history.redo}
            labels = {way: each[-1].label if each else "" for way, each in steps.items()}
            return view_of(copy, self._proofs, self._gallery) | labels

    def change(self, name: str, change: Change) -> Json:
        with self._lock:
            notes = self._changes.make(self.shelf.read(name), change)
            return self.view(name) | {"notes": notes}

    def survey(self, name: str) -> Json:
        copy = self.shelf.read(name)
        found, drawn = self.apprentice.do(asides.survey, Copy(copy.path, copy.data))
        cover = self.cover(name)
        with self._lock:
            found |= {"map": drawn and self._gallery.add(drawn), "cover": self._gallery.add(cover)}
        return found | {"stamp": copy.stamp()}

    def plate(self, name: str) -> Image | None:
        with self._lock:
            return self._gallery.get(name)

    def cover(self, name: str) -> Image:
        copy = self.shelf.read(name)
        return self.apprentice.do(asides.cover, Copy(copy.path, copy.data))


@lru_cache(maxsize=256)
def _spine(copy: Copy) -> Json:
    whole = copy.adventure
    facts = counted(len(whole.dungeon.rooms), "room"), counted(whole.players, "player")
    return {"title": whole.title, "facts": " · ".join(facts), "stamp": copy.stamp()}
