"""A grid over the map, on which tags are pinned and lines are laid so that each keeps clear of the rest.

Lengths here are in squares. A square is known by its index, row by row.
"""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from ..drawing import Point
from .sites import Design

Costs = NDArray[np.float64]
NO_ROOM = -1
ACROSS, DOWN = 1, 2  # the ways that a line runs through a square, as bits

# What a line pays, on top of 1 for each square.
OVER_PICTURE, OUT_OF_DOORS, ON_FOLD = 4, 4, 1.5
HASTE = 1.7  # above 1, the search is quicker and may miss the very cheapest line
BESIDE_ANOTHER, BEND, CROSSING, UPHILL = 4, 3, 16, 30


@dataclass(frozen=True)
class Line:
    points: list[Point]
    crossings: int


@dataclass(frozen=True)
class Manner:
    """How a line is laid."""

    most: float  # that it may cost
    through_room: float  # what it pays for each square in a room where it does not end
    downhill: bool = False


class Board:
    def __init__(
        self, design: Design, pitch: float, shapes: Sequence[Polygon], pictures: Sequence[Polygon]
    ) -> None:
        self.pitch = pitch
        self.columns, self.rows = int(design.width / pitch) + 1, int(design.height / pitch) + 1
        self.ys, self.xs = np.divmod(np.arange(self.columns * self.rows), self.columns)
        x, y = self.xs * pitch, self.ys * pitch
        room_at, self._depth, self._busy = np.full(len(x), NO_ROOM), 0.0 * x, 0.0 * x
        self.squares_of: list[NDArray[np.int64]] = []
        on_edge = (self.xs % (self.columns - 1) == 0) | (self.ys % (self.rows - 1) == 0)
        for room, (shape, picture) in enumerate(zip(shapes, pictures, strict=True)):
            own = np.flatnonzero(shapely.contains_xy(shape, x, y) & ~on_edge)
            if not len(own):  # a room in a sliver of someone's outline
                own = np.array([self.square_at(picture.centroid.coords[0][:2])])
            points = shapely.points(x[own], y[own])
            self._depth[own] = np.nan_to_num(shapely.distance(shape.exterior, points)) / pitch
            inward = shapely.distance(picture.exterior, points) / pitch
            inward *= np.where(shapely.contains(picture, points), 1, -1)
            self._busy[own] = np.clip(inward / 4 + 0.25, 0, 1)
            room_at[own[self._depth[own] > 0.6]] = room
            self.squares_of.append(own)
        on_fold = abs((y - design.height / 2) if design.fold_axis else (x - design.width / 2))
        costs = 1 + OVER_PICTURE * self._busy + ON_FOLD * (on_fold < pitch * 0.7)
        costs += OUT_OF_DOORS * ~shapely.contains_xy(design.outline, x, y)
        costs[on_edge] = math.inf
        self._costs: list[float] = costs.tolist()
        self._room_at: list[int] = room_at.tolist()
        self._clear = np.full(len(x), 9.0)  # how far it is to the nearest tag or line
        self._tag_near: dict[int, set[int]] = {}
        self._under_tag: set[int] = set()
        self._ways: dict[int, int] = {}

    def square_at(self, point: Sequence[float]) -> int:
        """Return the nearest square that is not on the sheet's edge."""
        column = min(max(round(point[0] / self.pitch), 1), self.columns - 2)
        return min(max(round(point[1] / self.pitch), 1), self.rows - 2) * self.columns + column

    def point(self, square: int) -> Point:
        return square % self.columns * self.pitch, square // self.columns * self.pitch

    def apart(self, room: int, square: int) -> tuple[Costs, Costs]:
        """Return how far each square of a room is to the right of this one, and below it."""
        own = self.squares_of[room]
        return 1.0 * (self.xs[own] - self.xs[square]), 1.0 * (self.ys[own] - self.ys[square])

    def tag_costs(self, room: int, radius: float) -> Costs:
        """Return how badly each square of a room suits a tag: by walls, picture and neighbours."""
        own = self.squares_of[room]
        outside, covered = radius - self._depth[own], radius + 0.2 - self._clear[own]
        costs: Costs = 14 * outside.clip(0) + 40 * covered.clip(0) + 6 * self._busy[own]
        return costs

    def row_costs(self, room: int) -> Costs:
        """Return how much of its picture a level line from each square of a room would cover."""
        own = self.squares_of[room]
        rows = self.ys[own]
        shares: Costs = np.bincount(rows, self._busy[own])[rows] / np.bincount(rows)[rows]
        return shares

    def cheapest(self, room: int, costs: Costs) -> int:
        return int(self.squares_of[room][costs.argmin()])

    def pin(self, square: int, radius: float) -> None:
        """Put a tag here. Only lines that end at it may come near."""
        for near, distance in self._around(square, radius + 2.5):
            self._clear[near] = min(self._clear[near], distance - radius)
            if distance < radius + 0.75:
                self._tag_near.setdefault(near, set()).add(square)
            if distance < radius:
                self._under_tag.add(near)

    def lay(self, start: int, end: int, manner: Manner) -> Line | None:
        """Lay a cheap line between two squares, if there is one. It may cross another squarely."""
        squares = self._search(start, end, manner)
        if not squares:
            return None
        shown = [square for square in squares if square not in self._under_tag]
        crossings = sum(square in self._ways for square in shown)
        for before, square, after in zip(squares, squares[1:], squares[2:], strict=False):
            if square not in self._under_tag:
                self._occupy(square, _way(square - before) | _way(after - square))
        return Line([self.point(square) for square in squares], crossings)

    def _occupy(self, square: int, ways: int) -> None:
        self._ways[square] = self._ways.get(square, 0) | ways
        for near, distance in self._around(square, 2.1):
            self._clear[near] = min(self._clear[near], distance - 0.45)
            if distance == 1:
                self._costs[near] += BESIDE_ANOTHER

    def _around(self, square: int, reach: float) -> list[tuple[int, float]]:
        row, column = divmod(square, self.columns)
        return [
            (square + down * self.columns + across, distance)
            for across, down, distance in _neighbours(int(reach))
            if 0 <= row + down < self.rows and 0 <= column + across < self.columns
        ]

    def _search(self, start: int, end: int, manner: Manner) -> list[int]:
        """Return the squares of a cheap line (A*), or none."""
        columns, costs, room_at, ways = self.columns, self._costs, self._room_at, self._ways
        own_rooms = {NO_ROOM, room_at[start], room_at[end]}
        barred = {square for square, tags in self._tag_near.items() if not tags <= {start, end}}
        uphill = UPHILL if manner.downhill and start < end else 0
        moves = ((1, ACROSS, 0), (-1, ACROSS, 0), (columns, DOWN, 0), (-columns, DOWN, uphill))
        left = (HASTE * (abs(self.xs - self.xs[end]) + abs(self.ys - self.ys[end]))).tolist()
        queue = [(0.0, 0.0, start, 0, (start, 0))]
        came_from: dict[tuple[int, int], tuple[int, int]] = {}  # by square, and the way it is run
        while queue and queue[0][0] < manner.most:
            _, cost, square, heading, before = heapq.heappop(queue)
            if (here := (square, heading)) in came_from:
                continue
            came_from[here] = before
            if square == end:
                path = [here]
                while path[-1][1]:
                    path.append(came_from[path[-1]])
                return [square for square, _ in reversed(path)]
            bend = 0.3 if square in self._under_tag else BEND
            for step, way, extra in moves:
                onward = square + step
                if onward == before[0] or onward in barred or costs[onward] == math.inf:
                    continue
                if (taken := ways.get(onward, 0)) & way or (onward, way) in came_from:
                    continue
                total = cost + costs[onward] + extra + (CROSSING if taken else 0)
                total += 0 if room_at[onward] in own_rooms else manner.through_room
                total += 0 if way == heading else bend
                heapq.heappush(queue, (total + left[onward], total, onward, way, here))
        return []


@cache
def _neighbours(reach: int) -> list[tuple[int, int, float]]:
    steps = range(-reach, reach + 1)
    return [(across, down, math.hypot(across, down)) for down in steps for across in steps]


def _way(step: int) -> int:
    return ACROSS if abs(step) == 1 else DOWN
