"""The adventures that the studio may open. A name from the browser is only ever looked up."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from ..adventure import file
from ..adventure.model import Adventure
from ..base.errors import InputError, Source, printable
from ..base.files import decode, read_bytes, slug, write_files
from ..roll.resolved_recipe import save_pictures


class NotOnShelf(InputError):
    """No such adventure, or no longer."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


@dataclass(frozen=True)
class Copy:
    """An adventure file as it was at one moment."""

    path: Path
    data: bytes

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

    def stamp(self) -> str:
        """Changes with the file, and with the pictures and templates that it names."""
        marks = [self.version]
        with suppress(InputError):
            whole = self.adventure
            images = (getattr(thing, "image", "") for thing in (whole, *whole.things()))
            paths = [self.folder / image for image in images if image]
            if templates := whole.print.templates or whole.recipe.print.templates:
                paths += sorted(Path(templates).glob("*/*"))
            for path in paths:
                with suppress(OSError, ValueError):
                    marks.append(f"{path} {path.stat().st_mtime_ns}")
        return digest(ascii(marks).encode())


class Shelf:
    """The kits in `folder`, and the `guest` that was named on the command line."""

    def __init__(self, folder: Path, guest: Path | None = None) -> None:
        self.folder = folder.resolve()
        self.guest = guest and guest.resolve()
        self._last: Copy | None = None

    def paths(self) -> dict[str, Path]:
        kits: list[Path] = []
        with suppress(OSError):  # the folder is made by the first roll
            kits = sorted(self.folder.iterdir())
        found = {kit.name: kit / file.NAME for kit in kits if printable(kit.name) == kit.name}
        if self.guest and self.guest not in found.values():
            found[f"~{slug(self.guest.stem)}"] = self.guest
        return {name: path for name, path in found.items() if _is_plain(path)}

    def name_of(self, path: Path) -> str:
        return next((name for name, each in self.paths().items() if each == path.resolve()), "")

    def read(self, name: str) -> Copy:
        if not (path := self.paths().get(name)):
            raise NotOnShelf(
                "This adventure is not on the shelf. It may have been moved or deleted."
            )
        copy, last = Copy(path, read_bytes(path)), self._last
        if last is not None and last == copy:  # which is parsed already
            return last
        self._last = copy
        return copy

    def add(self, adventure: Adventure) -> str:
        """Always in a new folder, so that no roll takes another's place."""
        stem = slug(adventure.title)
        for number in count(1):
            folder = self.folder / (stem if number == 1 else f"{stem}-{number}")
            if not (folder.exists() or folder.is_symlink()):
                break
        text = file.as_yaml(adventure, folder)
        write_files({folder / file.NAME: text.encode()})
        save_pictures(text, folder, adventure.recipe)
        return folder.name


def _is_plain(path: Path) -> bool:
    """A real file with no link on the way to it, since a link could lead anywhere."""
    try:
        return path.is_file() and path.resolve() == path
    except (OSError, RuntimeError):
        return False
