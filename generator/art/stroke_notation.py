"""Plates: pictures written as lists of strokes, and read into steps for the pen.

A plate is laid out in a box 100 wide and 100 tall, with y running down. Steps are parted by new
lines or `;`, and each is `[options] verb [form] numbers`. A `|` repeats the step with new points.

    paper ink red water coat   an outlined shape (`coat` is ink or paper, as the style says)
    blank wash hatch bricks    a patch with no outline: white, water, slanting lines or masonry
    line fine bold             an open line in ink
    chalk etch blood           an open line in white, in what shows on the coat, or in red
    dots spots R x,y ...       discs in ink, or in what shows on the coat
    eyes R x,y ...             eyes in the style's mood
    teeth DEPTH x,y x,y        a row of teeth, which point up if DEPTH is negative
    put PART x,y SCALE TURN    another plate, by the middle of its foot (mirrored if SCALE < 0)

Points are joined by a curve, with a corner at each one marked `!`, unless a form is given:

    poly                       corners only
    box x,y x,y                opposite corners
    oval x,y R  or  x,y RX,RY
    tube W0,W1 x,y ...         a limb that tapers from one width to the other
    puff, shag                 a scalloped or a spiky edge
    rays N x,y x,y x,y x,y     N lines, stepping from the first pair of points to the second

Options: `maybe` (half of the time), `both` (again, mirrored about x = 50), `sym` (the points are
half of a mirrored outline) and `=W` (line width).
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from .drawing import Point
from .pen import arc

Node = tuple[float, float, bool]  # a point, and whether it is a corner

FILLS = ("paper", "ink", "red", "water", "coat", "blank", "wash", "hatch", "bricks")
LINES = ("line", "fine", "bold", "chalk", "etch", "blood")
_VERBS = (*FILLS, *LINES, "dots", "spots", "eyes", "teeth", "put")


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    runs: list[list[Node]]
    numbers: list[float]
    closed: bool
    width: float | None
    maybe: bool
    part: str


@cache
def steps(plate: str) -> list[Step]:
    return [_step(text) for text in re.split(r"[;\n]", plate) if text.strip()]


def _step(text: str) -> Step:
    words = re.findall(r"[a-z]+", text)
    verb = next((word for word in words if word in _VERBS), None)
    if verb is None:
        raise ValueError(f"no verb in the step {text!r}")
    width = re.search(r"=([\d.]+)", text)
    runs: list[list[Node]] = []
    numbers: list[float] = []
    for piece in re.sub(r"[a-z]+|=[\d.]+", " ", text).split("|"):
        nodes = [
            (float(x), float(y), bool(corner) or "poly" in words)
            for x, y, corner in re.findall(r"(\S+),([-\d.]+)(!?)", piece)
        ]
        numbers = [float(word) for word in piece.split() if "," not in word] or numbers
        if "oval" in words and nodes[1:]:
            numbers = list(nodes[1][:2])
        if "sym" in words:
            nodes += [(100 - x, y, corner) for x, y, corner in reversed(nodes) if x != 50]
        runs += [nodes] if verb == "put" else _formed(words, nodes, numbers, verb in FILLS)
    if "both" in words:
        runs += [[(100 - x, y, corner) for x, y, corner in run] for run in runs]
    closed = verb in FILLS or "oval" in words or "box" in words
    size = float(width[1]) if width else None
    return Step(verb, runs, numbers, closed, size, "maybe" in words, words[-1])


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
