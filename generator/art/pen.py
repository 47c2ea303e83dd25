"""The one pen that draws everything, so that all the art is in the same hand."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

from ..base.chance import Chance
from .drawing import Colour, Drawing, Mark, Path, Point

LINE = 1.0


class Pen:
    """Draws with a slight shake. y runs down; later marks cover earlier ones."""

    def __init__(self, chance: Chance, width: float, height: float) -> None:
        self.chance = chance
        self.drawing = Drawing(width, height)
        self._matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
        self._nib = 1.0

    @contextmanager
    def at(
        self,
        x: float,
        y: float,
        scale: float = 1,
        flip: bool = False,
        turn: float = 0,
        nib: float = 1,
    ) -> Iterator[None]:
        """Draw about a new origin: scaled, mirrored left to right, turned clockwise in degrees.

        `nib` thickens or thins the lines.
        """
        before = self._matrix, self._nib
        a, b, c, d, _, _ = self._matrix
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        side = -1 if flip else 1
        self._matrix = (
            side * (a * cos + c * sin),
            side * (b * cos + d * sin),
            c * cos - a * sin,
            d * cos - b * sin,
            *self.on_sheet((x, y)),
        )
        self._nib *= nib * math.sqrt(scale)  # small things keep a line that prints
        try:
            yield
        finally:
            self._matrix, self._nib = before

    @property
    def scale(self) -> float:
        return math.hypot(*self._matrix[:2])

    def on_sheet(self, point: Point) -> Point:
        a, b, c, d, e, f = self._matrix
        return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f

    def line(
        self,
        points: Sequence[Point],
        width: float = LINE,
        colour: Colour = "ink",
        smooth: bool = False,
        shake: float = 0.25,
    ) -> None:
        """An open line: corner to corner or, if smooth, a curve through the points."""
        self._mark([self._path(points, False, smooth, shake)], None, colour, width)

    def strokes(
        self, lines: Iterable[Sequence[Point]], width: float = 0.5, colour: Colour = "ink"
    ) -> None:
        """Many short, steady lines at once: hatching, rain, rungs."""
        self._mark([self._path(line, False, False, 0) for line in lines], None, colour, width)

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
        self,
        x: float,
        y: float,
        across: float,
        down: float | None = None,
        fill: Colour | None = "paper",
        width: float = LINE,
        colour: Colour | None = "ink",
    ) -> None:
        """An ellipse about (x, y), by its two radii."""
        down = across if down is None else down
        points = arc(x, y, across, down, 0, 315, 8)
        self.shape(points, fill, width, colour, True, min(0.25, min(across, down) * 0.04))

    def box(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        fill: Colour | None = "paper",
        width: float = LINE,
    ) -> None:
        """A rectangle from its top left corner."""
        self.shape([(x, y), (x + across, y), (x + across, y + down), (x, y + down)], fill, width)

    def dot(self, x: float, y: float, radius: float = 0.6, colour: Colour = "ink") -> None:
        # A round-capped line of almost no length is the cheapest disc there is.
        left, top = self.on_sheet((x, y))
        path = Path([(left - 0.06, top), (left + 0.06, top)])
        self._mark([path], None, colour, 2 * radius * self.scale / self._nib)

    def stamp(self, drawing: Drawing) -> None:
        """Copy a finished drawing, with its origin at the pen's."""
        a, b, c, d, e, f = self._matrix
        for mark in drawing.marks:
            paths = [
                Path(
                    [(a * x + c * y + e, b * x + d * y + f) for x, y in path.points],
                    path.closed,
                    path.curved,
                )
                for path in mark.paths
            ]
            width = round(mark.width * self.scale, 2)
            self.drawing.marks.append(Mark(paths, mark.fill, mark.stroke, width))

    def _path(self, points: Sequence[Point], closed: bool, smooth: bool, shake: float) -> Path:
        if shake:
            random, reach = self.chance.random, 2 * shake
            points = points if smooth else _divided(points, closed)
            points = [
                (x + (random() - 0.5) * reach, y + (random() - 0.5) * reach) for x, y in points
            ]
        a, b, c, d, e, f = self._matrix
        placed = [(a * x + c * y + e, b * x + d * y + f) for x, y in points]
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


@cache
def trace(text: str) -> tuple[Point, ...]:
    """Points written as "x,y x,y"."""
    return tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in text.split()))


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
