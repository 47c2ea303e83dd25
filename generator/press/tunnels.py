"""Carries a room's tunnels far to either side, so that they reach a card's edges at any size."""

from dataclasses import replace
from functools import cache

from ..art.drawing import Drawing, Mark, Path, Point
from ..art.rock import carve, roughened
from ..art.rooms import DOORWAY, HEIGHT, SILL, WIDTH
from ..base.chance import Chance

REACH = 1.3 * WIDTH  # on each side
OVERRUN = 14  # a tunnel's ends, with their hatching, lie this far out of sight


def with_tunnels(room: Drawing) -> Drawing:
    """The room's picture in the middle of a wide one, to be cropped at the sides."""
    return Drawing(WIDTH + 2 * REACH, HEIGHT, _tunnels() + _moved(room.marks))


def _moved(marks: list[Mark]) -> list[Mark]:
    def moved(path: Path) -> Path:
        return Path([(x + REACH, y) for x, y in path.points], path.closed, path.curved)

    return [replace(mark, paths=list(map(moved, mark.paths))) for mark in marks]


@cache
def _tunnels() -> list[Mark]:
    """Drawn in the room picture's own units, so that the hatching carries on from it."""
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
    carve(drawing, hollows)
    behind: list[Point] = [(0.2, 0), (WIDTH - 0.2, 0), (WIDTH - 0.2, HEIGHT), (0.2, HEIGHT)]
    return _moved([*drawing.marks, Mark([Path(behind, True)], "paper", None, 0)])
