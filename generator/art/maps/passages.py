"""Draws passages: their hollows, and the ladders, stairs, trails and arrows in them."""

import math
from collections.abc import Sequence
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from ...adventure.model import Passage
from ..drawing import Point
from ..pen import Pen
from ..stroke_shapes import between
from .arrangement import Arrangement
from .links import Link
from .openings import BORE
from .shapes import paint, points_of

HALF = BORE / 2


def middle_line(plan: Arrangement, link: Link) -> list[Point]:
    """From well inside one room to well inside the other, or to the open air."""
    return points_of(LineString(plan.routes[link].line).simplify(0.4))


def hollow(line: Sequence[Point], unit: float) -> BaseGeometry:
    """The space that a passage takes."""
    return LineString(line).buffer(HALF * unit, 3, cap_style="flat")


def draw_tubes(
    pen: Pen, plan: Arrangement, routes: Sequence[Sequence[Point]], air: BaseGeometry
) -> None:
    """Each passage's casing, which stands a little proud of the rooms that it opens into."""
    unit = plan.unit
    tubes = [LineString(line) for line in routes]
    within = air.buffer(-2.5 * unit, 1)
    casing = shapely.union_all(
        [tube.buffer((HALF + 1.8) * unit, 3, cap_style="flat") for tube in tubes]
    )
    paint(pen, casing - within, plan.design.materials.casing, 0.9 * unit**0.5)
    bores = [tube.buffer((HALF - 0.4) * unit, 3, cap_style="square") for tube in tubes]
    paint(pen, shapely.union_all(bores) & casing.buffer(unit, 1), "paper")


def furnish(pen: Pen, line: Sequence[Point], kind: Passage | None, unit: float) -> None:
    """Show what kind of passage this is. Any kind may have to climb, or to run level."""
    with pen.at(0, 0, unit):
        runs = list(pairwise((x / unit, y / unit) for x, y in line))
        if kind == "chute":
            _arrows(pen, LineString([runs[0][0], *(end for _, end in runs)]))
            return
        climbs = [(start, end) for start, end in runs if kind != "tunnel" and _is_climb(start, end)]
        for start, end in runs:
            if (start, end) in climbs:
                _climb(pen, kind, *sorted((start, end), key=lambda point: point[1]))
            else:
                _trail(pen, start, end)
        if not climbs and kind in ("ladder", "stairs"):
            x, y = between(line[0], line[-1], 0.5) if len(runs) < 4 else line[len(line) // 2]
            foot = y / unit + HALF
            _stile(pen, kind, x / unit, foot)


def _is_climb(start: Point, end: Point) -> bool:
    return abs(end[1] - start[1]) > max(7, abs(end[0] - start[0]) * 0.6)


def _climb(pen: Pen, kind: Passage | None, upper: Point, lower: Point) -> None:
    length = math.dist(upper, lower)
    turn = math.degrees(math.atan2(upper[0] - lower[0], lower[1] - upper[1]))
    with pen.at(*upper, turn=turn):
        if kind == "stairs":
            _flights(pen, -2, length + HALF)
        else:
            _ladder(pen, -3, length + HALF - 1)


def _ladder(pen: Pen, top: float, foot: float) -> None:
    rungs = [[(-2.8, y), (2.8, y)] for y in range(int(top) + 2, int(foot), 4)]
    pen.strokes([*rungs, *([(x, top), (x, foot)] for x in (-2.8, 2.8))], 0.95)


def _flights(pen: Pen, top: float, foot: float) -> None:
    """Stairs that double back and forth."""
    count = max(1, round((foot - top) / 9))
    rise, points = (foot - top) / count / 3, []
    for flight in range(count):
        side = 1 if flight % 2 else -1
        for step in range(3):
            y = top + (flight * 3 + step) * rise
            points += [(side * (step * 2.4 - 3.6), y), (side * (step * 2.4 - 1.2), y)]
    pen.strokes([points], 1.5)


def _stile(pen: Pen, kind: Passage | None, x: float, foot: float) -> None:
    """Steps or a stepladder, for a passage between rooms that are level."""
    with pen.at(x, foot):
        if kind == "stairs":
            side = [(-9, 0), (-9, -2.6), (-5.6, -2.6), (-5.6, -5.2), (-2.2, -5.2), (-2.2, -7.8)]
            pen.shape([*side, *((-at, y) for at, y in reversed(side))], "ink", 0.4, shake=0)
        else:
            _ladder(pen, -BORE, 0)


def _trail(pen: Pen, start: Point, end: Point) -> None:
    count = round(math.dist(start, end) / 6)
    for index in range(count):
        pen.dot(*between(start, end, (index + 0.5) / count), 1.25)


def _arrows(pen: Pen, line: LineString) -> None:
    count = max(2, round(line.length / 10))
    for index in range(count):
        here, ahead = (line.interpolate((index + at) / count, normalized=True) for at in (0.5, 0.6))
        turn = math.degrees(math.atan2(ahead.y - here.y, ahead.x - here.x))
        with pen.at(here.x, here.y, turn=turn):
            pen.strokes([[(-2, -3.2), (1.8, 0), (-2, 3.2)]], 1.9, "red")


def pointer(pen: Pen, passage: Sequence[Point], inward: bool) -> None:
    """A fat arrow just outside a way in or out."""
    (x, y), (to_x, to_y) = passage[:2]
    with (
        pen.at(x, y, turn=math.degrees(math.atan2(to_y - y, to_x - x))),
        pen.at(-13, 0, flip=not inward),
    ):
        arrow = [(-13, -4), (1, -4), (1, -10), (14, 0), (1, 10), (1, 4), (-13, 4)]
        pen.shape(arrow, "paper", 5, "paper", shake=0)
        pen.shape(arrow, "red", 1.2)
