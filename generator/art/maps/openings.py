"""The doors, shafts and hatches by which a passage may leave a room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from ..drawing import Point
from .cells import Cell
from .fitting import Stand
from .shapes import largest, points_of

BORE = 10.6  # a passage's width, at the scale of a typical room
LINING = 2.3  # the least wall beside it
Way = Literal["side", "floor", "ceiling", "outside"]


@dataclass(frozen=True)
class Opening:
    """A way out of a room: a straight stub from `inner` to the middle of a wall."""

    way: Way
    inner: Point
    wall: Point
    cost: float = 0
    within: tuple[
        Point, ...
    ] = ()  # where it goes on to, inside the room. Only lanes must avoid this

    @property
    def line(self) -> list[Point]:
        """From the inside to the wall."""
        return [*reversed(self.within), self.inner, self.wall]


@dataclass(frozen=True)
class Plot:
    """A room before any passage is dug."""

    cell: Cell
    shape: Polygon
    stand: Stand
    envelope: Sequence[Point]


def openings(
    plots: Sequence[Plot], mouths: Sequence[Opening], rim: BaseGeometry, unit: float
) -> list[list[Opening]]:
    """Each room's doors, shafts and hatches, with more that lie straight across from a neighbour's."""
    walled = [shapely.box(*plot.cell.bounds) & rim for plot in plots]
    own = [_own_openings(plot, walls, unit) for plot, walls in zip(plots, walled, strict=True)]
    others = [*mouths, *(stub for stubs in own for stub in stubs if stub.way != "ceiling")]
    ends = shapely.points([stub.wall for stub in others])
    for plot, walls, stubs in zip(plots, walled, own, strict=True):
        sill = plot.stand.sill - BORE / 2 * unit
        facing = [others[index] for index in np.flatnonzero(shapely.dwithin(walls, ends, 0.1))]
        for x, y in (stub.wall for stub in facing if stub not in stubs and stub.wall[1] < sill):
            stubs += _door(plot, walls, y, 1 if x > plot.stand.x else -1, unit)
            stubs += _hatch(plot, walls, x, unit)
    return own


def _own_openings(plot: Plot, walls: BaseGeometry, unit: float) -> list[Opening]:
    stand, bore = plot.stand, BORE * unit
    pit = [x for x, y in stand.place(plot.envelope) if y > stand.sill + 3 * stand.scale]
    clear = (BORE / 2 + LINING) * unit
    stubs = _hatch(plot, walls, stand.x, unit)
    for side, edge in ((-1, min(pit)), (1, max(pit))):
        stubs += _door(plot, walls, stand.sill - bore / 2, side, unit)
        for x in (edge + side * (clear + step * 1.3 * bore) for step in range(3)):
            if shapely.contains_xy(plot.shape, x + side * bore / 2, stand.sill):
                top = x, stand.sill - bore / 2
                stubs += _stub(walls, "floor", [top, (x, stand.sill + bore)], (0, 1))
                stubs += _hatch(plot, walls, x, unit)
    return stubs


def _door(plot: Plot, walls: BaseGeometry, y: float, side: int, unit: float) -> list[Opening]:
    across = shapely.clip_by_rect(plot.shape, -1e4, y - 0.1, 1e4, y + 0.1).bounds
    if not across[2] - across[0] > 3 * BORE * unit:
        return []
    x, floor = across[1 + side] - side * 6 * unit, plot.stand.sill - BORE / 2 * unit
    path = [(x - side * 8 * unit, y), (x, y)]
    if floor - y > 5 * unit and not plot.stand.is_over_pit(path[0][0]):
        path.insert(0, (path[0][0], floor))
    lintel = x - side * 8 * unit, y - (BORE / 2 + 1) * unit
    if not (shapely.contains_xy(plot.shape, *path[0]) and shapely.contains_xy(plot.shape, *lintel)):
        return []
    return _stub(walls, "side", path, (side, 0), (floor - y) / 3)


def _hatch(plot: Plot, walls: BaseGeometry, x: float, unit: float) -> list[Opening]:
    stand, half = plot.stand, BORE / 2 * unit
    clear = half + LINING * unit  # a rough wall leans in above the floor
    if not all(shapely.contains_xy(plot.shape, (x - clear, x + clear), stand.sill - half)):
        return []
    top = shapely.clip_by_rect(plot.shape, x - 0.1, -1e4, x + 0.1, 1e4).bounds[1]
    floor, over_pit = stand.sill - half, stand.is_over_pit(x)
    foot = max(top + 15 * unit, stand.sill - 34 * stand.scale) if over_pit else floor
    path = [(x, min(foot, floor)), (x, min(top + 6 * unit, floor - unit))]
    return _stub(walls, "ceiling", path, (0, -1), 26 * unit * over_pit)


def _stub(
    walls: BaseGeometry, way: Way, path: list[Point], out: Point, cost: float = 0
) -> list[Opening]:
    """A path from inside a room, carried straight on to the wall, if it is within the walls at all."""
    *within, inner = path
    if not shapely.contains_xy(walls, *inner):
        return []
    ray = LineString([inner, (inner[0] + out[0] * 3000, inner[1] + out[1] * 3000)])
    wall = min(points_of(ray & walls.boundary), key=lambda point: math.dist(point, inner))
    return [Opening(way, inner, wall, cost, tuple(reversed(within)))]


def mouth(passage: Sequence[Point], rim: BaseGeometry) -> Opening:
    """Where a passage from outside meets the walls."""
    wall = nearest_points(largest(rim).exterior, shapely.Point(passage[-1]))[0]
    return Opening("outside", passage[-1], (wall.x, wall.y), 0, tuple(passage[-2::-1]))
