"""The one pen that draws everything, so that all the art is in the same hand."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from ..base.chance import Chance
from .drawing import Colour, Drawing, Mark, Path, Point

LINE = 1.0


class Pen:
    """Draws with a slight shake. y runs down; later marks cover earlier ones."""

    def __init__(self, chance: Chance, width: float = 0, height: float = 0) -> None:
        self.chance = chance
        self.drawing = Drawing(width, height)
        self._matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
        self._nib = 1.0

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, nib: float = 1
    ) -> Iterator[None]:
        """Draw about a new origin: scaled, mirrored if the scale is negative, and turned clockwise.

        `nib` thickens or thins the lines.
        """
        before = self._matrix, self._nib
        a, b, c, d, _, _ = self._matrix
        side, scale = math.copysign(1, scale), abs(scale)
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        self._matrix = (
            side * (a * cos + c * sin),
            side * (b * cos + d * sin),
            c * cos - a * sin,
            d * cos - b * sin,
            *self.on_sheet([(x, y)])[0],
        )
        self._nib *= nib * math.sqrt(scale)  # small things keep a line that prints
        try:
            yield
        finally:
            self._matrix, self._nib = before

    @contextmanager
    def layer(self) -> Iterator[list[Mark]]:
        """Yield the list that takes the marks drawn within. None is merged with an earlier mark."""
        below, self.drawing.marks = self.drawing.marks, []
        yield self.drawing.marks
        below += self.drawing.marks
        self.drawing.marks = below

    @contextmanager
    def halo(self, width: float) -> Iterator[None]:
        """What is drawn within stands clear of what is behind it, by a rim of bare paper."""
        with self.layer() as marks:
            yield
            if rim := [
                path for mark in marks if mark.fill or mark.width > 1 for path in mark.paths
            ]:
                marks.insert(0, Mark(rim, None, "paper", 2 * width))

    @property
    def scale(self) -> float:
        return math.hypot(*self._matrix[:2])

    def on_sheet(self, points: Iterable[Point]) -> list[Point]:
        a, b, c, d, e, f = self._matrix
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]

    def strokes(
        self,
        lines: Iterable[Sequence[Point]],
        width: float = 0.5,
        colour: Colour = "ink",
        smooth: bool = False,
        shake: float = 0,
    ) -> None:
        """Open lines: corner to corner or, if smooth, curves through the points."""
        self._mark([self._path(line, False, smooth, shake) for line in lines], None, colour, width)

    def shape(
        self,
        points: Sequence[Point],
        fill: Colour | None = "paper",
        width: float = LINE,
        colour: Colour | None = "ink",
        smooth: bool = False,
        shake: float = 0.25,
    ) -> None:
        """A closed outline, which hides what lies behind it unless `fill` is None."""
        self._mark([self._path(points, True, smooth, shake)], fill, colour, width)

    def oval(
        self, at: Point, across: float, down: float, fill: Colour = "paper", width: float = LINE
    ) -> None:
        """An ellipse, by its centre and its two radii."""
        points = arc(*at, across, down, 0, 315, 8)
        self.shape(points, fill, width, smooth=True, shake=min(0.25, min(across, down) * 0.04))

    def box(self, corner: Point, size: Point, fill: Colour = "paper", width: float = LINE) -> None:
        """A rectangle from its top left corner."""
        (x, y), (across, down) = corner, size
        self.shape([(x, y), (x + across, y), (x + across, y + down), (x, y + down)], fill, width)

    def dot(self, x: float, y: float, radius: float = 0.6, colour: Colour = "ink") -> None:
        # A round-capped line of almost no length is the cheapest disc there is.
        [(left, top)] = self.on_sheet([(x, y)])
        path = Path([(left - 0.06, top), (left + 0.06, top)])
        self._mark([path], None, colour, 2 * radius * self.scale / self._nib)

    def stamp(self, drawing: Drawing) -> None:
        """Copy a finished drawing, with its origin at the pen's."""
        scale = self.scale
        for mark in drawing.marks:
            paths = [Path(self.on_sheet(p.points), p.closed, p.curved) for p in mark.paths]
            width = round(mark.width * scale, 2)
            self.drawing.marks.append(Mark(paths, mark.fill, mark.stroke, width))

    def _path(self, points: Sequence[Point], closed: bool, smooth: bool, shake: float) -> Path:
        if shake:
            random, reach = self.chance.random, 2 * shake
            points = points if smooth else _divided(points, closed)
            points = [
                (x + (random() - 0.5) * reach, y + (random() - 0.5) * reach) for x, y in points
            ]
        placed = self.on_sheet(points)
        return Path(_curve(placed, closed) if smooth else placed, closed, smooth)

    def _mark(
        self, paths: list[Path], fill: Colour | None, stroke: Colour | None, width: float
    ) -> None:
        paths = [path for path in paths if len(path.points) > 1]
        if not paths:
            return
        marks, width = self.drawing.marks, round(width * self._nib, 2)
        last = marks[-1] if marks else None
        if last and not fill and (last.fill, last.stroke, last.width) == (None, stroke, width):
            last.paths += paths  # one mark for a run of like lines prints much faster
        else:
            marks.append(Mark(paths, fill, stroke, width))


def arc(
    x: float, y: float, across: float, down: float, start: float, end: float, count: int = 7
) -> list[Point]:
    """Points along an ellipse, in degrees clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * i / (count - 1)) for i in range(count))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def roughened(
    points: Sequence[Point], chance: Chance, reach: float, step: float = 6
) -> list[Point]:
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


def _divided(points: Sequence[Point], closed: bool, step: float = 9) -> list[Point]:
    """Long edges get points along them, so that they can waver."""
    result: list[Point] = []
    for (x, y), (to_x, to_y) in pairwise([*points, *points[:closed]]):
        parts = 1 + int(math.hypot(to_x - x, to_y - y) / step)
        result.append((x, y))
        for i in range(1, parts):
            result.append((x + (to_x - x) * i / parts, y + (to_y - y) * i / parts))
    return result if closed else [*result, *points[-1:]]


def _curve(points: list[Point], closed: bool) -> list[Point]:
    """A Catmull-Rom spline through the points, as Béziers."""
    ring = points[-1:] + points + points[:2] if closed else points[:1] + points + points[-1:]
    result = points[:1]
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(
        ring, ring[1:], ring[2:], ring[3:], strict=False
    ):
        result += [
            (bx + (cx - ax) / 5.5, by + (cy - ay) / 5.5),
            (cx - (dx - bx) / 5.5, cy - (dy - by) / 5.5),
            (cx, cy),
        ]
    return result
