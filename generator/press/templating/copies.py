"""Tells a user's own templates from the copies of ours that `new templates` gave them.

An unchanged copy is passed over, so that a folder made with an earlier release prints today's
pages. Before a release, run this module to add its templates to the list.
"""

import codecs
import hashlib
from functools import cache
from pathlib import Path

from ...base.files import CONTENT, TEMPLATES, files_in, read_bytes

ENDINGS = (".html", ".css", ".yaml")
RELEASED = CONTENT / "released-templates.txt"


def is_copy(path: Path, name: str) -> bool:
    """Return whether the file is our template of that name, from this release or an earlier one."""
    if path.suffix not in ENDINGS:
        return False
    line, ours = _line(path, name), TEMPLATES / name
    return line in _released() or (ours.is_file() and line == _line(ours, name))


def _line(path: Path, name: str) -> str:
    """Return its name and a checksum that an editor's line ends do not change."""
    words = read_bytes(path).removeprefix(codecs.BOM_UTF8).split()
    return f"{name} {hashlib.sha256(b' '.join(words)).hexdigest()[:12]}"


@cache
def _released() -> frozenset[str]:
    return frozenset(RELEASED.read_text(encoding="utf-8").splitlines())


def add_release(folder: Path = TEMPLATES) -> None:
    """Add the templates in this folder to the list of released ones."""
    paths = (path for path in files_in(folder) if path.suffix in ENDINGS)
    lines = _released() | {_line(path, path.relative_to(folder).as_posix()) for path in paths}
    RELEASED.write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    add_release()
