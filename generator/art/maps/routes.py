"""Passages. They run inside the walls, and once one is dug, no other may come near it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from ..drawing import Point
from .cells import Cell
from .fitting import Stand
from .links import Link
from .shapes import largest, lines, points_of

BORE = 10.6  # a passage's width, at the scale of a typical room
LINING = 2.3  # the least wall beside it
LONGEST = 700  # beyond this, a pair of lettered doors is easier to follow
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
class Route:
    first: Opening
    lane: tuple[Point, ...]  # the part within the walls
    last: Opening

    @property
    def line(self) -> list[Point]:
        return [*self.first.line[:-1], *self.lane, *reversed(self.last.line[:-1])]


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
    if not all(shapely.contains_xy(plot.shape, (x - half, x + half), stand.sill - half)):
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


class Walls:
    """The middle lines of all the walls, as a graph."""

    def __init__(
        self, cells: Sequence[Cell], rim: BaseGeometry, stubs: Sequence[Opening], fold: Polygon
    ) -> None:
        edges = shapely.union_all([shapely.box(*cell.bounds).exterior for cell in cells])
        network = shapely.union_all([edges & rim.buffer(0.05), rim.boundary])
        runs = [run for line in lines(network) for run in pairwise(points_of(line))]
        # Each run is broken wherever a stub meets it.
        stops: list[set[Point]] = [set(run) for run in runs]
        meetings = shapely.points([stub.wall for stub in stubs])
        for stub, run in (
            shapely.STRtree(np.asarray(shapely.linestrings(runs))).query_nearest(meetings).T
        ):
            stops[run].add(stubs[stub].wall)
        self.edges = [
            (_node(start), _node(end))
            for run, points in zip(runs, stops, strict=True)
            for start, end in pairwise(sorted(points, key=lambda point: math.dist(point, run[0])))
        ]
        self.stubs = {stub: len(self.edges) + index for index, stub in enumerate(stubs)}
        shapes = np.asarray(shapely.linestrings([*self.edges, *((s.inner, s.wall) for s in stubs)]))
        self.tree = shapely.STRtree(shapes)
        self.whole_stubs = shapely.STRtree([LineString(stub.line) for stub in stubs])
        lengths = shapely.length(shapes) * (1 + 2.5 * shapely.contains(fold, shapes))
        self.leads: dict[Point, list[tuple[Point, int, float]]] = defaultdict(list)
        for index, (start, end) in enumerate(self.edges):
            self.leads[start].append((end, index, float(lengths[index])))
            self.leads[end].append((start, index, float(lengths[index])))


class Digger:
    """Digs the cheapest passage that keeps clear of those dug before."""

    def __init__(self, walls: Walls, unit: float) -> None:
        self._walls, self._unit = walls, unit
        self._blocked: set[int] = set()

    def dig(
        self, link: Link, starts: Sequence[Opening], ends: Sequence[Opening], longest: float
    ) -> Route | None:
        while route := self._search(link, starts, ends, longest * self._unit):
            # A lane that doubles back can cut away the very corner that it was to open into.
            lane, reach = (
                LineString([route.lane[0], *route.lane]),
                (BORE / 2 + LINING + 2) * self._unit,
            )
            spoilt = [stub for stub in (route.first, route.last) if _is_spoilt(stub, lane, reach)]
            if not spoilt:
                self._block(route)
                return route
            starts, ends = ([stub for stub in own if stub not in spoilt] for own in (starts, ends))
        return None

    def _block(self, route: Route) -> None:
        walls, clearance = self._walls, (BORE + LINING) * self._unit
        lane = LineString([route.lane[0], *route.lane])
        short = LineString([route.first.inner, *route.lane, route.last.inner])
        edges = walls.tree.query(LineString(route.line), "dwithin", clearance)
        self._blocked.update(edges[edges < len(walls.edges)].tolist())
        self._blocked.update(walls.tree.query(short, "dwithin", clearance).tolist())
        stubs = walls.whole_stubs.query(lane, "dwithin", clearance)
        self._blocked.update((stubs + len(walls.edges)).tolist())

    def _free(
        self, link: Link, stubs: Sequence[Opening], down: Way
    ) -> Iterator[tuple[float, Opening]]:
        """The openings still free, each with how badly it suits this kind of passage."""
        suited = {"tunnel": ("side",), "ladder": ("floor", "ceiling"), "chute": (down,)}
        for stub in stubs:
            if stub.way == "outside" or self._walls.stubs[stub] not in self._blocked:
                unsuited = stub.way not in suited.get(link.kind or "", (stub.way,))
                length = math.dist(stub.inner, stub.wall)
                yield stub.cost + length / 2 + 14 * self._unit * unsuited, stub

    def _search(
        self, link: Link, starts: Sequence[Opening], ends: Sequence[Opening], longest: float
    ) -> Route | None:
        firsts = {
            _node(stub.wall): (cost, stub) for cost, stub in self._free(link, starts, "floor")
        }
        lasts = {_node(stub.wall): (cost, stub) for cost, stub in self._free(link, ends, "ceiling")}
        queue: list[tuple[float, tuple[Point, ...]]] = sorted(
            (cost, (node,)) for node, (cost, _) in firsts.items()
        )
        seen, best = set(), None
        while queue and queue[0][0] < longest:
            cost, lane = heapq.heappop(queue)
            if (node := lane[-1]) in seen:
                continue
            seen.add(node)
            if node in lasts and cost + lasts[node][0] < longest:
                longest, best = (
                    cost + lasts[node][0],
                    Route(firsts[lane[0]][1], lane, lasts[node][1]),
                )
            for onward, edge, length in self._walls.leads[node]:
                if edge not in self._blocked and onward not in seen:
                    heapq.heappush(queue, (cost + length, (*lane, onward)))
        return best


def _is_spoilt(stub: Opening, lane: LineString, reach: float) -> bool:
    return (
        stub.way != "outside"
        and lane.length > 0
        and lane.dwithin(shapely.Point(stub.line[0]), reach)
    )


def _node(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
