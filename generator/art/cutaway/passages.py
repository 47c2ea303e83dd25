"""Tunnels, ladders, stairs and chutes, and the lettered doors that stand in for them."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...adventure.model import Passage
from ...base.chance import Chance
from ..chamber import WALL
from ..drawing import Point
from ..lettering import letter
from ..pen import Pen, arc
from ..plates import between
from ..rock import roughened
from .layout import BORE, CELL_HEIGHT, CELL_WIDTH, DOORS_IN_A_ROW, SILL, Layout, Site, centre
from .routes import Route

LOFT_SHAFT = -56  # from a chamber's origin


def corners(route: Route) -> list[Point]:
    """A route's middle line."""
    points = [centre(route[0])]
    for _, run in groupby(
        pairwise(route), lambda step: (step[1][0] - step[0][0], step[1][1] - step[0][1])
    ):
        points.append(centre(list(run)[-1][1]))
    return points


def bore(route: Route, kind: Passage | None, chance: Chance) -> list[Point]:
    """The hollow that a route makes."""
    line = corners(route)
    normals = [
        ((to_y - y) / length, (x - to_x) / length)
        for (x, y), (to_x, to_y) in pairwise(line)
        for length in [math.hypot(to_x - x, to_y - y)]
    ]
    mitres = [
        ((ax + bx) * reach, (ay + by) * reach)
        for (ax, ay), (bx, by) in pairwise([normals[0], *normals, normals[-1]])
        for reach in [BORE / (1 + ax * bx + ay * by)]
    ]
    walls = [
        [(x + side * dx, y + side * dy) for (x, y), (dx, dy) in zip(line, mitres, strict=True)]
        for side in (1, -1)
    ]
    reach = 1.3 if kind == "tunnel" else 0.7
    return [*roughened(walls[0], chance, reach, 8), *roughened(walls[1][::-1], chance, reach, 8)]


def porch(site: Site, side: int) -> list[Point]:
    (middle, floor), end = site.origin, centre(site.porch(side))[0] + side * BORE
    wall, top = middle + side * (WALL - 3) * site.scale, floor - 2 * BORE
    return [(wall, top - 2), (end, top), (end, floor), (wall, floor)]


def furnish(pen: Pen, route: Route, kind: Passage | None) -> None:
    for start, end in pairwise(corners(route)):
        upper, lower = sorted((start, end), key=lambda point: point[1])
        if kind == "chute" and not (start[0] == end[0] and end is upper):
            _arrows(pen, start, end)
        elif start[1] == end[1]:
            _pit_props(pen, start, end)
        elif kind == "tunnel":
            if start[0] == end[0]:
                _rope(pen, upper, lower)
        elif start[0] != end[0]:
            _steps(pen, upper, lower)
        elif kind == "stairs":
            _spiral(pen, upper, lower)
        else:
            _ladder(pen, upper[0], upper[1] - 2, lower[1] + BORE)


def _ladder(pen: Pen, x: float, top: float, foot: float) -> None:
    rungs = [[(x - 3.6, y), (x + 3.6, y)] for y in range(int(top) + 3, int(foot) - 1, 5)]
    pen.strokes([*rungs, *([(at, top), (at, foot)] for at in (x - 3.6, x + 3.6))], 1)


def _rope(pen: Pen, upper: Point, lower: Point) -> None:
    """For where a tunnel has to go straight down."""
    x, heights = upper[0], range(int(upper[1]) - 3, int(lower[1]) + 5, 7)
    knots = [(x + math.sin(y / 9), y) for y in heights]
    pen.line(knots, 0.9, smooth=True, shake=0)
    for knot in knots:
        pen.dot(*knot, 1.2)


def _steps(pen: Pen, upper: Point, lower: Point) -> None:
    side = math.copysign(1, lower[0] - upper[0])
    top, foot = ((x - side * 3, y + BORE) for x, y in (upper, lower))
    count = round((foot[1] - top[1]) / 5.5)
    treads = []
    for step in range(count):
        here, below = between(top, foot, step / count), between(top, foot, (step + 1) / count)
        treads += [here, (below[0], here[1])]
    under = [(x - side * 1.5, y + 1) for x, y in (foot, top)]
    pen.shape([*treads, foot, *under], "ink", 0.5, shake=0)


