"""What is pinned on a room: its number, links' letters, lettered doors, NPCs and leverage.

The pen is scaled so that a square of the map's grid is 10 units.
"""

from dataclasses import dataclass

from ...adventure.model import Adventure, Room
from ..drawing import Point
from ..inking import InkStyle, ink
from ..lettering import ADVANCE, can_letter, letter
from ..pen import Pen
from ..plates import plates
from ..sketch import adventurer
from .arrangement import Arrangement, PlacedRoom
from .joins import WAY_IN
from .routes import NUMBER
from .shapes import largest

MARKS = plates("map-marks")
RADIUS = 10 * NUMBER
LONGEST_KEY = 6


@dataclass(frozen=True)
class Tag:
    kind: str  # number, party, or one of the tags in content/art/map-marks.yaml
    text: str = ""


Pinned = list[tuple[Tag, Point]]


def keepers_tags(plan: Arrangement, adventure: Adventure) -> Pinned:
    """Return every tag on the Keeper's map, with its place."""
    routes = plan.routes
    pinned = [
        (Tag("source" if stop.is_source else "stop", stop.letter), place)
        for stop, place in routes.badges.items()
    ]
    for index, room in enumerate(adventure.dungeon.rooms):
        doors = [name for join, name in routes.doors.items() if index in (join.start, join.end)]
        tags = [Tag("door", name) for name in doors] + _start(plan, index)
        pinned += zip(tags + _story_tags(adventure, room.id), routes.spare[index], strict=False)
        pinned.append((_number_tag(room, index + 1), routes.numbers[index]))
    return pinned


def players_tags(plan: Arrangement, adventure: Adventure) -> Pinned:
    """Return a ring for each room. Numbers would show the finale, so only the first has one."""
    pinned: Pinned = []
    for index, placed in plan.known_rooms().items():
        if index == 0:
            pinned.append((_number_tag(adventure.dungeon.rooms[0], 1), plan.routes.numbers[0]))
            pinned += zip(_start(plan, 0), plan.routes.spare[0], strict=False)
        else:  # not where the Keeper's number is, which leans towards the room's exits
            pinned.append((Tag("ring"), _corner(placed, plan.pitch)))
    return pinned


def _corner(placed: PlacedRoom, pitch: float) -> Point:
    """Return the place nearest a room's lower left corner that a ring fits."""
    within = largest(placed.shape.buffer(-1.6 * pitch, 2))
    corners = [(x, y) for x, y in within.exterior.coords] or [(placed.x, placed.sill)]
    return min(corners, key=lambda point: point[0] - point[1])


def _start(plan: Arrangement, room: int) -> list[Tag]:
    """In an escape the party starts inside."""
    return [Tag("party")] if room == 0 and WAY_IN not in plan.approaches else []


def _number_tag(room: Room, number: int) -> Tag:
    """Return a room's own key, or its number if it has none that can be lettered."""
    is_shown = 0 < len(room.key) <= LONGEST_KEY and can_letter(room.key)
    return Tag("number", room.key.upper() if is_shown else str(number))


def _story_tags(adventure: Adventure, room_id: str) -> list[Tag]:
    """Return a mark if anyone is to be met in this room, and one if a hold on the boss is."""
    people = [npc for npc in adventure.npcs if room_id and npc.room == room_id and not npc.dead]
    holders = {npc.id for npc in people} - {""}
    held = any(
        hold.room == room_id if hold.room else hold.npc in holders
        for hold in adventure.story.leverage
    )
    return [Tag("npc")] * bool(people) + [Tag("leverage")] * held


def draw_tag(pen: Pen, tag: Tag, x: float, y: float) -> None:
    """Draw a tag about its centre."""
    with pen.at(x, y):
        if tag.kind == "number":
            _draw_number(pen, tag.text)
        elif tag.kind == "party":
            pen.dot(0, 0, 10, "paper")
            with pen.at(0, 2, 0.72):
                adventurer(pen, "shout")
        else:
            ink(pen, MARKS["tags"][tag.kind], InkStyle(pen.chance))
            height = min(9.5, 13 / max(len(tag.text), 1))
            letter(pen, tag.text, (0, 0), height, "ink" if tag.kind == "stop" else "paper", 0.19)


def _draw_number(pen: Pen, text: str) -> None:
    height = (17, 14.5, 11)[min(len(text), 3) - 1]
    stretch = max(0.01, len(text) * ADVANCE * height / 20 + 2 - RADIUS)  # for a long key
    pen.strokes([[(-stretch, 0), (stretch, 0)]], 2 * RADIUS)
    letter(pen, text, (0, 0), height, "paper", 0.19)
