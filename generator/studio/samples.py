"""Our drawings by themselves: ornaments, and samples to choose a picture from."""

from functools import cache

from ..adventure.model import Monster, Room, Treasure
from ..adventure.props import picture_names
from ..adventure.theme_art.folders import our_art
from ..art.drawing import Drawing
from ..art.maps.scenery import draw_landmark
from ..art.monsters import monster_picture
from ..art.ornaments import ornament
from ..art.pen import Pen
from ..art.rooms import picture
from ..art.treasures import treasure_picture
from ..base.chance import Chance
from ..base.located import bundled
from .wording import words

SEED = "sample"


def sample_names(gallery: str) -> list[str]:
    """Nothing, if there is no such gallery."""
    return picture_names(gallery) if gallery in words("galleries").values() else []


@cache
def sample_svg(gallery: str, name: str) -> tuple[str, bytes]:
    """Return the type and content of one setting, body, shape, landmark or ornament."""
    return "image/svg+xml", _drawn(gallery, name).svg().encode()


def _drawn(gallery: str, name: str) -> Drawing:
    match gallery:
        case "settings":
            hazard = bundled("pictures")["settings"][name].get("hazard", "drowning")
            return picture(Room(title=name, setting=name, hazard=hazard), SEED)
        case "bodies":
            return monster_picture(Monster(name=name, body=name), SEED)
        case "shapes":
            return treasure_picture(Treasure(name=name, shape=name), SEED)
        case "ornaments":
            return ornament(name)
    pen = Pen(Chance(name), 180, 116)
    with pen.at(90, 112):
        draw_landmark(pen, our_art(name), 104)
    return pen.drawing
