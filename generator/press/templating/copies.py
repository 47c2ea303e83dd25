"""Tells a user's own templates from the copies of ours that `new templates` gave them.

An unchanged copy is passed over, so that a folder made with an earlier release prints today's
pages.
"""

import codecs
import hashlib
from functools import cache
from pathlib import Path

from ...base.files import CONTENT, TEMPLATES, read_bytes

ENDINGS = (".html", ".css", ".yaml")
RELEASED = CONTENT / "released-templates.txt"


def is_copy(path: Path, name: str) -> bool:
    """Return whether the file is our template of that name, from this release or an earlier one."""
    if path.suffix not in ENDINGS:
        return False
    line, ours = checksum_line(path, name), TEMPLATES / name
    return line in released() or (ours.is_file() and line == checksum_line(ours, name))


def checksum_line(path: Path, name: str) -> str:
    """Return its name and a checksum that an editor's line ends do not change."""
    words = read_bytes(path).removeprefix(codecs.BOM_UTF8).split()
    return f"{name} {hashlib.sha256(b' '.join(words)).hexdigest()[:12]}"


@cache
def released() -> frozenset[str]:
    return frozenset(RELEASED.read_text(encoding="utf-8").splitlines())
