"""Which room gets which cell: joined rooms side by side, important ones large, and falls downhill."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ...base.chance import Chance
from ..drawing import Point
from .cells import Bounds, Cell

STEPS_TO_A_ROOM = 220
MOST_STEPS = 16_000
HOTTEST, COLDEST = 2.0, 0.25
LONGEST_RUN = 8
NOT_TOUCHING, CROSSING, NOT_DOWNHILL = 2.2, 5.0, 16.0  # costs
Pair = tuple[int, int]
Table = list[list[float]]  # a cost for each pair of cells


@dataclass(frozen=True)
class Ties:
    """Pairs of rooms that care where each other lie."""

    joined: Sequence[Pair]  # by a passage
    linked: Sequence[Pair]
    falling: Sequence[Pair]  # the first belongs above the second

    @property
    def is_steep(self) -> bool:
        """Say whether so much must fall that the site's own direction should give way."""
        return len(self.falling) > 2


class Seating:
    """The rooms in their cells, with what each arrangement of them would cost."""

    def __init__(
        self,
        cells: Sequence[Cell],
        weights: Sequence[float],
        ties: Ties,
        ends: tuple[Point, Point],
    ) -> None:
        typical = sum(cell.size for cell in cells) / len(cells)
        self.apart = [[_apart(one.core, other.core, typical) for other in cells] for one in cells]
        self.near = [sorted(range(len(cells)), key=row.__getitem__)[:8] for row in self.apart]
        self.misfit = _misfits(cells, weights, ends, typical, 7 if ties.is_steep else 14)
        self.cells, self.pairs = cells, ties.joined
        self.joined: list[list[int]] = [[] for _ in cells]
        self.tied: list[list[tuple[int, Table]]] = [[] for _ in cells]
        slight = [[cost / 4 for cost in row] for row in self.apart]
        uphill = [[_uphill(one.core, other.core, typical) for other in cells] for one in cells]
        for pairs, table in (
            (ties.joined, self.apart),
            (ties.linked, slight),
            (ties.falling, uphill),
        ):
            turned = [list(column) for column in zip(*table, strict=True)]
            for one, other in pairs:
                self.tied[one].append((other, table))
                self.tied[other].append((one, turned))
                self.joined[one].append(other)
                self.joined[other].append(one)
        self.cell_of, self.room_in = list(range(len(cells))), list(range(len(cells)))
        middles = [
            ((left + right) / 2, (top + bottom) / 2)
            for left, top, right, bottom in (cell.core for cell in cells)
        ]
        self._cross = cache(lambda one, other: _cross(*(middles[cell] for cell in (*one, *other))))

    def settled(self, chance: Chance) -> list[Cell]:
        """Each room's cell. Rooms swap cells for as long as that tends to help (annealing)."""
        count = len(self.cells)
        steps = min(STEPS_TO_A_ROOM * count, MOST_STEPS)
        is_small = count <= 24 and len(self.pairs) < 2 * count
        # A long chain, once shaken out, stays tangled, and its crossings take too long to count.
        hottest, crossing_cost = (HOTTEST, CROSSING) if is_small else (HOTTEST / 2, 0)
        total, tangle = 0.0, crossing_cost and crossing_cost * self._crossings()
        best, best_cells = tangle, self.cell_of[:]
        for step in range(steps):
            heat = hottest * (COLDEST / hottest) ** (step / steps)
            pairs, allowed = self._move(chance), -heat * math.log(1 - chance.random())
            change = self._exchange(pairs)
            hopeful = crossing_cost and change < allowed + min(tangle, crossing_cost)
            tangled = crossing_cost * self._crossings() if hopeful else tangle
            if change + tangled - tangle > allowed:
                for one, other in pairs:
                    self._swap(one, other)
                continue
            total, tangle = total + change, tangled
            if total + tangle < best:
                best, best_cells = total + tangle, self.cell_of[:]
        return [self.cells[index] for index in best_cells]

    def _move(self, chance: Chance) -> list[Pair]:
        """Takes a room next to one that it joins: alone, or by reversing the run of rooms between."""
        one = int(chance.random() * len(self.joined))
        beside = self.cell_of[chance.pick(self.joined[one] or [one])]
        other = self.room_in[chance.pick(self.near[beside])]
        low, high = (one, other) if one < other else (other, one)
        if high - low < LONGEST_RUN and chance.happens(0.5):
            return [(low + n, high - n) for n in range((high - low + 1) // 2)]
        return [(low, high)]

    def _exchange(self, pairs: list[Pair]) -> float:
        """Swap each pair's cells, and say how much worse that makes things."""
        change = 0.0
        for one, other in pairs:
            change -= self._cost(one) + self._cost(other)
            self._swap(one, other)
            change += self._cost(one) + self._cost(other)
        return change

    def _crossings(self) -> int:
        """How often a passage between cells that do not touch has another in its way."""
        spans = [(self.cell_of[one], self.cell_of[other]) for one, other in self.pairs]
        far = [span for span in spans if self.apart[span[0]][span[1]] >= NOT_TOUCHING]
        return sum([self._cross(one, other) for one in far for other in spans])

    def _cost(self, room: int) -> float:
        cell_of = self.cell_of
        cell, cost = cell_of[room], self.misfit[room][cell_of[room]]
        for other, table in self.tied[room]:
            cost += table[cell][cell_of[other]]
        return cost

    def _swap(self, one: int, other: int) -> None:
        self.cell_of[one], self.cell_of[other] = self.cell_of[other], self.cell_of[one]
        self.room_in[self.cell_of[one]], self.room_in[self.cell_of[other]] = one, other


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from a to b crosses that from c to d."""

    def side(start: Point, end: Point, point: Point) -> float:
        across, down = end[0] - start[0], end[1] - start[1]
        return across * (point[1] - start[1]) - down * (point[0] - start[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def _apart(one: Bounds, other: Bounds, typical: float) -> float:
    """Nothing for cells that share a good length of wall, and more the longer the way between."""
    across = (max(one[0], other[0]) - min(one[2], other[2])) / typical
    down = (max(one[1], other[1]) - min(one[3], other[3])) / typical
    if across < 0.01 and down < -0.25:
        return max(0.0, 0.7 + down) * 3
    if down < 0.01 and across < -0.3:
        return max(0.0, 1 + across) * 2
    return NOT_TOUCHING + 2.5 * (max(across, 0) + max(down, 0))


def _uphill(upper: Bounds, lower: Bounds, typical: float) -> float:
    """Return nothing for a cell that is a storey above the other, and more the lower it is."""
    drop = (lower[1] + lower[3] - upper[1] - upper[3]) / 2 / typical
    return NOT_DOWNHILL * min(max(0.75 - drop, 0), 1) + max(-drop, 0)


def _misfits(
    cells: Sequence[Cell],
    weights: Sequence[float],
    ends: tuple[Point, Point],
    typical: float,
    pull: float,
) -> list[list[float]]:
    """How badly each room suits each cell: by its size, and by the `pull` of the ends."""
    mean = sum(math.sqrt(weight) for weight in weights) / len(weights)
    misfits = [
        [
            8 * weight * (cell.size / typical - math.sqrt(weight) / mean) ** 2
            + 0.06 * abs(room - index)
            for index, cell in enumerate(cells)
        ]
        for room, weight in enumerate(weights)
    ]
    misfits[-1] = [4 * misfit for misfit in misfits[-1]]  # the finale matters most
    for row, (x, y) in zip((misfits[0], misfits[-1]), ends, strict=True):
        for index, cell in enumerate(cells):
            left, top, right, bottom = cell.core
            away = max(left - x, 0, x - right) + max(top - y, 0, y - bottom)
            row[index] += pull * away / typical
    return misfits
