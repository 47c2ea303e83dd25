"""A room's shape within its cell, and where its picture stands in that."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from ...adventure.theme_art.model import Materials
from ..drawing import Point
from ..pen import trace
from .cells import Cell
from .shapes import largest, rounded

_ACROSS = (0.5, 0.35, 0.65, 0.17, 0.83, 0.01, 0.99)  # places to try, as shares of the slack
_DOWN = (0.7, 0.5, 0.99, 0.3, 0.01)


@dataclass(frozen=True)
class Stand:
    """Where a picture's origin goes: the middle of the room, level with its sills."""

    x: float
    sill: float
    scale: float

    def place(self, points: Sequence[Point]) -> list[Point]:
        return [(self.x + x * self.scale, self.sill + y * self.scale) for x, y in points]


def room_shape(cell: Cell, space: BaseGeometry, materials: Materials, unit: float) -> Polygon:
    """The cell, less its walls, under the site's kind of roof."""
    inset = materials.thickness * unit / 2
    left, top, right, bottom = cell.bounds
    side = inset + 1.5 * unit  # doorways need a thicker wall than hatches do
    whole = largest(shapely.box(left + side, top + inset, right - side, bottom - inset) & space)
    if whole.is_empty:
        return whole
    left, top, right, bottom = whole.bounds
    across, down = right - left, bottom - top
    rise = min(
        max(down - across * 0.46, down * 0.16), across * 0.3
    )  # tall cells have more to spare
    roof = [(left + x * across, top + y * rise) for x, y in trace(materials.roof)]
    under = Polygon([*roof, (right, bottom), (left, bottom)])
    return rounded(whole & under, min(materials.rounding * unit, min(across, down) / 4))


def fit(envelope: Sequence[Point], shape: Polygon) -> Stand | None:
    """The largest that a picture can be in a shape."""
    if shape.is_empty:
        return None
    points = np.array(envelope)
    low, high = points.min(0), points.max(0)
    corner, far_corner = np.array(shape.bounds).reshape(2, 2)
    shares = np.array([(x, y) for y in _DOWN for x in _ACROSS])
    shapely.prepare(shape)
    found, fits, too_big = None, 0.0, float(((far_corner - corner) / (high - low)).min())
    for attempt in range(7):
        scale = (fits + too_big) / 2 if attempt > 1 else too_big * (0.99, 0.85)[attempt]
        origins = corner - low * scale + shares * (far_corner - corner - (high - low) * scale)
        inside = shapely.contains(shape, shapely.polygons(points * scale + origins[:, None]))
        if inside.any():
            x, y = origins[inside.argmax()].tolist()
            found, fits = Stand(x, y, scale), scale
        else:
            too_big = scale
        if fits > too_big * 0.98:
            break
    return found
