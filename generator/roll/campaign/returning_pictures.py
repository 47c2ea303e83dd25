"""Takes the pictures of those who return from one game's folder to the next."""

from pathlib import Path

from ...adventure import file
from ...adventure.model import Adventure
from ...adventure.recipe import Recipe
from ...base.errors import Source
from ...base.files import read_bytes, write_files
from ...packs.entry_pictures import MOST_BYTES, is_pack_picture


def _inside(folder: Path, name: str) -> Path | None:
    """Where a picture of that name belongs, unless that is outside the folder."""
    path = folder / name.replace("\\", "/")
    return path if path.resolve().is_relative_to(folder.resolve()) else None


def _found(folder: Path, name: str) -> Path | None:
    path = _inside(folder, name)
    return path if path and path.is_file() else None


def drop_missing_pictures(past: Adventure) -> None:
    """Forget each picture of the Keeper's that has left its game's folder, so that ours is drawn."""
    place = past.place()
    for thing in past.pictured():
        if thing.image and not is_pack_picture(thing.image):
            is_there = place and _found(Path(place.source.name).parent, thing.image)
            thing.image = thing.image if is_there else ""


def copy_carried_pictures(text: str, folder: Path, recipe: Recipe) -> None:
    """Copy from the earlier game each picture that the rolled text names and `folder` lacks."""
    if not recipe.after or "image" not in text:
        return
    earlier = file.locate(Path(recipe.after)).parent
    copies = {}
    for thing in file.parse(Source(file.NAME, text), folder).pictured():
        source = _found(earlier, thing.image) if thing.image else None
        if source and (target := _inside(folder, thing.image)) and not target.exists():
            copies[target] = read_bytes(source, MOST_BYTES)
    write_files(copies)
