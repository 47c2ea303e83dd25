"""What is pinned on a room: its number, lettered doors, and marks for NPCs and leverage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from ...adventure.model import Adventure
from ..drawing import Point
from ..figure import adventurer
from ..lettering import letter
from ..pen import Pen, arc
from ..settings.fixtures import put

Kind = Literal["number", "door", "npc", "leverage", "party"]
RADIUS = 10  # that the marks are drawn at
_MARKS = {
    "npc": """
        red oval 0,0 10; blank oval 0,-3.2 3.3; blank -5.8,6! -4.2,2 0,.9 4.2,2 5.8,6! 0,7.4
    """,
    "leverage": """
        =2.4 paper poly 0,-10 10,0 0,10 -10,0; =2.6 blood -1,0 6,0 | 4.6,0 4.6,2.4 | 2,0 2,2.4
        =2.6 blood oval -3.6,0 2.3
    """,
}


@dataclass(frozen=True)
class Tag:
    kind: Kind
    text: str = ""


def story_tags(adventure: Adventure, room_id: str) -> list[Tag]:
    """A mark if anyone is to be met in this room, and one if a hold on the boss is."""
    people = [npc for npc in adventure.npcs if room_id and npc.room == room_id and not npc.dead]
    holders = {npc.id for npc in people} - {""}
    held = any(
        hold.room == room_id if hold.room else hold.npc in holders
        for hold in adventure.story.leverage
    )
    return [Tag("npc")] * bool(people) + [Tag("leverage")] * held


def tag_places(
    shape: BaseGeometry, passages: BaseGeometry, picture: BaseGeometry, count: int, radius: float
) -> tuple[list[Point], float]:
    """Centres within a room, off its passages and, where they can be, off its picture.

    Also gives the radius, which shrinks if the room cannot otherwise hold them all.
    """
    left, top, right, bottom = shape.bounds
    while True:
        xs, ys = np.meshgrid(
            np.arange(left + radius * 0.9, right, radius / 2),
            np.arange(bottom - radius * 0.9, top, -radius / 2),
        )
        inside = shapely.contains_xy(shape.buffer(-radius * 0.8, 2), xs, ys)
        if not passages.is_empty:
            inside &= ~shapely.contains_xy(passages.buffer(radius * 1.05, 2), xs, ys)
        xs, ys = xs[inside], ys[inside]
        costs = (xs - left + (bottom - ys) / 2) / (right - left)
        for reach in (0.9, 0.5, 0, -0.7) if not picture.is_empty else ():
            costs += 0.8 * shapely.contains_xy(picture.buffer(radius * reach, 2), xs, ys)
        places: list[Point] = []
        while len(places) < count and np.isfinite(costs).any():
            x, y = float(xs[costs.argmin()]), float(ys[costs.argmin()])
            costs += 0 if places else np.hypot(xs - x, ys - y) / radius / 6  # the rest stay close
            places.append((x, y))
            costs[np.hypot(xs - x, ys - y) < 2.05 * radius] = np.inf
        if len(places) == count or radius < 1:
            return places, radius
        radius *= 0.85


def draw_tags(pen: Pen, tags: Sequence[Tag], places: Sequence[Point], radius: float) -> None:
    """Each on a rim of bare paper. A number without text is a ring for players to write in."""
    for tag, (x, y) in zip(tags, places, strict=False):
        with pen.at(x, y, radius / (RADIUS + 1) * (0.82 if tag.kind == "npc" else 1)):
            if tag.kind != "door":
                pen.dot(0, 0, RADIUS + 1.2, "paper")
            if tag.kind in _MARKS:
                put(pen, _MARKS[tag.kind], 0, 0)
            elif tag.kind == "party":
                with pen.at(0, 2, 0.8):
                    adventurer(pen, "shout")
            elif tag.kind == "door":
                door = [*arc(0, -2, 8, 8, 180, 360), (8, 8), (-8, 8)]
                pen.shape(door, "red", 1.4, "paper", shake=0)
                letter(pen, tag.text, 0, 0, min(10, 14 / len(tag.text)), "paper")
            elif tag.text:
                pen.dot(0, 0, RADIUS)
                letter(pen, tag.text, 0, 0, (12, 10.2, 6.8)[len(tag.text) - 1], "paper", 0.2)
            else:
                pen.oval(0, 0, RADIUS, width=0.7)
