"""Turns a changed adventure back into its file: the same comments, encoding and line ends."""

import codecs
import json
import re
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path
from typing import Any

from ..base import located
from ..base.errors import InputError, Place, Source
from ..base.files import encoding_of, place_to_keep, read_bytes, sole_writer, write_files
from ..base.messages import refusal
from . import file
from .model import Adventure
from .splice import Splice, scalars
from .targets import ID_PREFIXES, part_at

_FOREIGN = re.compile(f"[^{re.escape(bytes(range(256)).decode('cp1252', 'ignore'))}]")
_LINE_END = re.compile(r"\r\n?|\n")


def text_of(adventure: Adventure, folder: Path) -> str:
    """Return the YAML to save in `folder`. One read from a YAML file keeps that file's other lines."""
    root = adventure.node
    if root and root.style != "flow":
        before = file.seen_from(Path(), file.unmigrated(root, Path()))
        after = file.seen_from(folder, adventure)
        if (text := spliced(root, before, after)) is not None:
            return text
    return file.as_yaml(adventure, folder)


def spliced(root: located.Node, before: Adventure, after: Adventure) -> str | None:
    """Return the file that reads as `before`, changed to read as `after`; None if it cannot be."""
    for route in ID_PREFIXES:
        old, new = part_at(before, route), part_at(after, route)
        if [each.id for each in old] != [each.id for each in new]:
            pin_ids(old)
    rooms = {room.id: room for room in before.dungeon.rooms}
    for room in after.dungeon.rooms:  # one that gains a hazard of ours must now give its difficulty
        if (was := rooms.get(room.id)) and was.is_safe and not room.is_safe:
            was.difficulty = "awesome" if room.difficulty == "easy" else "easy"
    splice = Splice(root)
    splice.change(root, before, after)
    text = splice.result()
    with suppress(InputError):
        result = _as_read(text, root, before.home)
        if result == file.seen_from(Path(), after):
            return text
        # Reading tidies a text's spaces and accents, and that is no fault of the splice.
        if result == _as_read(file.as_yaml(after, before.home), root, before.home):
            return text
    return None


def _as_read(text: str, root: located.Node, home: Path) -> Adventure:
    return file.seen_from(Path(), file.parse(Source(root.source.name, text), home))


def pin_ids(things: list[Any]) -> None:
    """Have a splice write out these things' ids. Unwritten, they go by position, and may shift."""
    for thing in things:
        if "id" not in thing.places:
            thing.id = ""


def encoded(text: str, like: bytes) -> bytes:
    """`text`, which has plain line ends, in the manner of the file that held `like`."""
    encoding = encoding_of(like)
    if encoding == "cp1252":
        text = _escaped(text)
    text = _with_line_ends(text, like.decode(encoding))
    if like.startswith(codecs.BOM_UTF16_BE):  # Python's utf-16 would write the other byte order
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    data = text.encode(encoding)
    # What is left of a Windows-1252 file may happen to read as UTF-8.
    return data if encoding_of(data) == encoding else text.encode()


def _escaped(text: str) -> str:
    """Put each text that Windows-1252 cannot hold in double quotes, with escapes."""
    if not _FOREIGN.search(text):
        return text
    root = located.parse(Source("", text))
    splice = Splice(root)

    def escape(found: re.Match[str]) -> str:
        short = splice.json or found[0] <= "\uffff"
        return json.dumps(found[0])[1:-1] if short else f"\\U{ord(found[0]):08x}"

    for node in scalars(root):
        if _FOREIGN.search(text, node.start, node.end):
            splice.overwrite(node, json.dumps(node.value, ensure_ascii=False))
    return _FOREIGN.sub(escape, splice.result())


def _with_line_ends(text: str, old: str) -> str:
    ends = _LINE_END.findall(old) or ["\n"]
    if len(set(ends)) == 1:
        return text.replace("\n", ends[0])
    # Mixed: a line that stays, or is replaced, keeps its end; a new one takes its neighbour's.
    lines = text.split("\n")
    chosen = []
    for _, first, last, start, stop in SequenceMatcher(
        None, _LINE_END.split(old), lines
    ).get_opcodes():
        chosen += [
            ends[max(0, min(first + n, last - 1, len(ends) - 1))] for n in range(stop - start)
        ]
    for index in range(1, len(lines) - 1):
        if not lines[index] and (chosen[index - 1], chosen[index]) == ("\r", "\n"):
            chosen[index] = "\r"  # or the two would read as one
    return "".join(map(str.__add__, lines, [*chosen[:-1], ""]))


def backup_for(path: Path, data: bytes) -> Path:
    """`adventure.yaml.bak`, then `.2.bak`, ...: the first that is free or already holds `data`."""
    names = (f"{path.name}{f'.{n}' if n > 1 else ''}.bak" for n in count(1))
    return place_to_keep(data, map(path.with_name, names))


def save(path: Path, text: str, was: bytes, backup: bool = True) -> Path | None:
    """Write `text` over the file that was read as `was`. Gives the backup's path, if one is kept."""
    data = encoded(text, was)
    real = path.resolve() if path.is_symlink() else path
    with sole_writer(real):
        if read_bytes(path) != was:
            raise refusal("changed-meanwhile", Place(Source(str(path))))
        kept = backup_for(path, was) if backup else None
        write_files(({kept: was} if kept else {}) | {real: data})
    return kept
