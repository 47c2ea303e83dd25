"""The map: one arrangement for each dungeon, in its site's own shape, the same at every size."""

from typing import Literal

from ...adventure.model import Adventure
from ...adventure.site import theme_names
from ...adventure.theme_art.folders import our_art
from ...base.chance import Chance
from ...base.locales import Locale
from ..drawing import Drawing
from ..looks import art_of
from ..pen import Pen
from ..sketch import FEET, adventurer
from .arrangement import Arrangement
from .interior import draw_keepers_rooms, draw_players_rooms
from .joins import WAY_IN
from .lines import draw_keepers_routes, draw_players_routes
from .lines import map_legend as map_legend
from .scenery import scenery
from .sites import our_site_name
from .tags import keepers_tags, players_tags

Audience = Literal["keeper", "players", "village"]


def draw_map(
    adventure: Adventure, plan: Arrangement, audience: Audience, locale: Locale
) -> Drawing:
    """Draw the Keeper's map, or the players': the same rooms, bare, unnumbered and not yet joined.

    The village's is the players', with the links' pipes.
    """
    design, name = plan.design, our_site_name(adventure)
    art = our_art(name) if name in theme_names() else art_of(adventure)
    behind = design.site.behind or f"hull {design.materials.hull} 13"
    pen = Pen(Chance(adventure.seed, "map"), design.width, design.height)
    pen.drawing.marks += scenery(design, behind, art, adventure.seed)
    front = scenery(design, design.site.front, art, adventure.seed)
    if audience == "keeper":
        draw_keepers_rooms(pen, plan, adventure, locale)
        pen.drawing.marks += front
        draw_keepers_routes(pen, plan, keepers_tags(plan, adventure))
    else:
        draw_players_rooms(pen, plan)
        pen.drawing.marks += front
        draw_players_routes(pen, plan, players_tags(plan, adventure), audience == "village")
    _draw_party(pen, plan)
    return pen.drawing


def _draw_party(pen: Pen, plan: Arrangement) -> None:
    (x, y), door = plan.design.party, plan.design.door
    for place in (-1, 1) if WAY_IN in plan.approaches else ():
        with pen.at(x + place * 11, y - FEET * 1.15, -1.15 if x > door[-1][0] else 1.15):
            adventurer(pen, "stand" if place < 0 else "pale-stand")
