"""Decides which headings are rooms."""

import re
from collections import Counter
from typing import NamedTuple

_WORD = r"(?i:room|area|location|chamber|hex|zone|raum|salle|sala|stanza)\b *#?"
_KEY = r"(?:[A-Z]{1,2}-?)?\d{1,4}(?:\.\d{1,2})?[a-zA-Z]?|[A-Z]"
_RANGE = rf"(?:{_KEY})(?:(?:[-–]| ?& ?|, ?)(?=[A-Z]?\d)(?:{_KEY}))?"
_KEY_FIRST = re.compile(
    rf"[#(\[]?(?P<key>(?P<word>{_WORD})?{_RANGE})(?P<stop>\\?[.:)\]]+| *[-–—|·]+(?= )|—|$)?"
    r"(?(stop) *[-–—:]? *| +)(?P<title>.*)"
)
_KEY_LAST = re.compile(rf"(?P<title>.+?) *[(\[](?P<key>(?P<word>{_WORD})?{_RANGE})[)\]](?P<stop>)")
_LIKE_A_DIE = re.compile(r"\d*[dD](?:2|3|4|6|8|10|12|20|66|100)")


class RoomHeading(NamedTuple):
    key: str
    title: str
    is_sure: bool  # `3. Crypt` and `C4 Crypt` are; `3 Goblins`, `A. Crypt` and `D6` may not be


def room_heading(words: str) -> RoomHeading | None:
    """Return the key and title of a heading that has a key."""
    words = re.sub(r"^(\*\*|__)(.+?)\1", r"\2", words.strip())
    for pattern in _KEY_FIRST, _KEY_LAST:
        if not (found := pattern.fullmatch(words)):
            continue
        key, has_stop = found["key"], found["stop"] is not None
        if key.isalpha() and not (has_stop or found["word"]):
            continue  # "A Dark Night"
        is_mixed = bool(re.match(r"[A-Z]+-?\d", key)) and not _LIKE_A_DIE.fullmatch(key)
        is_numbered = key[0].isdigit() and has_stop and pattern is _KEY_FIRST
        return RoomHeading(
            key, found["title"] or key, bool(found["word"]) or is_mixed or is_numbered
        )
    return None


def rooms_among(headings: list[tuple[int, str]]) -> dict[int, RoomHeading]:
    """Return the rooms by their index among the headings, each of which is a level and words.

    An unsure key needs another next to it in order. Keyed headings above the level that has most
    are chapters, where they hold any of those.
    """
    keyed = {n: found for n, (_, words) in enumerate(headings) if (found := room_heading(words))}
    places = {(headings[n][0], *_place(each.key)) for n, each in keyed.items()}
    for index, each in list(keyed.items()):
        level, (letters, number) = headings[index][0], _place(each.key)
        if not (each.is_sure or places & {(level, letters, number + step) for step in (-1, 1)}):
            del keyed[index]
    levels = Counter(headings[index][0] for index in keyed)
    usual = max(levels, key=lambda level: (levels[level], level), default=0)
    chapter_levels, chapter = set(), 0
    for index, (level, _) in enumerate(headings):
        if level < usual:
            chapter = level if index in keyed else 0
        elif level == usual and index in keyed and not keyed[index].key[-1].islower():
            chapter_levels.add(chapter)
    return {n: each for n, each in keyed.items() if headings[n][0] not in chapter_levels}


def _place(key: str) -> tuple[str, int]:
    """Return a key's series, and its number in that."""
    if found := re.fullmatch(r"(.*?)(\d+)\D?", key):
        return found[1], int(found[2])
    return "letters", ord(key[-1])
