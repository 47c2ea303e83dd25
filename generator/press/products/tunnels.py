"""Carries a room's tunnels on to the edges of its card, so that cards laid side by side join up."""

from ...art.drawing import Drawing, Mark, Path, Point
from ...art.rock import carve, roughened
from ...art.rooms import DOORWAY, HEIGHT, SILL, WIDTH
from ...base.chance import Chance
from ..job import Job
from ..layout import Picture
from ..paper import Box

OVERRUN = 14  # a tunnel's ends, with their hatching, lie this far out of sight


def tunnels(job: Job, art: Box, stage: Box, left: float, right: float) -> list[Picture]:
    """What goes behind the picture in `art`, out to `left` and `right`.

    `stage` is the picture's box at full size. From a smaller one the tunnels slope down to the
    height that they have on every other card.
    """
    if art.x - left < 0.05 and right - art.right < 0.05:
        return []
    scale, full = art.width / WIDTH, stage.width / art.width
    reach = (round((x - art.x) / scale, 1) for x in (left, right))
    box = Box(left, art.y, right - left, art.height)
    return [Picture(job.plates.art(_drawn, round(full, 3), *reach), box)]


def _drawn(full: float, left: float, right: float) -> Drawing:
    """In the room picture's own units until the last, so that the hatching carries on from it."""
    drawing, chance = Drawing(right - left, HEIGHT), Chance("tunnels")
    ramp = WIDTH * (full - 1) / 2
    hollows = []
    for mouth, edge, side in ((0, left, -1), (WIDTH, right, 1)):
        sides: list[list[Point]] = []
        for y, rough in ((SILL - DOORWAY, 0.7), (SILL, 0.15)):
            way: list[Point] = [(mouth, y)]
            for x in (mouth + side * ramp, edge):
                if (x - way[-1][0]) * side > 1:
                    way += roughened([way[-1], (x, y * full)], chance, rough)[1:]
            sides.append([(mouth - side * OVERRUN, y), *way, (edge + side * OVERRUN, y * full)])
        hollows.append([*sides[0], *reversed(sides[1])])
    carve(drawing, hollows)
    behind: list[Point] = [(0.2, 0), (WIDTH - 0.2, 0), (WIDTH - 0.2, HEIGHT), (0.2, HEIGHT)]
    drawing.marks.append(Mark([Path(behind, True)], "paper", None, 0))
    for path in (path for mark in drawing.marks for path in mark.paths):
        path.points = [(x - left, y) for x, y in path.points]
    return drawing
