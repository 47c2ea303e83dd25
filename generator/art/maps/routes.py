"""Passages. They run inside the walls, and once one is dug, no other may come near it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from ..drawing import Point
from .cells import Cell
from .links import Link
from .openings import BORE, LINING, Opening, Way
from .shapes import lines, points_of

LONGEST = 700  # beyond this, a pair of lettered doors is easier to follow


@dataclass(frozen=True)
class Route:
    first: Opening
    lane: tuple[Point, ...]  # the part within the walls
    last: Opening

    @property
    def line(self) -> list[Point]:
        return [*self.first.line[:-1], *self.lane, *reversed(self.last.line[:-1])]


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