def _spiral(pen: Pen, upper: Point, lower: Point) -> None:
    x, top, foot = upper[0], upper[1] + BORE, lower[1] + BORE
    pen.strokes([[(x, top - 6), (x, foot)]], 1.1)
    treads = []
    for step in range(int((foot - top) / 3)):
        y, reach = top + step * 3, 6 * math.cos(step * math.pi / 4 + 0.4)
        treads.append([(x, y), (x + reach, y)])
    pen.strokes(treads, 1.9)


def _arrows(pen: Pen, start: Point, end: Point) -> None:
    count = max(1, round(math.dist(start, end) / 15))
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    if start[0] != end[0]:
        pen.line([(x, y + BORE - 0.5) for x, y in (start, end)], 1.2, shake=0)
    for i in range(count):
        with pen.at(*between(start, end, (i + 0.5) / count), turn=turn):
            pen.strokes([[(-2, -3.4), (2, 0), (-2, 3.4)]], 1.9, "red")


def _pit_props(pen: Pen, start: Point, end: Point) -> None:
    count = int(abs(end[0] - start[0]) / 44)
    for i in range(count):
        x, y = between(start, end, (i + 1) / (count + 1))
        braces = [(x - 4, y - BORE), (x, y - 2.5), (x + 4, y - BORE)]
        pen.strokes([[(x, y - BORE), (x, y + BORE)], braces], 0.7)


def way_out(layout: Layout, chance: Chance) -> list[Point]:
    finale = layout.sites[-1]
    side, floor = finale.heading, finale.origin[1]
    start, edge = centre(finale.porch(side))[0], layout.width * (side > 0)
    roof = [
        (start, floor - 2 * BORE),
        (edge - side * 52, floor - 16),
        (edge - side * 40, floor - 28),
    ]
    roof += [(edge - side * 16, floor - 35), (edge + side * 4, floor - 37)]
    return [*roughened(roof, chance, 1), (edge + side * 4, floor), (start, floor)]


def daylight(pen: Pen, layout: Layout) -> None:
    side, floor = layout.sites[-1].heading, layout.sites[-1].origin[1]
    x = layout.width * (side > 0) - side * 23
    letter(pen, "OUT", x, floor - 19.5, 10, weight=0.2)
    with pen.at(x, floor - 7, flip=side < 0):
        pen.strokes([[(-20, 0), (14, 0)], [(9, -3.6), (14, 0), (9, 3.6)]], 1.9, "red")


def door_places(site: Site, doors: int) -> list[Point]:
    """The middle of each door's sill, in the lofts over a room."""
    shaft = site.origin[0] + LOFT_SHAFT * site.scale
    return [
        (shaft + (place + 0.9) * CELL_WIDTH, (site.row - 1 - loft) * CELL_HEIGHT + SILL + 1)
        for loft, place in (divmod(door, DOORS_IN_A_ROW) for door in range(doors))
    ]


def lofts(site: Site, doors: int) -> Iterator[list[Point]]:
    places = door_places(site, doors)
    x, low = site.origin[0] + LOFT_SHAFT * site.scale, site.origin[1] - 20 * site.scale
    top = places[-1][1] - 18
    yield [(x - 6, top), (x + 6, top), (x + 6, low), (x - 6, low)]
    for y, end in {y: at for at, y in places}.items():
        yield [(x, y - 18), (end + 10.5, y - 18), (end + 10.5, y), (x, y)]


def hang_doors(pen: Pen, site: Site, letters: Sequence[str]) -> None:
    places = door_places(site, len(letters))
    shaft = site.origin[0] + LOFT_SHAFT * site.scale
    _ladder(pen, shaft, places[-1][1] - 10, site.origin[1] - 31 * site.scale)
    for (x, y), name in zip(places, letters, strict=True):
        pen.shape([*arc(x, y - 11, 8.6, 6.4, 180, 360), (x + 8.6, y), (x - 8.6, y)], "red", shake=0)
        letter(pen, name, x, y - 7.6, min(10, 15 / len(name)), "paper")
