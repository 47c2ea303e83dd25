"""Works out the points that each step of a plate passes through."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from ..adventure.theme_art.strokes import FILLS, TINTS, Node, read_step, step_texts
from .drawing import Point
from .pen import arc


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    runs: list[list[Node]]
    numbers: list[float]
    closed: bool
    width: float | None
    maybe: bool
    part: str
    tint: str


@lru_cache(maxsize=2048)  # a sketch's steps vary, so not all are kept
def steps(plate: str) -> list[Step]:
    return [_step(text) for text in step_texts(plate)]


def _step(text: str) -> Step:
    step = read_step(text)
    verb, words = step.verb, step.words
    runs: list[list[Node]] = []
    numbers: list[float] = []
    for piece in step.pieces:
        nodes = [(x, y, corner or "poly" in words) for x, y, corner in piece.nodes]
        numbers = piece.numbers
        if "oval" in words and nodes[1:]:
            numbers = list(nodes[1][:2])
        runs += [nodes] if verb == "put" else _formed(words, nodes, numbers, verb in FILLS)
    if "both" in words:
        runs += [[(100 - x, y, corner) for x, y, corner in run] for run in runs]
    closed = verb in FILLS or "oval" in words or "box" in words
    tint = next((word for word in words if word in TINTS), "")
    return Step(verb, runs, numbers, closed, step.width, "maybe" in words, step.part, tint)


def _formed(
    words: list[str], nodes: list[Node], numbers: list[float], closed: bool
) -> list[list[Node]]:
    points = [(x, y) for x, y, _ in nodes]
    if "oval" in words:
        across, down = numbers[0], numbers[-1]
        return [[(x, y, False) for x, y in arc(*points[0], across, down, 0, 315, 8)]]
    if "box" in words:
        (x0, y0), (x1, y1) = points
        return [[(x0, y0, True), (x1, y0, True), (x1, y1, True), (x0, y1, True)]]
    if "rays" in words:
        a, b, c, d = points
        shares = [i / (numbers[0] - 1) for i in range(int(numbers[0]))]
        return [[(*between(a, c, t), True), (*between(b, d, t), True)] for t in shares]
    if "tube" in words:
        return [_tube(points[1:], *points[0])]
    if "sym" in words:
        nodes = nodes + [(100 - x, y, corner) for x, y, corner in reversed(nodes) if x != 50]
        points = [(x, y) for x, y, _ in nodes]
    if "puff" in words or "shag" in words:
        return [list(_edged(points, closed, "shag" in words, numbers[0] if numbers else 11))]
    return [nodes]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _tube(spine: list[Point], first: float, last: float) -> list[Node]:
    left: list[Node] = []
    right: list[Node] = []
    for i, (x, y) in enumerate(spine):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        reach = (first + (last - first) * i / (len(spine) - 1)) / 2 / math.hypot(bx - ax, by - ay)
        end = i in (0, len(spine) - 1)
        left.append((x + (by - ay) * reach, y - (bx - ax) * reach, end))
        right.append((x - (by - ay) * reach, y + (bx - ax) * reach, end))
    return left + right[::-1]


def _edged(points: list[Point], closed: bool, spiky: bool, pitch: float) -> Iterator[Node]:
    edges = list(pairwise(points + points[:closed]))
    outward = -1 if closed and sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) < 0 else 1
    for start, end in edges:
        count = max(1, round(math.dist(start, end) / pitch))
        rise = outward * (0.6 if spiky else 0.34) / count
        for i in range(count):
            x, y = between(start, end, (i + (0.75 if spiky else 0.5)) / count)
            yield *between(start, end, i / count), True
            yield x + (end[1] - start[1]) * rise, y - (end[0] - start[0]) * rise, spiky
    if not closed:
        yield *points[-1], True
