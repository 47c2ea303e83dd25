"""Draws the heavy lines of the passages, and the lighter ones of the links.

The pen is scaled so that a square of the map's grid is 10 units.
"""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from shapely import LineString, get_coordinates, line_interpolate_point
from shapely.ops import substring

from ..drawing import Colour, Point
from ..inking import InkStyle, ink
from ..pen import Pen
from ..plates import plates
from .joins import OUTSIDE, Join
from .shapes import points_of

MARKS = plates("map-marks")
ROUTE, RIM = 6, 2.4  # a passage's width, and the bare paper on each side of any line
WAY = 2.4  # the ways in and out can be long, and matter less
DOT_GAP = 7
_CORES: dict[str, Colour] = {"sluice": "water", "lure": "pale-red"}


def rounded_line(points: Sequence[Point]) -> LineString:
    """Return a line through the grid with its corners cut, and then cut again."""
    corners = points_of(LineString(points).simplify(0.5))
    for reach in (5, 2):
        cut = corners[:1]
        for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
            cut += [_towards(corner, before, reach), _towards(corner, after, reach)]
        corners = cut + corners[-1:]
    return LineString(corners)


def _towards(start: Point, end: Point, reach: float) -> Point:
    share = reach / max(math.dist(start, end), reach / 0.4)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def draw_passage(pen: Pen, line: LineString, join: Join, hidden: float = 0) -> None:
    """Draw a passage, of which `hidden` lies under a number at each end. A secret one is dotted."""
    width, kind = (WAY, "way") if OUTSIDE in (join.start, join.end) else (ROUTE, join.kind or "")
    _stroke(pen, line, width + 2 * RIM, "paper")
    if join.secret:
        count = max(3, round(line.length / DOT_GAP))
        for index in range(count):
            pen.dot(*_at(line, (index + 0.5) * line.length / count), ROUTE * 0.43)
    else:
        _stroke(pen, line, width, "ink")
        _repeat(pen, line, kind, hidden)
    if join.one_way:
        _put_along(pen, MARKS["arrows"]["passage"], line, _on_longest_straight(line, hidden))
    if join.locked:
        put_mark(pen, MARKS["tags"]["locked"], *_at(line, line.length / 2))


def _on_longest_straight(line: LineString, hidden: float) -> float:
    """Return how far along a line the middle of its longest straight stretch is."""
    lengths = [math.dist(*stretch) for stretch in pairwise(points_of(line))]
    ends = [min(max(at, hidden), line.length - hidden) for at in accumulate(lengths, initial=0)]
    return sum(max(pairwise(ends), key=lambda stretch: stretch[1] - stretch[0])) / 2


def draw_run(pen: Pen, points: Sequence[Point], kind: str, hidden: float = 0) -> None:
    """Draw a stretch of a link, with an arrowhead just short of the letter at its end."""
    line = rounded_line(points)
    shown = substring(line, 0, max(line.length - hidden - 5, 1))
    assert isinstance(shown, LineString)
    draw_link_line(pen, shown, kind)
    _put_along(pen, MARKS["arrows"]["link"], line, line.length - hidden)


def draw_link_line(pen: Pen, line: LineString, kind: str) -> None:
    """Draw a sluice as a pipe, a lure as a rope, a drop as a crack, and a shortcut as a slide."""
    if kind == "drop":
        line = _jagged(pen, line)
        _stroke(pen, line, 5.4, "paper")
        _stroke(pen, line, 1.7, "red")
    else:
        width = 3.4 if kind == "lure" else 4.6
        _stroke(pen, line, width + RIM, "paper")
        _stroke(pen, line, width, "red" if kind == "shortcut" else "ink")
        _stroke(pen, line, width - 1.9, _CORES.get(kind, "paper"))
        _repeat(pen, line, kind, 0)


def draw_arrow(pen: Pen, approach: Sequence[Point], inward: bool) -> None:
    """Draw the arrowhead at the outer end of the way in or out."""
    (x, y), (to_x, to_y) = approach[:2]
    turn = math.degrees(math.atan2(to_y - y, to_x - x)) + 180 * (not inward)
    put_mark(pen, MARKS["arrows"]["way"], x, y, turn)


def put_mark(pen: Pen, plate: str, x: float, y: float, turn: float = 0) -> None:
    with pen.at(x, y, turn=turn):
        ink(pen, plate, InkStyle(pen.chance))


def _stroke(pen: Pen, line: LineString, width: float, colour: Colour) -> None:
    pen.strokes([points_of(line)], width, colour)


def _at(line: LineString, distance: float) -> Point:
    point = line.interpolate(max(distance, 0))
    return point.x, point.y


def _put_along(pen: Pen, plate: str, line: LineString, *distances: float) -> None:
    """Draw a mark at each of these distances along a line, pointing along it."""
    near = [max(distance + step, 0) for distance in distances for step in (-3, 0, 1)]
    points = iter(get_coordinates(line_interpolate_point(line, near)).tolist())
    for (x, y), at, (to_x, to_y) in zip(points, points, points, strict=True):
        put_mark(pen, plate, at[0], at[1], math.degrees(math.atan2(to_y - y, to_x - x)))


def _repeat(pen: Pen, line: LineString, kind: str, hidden: float) -> None:
    if along := MARKS["along"].get(kind):
        every = float(along["every"])
        count = int((line.length - 2 * hidden) / every)
        _put_along(pen, along["strokes"], line, *(hidden + (n + 0.5) * every for n in range(count)))


def _jagged(pen: Pen, line: LineString) -> LineString:
    count = max(2, int(line.length / 5))
    points = [_at(line, 0)]
    for index in range(1, count):
        (x, y), swing = _at(line, index * line.length / count), pen.chance.uniform(1, 2.6)
        to_x, to_y = _at(line, index * line.length / count + 1)
        swing *= (-1) ** index
        points.append((x + (to_y - y) * swing, y - (to_x - x) * swing))
    return LineString([*points, _at(line, line.length)])
