"""Carries a room's tunnels far to either side, so that they reach a card's edges at any size."""

from ...adventure.theme_art.model import Walls
from ...art.drawing import Drawing, Mark, Path, Point
from ...art.plates import Drawings
from ...art.rock import roughened
from ...art.rooms import DOORWAY, HEIGHT, SILL, WIDTH
from ...art.walls import build
from ...base.chance import Chance

REACH = 1.8 * WIDTH  # on each side
OVERRUN = 14  # a tunnel's ends, with their hatching, lie this far out of sight


def tunnels(walls: Walls, drawings: Drawings) -> Drawing:
    """What goes behind a room's picture: as tall as that, with a gap for it in the middle."""
    drawing, chance = Drawing(WIDTH + 2 * REACH, HEIGHT), Chance("tunnels")
    hollows = []
    for mouth, side in ((0, -1), (WIDTH, 1)):
        edge = mouth + side * REACH
        roof, floor = (
            [
                (mouth - side * OVERRUN, y),
                *roughened([(mouth, y), (edge, y)], chance, roughness),
                (edge + side * OVERRUN, y),
            ]
            for y, roughness in ((SILL - DOORWAY, 0.7), (SILL, 0.15))
        )
        hollows.append([*roof, *reversed(floor)])
    build(drawing, hollows, walls, SILL, drawings)
    behind: list[Point] = [(0.2, 0), (WIDTH - 0.2, 0), (WIDTH - 0.2, HEIGHT), (0.2, HEIGHT)]
    drawing.marks.append(Mark([Path(behind, True)], "paper", None, 0))
    drawing.bend(lambda x, y: (x + REACH, y))
    return drawing
