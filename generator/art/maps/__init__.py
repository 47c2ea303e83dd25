"""The map: one arrangement for each dungeon, in its site's own shape, the same at every size."""

import math
from dataclasses import dataclass
from typing import Literal

import shapely
from shapely import Polygon

from ...adventure.model import Adventure
from ...base.chance import Chance
from ..chamber import envelope
from ..drawing import Drawing
from ..figure import FEET, adventurer
from ..pen import Pen
from ..subjects import landmark_of
from . import interior, passages
from .arrangement import Arrangement, arrange
from .links import OUTSIDE, Link
from .scenery import scenery
from .shapes import largest
from .sites import Design, design_of
from .tags import Tag, draw_tags, story_tags, tag_places

Audience = Literal["keeper", "players"]
Box = tuple[float, float, float, float]  # x, y, width and height, in the drawing's units


@dataclass(frozen=True)
class Map:
    drawing: Drawing
    boxes: dict[str, Box]  # by room id
    doors: dict[frozenset[str], str]  # as `door_letters`


def map_aspect(adventure: Adventure) -> float:
    """The map's width over its height."""
    design = design_of(adventure)
    return design.width / design.height


def map_fold(adventure: Adventure) -> Literal["vertical", "horizontal"]:
    """The centre line that no room lies on. It halves the map's longer side."""
    return "horizontal" if design_of(adventure).fold_axis else "vertical"


def door_letters(adventure: Adventure) -> dict[frozenset[str], str]:
    """The letter for each pair of room ids that the map joins by doors in place of a passage."""
    rooms = adventure.dungeon.rooms
    return {
        frozenset((rooms[link.start].id, rooms[link.end].id)): name
        for link, name in arrange(adventure).doors.items()
    }


def map_legend(kind: Literal["npc", "leverage"]) -> Drawing:
    """One of the marks on the Keeper's map, to print beside its meaning."""
    pen = Pen(Chance("legend"), 24, 24)
    draw_tags(pen, [Tag(kind)], [(12, 12)], 11)
    return pen.drawing


def draw_map(adventure: Adventure, audience: Audience = "keeper") -> Map:
    """The Keeper's map, or the players': the same rooms, bare, unnumbered and not yet joined."""
    plan, chance = arrange(adventure), Chance(adventure.seed, "map")
    design, landmark = plan.design, plan.design.land or landmark_of(adventure)
    pen = Pen(chance, design.width, design.height)
    pen.drawing.marks += scenery(design, design.behind, landmark, adventure.seed)
    if audience == "keeper":
        _draw_for_keeper(pen, plan, adventure)
    else:
        _draw_for_players(pen, plan)
    pen.drawing.marks += scenery(design, design.front, landmark, adventure.seed)
    for link, passage in plan.approaches.items():
        if link.start == OUTSIDE:
            _draw_party(pen, design)
        if link.start == OUTSIDE or audience == "keeper":
            passages.pointer(pen, passage, link.start == OUTSIDE)
    boxes = {
        room.id: (left, top, right - left, bottom - top)
        for room, placed in zip(adventure.dungeon.rooms, plan.rooms, strict=True)
        for left, top, right, bottom in [placed.whole.bounds]
    }
    return Map(pen.drawing, boxes, door_letters(adventure))


def _draw_for_keeper(pen: Pen, plan: Arrangement, adventure: Adventure) -> None:
    rooms = list(zip(adventure.dungeon.rooms, plan.rooms, strict=True))
    pictures = [interior.picture_of(room, placed, adventure.seed) for room, placed in rooms]
    spaces = list(map(interior.open_space, plan.rooms, pictures))
    lines = {link: passages.middle_line(plan, link) for link in plan.routes}
    dug = shapely.union_all([passages.hollow(line, plan.unit) for line in lines.values()])
    shapes = [placed.shape for placed in plan.rooms]
    bare = [interior.bare_wall(placed, plan.design.materials) for placed in plan.rooms]
    interior.draw_rooms(pen, plan, shapes, spaces, bare, dug)
    passages.draw_tubes(pen, plan, list(lines.values()), shapely.union_all(spaces))
    for link, line in lines.items():
        passages.furnish(
            pen, line, "tunnel" if OUTSIDE in (link.start, link.end) else link.kind, plan.unit
        )
    for index, (room, placed) in enumerate(rooms):
        stand, near = placed.stand, dug & placed.shape.buffer(8, 1)
        busy = Polygon(stand.place(envelope(room)))
        with pen.at(stand.x, stand.sill, stand.scale):
            pen.stamp(pictures[index].contents)
        doors = [name for link, name in plan.doors.items() if index in (link.start, link.end)]
        tags = [Tag("number", str(index + 1)), *(Tag("door", name) for name in doors)]
        tags += story_tags(adventure, room.id)
        draw_tags(pen, tags, *tag_places(placed.shape, near, busy, len(tags), _radius(plan)))


def _draw_for_players(pen: Pen, plan: Arrangement) -> None:
    """Passages would show the dead ends, and numbers the finale, so players add both as they go."""
    shapes, way_in = [placed.whole for placed in plan.rooms], Link(OUTSIDE, 0, None)
    line = passages.middle_line(plan, way_in) if way_in in plan.routes else None
    spaces = [interior.upper(shape, 0.93) for shape in shapes]
    bare = [interior.upper(shape, 0.5) for shape in shapes]
    dug = passages.hollow(line, plan.unit) if line else Polygon()
    if line:
        shapes[1:] = [largest(shape - dug.buffer(2.5 * plan.unit)) for shape in shapes[1:]]
    interior.draw_rooms(pen, plan, shapes, spaces, bare, dug)
    passages.draw_tubes(pen, plan, [line] if line else [], shapely.union_all(spaces))
    for index, space in enumerate(spaces):
        tag = Tag("number", "" if index else "1")
        draw_tags(pen, [tag], *tag_places(space, dug, Polygon(), 1, _radius(plan)))


def _radius(plan: Arrangement) -> float:
    """Tags shrink more slowly than rooms, so that numbers can be read on a crowded map."""
    return 13 * math.pow(plan.unit, 0.55)


def _draw_party(pen: Pen, design: Design) -> None:
    x, y = design.party
    for place in (-1, 1):
        with pen.at(x + place * 11, y - FEET * 1.15, 1.15, flip=x > design.door[-1][0]):
            adventurer(pen, "stand", victim=place < 0)
