"""Solid rock: a heavy wall round each hollow, with clusters of hatching behind it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from ..base.chance import Chance
from .drawing import Drawing, Mark, Path, Point

Outline = Sequence[Point]
TILE = 11  # the hatching repeats after this many clusters
STROKES = 4.2  # to a cluster's width


def carve(
    drawing: Drawing, hollows: Sequence[Outline], cluster: float = 7, wall: float = 1.7
) -> None:
    """Hollows that overlap become one, and all ink lies outside them."""
    drawing.marks.append(
        Mark(list(_hatching(hollows, cluster)), None, "ink", round(cluster * 0.066, 2))
    )
    hollow_out(drawing, hollows, wall)


def hollow_out(drawing: Drawing, hollows: Sequence[Outline], wall: float = 1.7) -> None:
    """Clear the hollows of whatever is drawn there, and give them a wall this thick."""
    drawing.marks += [
        Mark([Path(list(hollow), True) for hollow in hollows], None, "ink", round(2 * wall, 2)),
        *(Mark([Path(list(hollow), True)], "paper", None, 0) for hollow in hollows),
    ]


def roughened(points: Outline, chance: Chance, reach: float, step: float = 6) -> list[Point]:
    """The same line, chipped between its corners."""
    random, result = chance.random, []
    for (x, y), (to_x, to_y) in pairwise(points):
        length = math.hypot(to_x - x, to_y - y)
        parts = max(1, round(length / step))
        result.append((x, y))
        for i in range(1, parts):
            along, off = (i + (random() - 0.5) * 0.6) / parts, (random() * 2 - 1) * reach / length
            result.append(
                (
                    x + (to_x - x) * along + (to_y - y) * off,
                    y + (to_y - y) * along - (to_x - x) * off,
                )
            )
    return [*result, points[-1]]


def beyond(outline: Outline, normal: Point, limit: float) -> list[Point]:
    """The part of a shape that lies at least `limit` along `normal`."""
    result = []
    for (x, y), (to_x, to_y) in pairwise([*outline, *outline[:1]]):
        here = x * normal[0] + y * normal[1] - limit
        there = to_x * normal[0] + to_y * normal[1] - limit
        if here >= 0:
            result.append((x, y))
        if here * there < 0:
            part = here / (here - there)
            result.append((x + (to_x - x) * part, y + (to_y - y) * part))
    return result


def _hatching(hollows: Sequence[Outline], size: float) -> Iterator[Path]:
    tile = _tile()
    for column, row in cells_behind(hollows, size):
        left, top = column * size, row * size
        for x, y, to_x, to_y in tile[column % TILE, row % TILE]:
            yield Path([(left + x * size, top + y * size), (left + to_x * size, top + to_y * size)])


def cells_behind(hollows: Sequence[Outline], size: float) -> Iterable[tuple[int, int]]:
    """The squares of a grid that lie just outside the hollows, by column and row."""
    found: dict[tuple[int, int], None] = {}
    for hollow in hollows:
        edges = list(pairwise([*hollow, hollow[0]]))
        outward = math.copysign(1, sum(a[0] * b[1] - a[1] * b[0] for a, b in edges))
        for (x, y), (to_x, to_y) in edges:
            across, down = (to_x - x) / size, (to_y - y) / size
            length = math.hypot(across, down) or 1
            out_x, out_y = outward * down / length, -outward * across / length
            parts = 1 + int(length * 1.6)
            for i in range(parts):
                at_x, at_y = x / size + across * i / parts, y / size + down * i / parts
                found[round(at_x + out_x * 0.2), round(at_y + out_y * 0.2)] = None
                found[round(at_x + out_x * 0.85), round(at_y + out_y * 0.85)] = None
    return found


@cache
def _tile() -> dict[tuple[int, int], list[tuple[float, float, float, float]]]:
    """Voronoi cells that wrap round, each ruled at an angle unlike its neighbours'."""
    chance = Chance("hatching")
    cells = [(column, row) for column in range(TILE) for row in range(TILE)]
    seeds = {cell: (chance.uniform(-0.33, 0.33), chance.uniform(-0.33, 0.33)) for cell in cells}
    around = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    tile = {}
    for column, row in cells:
        x, y = seeds[column, row]
        patch: list[Point] = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        for i, j in around:
            other_x, other_y = seeds[(column + i) % TILE, (row + j) % TILE]
            away_x, away_y = x - other_x - i, y - other_y - j
            middle = away_x * (x - away_x / 2) + away_y * (y - away_y / 2)
            patch = beyond(patch, (away_x, away_y), middle + 0.035)
        angle = column * 1.15 + row * 2.05 + chance.uniform(-0.35, 0.35)
        tile[column, row] = list(_ruled(patch, (math.cos(angle), math.sin(angle))))
    return tile


def _ruled(patch: Outline, normal: Point) -> Iterator[tuple[float, float, float, float]]:
    reach = [x * normal[0] + y * normal[1] for x, y in patch]
    count = round((max(reach) - min(reach)) * STROKES)
    for i in range(count):
        limit = (max(reach) + min(reach)) / 2 + (i - (count - 1) / 2) / STROKES
        ends = [point for point in beyond(patch, normal, limit) if point not in patch]
        if len(ends) == 2 and math.dist(*ends) > 0.25:
            yield (*ends[0], *ends[1])
