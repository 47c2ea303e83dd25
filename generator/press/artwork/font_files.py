"""Where the embedded fonts' files are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ...base.located import bundled

FACES: dict[str, list[str]] = bundled("fonts")


@cache
def font_file(face: str) -> Path:
    """Return the file of one of `FACES`."""
    package, family, style = FACES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return Path(spec.origin).resolve().parent / "files" / f"{family}-{style}.ttf"
