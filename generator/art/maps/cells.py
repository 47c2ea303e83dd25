"""Cuts a site's outline into a cell for each room, by halving it again and again.

No cell crosses the fold. The work is done on a coarse grid.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate

import numpy as np
import shapely

from ...base.chance import Chance
from ..drawing import Point
from .sites import Design

Rect = tuple[int, int, int, int]  # left, top, right and bottom, in grid squares
Bounds = tuple[float, float, float, float]  # the same, in the sheet's units
ROOM_ASPECT = 1.9  # the shape that suits a room's picture
SQUARES_TO_A_ROOM = 260


@dataclass(frozen=True)
class Cell:
    bounds: Bounds  # the room is the part of this that lies within the outline
    core: Bounds  # the same, drawn in to the outline
    size: float  # the height of the largest picture that it holds


@dataclass(frozen=True)
class _Task:
    """A rectangle to share among a run of rooms, which is entered and left near two points."""

    rect: Rect
    rooms: range
    start: Point
    end: Point


class Grid:
    """The outline as squares, with running totals that give any rectangle's area at once."""

    def __init__(self, design: Design, rooms: int) -> None:
        pitch = math.sqrt(design.outline.area / max(rooms, 8) / SQUARES_TO_A_ROOM)
        self.columns, self.rows = (
            2 * round(side / pitch / 2) for side in (design.width, design.height)
        )
        self.pitch = design.width / self.columns, design.height / self.rows
        xs, ys = np.meshgrid(np.arange(self.columns) + 0.5, np.arange(self.rows) + 0.5)
        inside = shapely.contains_xy(design.outline, xs * self.pitch[0], ys * self.pitch[1])
        self._totals: list[list[int]] = np.pad(inside.cumsum(0).cumsum(1), (1, 0)).tolist()
        self.fold_axis = design.fold_axis
        self.fold = (self.columns, self.rows)[self.fold_axis] // 2
        self.trimmed, self.picture_height = cache(self._trimmed), cache(self._picture_height)

    def area(self, left: int, top: int, right: int, bottom: int) -> int:
        above, below = self._totals[top], self._totals[bottom]
        return below[right] - below[left] - above[right] + above[left]

    def _trimmed(self, rect: Rect) -> Rect:
        """Without its empty margins."""
        left, top, right, bottom = rect
        while left < right - 1 and not self.area(left, top, left + 1, bottom):
            left += 1
        while left < right - 1 and not self.area(right - 1, top, right, bottom):
            right -= 1
        while top < bottom - 1 and not self.area(left, top, right, top + 1):
            top += 1
        while top < bottom - 1 and not self.area(left, bottom - 1, right, bottom):
            bottom -= 1
        return left, top, right, bottom

    def _picture_height(self, rect: Rect) -> float:
        """Of the largest picture that fits in a trimmed rectangle, give or take its corners."""
        left, top, right, bottom = rect
        height = min(bottom - top, (right - left) / ROOM_ASPECT)
        while height > 1:
            across, down = int(height * ROOM_ASPECT), int(height)
            for x in {left, (left + right - across) // 2, right - across}:
                for y in {top, (top + bottom - down) // 2, bottom - down}:
                    if self.area(x, y, x + across, y + down) >= 0.97 * across * down:
                        return height
            height *= 0.92
        return 0.5

    def straddles(self, rect: Rect) -> bool:
        core = self.trimmed(rect)
        return core[self.fold_axis] < self.fold < core[self.fold_axis + 2]

    def unfolded(self, rect: Rect) -> Rect:
        """The roomier side of the fold."""
        if not rect[self.fold_axis] < self.fold < rect[self.fold_axis + 2]:
            return rect
        return max(_parts(rect, self.fold_axis, self.fold), key=lambda side: self.area(*side))

    def bounds(self, rect: Rect) -> Bounds:
        across, down = self.pitch
        return rect[0] * across, rect[1] * down, rect[2] * across, rect[3] * down


class Cutter:
    """Shares the grid among rooms in proportion to their weights, and in their order."""

    def __init__(
        self, grid: Grid, weights: Sequence[float], ends: tuple[Point, Point], chance: Chance
    ) -> None:
        self._grid, self._weights, self._chance = grid, weights, chance
        self._journey = [(x / grid.pitch[0], y / grid.pitch[1]) for x, y in ends]
        self._before = list(accumulate(weights, initial=0))
        self._whole = 0, 0, grid.columns, grid.rows
        self._share = grid.area(*self._whole) / self._before[-1]

    def cells(self) -> list[Cell]:
        grid = self._grid
        start, end = self._journey
        _, rects = self._solve(_Task(self._whole, range(len(self._weights)), start, end))
        cores = [grid.trimmed(rect) for rect in rects]
        return [
            Cell(grid.bounds(rect), grid.bounds(core), grid.picture_height(core) * grid.pitch[1])
            for rect, core in zip(rects, cores, strict=True)
        ]

    def _solve(self, task: _Task) -> tuple[float, list[Rect]]:
        """The best way found to cut it, and how bad that is."""
        count = len(task.rooms)
        if count == 1:
            task = replace(task, rect=self._grid.unfolded(task.rect))
            return self._cost(task), [task.rect]
        effort = 3 if len(self._weights) <= 24 else 2 if count <= 6 else 1
        results = []
        for halves in sorted(self._cuts(task), key=self._promise)[:effort]:
            (cost, rects), (more, others) = map(self._solve, halves)
            results.append((cost + more, rects + others))
        return min(results, default=(math.inf, [task.rect] * count))

    def _cost(self, task: _Task) -> float:
        core = self._grid.trimmed(task.rect)
        ideal = math.sqrt(self._weights[task.rooms[0]] * self._share / ROOM_ASPECT)
        detour = _distance(core, task.start) + _distance(core, task.end)
        if task.rooms[0] == 0:  # the ways in and out should not have to wind past other rooms
            detour += 5 * _distance(core, task.start)
        cramped = (ideal / self._grid.picture_height(core)) ** 2
        if task.rooms[0] == len(self._weights) - 1:
            detour += 5 * _distance(core, task.end)
            cramped *= 2
        return self._weights[task.rooms[0]] * cramped + 0.12 * detour / ideal

    def _cuts(self, task: _Task) -> Iterator[tuple[_Task, _Task]]:
        rooms, core = task.rooms, self._grid.trimmed(task.rect)
        total, third = self._weight(rooms), max(len(rooms) // 3, 1)
        counts = {third, len(rooms) // 2, (len(rooms) + 1) // 2, len(rooms) - third}
        axes = [0, 1]
        if self._grid.straddles(task.rect):
            yield self._fold_cut(task)
            across, along = self._grid.fold_axis, 1 - self._grid.fold_axis
            travel = [abs(end - start) for start, end in zip(*self._journey, strict=True)]
            # Storeys may span the fold, unless the journey is across it.
            axes = [along] if len(rooms) > 3 and travel[along] > 0.42 * travel[across] else []
            counts = {min(max(count, 2), len(rooms) - 2) for count in counts}
        for axis in axes:
            places = range(core[axis] + 1, core[axis + 2])
            for count in sorted(counts) if places else ():
                share = self._weight(rooms[:count]) / total
                share = share if task.start[axis] <= task.end[axis] else 1 - share
                yield self._halves(task, axis, self._place(core, axis, places, share), count)

    def _fold_cut(self, task: _Task) -> tuple[_Task, _Task]:
        grid, rooms = self._grid, task.rooms
        first, _ = self._sides(task, grid.fold_axis, grid.fold)
        wanted = self._weight(rooms) * grid.area(*first) / grid.area(*task.rect)
        count = min(range(1, len(rooms)), key=lambda n: abs(self._weight(rooms[:n]) - wanted))
        return self._halves(task, grid.fold_axis, grid.fold, count)

    def _place(self, rect: Rect, axis: int, places: range, share: float) -> int:
        """Where to cut so that this share of the area is on the low side."""
        area = self._grid.area
        found = bisect_left(
            places, share * area(*rect), key=lambda at: area(*_parts(rect, axis, at)[0])
        )
        return places[min(found, len(places) - 1)]

    def _sides(self, task: _Task, axis: int, at: int) -> tuple[Rect, Rect]:
        low, high = _parts(task.rect, axis, at)
        return (low, high) if task.start[axis] <= task.end[axis] else (high, low)

    def _halves(self, task: _Task, axis: int, at: int, count: int) -> tuple[_Task, _Task]:
        """The rooms cross the cut at whichever end makes them sweep each side."""
        seam = _parts(_parts(task.rect, axis, at)[1], axis, at + 1)[0]
        left, top, right, bottom = self._grid.trimmed(seam)
        sweeps = count > 1, len(task.rooms) - count > 1
        crossing = max(
            ((left, top + 2), (left, bottom - 2))
            if axis == 0
            else ((left + 2, top), (right - 2, top)),
            key=lambda point: (
                (sweeps[0] - 0.3) * math.dist(point, task.start)
                + (sweeps[1] - 0.3) * math.dist(point, task.end)
            ),
        )
        first, second = self._sides(task, axis, at)
        return (
            _Task(first, task.rooms[:count], task.start, crossing),
            _Task(second, task.rooms[count:], crossing, task.end),
        )

    def _promise(self, halves: tuple[_Task, _Task]) -> float:
        """A guess at how badly the rooms would suit these halves."""
        guess = self._chance.uniform(0, 0.12)
        for half in halves:
            core, count = self._grid.trimmed(half.rect), len(half.rooms)
            aspect = (core[2] - core[0]) / (core[3] - core[1]) / ROOM_ASPECT
            misfit = min(
                abs(math.log(aspect * rows * rows / count)) for rows in range(1, min(count, 12) + 1)
            )
            detour = _distance(core, half.start) + _distance(core, half.end)
            to_each = max(self._grid.area(*core), 1) / self._weight(half.rooms)
            misfit += abs(math.log(to_each / self._share))
            guess += misfit / math.sqrt(count) + 0.2 * detour / math.sqrt(self._share)
        return guess

    def _weight(self, rooms: range) -> float:
        return self._before[rooms.stop] - self._before[rooms.start]


def _parts(rect: Rect, axis: int, at: int) -> tuple[Rect, Rect]:
    left, top, right, bottom = rect
    if axis:
        return (left, top, right, at), (left, at, right, bottom)
    return (left, top, at, bottom), (at, top, right, bottom)


def _distance(rect: Rect, point: Point) -> float:
    x, y = point
    return math.hypot(max(rect[0] - x, 0, x - rect[2]), max(rect[1] - y, 0, y - rect[3]))
