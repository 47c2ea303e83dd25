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

BORE = 13  # a passage's width, at the scale of a typical room
LINING = 2.5  # the least wall beside it
LONGEST = 560  # beyond this, a pair of lettered doors is easier to follow
Way = Literal["side", "floor", "ceiling", "outside"]


@dataclass(frozen=True)
class Opening:
    """A way out of a room: a straight stub from `inner` to the middle of a wall."""

    way: Way
    inner: Point
    wall: Point
    cost: float = 0


@dataclass(frozen=True)
class Route:
    first: Opening
    lane: tuple[Point, ...]  # the part within the walls
    last: Opening

    @property
    def line(self) -> list[Point]:
        return [self.first.inner, *self.lane, self.last.inner]


def openings(
    cells: Sequence[Cell],
    stands: Sequence[Stand],
    envelopes: Sequence[Sequence[Point]],
    rim: BaseGeometry,
    unit: float,
) -> list[list[Opening]]:
    """Each room's: a door at each side, a shaft through each bank, and hatches overhead."""
    bore = BORE * unit
    shafts = [_shafts(stand, envelope, unit) for stand, envelope in zip(stands, envelopes, strict=True)]
    result = []
    for cell, stand, envelope, own in zip(cells, stands, envelopes, shafts, strict=True):
        xs = [x for x, _ in stand.place(envelope)]
        left, right, head = min(xs), max(xs), stand.sill - 27 * stand.scale
        above = [
            x
            for other, theirs in zip(cells, shafts, strict=True)
            for x in theirs
            if other.bounds[3] == cell.bounds[1] and left + bore / 2 < x < right - bore / 2
        ]
        wanted: list[tuple[Way, Point, Point, float]] = [
            ("side", (left + 2 * unit, stand.sill - bore / 2), (-1, 0), 0),
            ("side", (right - 2 * unit, stand.sill - bore / 2), (1, 0), 0),
            *(("floor", (x, stand.sill + bore), (0, 1), 0) for x in own),
            *(
                ("ceiling", (x, head), (0, -1), 26 * unit * (own[0] + bore < x < own[1] - bore))
                for x in (*own, *above, stand.x - 18 * unit, stand.x + 26 * unit)
            ),
        ]
        walled = shapely.box(*cell.bounds) & rim
        result.append([found for each in wanted if (found := _opening(walled, *each))])
    return result


def _shafts(stand: Stand, envelope: Sequence[Point], unit: float) -> tuple[float, float]:
    pit = [x for x, y in stand.place(envelope) if y > stand.sill + 3 * stand.scale]
    clear = (BORE / 2 + LINING) * unit
    return min(pit) - clear, max(pit) + clear


def _opening(walled: BaseGeometry, way: Way, inner: Point, out: Point, cost: float) -> Opening | None:
    if not shapely.contains_xy(walled, *inner):
        return None
    ray = LineString([inner, (inner[0] + out[0] * 3000, inner[1] + out[1] * 3000)])
    wall = min(points_of(ray & walled.boundary), key=lambda point: math.dist(point, inner))
    return Opening(way, inner, wall, cost)


def mouth(passage: Sequence[Point], rim: BaseGeometry) -> Opening:
    """Where a passage from outside meets the walls."""
    wall = nearest_points(largest(rim).exterior, shapely.Point(passage[-1]))[0]
    return Opening("outside", passage[-1], (wall.x, wall.y))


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
        for stub, run in shapely.STRtree(np.asarray(shapely.linestrings(runs))).query_nearest(meetings).T:
            stops[run].add(stubs[stub].wall)
        self.edges = [
            (_node(start), _node(end))
            for run, points in zip(runs, stops, strict=True)
            for start, end in pairwise(sorted(points, key=lambda point: math.dist(point, run[0])))
        ]
        self.stubs = {stub: len(self.edges) + index for index, stub in enumerate(stubs)}
        shapes = np.asarray(shapely.linestrings([*self.edges, *((s.inner, s.wall) for s in stubs)]))
        self.tree = shapely.STRtree(shapes)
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
        route = self._search(link, starts, ends, longest * self._unit)
        if route:
            self.block(route.line)
        return route

    def block(self, line: Sequence[Point]) -> None:
        clearance = (BORE + LINING) * self._unit
        self._blocked.update(self._walls.tree.query(LineString(line), "dwithin", clearance).tolist())

    def _free(self, link: Link, stubs: Sequence[Opening], down: Way) -> Iterator[tuple[float, Opening]]:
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
        firsts = {_node(stub.wall): (cost, stub) for cost, stub in self._free(link, starts, "floor")}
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
                longest, best = cost + lasts[node][0], Route(firsts[lane[0]][1], lane, lasts[node][1])
            for onward, edge, length in self._walls.leads[node]:
                if edge not in self._blocked and onward not in seen:
                    heapq.heappush(queue, (cost + length, (*lane, onward)))
        return best


def _node(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
