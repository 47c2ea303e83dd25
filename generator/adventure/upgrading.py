"""Makes a file of format 1 one of format 2, in which every word prints as it did."""

import re
from dataclasses import is_dataclass
from typing import Any

from ..base.errors import Source
from ..base.records import keys_of
from .edits import Draft
from .mentions import AS_WRITTEN_IN_FORMAT_1, NOT_PROSE, REFERENCE
from .model import FORMAT

# Keys that name something, or hold a path.
_NAMES = ("rules", "theme", "locked", "scene", "premise", "room", "to", "npc", "before", "after")
# What Markdown would act on: a backslash, emphasis, and the mark that opens an item of a list.
_MARKS = re.compile(r"[\\*]|(?<![^\W_])_|_(?![^\W_])")
_LIST_MARKS = re.compile(r"(?m)^( *(?:\d{1,9}(?=[.)] )|(?=[-+] )))")
_LINE_BREAK = re.compile(r"(?<=\S) *\n(?= *\S)")  # within a paragraph, where it would be a space


def upgrade(source: Source) -> str:
    """The file's text. It keeps its rules, and every line that needs no change."""
    draft = Draft(source)
    adventure = draft.adventure
    if adventure.delvepress >= FORMAT:
        return source.text
    _escape_record(adventure, mentions_too=False)
    adventure.rules, adventure.delvepress = adventure.rule_set, FORMAT
    return draft.text()


def _escape_record(record: Any, mentions_too: bool) -> None:
    for key in keys_of(type(record)):
        if key not in NOT_PROSE and key not in _NAMES:
            as_written = mentions_too or (type(record), key) in AS_WRITTEN_IN_FORMAT_1
            setattr(record, key, _escaped(getattr(record, key), as_written))


def _escaped(value: Any, mentions_too: bool) -> Any:
    if isinstance(value, list):
        return [_escaped(item, mentions_too) for item in value]
    if is_dataclass(value):
        _escape_record(value, mentions_too)
    if not isinstance(value, str):
        return value
    mentions = [] if mentions_too else [range(*each.span()) for each in REFERENCE.finditer(value)]

    def backslashed(mark: re.Match[str]) -> str:
        return mark[0] if any(mark.start() in each for each in mentions) else f"\\{mark[0]}"

    text = _MARKS.sub(backslashed, value)
    if "\n" in text:  # one line is never read as a list
        text = _LINE_BREAK.sub(r"\\\n", _LIST_MARKS.sub(r"\1\\", text))
    return REFERENCE.sub(r"<\1\\.\2>", text) if mentions_too else text
