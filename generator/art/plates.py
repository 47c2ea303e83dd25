"""Reads our drawings from content/art. A plate is one drawing's strokes, as text."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..base.located import bundled

Drawings = Mapping[str, str]  # the plates of a user's own drawings, by name
NO_DRAWINGS: Drawings = {}

_BORROWED = re.compile(r"<([^<>]+)>")


@cache
def plates(name: str) -> Any:
    """Return a file of content/art, with each `<objects/jar>` replaced by the text that it names."""
    return _filled(bundled(f"art/{name}"))


def _filled(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item) for item in value]
    return _BORROWED.sub(_text_named, value).strip()


def _text_named(found: re.Match[str]) -> str:
    file, *keys = found[1].split("/")
    value = bundled(f"art/{file}")
    for key in keys:
        value = value[key]
    return str(_filled(value))


OBJECTS: dict[str, str] = plates("objects")
HATS: dict[str, str] = plates("hats")
GLINT: str = plates("pieces")["glint"]
