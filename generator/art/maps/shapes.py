"""Between the pen's paths and Shapely's shapes."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from ...base.chance import Chance
from ..drawing import Colour, Mark, Path, Point
from ..inking import InkStyle, ink
from ..pen import Pen

_STEPS = np.linspace(0, 1, 6)[1:, None]  # to a Bézier piece
_BLEND = np.hstack([(1 - _STEPS) ** (3 - i) * _STEPS**i * n for i, n in enumerate((1, 3, 3, 1))])


def points_of(line: BaseGeometry) -> list[Point]:
    """A line's points, or those of a polygon's edge."""
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]


def each_points(shapes: Sequence[BaseGeometry]) -> list[list[Point]]:
    """As `points_of`, for many at once."""
    points = [(x, y) for x, y in shapely.get_coordinates(shapes).tolist()]
    ends = np.cumsum(shapely.get_num_coordinates(shapes)).tolist() if shapes else []
    return [points[start:end] for start, end in pairwise([0, *ends])]


def flattened(path: Path) -> list[Point]:
    """The path with its curves as short straight lines."""
    if not path.curved:
        return path.points
    points = np.array(path.points)
    pieces = [_BLEND @ points[at : at + 4] for at in range(0, len(points) - 1, 3)]
    return [(x, y) for x, y in np.vstack([points[:1], *pieces]).tolist()]


def region(text: str) -> BaseGeometry:
    """The area within points written as in a plate, such as `poly 0,0 9,0 9,9`."""
    pen = Pen(Chance("region"))
    ink(pen, f"blank {text}", InkStyle(pen.chance))
    rings = (flattened(path) for mark in pen.drawing.marks for path in mark.paths)
    return shapely.union_all([Polygon(ring).buffer(0) for ring in rings]).simplify(0.55)


def polygons(shape: BaseGeometry) -> list[Polygon]:
    """The parts that have an area."""
    return [part for part in _parts(shape) if isinstance(part, Polygon)]


def lines(shape: BaseGeometry) -> list[LineString]:
    """The parts that have only a length."""
    return [part for part in _parts(shape) if isinstance(part, LineString)]


def _parts(shape: BaseGeometry) -> list[BaseGeometry]:
    parts = shapely.get_parts(shapely.get_parts(shape))  # a collection may hold collections
    return list(parts[~shapely.is_empty(parts)])


def largest(shape: BaseGeometry) -> Polygon:
    """The biggest part, or an empty polygon."""
    return max(polygons(shape), key=lambda part: part.area, default=Polygon())


def rounded(shape: BaseGeometry, radius: float) -> Polygon:
    """The biggest part, without sharp corners or anything too thin to stand in."""
    return largest(shape.buffer(-radius, 4).buffer(radius * 0.99, 4)) or largest(shape)


def paint(pen: Pen, shape: BaseGeometry, fill: Colour | None, width: float = 0) -> None:
    """Fill a shape that is given in the sheet's own units, and outline it if `width` is given."""
    rings = [ring for part in polygons(shape) for ring in (part.exterior, *part.interiors)]
    if paths := [Path(points_of(ring)[:-1], True) for ring in rings]:
        pen.drawing.marks.append(Mark(paths, fill, "ink" if width else None, round(width, 2)))
