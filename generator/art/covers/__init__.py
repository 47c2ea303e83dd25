"""Covers: a poster for each of our places, and a cave for any other."""

from typing import Literal

from ...adventure.model import Adventure, Monster
from ...base.chance import Chance
from ..drawing import Drawing
from ..subjects import landmark_of
from .cave import cave_cover
from .posters import POSTERS, draw_poster

Layout = Literal["above", "below", "beside", "over"]  # where the title goes


def cover(adventure: Adventure) -> Drawing:
    """The place, the party coming to grief, and the last monster. It has no lettering."""
    chance, landmark = Chance(adventure.seed, "cover"), landmark_of(adventure)
    if landmark in POSTERS:
        return draw_poster(landmark, _last_monster(adventure), chance)
    return cave_cover(landmark, _last_monster(adventure), chance)


def cover_layout(adventure: Adventure) -> Layout:
    """Where its cover leaves room for the title. One that goes `over` it can fill the page."""
    poster = POSTERS.get(landmark_of(adventure))
    return poster.layout if poster else "above"


def _last_monster(adventure: Adventure) -> Monster | None:
    rooms = reversed(adventure.dungeon.rooms)
    return next((room.monsters[0] for room in rooms if room.monsters), None)
