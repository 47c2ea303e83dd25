"""The adventures that the studio may open. A name from the browser is only ever looked up."""

import hashlib
import os
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path

from ..adventure import file
from ..adventure.model import Adventure
from ..adventure.outside import templates_named_by
from ..base.errors import InputError, Source, printable
from ..base.files import decode, file_states, read_bytes, refusal, slug
from ..press.inputs import files_named_by
from ..roll.campaign.lineage import Game, checksum, games_named_by, identity_of
from ..roll.saving import save_adventure

REMOVED = ".removed"  # the folder on the shelf where removed kits wait


class NotOnShelf(InputError):
    """No such adventure, or no longer."""


def digest(data: bytes) -> str:
    """A short name for these bytes."""
    return hashlib.sha256(data).hexdigest()[:20]


@dataclass(frozen=True)
class SavedFile:
    """An adventure file as it was at one moment."""

    path: Path
    data: bytes

    def __reduce__(self) -> tuple[type, tuple[Path, bytes]]:
        """A worker parses it again, which is quicker than being sent the result."""
        return SavedFile, (self.path, self.data)

    @property
    def folder(self) -> Path:
        return self.path.parent

    @cached_property
    def version(self) -> str:
        return digest(self.data)

    @cached_property
    def source(self) -> Source:
        return decode(self.data, self.path.name)

    @cached_property
    def adventure(self) -> Adventure:
        return file.parse(self.source, self.folder)

    @property
    def game(self) -> Game:
        return Game(self.path, self.adventure)

    def stamp(self) -> str:
        """Changes with the file, and with the pictures, rules, templates and games that it names."""
        marks = [self.version]
        with suppress(InputError):
            whole = self.adventure
            paths = files_named_by(whole, self.folder, templates_named_by(whole))
            earlier = [game.path for game in games_named_by(self.game)[1:]]
            marks.append(repr(file_states([*paths, *earlier])))
        return digest(ascii(marks).encode())


class Shelf:
    """The kits in `folder`, and the `guest` that was named on the command line."""

    def __init__(self, folder: Path, guest: Path | None = None) -> None:
        self.folder = folder.resolve()
        self.guest = guest and guest.resolve()

    def paths(self) -> dict[str, Path]:
        """Each adventure's file, by its name on the shelf."""
        found = _kits_in(self.folder)
        if self.guest and self.guest not in found.values() and _is_plain_file(self.guest):
            found[f"~{slug(self.guest.stem)}"] = self.guest
        return found

    def removed(self) -> dict[str, Path]:
        """Those that can be put back."""
        return _kits_in(self.folder / REMOVED)

    def name_of(self, path: Path) -> str:
        """Nothing, if it is not on the shelf."""
        return next((name for name, each in self.paths().items() if each == path.resolve()), "")

    def read(self, name: str) -> SavedFile:
        """The adventure of that name, as it is now."""
        path = _looked_up(self.paths(), name)
        return _shared(SavedFile(path, read_bytes(path)))

    def add(self, adventure: Adventure) -> str:
        """Always in a new folder, so that no roll takes another's place. Gives its name."""
        folder = free_path(self.folder, slug(adventure.title))
        save_adventure(adventure, folder / file.NAME)
        return folder.name

    def duplicate(self, name: str) -> str:
        """Copies the file, its pictures and its locale to a new folder. Gives its name."""
        saved = self.read(name)
        folder = free_path(self.folder, f"{slug(name)}-copy")
        twin = copy(saved.adventure)
        twin.identity = checksum(identity_of(twin), folder.name)  # or it could stand in for a game
        save_adventure(twin, folder / file.NAME)
        return folder.name

    def remove(self, name: str) -> str:
        """Moves a kit's folder aside, whole. Gives its name there."""
        if name in self.paths() and name not in _kits_in(self.folder):
            raise InputError("This file was opened where it is, so the studio leaves it there.")
        return move_into(_looked_up(self.paths(), name).parent, self.folder / REMOVED)

    def put_back(self, name: str) -> str:
        """The reverse of `remove`."""
        return move_into(_looked_up(self.removed(), name).parent, self.folder)


@lru_cache(maxsize=2)
def _shared(saved: SavedFile) -> SavedFile:
    """Return its equal from an earlier request, which is parsed already."""
    return saved


def free_path(folder: Path, stem: str, ending: str = "") -> Path:
    """The first of `stem`, `stem-2` and so on that the folder does not hold."""
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
    return next(path for path in paths if not (path.exists() or path.is_symlink()))


def is_plain(path: Path) -> bool:
    """Return whether there is no link on the way to it, since a link could lead anywhere."""
    return Path(os.path.realpath(path)) == path


def _is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and is_plain(path)


def _kits_in(folder: Path) -> dict[str, Path]:
    found = {path.parent.name: path for path in sorted(folder.glob(f"*/{file.NAME}"))}
    return {
        name: each
        for name, each in found.items()
        if printable(name) == name and _is_plain_file(each)
    }


def _looked_up(paths: dict[str, Path], name: str) -> Path:
    if name not in paths:
        raise NotOnShelf("This adventure is not on the shelf. It may have been moved or removed.")
    return paths[name]


def move_into(kit: Path, into: Path) -> str:
    """Move a folder or a file into another folder, under a free name, and return that."""
    if not is_plain(into):
        raise InputError(f"{into} is a link. Make it an ordinary folder.")
    try:
        into.mkdir(exist_ok=True)
        return kit.rename(free_path(into, kit.stem, kit.suffix)).name
    except OSError as error:
        raise refusal(error) or error from None
