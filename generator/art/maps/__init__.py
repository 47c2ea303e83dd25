"""The map: one arrangement for each dungeon, in its site's own shape, the same at every size."""

from dataclasses import dataclass
from typing import Literal

from ...adventure.model import Adventure
from ...adventure.site import theme_names
from ...adventure.theme_art.folders import our_art
from ...base.chance import Chance
from ...base.locales import ENGLISH, Locale
from ..drawing import Drawing
from ..looks import art_of
from ..pen import Pen
from . import audiences
from .arrangement import Arrangement, arrange
from .legend import map_legend as map_legend
from .legend import marks_on
from .scenery import scenery
from .sites import design_of, our_site_name

Audience = Literal["keeper", "players", "village"]
Box = tuple[float, float, float, float]  # x, y, width and height, in the drawing's units


@dataclass(frozen=True)
class Map:
    drawing: Drawing
    boxes: dict[str, Box]  # by room id
    doors: dict[frozenset[str], str]  # as `door_letters`
    marks: list[str]  # the kinds of mark that it shows, for its legend


def map_fold(adventure: Adventure) -> Literal["vertical", "horizontal"]:
    """The centre line that no room lies on. It halves the map's longer side."""
    return "horizontal" if design_of(adventure).fold_axis else "vertical"


def door_letters(adventure: Adventure, plan: Arrangement) -> dict[frozenset[str], str]:
    """The letter for each pair of room ids that the map joins by doors in place of a passage."""
    rooms = adventure.dungeon.rooms
    return {
        frozenset((rooms[join.start].id, rooms[join.end].id)): name
        for join, name in plan.routes.doors.items()
    }


def draw_map(
    adventure: Adventure,
    audience: Audience = "keeper",
    locale: Locale = ENGLISH,
    plan: Arrangement | None = None,
) -> Map:
    """Draw the Keeper's map, or the players': the same rooms, bare, unnumbered and not yet joined.

    The village's is the players', with the links' pipes.
    """
    plan, chance = plan or arrange(adventure), Chance(adventure.seed, "map")
    design, name = plan.design, our_site_name(adventure)
    art = our_art(name) if name in theme_names() else art_of(adventure)
    behind = design.site.behind or f"hull {design.materials.hull} 13"
    pen = Pen(chance, design.width, design.height)
    pen.drawing.marks += scenery(design, behind, art, adventure.seed)
    front = scenery(design, design.site.front, art, adventure.seed)
    if audience == "keeper":
        audiences.draw_keepers_rooms(pen, plan, adventure, locale)
        pen.drawing.marks += front
        pinned = audiences.keepers_tags(plan, adventure)
        audiences.draw_keepers_routes(pen, plan, pinned)
        marks = marks_on(plan, [tag for tag, _ in pinned])
    else:
        audiences.draw_players_rooms(pen, plan)
        pen.drawing.marks += front
        pinned, marks = audiences.players_tags(plan, adventure), []
        audiences.draw_players_routes(pen, plan, pinned, with_links=audience == "village")
    boxes = {
        room.id: (left, top, right - left, bottom - top)
        for room, placed in zip(adventure.dungeon.rooms, plan.rooms, strict=True)
        for left, top, right, bottom in [placed.shape.bounds]
    }
    return Map(pen.drawing, boxes, door_letters(adventure, plan), marks)
