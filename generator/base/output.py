"""Writes printed and exported files without replacing anything of the user's.

A folder remembers the checksum of each file that we put in it. Any other file that is in the way,
or one of ours that has since been changed, is kept under another name.
"""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from .errors import note
from .files import place_to_keep, sole_writer, write_files

CHECKSUMS = ".delvepress-written.json"


def write_output(
    folder: Path, files: Mapping[Path, bytes], guarded: Mapping[Path, bytes] | None = None
) -> None:
    """Write these files, which lie in `folder` or below it. Each file that is kept gets a `Note`.

    `guarded` are written with them, all or none. The caller has seen to it that those may be replaced.
    """
    with sole_writer(folder / CHECKSUMS):
        written = _checksums_in(folder)
        changes = dict(guarded or {})
        kept: dict[Path, Path] = {}
        for path, data in files.items():
            name = path.relative_to(folder).as_posix()
            # Replacing a link leaves its target whole, and keeping it would copy an outside file.
            old = path.read_bytes() if path.is_file() and not path.is_symlink() else None
            if old and old != data and _checksum(old) != written.get(name):
                names = (f"{path.stem}-kept{f'-{n}' * (n > 1)}" for n in count(1))
                kept[path] = place_to_keep(old, map(path.with_stem, names))
                changes[kept[path]] = old
            if old != data:  # a viewer that has it open is disturbed only by new pages
                changes[path] = data
            written[name] = _checksum(data)
        write_files(changes | {folder / CHECKSUMS: json.dumps(written, indent=1).encode()})
    for path, copy in kept.items():
        note(f"{path} was your own, or had been changed, so it is kept as {copy.name}.")


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _checksums_in(folder: Path) -> dict[str, str]:
    """Return none if the record is missing or damaged, so that every file counts as the user's."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads((folder / CHECKSUMS).read_bytes()))
    return {}
