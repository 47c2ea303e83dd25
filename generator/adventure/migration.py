"""Brings an adventure of an older format up to the newest, as it is read.

Nothing else knows of older formats. Every word prints as it did.
"""

import re
from dataclasses import is_dataclass
from typing import Any

from ..base.records import keys_of
from .doors import join
from .mention_syntax import MENTION, NOT_PROSE
from .model import FORMAT, Adventure, Npc, Room
from .passages import joined_in_order

# Keys that name something, or hold a path.
_NAMES = ("rules", "theme", "locked", "scene", "premise", "room", "to", "npc", "before", "after")
_WITHOUT_MENTIONS = ((Room, "text"), (Npc, "reactions"))  # in format 1
# What Markdown would act on: marks within a line, and those that open a list or another block.
_MARKS = re.compile(r"[\\*`\[|~]|<(?=!--|(?i:br)|\w+:|\S+@)|(?m:^[#>])|(?<![^\W_])_|_(?![^\W_])")
_LIST_MARKS = re.compile(r"(?m)^( *(?:\d{1,9}(?=[.)] )|(?=[-+] |[-=]+ *$)))")
_LINE_BREAK = re.compile(r"(?<=\S) *\n(?= *\S)")  # within a paragraph, where it would be a space


def migrate(adventure: Adventure) -> None:
    """Change the adventure, in place, into one of the newest format."""
    if adventure.delvepress < 2:
        adventure.rules = adventure.rules or "classic"
        _credit_premise_rumours(adventure)
        _escape_record(adventure, mentions_too=False)
    if adventure.delvepress < 3:
        _list_implied_exits(adventure.dungeon.rooms)
    adventure.delvepress = FORMAT


def _list_implied_exits(rooms: list[Room]) -> None:
    """Join up rooms that we saved with `exits: []` when that still meant that none was written."""
    saved = [room for room in rooms if room.is_dead_end and {"alcohol", "cards"} <= {*room.places}]
    for room in saved:
        room.is_dead_end = False
    for index in joined_in_order(rooms) if saved else ():
        join(rooms[index], rooms[index + 1], None)


def _credit_premise_rumours(adventure: Adventure) -> None:
    """Name the entry of the premise's rumours, which are the finale's that were written out."""
    for finale in adventure.dungeon.rooms[-1:]:
        for rumour in adventure.story.rumours:
            if rumour.room == finale.id and f"<{finale.id}." not in rumour.text:
                rumour.entry = rumour.entry or adventure.story.premise


def _escape_record(record: Any, mentions_too: bool) -> None:
    """Put a backslash before whatever format 1 printed as typed, and Markdown would act on."""
    for key in keys_of(type(record)):
        if key not in NOT_PROSE and key not in _NAMES:
            as_written = mentions_too or (type(record), key) in _WITHOUT_MENTIONS
            setattr(record, key, _escaped(getattr(record, key), as_written))


def _escaped(value: Any, mentions_too: bool) -> Any:
    if isinstance(value, list):
        return [_escaped(item, mentions_too) for item in value]
    if is_dataclass(value):
        _escape_record(value, mentions_too)
    if not isinstance(value, str):
        return value
    mentions = [] if mentions_too else [range(*each.span()) for each in MENTION.finditer(value)]

    def backslashed(mark: re.Match[str]) -> str:
        return mark[0] if any(mark.start() in each for each in mentions) else f"\\{mark[0]}"

    text = _MARKS.sub(backslashed, value)
    if "\n" in text or text.startswith("- "):  # one line is never a numbered list
        text = _LINE_BREAK.sub(r"\\\n", _LIST_MARKS.sub(r"\1\\", text))
    return MENTION.sub(r"<\1\\.\2>", text) if mentions_too else text
