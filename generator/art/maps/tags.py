"""What is pinned on a room: its number, links' letters, lettered doors, NPCs and leverage.

The pen is scaled so that a square of the map's grid is 10 units.
"""

from dataclasses import dataclass

from ...adventure.model import Adventure, Room
from ..figure import adventurer
from ..lettering import ADVANCE, can_letter, letter
from ..pen import Pen
from .lines import MARKS, put_mark
from .routes import NUMBER

RADIUS = 10 * NUMBER
LONGEST_KEY = 6


@dataclass(frozen=True)
class Tag:
    kind: str  # number, party, or one of the tags in content/art/map-marks.yaml
    text: str = ""


def number_tag(room: Room, number: int) -> Tag:
    """Return a room's own key, or its number if it has none that can be lettered."""
    is_shown = 0 < len(room.key) <= LONGEST_KEY and can_letter(room.key)
    return Tag("number", room.key.upper() if is_shown else str(number))


def story_tags(adventure: Adventure, room_id: str) -> list[Tag]:
    """Return a mark if anyone is to be met in this room, and one if a hold on the boss is."""
    people = [npc for npc in adventure.npcs if room_id and npc.room == room_id and not npc.dead]
    holders = {npc.id for npc in people} - {""}
    held = any(
        hold.room == room_id if hold.room else hold.npc in holders
        for hold in adventure.story.leverage
    )
    return [Tag("npc")] * bool(people) + [Tag("leverage")] * held


def draw_tag(pen: Pen, tag: Tag, x: float, y: float) -> None:
    """Draw a tag about its centre. A number without text is a ring for players to write in."""
    with pen.at(x, y):
        if tag.kind == "number":
            _draw_number(pen, tag.text)
        elif tag.kind == "party":
            pen.dot(0, 0, 10, "paper")
            with pen.at(0, 2, 0.72):
                adventurer(pen, "shout")
        else:
            put_mark(pen, MARKS["tags"][tag.kind], 0, 0)
            height = min(9.5, 13 / max(len(tag.text), 1))
            letter(pen, tag.text, 0, 0, height, "ink" if tag.kind == "stop" else "paper", 0.19)


def _draw_number(pen: Pen, text: str) -> None:
    if not text:
        pen.oval(0, 0, RADIUS * 0.85, width=0.7)
        return
    height = (17, 14.5, 11)[min(len(text), 3) - 1]
    stretch = max(0.01, len(text) * ADVANCE * height / 20 + 2 - RADIUS)  # for a long key
    pen.strokes([[(-stretch, 0), (stretch, 0)]], 2 * RADIUS)
    letter(pen, text, 0, 0, height, "paper", 0.19)
