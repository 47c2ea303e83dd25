"""How a room is referred to: by its author's key, or else by its number."""

import re

from ...adventure.model import Adventure, Room
from .wording import Wording


def short_key(room: Room, number: int) -> str:
    """Return a room's key without a word before it, as in `Area 3`, or else its number."""
    return re.sub(r"^[^\W\d]{3,} *#?(?=\w*\d|[A-Z]$)", "", room.key) or str(number)


def room_named(adventure: Adventure, number: int | None, wording: Wording) -> str:
    """Return `room C4` or `room 4`, or nothing if there is no room."""
    if not number:
        return ""
    return wording.say("room", number=short_key(adventure.dungeon.rooms[number - 1], number))
