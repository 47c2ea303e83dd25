"""Pictures that come with a pack's entries, and their copies beside an adventure."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from ..base.errors import InputError
from ..base.files import read_bytes, slug, write_files
from .entries import Entry, with_parts
from .pack import Pack

FOLDER = "pack-pictures"
MOST_BYTES = 20 * 1024 * 1024

_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp")


def _read(entry: Entry) -> bytes:
    place = entry.place("image")
    folder = Path(place.source.name if place else "").parent.resolve()
    path = (folder / entry.image.replace("\\", "/")).resolve()
    fault = ""
    if not path.is_relative_to(folder):
        fault = "lies outside this file's folder. Move it in"
    elif path.suffix.lower() not in _SUFFIXES:
        fault = "is not a picture. Use PNG, JPEG, WebP or SVG"
    elif not path.is_file():
        fault = "is not there. Give its path from this file's folder"
    if fault:
        raise InputError(f"the image '{entry.image[:80]}' {fault}.", place)
    return read_bytes(path, MOST_BYTES)


def picture_of(*entries: Entry) -> str:
    """The `image` for a thing rolled from the first of these that has one.

    The name ends with a digest of the picture, so that no copy ever replaces another.
    """
    entry = next((entry for entry in entries if entry.image), None)
    if entry is None:
        return ""
    digest = hashlib.sha256(_read(entry)).hexdigest()[:8]
    name = Path(entry.image.replace("\\", "/"))
    return f"{FOLDER}/{slug(name.stem, 'picture')}-{digest}{name.suffix.lower()}"


def is_pack_picture(image: str) -> bool:
    """Whether an `image` came with an entry, and was not chosen by the Keeper."""
    return image.startswith(f"{FOLDER}/")


def names_pack_pictures(text: str) -> bool:
    """Whether an adventure's text names any."""
    return f"{FOLDER}/" in text


def copy_pictures(text: str, folder: Path, packs: Iterable[Pack]) -> None:
    """Put beside an adventure's text the pictures that it took from these packs."""
    entries = (entry for pack in packs for table in pack.tables for entry in table.entries)
    sources = {
        picture_of(part): part for each in entries for part in with_parts(each) if part.image
    }
    missing = [name for name in sources if name in text and not (folder / name).is_file()]
    write_files({folder / name: _read(sources[name]) for name in missing})
