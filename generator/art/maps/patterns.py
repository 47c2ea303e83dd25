"""Materials: a small plate repeated across a shape, and cut off at its edge."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ...base.chance import Chance
from ...base.located import bundled
from ..drawing import Colour, Mark, Path, Point
from ..inking import Look, ink
from ..pen import Pen, trace
from .shapes import flattened, lines, paint, points_of, polygons


@dataclass(frozen=True)
class Pattern:
    ground: Colour | None
    size: Point
    stagger: float  # how far alternate rows shift, as a share of the width
    jitter: float
    keep: float  # the share of the tiles that are drawn
    marks: list[Mark]


@cache
def pattern_named(name: str) -> Pattern:
    """A pattern from content/sites/patterns.yaml."""
    facts = bundled("sites/patterns")[name]
    pen = Pen(Chance("pattern", name), 0, 0)
    with pen.at(0, 0, 0.1), pen.at(0, 0, 10):
        ink(pen, facts.get("plate", ""), Look(pen.chance))
    stagger, jitter = float(facts.get("stagger", 0)), float(facts.get("jitter", 0))
    size, keep = trace(facts.get("size", "99,99"))[0], float(facts.get("keep", 1))
    return Pattern(facts.get("ground"), size, stagger, jitter, keep, pen.drawing.marks)


def cover(pen: Pen, shape: BaseGeometry, name: str, scale: float = 1, once: bool = False) -> None:
    """Fill a shape with a pattern. `once` draws a single row, along the top."""
    if shape.is_empty or not name:
        return
    pattern = pattern_named(name)
    if pattern.ground:
        paint(pen, shape, pattern.ground)
    shapely.prepare(shape)
    origins = _origins(pattern, shape, scale, once, pen.chance)
    for mark in pattern.marks if len(origins) else ():
        paths = [
            copy for path in mark.paths for copy in _copies(path, scale, origins, shape, mark.fill)
        ]
        if paths:
            width = round(mark.width * scale**0.5, 2)
            pen.drawing.marks.append(Mark(paths, mark.fill, mark.stroke, width))


def _origins(
    pattern: Pattern, shape: BaseGeometry, scale: float, once: bool, chance: Chance
) -> NDArray[np.float64]:
    """The top left corner of each tile. They are centred across the shape."""
    left, top, right, bottom = shape.bounds
    across, down = pattern.size[0] * scale, pattern.size[1] * scale
    columns, rows = int((right - left) / across) + 3, 1 if once else int((bottom - top) / down) + 1
    start, reach, random = (left + right - columns * across) / 2, pattern.jitter * scale, chance.random
    origins = [
        (
            start + (column + row % 2 * pattern.stagger) * across + (random() - 0.5) * reach,
            top + row * down + (random() - 0.5) * reach,
        )
        for row in range(rows)
        for column in range(columns)
        if random() < pattern.keep
    ]
    return np.array(origins)


def _copies(
    path: Path, scale: float, origins: NDArray[np.float64], shape: BaseGeometry, fill: Colour | None
) -> list[Path]:
    points = flattened(path)
    if path.closed and not fill:
        points = [*points, points[0]]
    placed = np.array(points) * scale + origins[:, None]
    copies = np.asarray(shapely.polygons(placed) if fill else shapely.linestrings(placed))
    whole = shapely.contains(shape, copies)
    uncut = (np.array(path.points) * scale + origins[whole, None]).tolist()
    paths = [Path([(x, y) for x, y in copy], path.closed, path.curved) for copy in uncut]
    crossing = copies[~whole & shapely.intersects(shape, copies)]
    if not len(crossing):
        return paths
    if fill:
        cut = shapely.multipolygons(crossing).buffer(0) & shape
        return paths + [Path(points_of(part.exterior), True) for part in polygons(cut)]
    return paths + [Path(points_of(part)) for part in lines(shapely.multilinestrings(crossing) & shape)]
