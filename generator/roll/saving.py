"""Saves an adventure in a folder, with the pictures and the locale that it needs to print there."""

from contextlib import suppress
from pathlib import Path

from ..adventure import file
from ..adventure.language import keep_copy, locale_of
from ..adventure.model import Adventure
from ..adventure.outside import templates_named_by
from ..adventure.saving import text_of
from ..base.errors import InputError, Place, Source
from ..base.files import holds, read_bytes, write_files
from ..base.messages import refusal
from ..packs.entry_pictures import copy_pictures, names_pack_pictures
from .resolved_recipe import earlier_game, load_packs

MOST_PICTURE_BYTES = 50 * 2**20


def save_adventure(adventure: Adventure, path: Path, force: bool = False, text: str = "") -> None:
    """Write the adventure's file, or `text` in its place, and what belongs beside it."""
    text = text or text_of(adventure, path.parent)
    prepare_folder(adventure, path, force, text)
    write_files({path.resolve() if path.is_symlink() and path.is_file() else path: text.encode()})


def prepare_folder(adventure: Adventure, path: Path, force: bool, text: str) -> None:
    """Do all of a save but the writing of `text`, for a caller that writes it with other files."""
    if not force:
        file.refuse_to_replace(path, text)
    if adventure.place() and path.parent.resolve() != adventure.home.resolve():
        templates_named_by(adventure)  # seen from the new folder, an unsafe one would look safe
    copy_pictures_to(path.parent, adventure, text, force)
    keep_copy(locale_of(adventure), path.parent)


def copy_pictures_to(folder: Path, adventure: Adventure, text: str, force: bool = False) -> None:
    """Copy its pictures from beside its file or, if it was just rolled, from where they came."""
    if not adventure.place():
        if "image" in text and (earlier := earlier_game(adventure.recipe)):
            copy_carried_pictures(text, folder, earlier)
        if names_pack_pictures(text):
            copy_pictures(text, folder, load_packs(adventure.recipe))
        return
    copies = {}
    for name, data in own_pictures(adventure).items():
        target = folder / name
        if holds(target, data):
            continue
        if target.exists() and not force:
            raise refusal("another-picture", Place(Source(str(target))))
        copies[target] = data
    write_files(copies)


def copy_carried_pictures(text: str, folder: Path, earlier: Adventure) -> None:
    """Copy each picture of the earlier game's that the text names, and that `folder` lacks."""
    copies = {folder / name: data for name, data in own_pictures(earlier).items()}
    write_files({path: copies[path] for path in copies if path.name in text and not path.exists()})


def own_pictures(adventure: Adventure) -> dict[str, bytes]:
    """Return the pictures that it names and that its folder holds, by their paths there."""
    home, found = adventure.home.resolve(), {}
    for image in filter(None, (thing.image for thing in adventure.pictured())):
        with suppress(InputError, OSError, ValueError):  # it is missing, or lies outside
            path = (home / image.replace("\\", "/")).resolve()
            found[path.relative_to(home).as_posix()] = read_bytes(path, MOST_PICTURE_BYTES)
    return found
