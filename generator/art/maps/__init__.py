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
from .arrangement import arrange
from .audiences import draw_for_keeper, draw_for_players, draw_ways
from .scenery import scenery
from .sites import design_of, our_site_name
from .tags import Tag, draw_tags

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


def draw_map(adventure: Adventure, audience: Audience = "keeper", locale: Locale = ENGLISH) -> Map:
    """The Keeper's map, or the players': the same rooms, bare, unnumbered and not yet joined."""
    plan, chance = arrange(adventure), Chance(adventure.seed, "map")
    design, name = plan.design, our_site_name(adventure)
    art = our_art(name) if name in theme_names() else art_of(adventure)
    behind = design.site.behind or f"hull {design.materials.hull} 13"
    pen = Pen(chance, design.width, design.height)
    pen.drawing.marks += scenery(design, behind, art, adventure.seed)
    if audience == "keeper":
        draw_for_keeper(pen, plan, adventure, locale)
    else:
        draw_for_players(pen, plan)
    pen.drawing.marks += scenery(design, design.site.front, art, adventure.seed)
    draw_ways(pen, plan, with_way_out=audience == "keeper")
    boxes = {
        room.id: (left, top, right - left, bottom - top)
        for room, placed in zip(adventure.dungeon.rooms, plan.rooms, strict=True)
        for left, top, right, bottom in [placed.whole.bounds]
    }
    return Map(pen.drawing, boxes, door_letters(adventure))
