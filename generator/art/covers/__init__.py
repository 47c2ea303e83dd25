"""Covers: a theme's own poster, or else its outline, or else a cave."""

from ...adventure.model import Adventure, Monster
from ...adventure.theme_art.model import TitlePlace
from ...base.chance import Chance
from ..drawing import Drawing
from ..looks import art_of
from .cave import cave_cover
from .posters import draw_poster


def cover(adventure: Adventure) -> Drawing:
    """Draw the place, the party coming to grief, and the last monster. It has no lettering."""
    chance, art = Chance(adventure.seed, "cover"), art_of(adventure)
    if art.cover:
        return draw_poster(art.cover, art, _last_monster(adventure), chance)
    return cave_cover(art, _last_monster(adventure), chance)


def cover_layout(adventure: Adventure) -> TitlePlace:
    """Return where the cover leaves room for the title. One that goes `over` can fill the page."""
    poster = art_of(adventure).cover
    return poster.title if poster else "above"


def _last_monster(adventure: Adventure) -> Monster | None:
    rooms = reversed(adventure.dungeon.rooms)
    return next((room.monsters[0] for room in rooms if room.monsters), None)
