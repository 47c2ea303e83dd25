"""Finds pages of an earlier printing that lie beside the new ones."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..base.files import TEMPLATES
from ..press.printed import Kit
from .terminal import say

_OUTPUT = re.compile(r"(.+?)(?:(?:-fronts|-backs)?\.pdf|\.html|-\d+\.png)")
_MOST_NAMED = 8


def _stale_files(kit: Kit, folder: Path, adventure: Path) -> list[Path]:
    """Products' files that were not just printed, and are older than the adventure or superseded."""
    fresh = kit.files(folder)
    printed = {each.product for each in kit.printed}
    ours = {plan.parent.name for plan in TEMPLATES.glob("*/product.yaml")} - {"tables", "calibrate"}
    forms = {path.suffix for path in fresh}
    saved = adventure.stat().st_mtime_ns
    stale = []
    for path in sorted(folder.iterdir()):
        found = _OUTPUT.fullmatch(path.name)
        if not found or path in fresh or not path.is_file():
            continue
        superseded = found[1] in (*printed, *kit.left_out) and path.suffix in forms
        if superseded or (found[1] in ours | printed and path.stat().st_mtime_ns < saved):
            stale.append(path)
    return stale


@contextmanager
def pages_kept_fresh(adventure: Path) -> Iterator[None]:
    """Date the pages that were up to date after a change to the adventure which no page shows."""
    saved = adventure.stat().st_mtime_ns
    pages = [path for path in adventure.parent.iterdir() if _is_ours(path)]
    fresh = [path for path in pages if path.stat().st_mtime_ns >= saved]
    yield
    for path in fresh:
        path.touch()


def _is_ours(path: Path) -> bool:
    found = _OUTPUT.fullmatch(path.name)
    return bool(found and path.is_file() and (TEMPLATES / found[1] / "product.yaml").exists())


def warn_of_stale(kit: Kit, folder: Path, adventure: Path) -> None:
    """Name them in one line. They are never deleted, as they may be the only copy."""
    if stale := _stale_files(kit, folder, adventure):
        names = ", ".join([str(stale[0]), *(path.name for path in stale[1:_MOST_NAMED])])
        more = f" and {len(stale) - _MOST_NAMED} more" * (len(stale) > _MOST_NAMED)
        verb = "are" if stale[1:] else "is"
        say(f"warning: {names}{more} {verb} from an earlier printing, and out of date.")
