"""Brings an adventure of an older format up to the newest, as it is read.

Nothing else knows of older formats. Every word prints as it did.
"""

import re
from dataclasses import replace
from functools import cache
from typing import Any
from zlib import crc32

from ..base.files import CONTENT
from ..base.records import copied, keys_of
from .authorship import checksums_of, sentences_of
from .mention_syntax import MENTION, NOT_PROSE
from .model import FORMAT, Adventure, Character, Npc, Reactions, Room
from .passages import join, joined_in_order
from .targets import records

# Keys that name something, or hold a path.
_NAMES = ("rules", "theme", "locked", "scene", "premise", "room", "to", "npc", "before", "after")
_CHECKED_IN_FORMAT_2 = ("short", "ways", "miss", "clue", "rumour", "lie", "setting", "title")
# What Markdown would act on: marks within a line, and those that open a list or another block.
_MARKS = re.compile(r"[\\*`\[|~]|<(?=!--|(?i:br)|\w+:|\S+@)|(?m:^[#>])|(?<![^\W_])_|_(?![^\W_])")
_LIST_MARKS = re.compile(r"(?m)^( *(?:\d{1,9}(?=[.)] )|(?=[-+] |[-=]+ *$)))")
_LINE_BREAK = re.compile(r"(?<=\S) *\n(?= *\S)")  # within a paragraph, where it would be a space


def migrate(adventure: Adventure) -> None:
    """Change the adventure, in place, into one of the newest format."""
    if adventure.delvepress < 2:
        adventure.rules = adventure.rules or "classic"
        _credit_premise_rumours(adventure)
        _escape_texts(adventure)
    if adventure.delvepress < 3:
        _tell_own_words(adventure)
        _list_implied_exits(adventure.dungeon.rooms)
    adventure.delvepress = FORMAT


def _tell_own_words(adventure: Adventure) -> None:
    """Give checksums to all that the file says was rolled, and shows no sign of having changed."""
    rooms = adventure.dungeon.rooms
    if adventure.story.premise:
        adventure.checksums = checksums_of(adventure)
    for room in rooms:
        room.checksums = checksums_of(_as_rolled(room, adventure.delvepress)) if room.scene else ""
    people: list[Character | Npc] = [*adventure.party.characters, *adventure.npcs]
    for person in people:
        if person.entry or (adventure.delvepress < 2 and adventure.story.premise):
            name = person.name if person.name.rstrip(" 0123456789") in _our_names() else ""
            person.checksums = checksums_of(replace(person, name=name))


def _as_rolled(room: Room, version: int) -> Room:
    """Return a copy without the words that format 2's checksums and entries show to be the user's."""
    result = copied(room)
    if version < 2:
        return result
    result.monsters = [each for each in room.monsters if each.entry]
    result.treasures = [each for each in room.treasures if each.entry]
    kept = room.checksums.split("-")
    for key, checksum in zip(_CHECKED_IN_FORMAT_2, kept[2:], strict=False):
        words = " ".join(way.text for way in room.ways) if key == "ways" else getattr(room, key)
        if key not in ("rumour", "lie") and _format_2_checksum(words) != checksum:
            setattr(result, key, [] if key == "ways" else "")
    sentences = [_format_2_checksum(each) for each in sentences_of(room.text)]
    if room.checksums and (sentences * 2)[:2] != kept[:2]:
        is_rewritten = set(sentences).isdisjoint(kept[:2])
        result.text = "" if is_rewritten else f"{room.text} Edited."
    return result


def _format_2_checksum(text: str) -> str:
    return f"{crc32(' '.join(text.split()).encode(errors='replace')) % 4096:03x}"


@cache
def _our_names() -> set[str]:
    """Return the words of our tables of names. Older files do not say if a name was rolled."""
    texts = (path.read_text("utf-8") for path in CONTENT.glob("**/names.yaml"))
    return {name for text in texts for name in re.findall(r"[\w’-]+(?: [\w’-]+)*", text)}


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


def _escape_texts(adventure: Adventure) -> None:
    """Put a backslash before whatever format 1 printed as typed, and Markdown would act on."""
    passed_over = NOT_PROSE.union(_NAMES)
    for route, record in records(adventure):
        for key in keys_of(type(record)):
            if passed_over.isdisjoint((*route, key)):
                as_written = isinstance(record, Reactions) or (type(record), key) == (Room, "text")
                setattr(record, key, _escaped(getattr(record, key), as_written))


def _escaped(value: Any, mentions_too: bool) -> Any:
    if isinstance(value, list):
        return [_escaped(item, mentions_too) for item in value]
    if not isinstance(value, str):
        return value
    mentions = [] if mentions_too else [range(*each.span()) for each in MENTION.finditer(value)]

    def backslashed(mark: re.Match[str]) -> str:
        return mark[0] if any(mark.start() in each for each in mentions) else f"\\{mark[0]}"

    text = _MARKS.sub(backslashed, value)
    if "\n" in text or text.startswith("- "):  # one line is never a numbered list
        text = _LINE_BREAK.sub(r"\\\n", _LIST_MARKS.sub(r"\1\\", text))
    return MENTION.sub(r"<\1\\.\2>", text) if mentions_too else text
