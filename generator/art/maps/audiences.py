"""What the Keeper's map shows within the outline, and how much less the players' does."""

import math
import textwrap
from collections.abc import Sequence
from contextlib import AbstractContextManager

from shapely import Polygon

from ...adventure.model import Adventure, Room
from ...base.locales import Locale
from ..drawing import Point
from ..figure import FEET, adventurer
from ..lettering import can_letter, letter
from ..looks import art_of
from ..pen import Pen
from . import interior, lines
from .arrangement import Arrangement, PlacedRoom
from .joins import OUTSIDE, WAY_IN, Join, hidden_rooms
from .patterns import lightened
from .routes import BADGE
from .shapes import largest
from .tags import RADIUS, Tag, draw_tag, number_tag, story_tags

Pinned = list[tuple[Tag, Point]]
LARGEST_SOLID = 900  # in a room's picture, whose whole area is about 10,000
AIM = 2 * RADIUS
TITLE_LINE = 12  # letters


def draw_keepers_rooms(pen: Pen, plan: Arrangement, adventure: Adventure, locale: Locale) -> None:
    """Draw every room with its picture. A room that has none shows its title."""
    drawings = art_of(adventure).drawings
    rooms = list(zip(adventure.dungeon.rooms, plan.rooms, strict=True))
    pictures = [
        interior.picture_of(room, placed, adventure.seed, locale, drawings)
        if room.setting or not room.is_own
        else None
        for room, placed in rooms
    ]
    spaces = list(map(interior.open_space, plan.rooms, pictures))
    bare = [
        interior.bare_wall(placed, plan.design.materials) if picture else Polygon()
        for placed, picture in zip(plan.rooms, pictures, strict=True)
    ]
    interior.draw_rooms(pen, plan, [placed.shape for placed in plan.rooms], spaces, bare)
    for (room, placed), picture in zip(rooms, pictures, strict=True):
        with pen.at(placed.stand.x, placed.stand.sill, placed.stand.scale):
            if picture:
                pen.stamp(lightened(picture.contents, LARGEST_SOLID))
            else:
                _draw_title(pen, room)


def draw_players_rooms(pen: Pen, plan: Arrangement) -> None:
    """Draw the rooms empty, but for those that only a secret exit leads to."""
    shapes = [placed.shape for _, placed in _known_rooms(plan)]
    spaces = [interior.upper(shape, 0.93) for shape in shapes]
    interior.draw_rooms(pen, plan, shapes, spaces, [interior.upper(each, 0.5) for each in shapes])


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
        pinned += zip(tags + story_tags(adventure, room.id), routes.spare[index], strict=False)
        pinned.append((number_tag(room, index + 1), routes.numbers[index]))
    return pinned


def players_tags(plan: Arrangement, adventure: Adventure) -> Pinned:
    """Return a ring for each room. Numbers would show the finale, so only the first has one."""
    pinned: Pinned = []
    for index, placed in _known_rooms(plan):
        if index == 0:
            pinned.append((number_tag(adventure.dungeon.rooms[0], 1), plan.routes.numbers[0]))
            pinned += zip(_start(plan, 0), plan.routes.spare[0], strict=False)
        else:  # not where the Keeper's number is, which leans towards the room's exits
            pinned.append((Tag("number"), _corner(placed, plan.pitch)))
    return pinned


def draw_keepers_routes(pen: Pen, plan: Arrangement, pinned: Pinned) -> None:
    """Draw the links, then the passages over them, and then the tags."""
    with _on_grid(pen, plan):
        for x, y in _in_grid(plan, plan.routes.numbers):
            pen.dot(x, y, RADIUS + lines.RIM, "paper")
        for run, line in plan.routes.runs.items():
            lines.draw_run(pen, _in_grid(plan, line.points), run.kind, 9 * BADGE)
        for join in plan.routes.passages:
            _draw_passage(pen, plan, join)
        _pin(pen, plan, pinned)
    _draw_party(pen, plan)


