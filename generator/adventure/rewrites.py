"""Tells when a rolled room has been rewritten, or a monster renamed, and what that leaves stale.

The file must print without its packs, so a room keeps a checksum of each part as it was rolled.
"""

import re
from collections.abc import Mapping, Sequence
from zlib import crc32

from ..base.located import bundled
from .model import Monster, Room

# What tells of the same scene as the text, in the order of `Room.checksums`. The title ends it.
COMPANIONS = ("short", "ways", "miss", "clue", "rumour", "lie", "setting")
OPENING = 2  # sentences, whose checksums come first
# Anything can be a queen or a clerk, so these words say nothing of its shape.
_RANKS = ("royal", "person", "hag", "knight")


def _checksum(text: str) -> str:
    return f"{crc32(' '.join(text.split()).encode(errors='replace')) % 4096:03x}"


def _sentences(text: str) -> list[str]:
    return [_checksum(sentence) for sentence in re.split(r"(?<=[.!?])\s+", text)]


def _companion(room: Room, key: str) -> str:
    return " ".join(way.text for way in room.ways) if key == "ways" else getattr(room, key)


def checksums_of(room: Room) -> str:
    """For a room that has just been rolled."""
    opening = (_sentences(room.text) * OPENING)[:OPENING]
    keys = (*COMPANIONS, "title")
    return "-".join([*opening, *(_checksum(_companion(room, key)) for key in keys)])


def is_edited(room: Room) -> bool:
    """Whether a rolled room's title, opening or other words have been changed."""
    keys = ["text"] * OPENING + [*COMPANIONS, "title"]
    pairs = zip(keys, room.checksums.split("-"), checksums_of(room).split("-"), strict=False)
    # Rolling itself adds and drops a room's rumours.
    changed = (key for key, was, now in pairs if was != now and key not in ("rumour", "lie"))
    return bool(room.checksums) and any(changed)


def is_rewritten(room: Room) -> bool:
    """Whether the sentences that opened its rolled text have both gone."""
    opening = room.checksums.split("-")[:OPENING]
    return bool(room.checksums and room.text) and set(opening).isdisjoint(_sentences(room.text))


def left_from_old_scene(room: Room) -> list[str]:
    """The keys of a rewritten room that are still as they were rolled."""
    rolled = zip(COMPANIONS, room.checksums.split("-")[OPENING:], strict=False)
    return [
        key
        for key, checksum in (rolled if is_rewritten(room) else ())
        if _companion(room, key) and _checksum(_companion(room, key)) == checksum
    ]


def picture_for(name: str, current: str, pictures: Mapping[str, Sequence[str]]) -> str:
    """The picture that the last word of a name calls for, if no word of it suits the current one."""
    by_word = {word: picture for picture, words in pictures.items() for word in (*words, picture)}
    called = [
        by_word.get(word) or by_word.get(word.removesuffix("s"), "")
        for word in re.findall(r"\w+", name.lower())
    ]
    if not called or by_word.get(current.lower(), current) in called:
        return ""
    return called[-1]


def other_body(monster: Monster) -> str:
    """The body that a rolled monster's name calls for, if it is drawn as another."""
    if not (monster.entry and monster.body) or monster.image:
        return ""
    body = picture_for(monster.name, monster.body, bundled("pictures")["bodies"])
    return "" if body in _RANKS else body
