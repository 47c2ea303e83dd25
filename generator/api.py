"""The supported Python API, which `import delvepress` offers. See docs/python.md."""

import json
import os
import warnings
from collections.abc import Iterable, Sequence
from copy import copy
from pathlib import Path
from typing import Any, Literal, TypeVar

from .adventure import file
from .adventure.model import Adventure
from .adventure.recipe import Printing, Recipe, overlaid
from .base import located
from .base.errors import InputError, Note, Source
from .base.output import write_output
from .base.records import keys_of, read
from .roll.adventure import roll_adventure
from .roll.saving import copy_pictures_to, save_adventure

__all__ = ["Adventure", "InputError", "Note", "load", "odds", "render", "roll", "save"]

T = TypeVar("T")
PathLike = str | os.PathLike[str]


def roll(recipe: PathLike | None = None, **keys: object) -> Adventure:
    """Rolls an adventure. `keys` are a recipe's, and lie over the recipe file or preset."""
    printing = {key: keys.pop(key) for key in keys_of(Printing) if key in keys}
    said = _checked(Recipe, {"print": printing} | keys)
    return roll_adventure(overlaid(file.load_recipe(Path(recipe)) if recipe else Recipe(), said))


def load(path: PathLike) -> Adventure:
    """Reads an adventure file, or the one in a kit's folder."""
    return file.load(Path(path))


def save(adventure: Adventure, path: PathLike, *, force: bool = False) -> Path:
    """Writes an adventure as YAML, to a file or into a folder, and gives the file's path."""
    target = Path(path) if Path(path).suffix else Path(path, file.NAME)
    target = file.locate(target)
    save_adventure(adventure, target, force)
    return target


def render(
    adventure: Adventure | PathLike,
    output: PathLike,
    *,
    only: Sequence[str] = (),
    format: Literal["pdf", "html", "png"] = "pdf",
    rules: PathLike | None = None,
    language: str | None = None,
    **keys: object,
) -> list[Path]:
    """Prints products into the folder `output`, and gives their paths. `keys` are as under `print:`."""
    from .press.kit import print_kit  # slow to import

    if format not in ("pdf", "html", "png"):
        raise InputError(f"'{format}' is not a format. Use pdf, html or png.")
    adventure = _under(adventure, rules)
    adventure.language = _checked(Recipe, {"language": language}).language or adventure.language
    place = adventure.place()
    pictures = Path(place.source.name).parent if place else Path(output)
    if not place:
        copy_pictures_to(pictures, adventure, file.as_yaml(adventure, pictures))
    names = only.split(",") if isinstance(only, str) else only
    kit = print_kit(adventure, pictures, _checked(Printing, keys), names, format)
    _note([*kit.warnings, *(f"{name} is left out: {why}" for name, why in kit.left_out.items())])
    files = kit.files(Path(output))
    write_output(Path(output), files)
    return list(files)


def odds(adventure: Adventure | PathLike, *, rules: PathLike | None = None) -> dict[str, Any]:
    """How the adventure is likely to go, as `delvepress odds --format json` gives it."""
    from .odds.report import odds_report  # slow to import

    return odds_report(_under(adventure, rules))


def _under(adventure: Adventure | PathLike, rules: PathLike | None) -> Adventure:
    """The adventure, read if need be, under the rule set that the call names."""
    result = copy(adventure) if isinstance(adventure, Adventure) else load(adventure)
    if rules:
        from .rulesets.loading import find_rule_set

        result.rules = os.fspath(rules)
        find_rule_set(result.rules)
    return result


def _checked(record: type[T], keys: dict[str, Any]) -> T:
    """Arguments read as a file's keys would be, so that they get the same checks and messages."""
    text = json.dumps(keys, ensure_ascii=False, default=os.fspath)
    return read(record, located.parse(Source("arguments", text)))


def _note(notes: Iterable[object]) -> None:
    for note in notes:
        warnings.warn(str(note), Note, stacklevel=3)