def draw_players_routes(pen: Pen, plan: Arrangement, pinned: Pinned, with_links: bool) -> None:
    """Draw only the way in, since passages would show the dead ends. Links get no letters."""
    known = {index for index, _ in _known_rooms(plan)}
    runs = [run for run in plan.routes.runs if with_links and run.kind != "shortcut"]
    runs = [run for run in runs if {run.start, run.end} <= known]
    starts = [plan.routes.runs[run].points[0] for run in runs]
    with _on_grid(pen, plan):
        _pin(pen, plan, [each for each in pinned if not each[0].text])
        for run in runs:
            lines.draw_run(pen, _in_grid(plan, plan.routes.runs[run].points), run.kind)
        if WAY_IN in plan.routes.passages:
            _draw_passage(pen, plan, WAY_IN)
        _pin(pen, plan, [(Tag("valve"), place) for place in dict.fromkeys(starts)])
        _pin(pen, plan, [each for each in pinned if each[0].text])
    _draw_party(pen, plan)


def _on_grid(pen: Pen, plan: Arrangement) -> AbstractContextManager[None]:
    """Scale the pen, and its nib, so that a square of the map's grid is 10 units."""
    return pen.at(0, 0, plan.pitch / 10, nib=math.sqrt(plan.pitch / 10))


def _in_grid(plan: Arrangement, points: Sequence[Point]) -> list[Point]:
    return [(x * 10 / plan.pitch, y * 10 / plan.pitch) for x, y in points]


def _pin(pen: Pen, plan: Arrangement, pinned: Pinned) -> None:
    for tag, place in pinned:
        draw_tag(pen, tag, *_in_grid(plan, [place])[0])


def _draw_passage(pen: Pen, plan: Arrangement, join: Join) -> None:
    first, *rest, last = _in_grid(plan, plan.routes.passages[join].points)
    numbers = [end for end, room in ((first, join.start), (last, join.end)) if room != OUTSIDE]
    # Near a number it aims at the middle, so that two passages cannot pass for one that runs by.
    rest = [at for at in rest if all(math.dist(at, end) > AIM for end in numbers)]
    lines.draw_passage(pen, lines.rounded_line([first, *rest, last]), join, RADIUS)
    if join in plan.approaches:
        lines.draw_arrow(pen, _in_grid(plan, plan.approaches[join]), join == WAY_IN)


def _known_rooms(plan: Arrangement) -> list[tuple[int, PlacedRoom]]:
    hidden = hidden_rooms(len(plan.rooms), plan.joins)
    return [(index, placed) for index, placed in enumerate(plan.rooms) if index not in hidden]


def _corner(placed: PlacedRoom, pitch: float) -> Point:
    """Return the place nearest a room's lower left corner that a ring fits."""
    within = largest(placed.shape.buffer(-1.6 * pitch, 2))
    corners = [(x, y) for x, y in within.exterior.coords] or [(placed.stand.x, placed.stand.sill)]
    return min(corners, key=lambda point: point[0] - point[1])


def _start(plan: Arrangement, room: int) -> list[Tag]:
    """In an escape the party starts inside."""
    return [Tag("party")] if room == 0 and WAY_IN not in plan.approaches else []


def _draw_title(pen: Pen, room: Room) -> None:
    rows = textwrap.wrap(room.title.upper(), TITLE_LINE)
    if len(rows) <= 3 and all(map(can_letter, rows)):
        for index, row in enumerate(reversed(rows)):
            letter(pen, row, 8, -7 - index * 11.5, 8, weight=0.13)


def _draw_party(pen: Pen, plan: Arrangement) -> None:
    (x, y), door = plan.design.party, plan.design.door
    for place in (-1, 1) if WAY_IN in plan.approaches else ():
        with pen.at(x + place * 11, y - FEET * 1.15, 1.15, flip=x > door[-1][0]):
            adventurer(pen, "stand", victim=place < 0)
