"""What the Keeper's map shows within the outline, and how much less the players' does."""

import math

import shapely
from shapely import Polygon

from ...adventure.model import Adventure
from ...base.locales import Locale
from ..chamber import envelope
from ..figure import FEET, adventurer
from ..looks import art_of
from ..pen import Pen
from . import interior, passages
from .arrangement import Arrangement
from .links import WAY_IN
from .shapes import largest
from .sites import Design
from .tags import Tag, draw_tags, story_tags, tag_places


def draw_for_keeper(pen: Pen, plan: Arrangement, adventure: Adventure, locale: Locale) -> None:
    """Every room's picture and tags, and every passage."""
    rooms = list(zip(adventure.dungeon.rooms, plan.rooms, strict=True))
    drawings = art_of(adventure).drawings
    pictures = [
        interior.picture_of(room, placed, adventure.seed, locale, drawings)
        for room, placed in rooms
    ]
    spaces = list(map(interior.open_space, plan.rooms, pictures))
    lines = {link: passages.middle_line(plan, link) for link in plan.routes}
    dug = shapely.union_all([passages.hollow(line, plan.unit) for line in lines.values()])
    shapes = [placed.shape for placed in plan.rooms]
    bare = [interior.bare_wall(placed, plan.design.materials) for placed in plan.rooms]
    interior.draw_rooms(pen, plan, shapes, spaces, bare, dug)
    passages.draw_tubes(pen, plan, list(lines.values()), shapely.union_all(spaces))
    for link, line in lines.items():
        passages.furnish(pen, line, "tunnel" if link in plan.approaches else link.kind, plan.unit)
    for index, (room, placed) in enumerate(rooms):
        stand, near = placed.stand, dug & placed.shape.buffer(8, 1)
        with pen.at(stand.x, stand.sill, stand.scale):
            pen.stamp(pictures[index].contents)
        tags = [Tag("number", str(index + 1)), *_start(plan, index)]
        tags += [
            Tag("door", name)
            for link, name in plan.doors.items()
            if index in (link.start, link.end)
        ]
        tags += story_tags(adventure, room.id)
        busy = Polygon(stand.place(envelope(room)))
        draw_tags(pen, tags, *tag_places(placed.shape, near, busy, len(tags), _radius(plan)))


def draw_for_players(pen: Pen, plan: Arrangement) -> None:
    """Passages would show the dead ends, and numbers the finale, so players add both as they go."""
    shapes = [placed.whole for placed in plan.rooms]
    line = passages.middle_line(plan, WAY_IN) if WAY_IN in plan.routes else None
    spaces = [interior.upper(shape, 0.93) for shape in shapes]
    bare = [interior.upper(shape, 0.5) for shape in shapes]
    dug = passages.hollow(line, plan.unit) if line else Polygon()
    if line:
        shapes[1:] = [largest(shape - dug.buffer(2.5 * plan.unit)) for shape in shapes[1:]]
    interior.draw_rooms(pen, plan, shapes, spaces, bare, dug)
    passages.draw_tubes(pen, plan, [line] if line else [], shapely.union_all(spaces))
    for index, space in enumerate(spaces):
        tags = [Tag("number", "" if index else "1"), *_start(plan, index)]
        draw_tags(pen, tags, *tag_places(space, dug, Polygon(), len(tags), _radius(plan)))


def draw_ways(pen: Pen, plan: Arrangement, with_way_out: bool) -> None:
    """The arrows in and out, and the party at the door."""
    for link, passage in plan.approaches.items():
        if link == WAY_IN:
            _draw_party(pen, plan.design)
        if link == WAY_IN or with_way_out:
            passages.pointer(pen, passage, link == WAY_IN)


def _start(plan: Arrangement, room: int) -> list[Tag]:
    """In an escape the party starts inside."""
    return [Tag("party")] if room == 0 and WAY_IN not in plan.approaches else []


def _radius(plan: Arrangement) -> float:
    """Tags shrink more slowly than rooms, so that numbers can be read on a crowded map."""
    return 13 * math.pow(plan.unit, 0.55)


def _draw_party(pen: Pen, design: Design) -> None:
    x, y = design.party
    for place in (-1, 1):
        with pen.at(x + place * 11, y - FEET * 1.15, 1.15, flip=x > design.door[-1][0]):
            adventurer(pen, "stand", victim=place < 0)
