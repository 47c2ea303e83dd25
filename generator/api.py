"""What the commands, the studio and Python programs all call.

The names in `__all__` are those of `import delvepress`: see docs/python.md. The others return
their warnings and notes, and each caller shows them all. Each imports its stage only when called,
so that a short command stays quick.
"""

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from .adventure import file
from .adventure.model import Adventure
from .adventure.recipe import Printing, Recipe, overlaid
from .base import located
from .base.errors import InputError, Note, Problem, Source
from .base.output import write_output
from .base.records import keys_of, read

if TYPE_CHECKING:
    from .base.workers import WorkerPool
    from .press.exports import Export

__all__ = ["Adventure", "InputError", "Note", "load", "odds", "render", "roll", "save"]

T = TypeVar("T")
PathLike = str | os.PathLike[str]
Form = Literal["pdf", "html", "png"]

FOUNDRY = "foundry"  # the one export that is made from tables, and not by the press


def roll(recipe: PathLike | None = None, **keys: object) -> Adventure:
    """Rolls an adventure. `keys` are a recipe's, and lie over the recipe file or preset."""
    from .roll.adventure import roll_adventure

    printing = {key: keys.pop(key) for key in keys_of(Printing) if key in keys}
    said = _checked(Recipe, {"print": printing} | keys)
    return roll_adventure(overlaid(file.load_recipe(Path(recipe)) if recipe else Recipe(), said))


def load(path: PathLike) -> Adventure:
    """Reads an adventure file, or the one in a kit's folder."""
    return file.load(Path(path))


def save(adventure: Adventure, path: PathLike, *, force: bool = False) -> Path:
    """Writes an adventure as YAML, to a file or into a folder, and gives the file's path."""
    from .roll.saving import save_adventure

    target = Path(path) if Path(path).suffix else Path(path, file.NAME)
    target = file.locate(target)
    save_adventure(adventure, target, force)
    return target


def render(
    adventure: Adventure | PathLike,
    output: PathLike,
    *,
    only: Sequence[str] = (),
    format: Form = "pdf",
    rules: PathLike | None = None,
    language: str | None = None,
    level: int | None = None,
    **keys: object,
) -> list[Path]:
    """Prints products into the folder `output`, and gives their paths. `keys` are as under `print:`."""
    from .press.job import Job
    from .press.kit import print_job
    from .roll.saving import copy_pictures_to

    if format not in ("pdf", "html", "png"):
        raise InputError(f"'{format}' is not a format. Use pdf, html or png.")
    said = _checked(Recipe, {"language": language, "level": level})
    adventure = as_asked(adventure, vars(said) | {"rules": rules})
    place = adventure.place()
    pictures = Path(place.source.name).parent if place else Path(output)
    if not place:
        copy_pictures_to(pictures, adventure, file.as_yaml(adventure, pictures))
    names = only.split(",") if isinstance(only, str) else only
    kit = print_job(Job(adventure, pictures, _checked(Printing, keys)), names, format)
    for note in (*kit.warnings, *kit.notes()):
        warnings.warn(str(note), Note, stacklevel=2)
    files = kit.files(Path(output))
    write_output(Path(output), files)
    return list(files)


def odds(adventure: Adventure | PathLike, *, rules: PathLike | None = None) -> dict[str, Any]:
    """How the adventure is likely to go, as `delvepress odds --format json` gives it."""
    from .odds.forecasts import odds_report

    return odds_report(as_asked(adventure, {"rules": rules}))


def as_asked(adventure: Adventure | PathLike, asked: Mapping[str, Any]) -> Adventure:
    """Return the adventure, read if need be, with any `rules`, `language` and `level` asked for."""
    result = copy(adventure) if isinstance(adventure, Adventure) else load(adventure)
    result.language = asked.get("language") or result.language
    result.level = asked.get("level") or result.level
    if rules := asked.get("rules"):
        from .rulesets.loading import find_rule_set

        result.rules = os.fspath(rules)
        find_rule_set(result.rules)  # one that was just typed has not "gone": it is a slip
    return result


def export_adventure(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None,
    kinds: Sequence[str],
    pool: "WorkerPool | None" = None,
) -> "Export":
    """Return the files of these exports. Whatever falls short of a service's rules is a warning."""
    from .adventure.language import locale_of
    from .packs.foundry import foundry_tables
    from .press.exports import export
    from .roll.own_tables import own_tables

    made = export(adventure, folder, printing, kinds, pool)
    if FOUNDRY in kinds and (tables := own_tables(adventure)):
        credit = foundry_credit(adventure)
        made.files[FOUNDRY] = foundry_tables(tables, credit, locale_of(adventure))
    elif FOUNDRY in kinds:
        made.left_out[FOUNDRY] = "there are no rumours, rooms or people to roll for. Add some."
    made.warnings += [
        Problem(f"{kind}/{check.file} falls short: {check.finding}.")
        for kind, checks in made.checks.items()
        for check in checks
        if not check.passed
    ]
    return made


def foundry_credit(adventure: Adventure) -> str:
    """Return the line that credits the games which its tables draw on."""
    from .rulesets.loading import rule_set_of
    from .rulesets.rulebook import Rulebook

    return str(Rulebook(rule_set_of(adventure)[0], adventure).credits(FOUNDRY).short)


def _checked(record: type[T], keys: dict[str, Any]) -> T:
    """Arguments read as a file's keys would be, so that they get the same checks and messages."""
    text = json.dumps(keys, ensure_ascii=False, default=os.fspath)
    return read(record, located.parse(Source("arguments", text)))
