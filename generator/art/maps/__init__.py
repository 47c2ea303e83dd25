"""The map: one arrangement for each dungeon, in its site's own shape, the same at every size."""

from dataclasses import dataclass
from typing import Literal

from ...adventure.model import Adventure
from ..cutaway import cutaway
from ..cutaway.links import links_of
from ..cutaway.plan import plan
from ..drawing import Drawing
from ..subjects import landmark_of

Audience = Literal["keeper", "players"]
Box = tuple[float, float, float, float]  # x, y, width and height, in the drawing's units

ASPECTS = {
    "whale": 1.8,
    "brewery": 1.4,
    "cathedral": 1.3,
    "bathhouse": 1.05,
    "fair": 0.72,
    "tower": 0.6,
}


@dataclass(frozen=True)
class Map:
    drawing: Drawing
    boxes: dict[str, Box]  # by room id
    doors: dict[frozenset[str], str]  # as `door_letters`


def map_aspect(adventure: Adventure) -> float:
    """The map's width over its height."""
    return ASPECTS.get(landmark_of(adventure), 1.4)


def map_fold(adventure: Adventure) -> Literal["vertical", "horizontal"]:
    """The centre line that no room lies on. It halves the map's longer side."""
    return "vertical" if map_aspect(adventure) >= 1 else "horizontal"


def door_letters(adventure: Adventure) -> dict[frozenset[str], str]:
    """The letter for each pair of room ids that the map joins by doors in place of a passage."""
    rooms = adventure.dungeon.rooms
    planned = plan(adventure.seed, len(rooms), links_of(rooms), map_aspect(adventure), True)
    return {
        frozenset((rooms[link.start].id, rooms[link.end].id)): name
        for link, name in planned.doors.items()
    }


def draw_map(adventure: Adventure, audience: Audience = "keeper") -> Map:
    """The Keeper's map, or the players', which has the same rooms with nothing in them."""
    drawn = cutaway(adventure, map_aspect(adventure), audience == "keeper", True)
    return Map(drawn.drawing, drawn.spots, drawn.doors)
