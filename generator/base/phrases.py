"""Loads the printed phrases: a folder of YAML files, one for each product or topic."""

from functools import cache
from pathlib import Path
from typing import Any

from .files import CONTENT
from .located import load

ENGLISH = CONTENT / "locale" / "en"

Phrases = dict[str, Any]


def phrases(folder: Path | None = None) -> Phrases:
    """Each file's phrases, by the file's name. Those in `folder` take the place of the English."""
    return _overlaid(_english(), _read(folder)) if folder else _english()


@cache
def _english() -> Phrases:
    return _read(ENGLISH)


def _read(folder: Path) -> Phrases:
    return {path.stem: load(path).plain() for path in sorted(folder.glob("*.yaml"))}


def _overlaid(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _overlaid(under.get(key), value) for key, value in over.items()}
