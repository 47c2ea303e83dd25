"""Which room gets which cell: joined rooms should be neighbours, and important rooms large."""

import math
from collections.abc import Sequence

from ...base.chance import Chance
from ..drawing import Point
from .cells import Bounds, Cell
from .links import Link

STEPS_TO_A_ROOM = 220
MOST_STEPS = 16_000
HOTTEST, COLDEST = 2.0, 0.25
LONGEST_RUN = 8


def assign(
    cells: Sequence[Cell],
    weights: Sequence[float],
    links: Sequence[Link],
    ends: tuple[Point, Point],
    chance: Chance,
) -> list[Cell]:
    """Each room's cell. Rooms swap cells for as long as that tends to help (annealing)."""
    count = len(cells)
    typical = sum(cell.size for cell in cells) / count
    apart = [[_apart(one.core, other.core, typical) for other in cells] for one in cells]
    near = [sorted(range(count), key=row.__getitem__)[:8] for row in apart]
    misfit = _misfits(cells, weights, ends, typical)
    joined: list[list[int]] = [[] for _ in cells]
    for link in links:
        joined[link.start].append(link.end)
        joined[link.end].append(link.start)
    cell_of, room_in = list(range(count)), list(range(count))

    def cost(room: int) -> float:
        row = apart[cell_of[room]]
        return misfit[room][cell_of[room]] + sum([row[cell_of[other]] for other in joined[room]])

    def swap(one: int, other: int) -> None:
        cell_of[one], cell_of[other] = cell_of[other], cell_of[one]
        room_in[cell_of[one]], room_in[cell_of[other]] = one, other

    def exchange(pairs: list[tuple[int, int]]) -> float:
        """Swap each pair's cells, and say how much worse that makes things."""
        change = 0.0
        for one, other in pairs:
            change -= cost(one) + cost(other)
            swap(one, other)
            change += cost(one) + cost(other)
        return change

    steps, random = min(STEPS_TO_A_ROOM * count, MOST_STEPS), chance.random
    hottest = (
        HOTTEST if count <= 24 else HOTTEST / 2
    )  # a long chain, once shaken out, stays tangled
    total, best, best_cells = 0.0, 0.0, cell_of[:]
    for step in range(steps):
        # A room moves next to one that it joins: alone, or by reversing the run of rooms between.
        one = int(random() * count)
        other = room_in[chance.pick(near[cell_of[chance.pick(joined[one] or [one])]])]
        low, high = sorted((one, other))
        reverse = high - low < LONGEST_RUN and random() < 0.5
        pairs = [(low + n, high - n) for n in range((high - low + 1) // 2 if reverse else 1)]
        change = exchange(pairs)
        if change > 0 and random() > math.exp(
            -change / (hottest * (COLDEST / hottest) ** (step / steps))
        ):
            for pair in pairs:
                swap(*pair)
        elif (total := total + change) < best:
            best, best_cells = total, cell_of[:]
    return [cells[index] for index in best_cells]


def _apart(one: Bounds, other: Bounds, typical: float) -> float:
    """Nothing for cells that share a good length of wall, and more the longer the way between."""
    across = (max(one[0], other[0]) - min(one[2], other[2])) / typical
    down = (max(one[1], other[1]) - min(one[3], other[3])) / typical
    if across < 0.01 and down < -0.25:
        return max(0.0, 0.7 + down) * 3
    if down < 0.01 and across < -0.3:
        return max(0.0, 1 + across) * 2
    return 2.2 + 2.5 * (max(across, 0) + max(down, 0))


def _misfits(
    cells: Sequence[Cell], weights: Sequence[float], ends: tuple[Point, Point], typical: float
) -> list[list[float]]:
    """How badly each room suits each cell: by its size, and by its place in the journey."""
    mean = sum(math.sqrt(weight) for weight in weights) / len(weights)
    misfits = [
        [
            9 * weight * (cell.size / typical - math.sqrt(weight) / mean) ** 2
            + 0.06 * abs(room - index)
            for index, cell in enumerate(cells)
        ]
        for room, weight in enumerate(weights)
    ]
    misfits[-1] = [2.5 * misfit for misfit in misfits[-1]]  # the finale matters most
    for row, (x, y) in zip((misfits[0], misfits[-1]), ends, strict=True):
        for index, cell in enumerate(cells):
            left, top, right, bottom = cell.core
            away = max(left - x, 0, x - right) + max(top - y, 0, y - bottom)
            row[index] += 14 * away / typical
    return misfits
