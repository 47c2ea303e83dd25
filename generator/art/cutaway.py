"""The map, centred on a sheet of another shape, for pages that do not compose round it."""

from dataclasses import dataclass

from ..adventure.model import Adventure
from ..base.chance import Chance
from .drawing import Drawing
from .maps import Box, draw_map
from .pen import Pen


@dataclass(frozen=True)
class Cutaway:
    drawing: Drawing
    spots: dict[str, Box]
    doors: dict[frozenset[str], str]


def cutaway(adventure: Adventure, aspect: float, keyed: bool, gutter: bool) -> Cutaway:
    """A sheet whose width is `aspect` times its height."""
    drawn = draw_map(adventure, "keeper" if keyed else "players")
    across, down = drawn.drawing.width, drawn.drawing.height
    width = max(across, down * aspect)
    pen = Pen(Chance("sheet"), width, width / aspect)
    left, top = (width - across) / 2, (width / aspect - down) / 2
    with pen.at(left, top):
        pen.stamp(drawn.drawing)
    spots = {room: (x + left, y + top, w, h) for room, (x, y, w, h) in drawn.boxes.items()}
    return Cutaway(pen.drawing, spots, drawn.doors)
