"""Carpentry, masonry and plumbing that several settings share."""

import math
from collections.abc import Sequence

from ..drawing import Colour, Point
from ..inking import InkStyle, ink
from ..lettering import ADVANCE, letter
from ..pen import Pen, arc
from ..plates import plates
from ..stroke_shapes import between

PLATES = plates("settings")
PLATE_NIB = 0.6  # plates are usually shrunk to fit; these are written at the size they are drawn


def put(
    pen: Pen, plate: str, x: float, y: float, size: float = 1, flip: bool = False, turn: float = 0
) -> None:
    """Ink a plate that is laid out about its own origin."""
    with pen.at(x, y, size, flip, turn, PLATE_NIB):
        ink(pen, plate, InkStyle(pen.chance))


def tube(
    pen: Pen, points: Sequence[Point], bore: float, fill: Colour = "paper", smooth: bool = False
) -> None:
    """A line with an outline: a pipe, a rail or a jet."""
    pen.line(points, bore + 1.5, "ink", smooth, 0)
    pen.line(points, bore, fill, smooth, 0)


def beam(pen: Pen, start: Point, end: Point, thick: float = 3) -> None:
    length = math.dist(start, end)
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    with pen.at(*start, turn=turn):
        pen.box(0, -thick / 2, length, thick, width=0.9)
        grain = [(x, pen.chance.uniform(-0.2, 0.2) * thick) for x in range(3, int(length) - 6, 9)]
        pen.strokes([[(x, y), (x + 5, y)] for x, y in grain], 0.4)


def ladder(pen: Pen, foot: Point, top: Point, broken: Sequence[int] = ()) -> None:
    length = math.dist(foot, top)
    with pen.at(*foot, turn=math.degrees(math.atan2(top[0] - foot[0], foot[1] - top[1]))):
        for rung in range(int(length / 5)):
            y = -3 - rung * 5
            halves = [[(-4.5, y), (-1.6, y + 2.2)], [(4.5, y), (2.2, y + 1.4)]]
            pen.strokes(halves if rung in broken else [[(-4.5, y), (4.5, y)]], 1.2)
        for x in (-4.5, 4.5):
            tube(pen, [(x, -1), (x, -length)], 0.8)


def bricks(pen: Pen, x: float, y: float, across: float, down: float, course: float = 3.4) -> None:
    """A wall from its top left corner."""
    pen.box(x, y, across, down)
    rows = max(1, round(down / course))
    for row in range(rows):
        top, bottom = y + down * row / rows, y + down * (row + 1) / rows
        joints = [x + at for at in range(3 + 3 * (row % 2), int(across) - 1, 6)]
        pen.strokes([[(x, top), (x + across, top)], *([(at, top), (at, bottom)] for at in joints)])


def column(pen: Pen, x: float, top: float, bottom: float, half: float = 3.2) -> None:
    pen.box(x - half, top, 2 * half, bottom - top, width=0.9)
    pen.strokes(
        [[(x + half * at, top), (x + half * at, bottom)] for at in (-0.3, 0.25, 0.65)], 0.45
    )
    pen.box(x - half - 1.6, top, 2 * half + 3.2, 2.6, width=0.9)
    pen.box(x - half - 1.4, bottom - 2.2, 2 * half + 2.8, 2.2, "ink", 0.6)


def sign(pen: Pen, text: str, x: float, y: float, post: float = 10, turn: float = 0) -> None:
    """A notice on a post that stands at (x, y)."""
    height = min(5, 25 / len(text))  # so that no board is wider than five letters
    half = max(len(text) * ADVANCE * height / 20 + 1.8, 5)
    with pen.at(x, y, turn=turn):
        pen.line([(0, 0), (0, -post)], 1.6)
        pen.box(-half, -post - 9, 2 * half, 9)
        letter(pen, text, 0, -post - 4.5, height, "red", 0.21)


def cog(pen: Pen, x: float, y: float, radius: float, dark: bool) -> None:
    teeth, start = max(7, round(radius * 0.85)), pen.chance.uniform(0, 1)
    rim = []
    for tooth in range(teeth):
        for share, reach in ((0, -1.5), (0.16, 1.5), (0.46, 1.5), (0.62, -1.5)):
            angle = start + (tooth + share) * math.tau / teeth
            rim.append(
                (x + (radius + reach) * math.cos(angle), y + (radius + reach) * math.sin(angle))
            )
    pen.shape(rim, "ink" if dark else "paper", shake=0)
    for hole in arc(x, y, radius * 0.5, radius * 0.5, start * 90, start * 90 + 288, 5):
        pen.dot(*hole, radius * 0.17, "paper" if dark else "ink")
    pen.oval(x, y, radius * 0.15, width=0.7)


def swish(pen: Pen, x: float, y: float, radius: float, start: float, end: float) -> None:
    """Two arcs that say something is moving."""
    pen.line(arc(x, y, radius, radius, start, end, 4), 0.55, smooth=True, shake=0)
    inset = (end - start) * 0.2
    outer = arc(x, y, radius + 2, radius + 2, start + inset, end - inset, 4)
    pen.line(outer, 0.55, smooth=True, shake=0)


def scatter(pen: Pen, start: Point, end: Point, spread: float, count: int) -> list[Point]:
    """Points strung loosely along a line."""
    along = (between(start, end, (i + 0.5) / count) for i in range(count))
    uniform = pen.chance.uniform
    return [(x + uniform(-spread, spread), y + uniform(-spread, spread)) for x, y in along]
