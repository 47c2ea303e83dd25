"""Materials: a small plate repeated across a shape, and cut off at its edge."""

from dataclasses import replace
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ...adventure.theme_art.folders import shared_patterns
from ...adventure.theme_art.model import Pattern, SiteArt
from ...adventure.theme_art.strokes import read_points
from ...base.chance import Chance
from ..drawing import Colour, Drawing, Mark, Path
from ..inking import InkStyle, hatching, ink
from ..looks import spread
from ..pen import Pen
from .shapes import each_points, flattened, lines, paint, polygons

THINNED = 0.55  # of the lines of walls and floors, so that routes stand out from them
# The tints that stand for dark colours on a map. In mono they are white.
_PALE = {"ink": "pale-ink", "liquid-black": "pale-ink", "red": "pale-red"}


def paled(colour: Colour | None) -> Colour | None:
    return colour and _PALE.get(colour, colour)


def lightened(drawing: Drawing, largest: float) -> Drawing:
    """Return a copy in which no solid or thick line could outshout a route. Tints replace them."""
    marks = []
    for mark in drawing.marks:
        if mark.fill in _PALE and spread(mark) > largest:
            lines = [Path(line) for path in mark.paths for line in hatching(flattened(path), 6)]
            marks += [replace(mark, fill=paled(mark.fill)), Mark(lines, None, "ink", 0.45)]
        elif mark.stroke == "red" and mark.width > 4:
            marks.append(replace(mark, stroke="pale-red"))
        else:
            marks.append(mark)
    return replace(drawing, marks=marks)


@cache
def _marks(name: str, plate: str) -> list[Mark]:
    pen = Pen(Chance("pattern", name))
    ink(pen, plate, InkStyle(pen.chance))
    return [
        Mark(mark.paths, paled(mark.fill), mark.stroke and "ink", min(mark.width, 1.2) * THINNED)
        for mark in pen.drawing.marks
    ]


def fill(
    pen: Pen, site: SiteArt, shape: BaseGeometry, name: str, scale: float = 1, once: bool = False
) -> None:
    """Fill a shape with a site's pattern, or a shared one. `once` draws one row, along the top."""
    pattern = site.patterns.get(name) or shared_patterns().get(name)
    if shape.is_empty or not pattern:
        return
    marks = _marks(name, pattern.strokes)
    if pattern.ground:
        paint(pen, shape, paled(pattern.ground))
    shapely.prepare(shape)
    origins = _origins(pattern, shape, scale, once, pen.chance)
    if pattern.whole and len(origins):
        first = np.array(flattened(marks[0].paths[0])) * scale
        origins = origins[shapely.contains(shape, shapely.polygons(first + origins[:, None]))]
    for mark in marks if len(origins) else ():
        if paths := _copies(mark, scale, origins, shape):
            width = round(mark.width * scale**0.5, 2)
            pen.drawing.marks.append(Mark(paths, mark.fill, mark.stroke, width))


def _origins(
    pattern: Pattern, shape: BaseGeometry, scale: float, once: bool, chance: Chance
) -> NDArray[np.float64]:
    """The top left corner of each tile. They are centred across the shape."""
    left, top, right, bottom = shape.bounds
    across, down = (side * scale for side in read_points(pattern.size)[0])
    columns, rows = int((right - left) / across) + 3, 1 if once else int((bottom - top) / down) + 1
    start = (left + right - columns * across) / 2
    reach, random = pattern.jitter * scale, chance.random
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
    mark: Mark, scale: float, origins: NDArray[np.float64], shape: BaseGeometry
) -> list[Path]:
    """Only the copies that cross the shape's edge are cut, because cutting is slow."""
    paths, crossing = [], []
    for path in mark.paths:
        points = flattened(path)
        placed = np.array(points + points[: path.closed]) * scale + origins[:, None]
        copies = np.asarray(shapely.polygons(placed) if mark.fill else shapely.linestrings(placed))
        whole = shapely.contains(shape, copies)
        uncut = np.array(path.points) * scale + origins[whole, None]
        paths += [Path(list(map(tuple, copy)), path.closed, path.curved) for copy in uncut.tolist()]
        crossing += list(copies[~whole][shapely.intersects(shape, copies[~whole])])
    if not crossing:
        return paths
    if mark.fill:
        cut = polygons(shapely.multipolygons(crossing).buffer(0) & shape)
        return paths + [Path(points, True) for points in each_points(cut)]
    return paths + list(map(Path, each_points(lines(shapely.multilinestrings(crossing) & shape))))
