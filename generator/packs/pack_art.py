"""Reads the art of a user's pack, with its SVG files as points and strokes that an adventure can store."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from ..adventure.site import checked_outline, enclosed_area
from ..adventure.theme_art.folders import read_art
from ..adventure.theme_art.model import ThemeArt
from ..base.errors import InputError, Place, note
from ..base.files import read_bytes
from ..base.located import load
from ..base.messages import problem, refusal

MOST_SVG_BYTES = 2**18
MOST_POINTS = 4000  # of a drawing
SPAN = 1000  # the longer side of an outline
BOX = 100  # and of a drawing
_LINES = {"ink": "line", "paper": "chalk", "red": "blood", "water": "fine"}
Points = list[tuple[float, float]]


@dataclass(frozen=True)
class _Shape:
    rings: list[Points]
    fill: str  # the nearest of our four colours, if it has one
    stroke: str
    width: float


def read_pack_art(folder: Path, files: dict[str, Path]) -> ThemeArt:
    """Return the art as an adventure stores it, with each SVG file turned into strokes."""
    nodes = {key: load(file) for key, file in files.items()}
    art = read_art(nodes)
    if art.site and art.site.outline.lower().endswith(".svg"):
        if art.site.sheet:
            raise refusal("outline-with-sheet", art.site.place("sheet"))
        art.site.outline = outline_in(folder, art.site.outline, art.site.place("outline"))
    for name, text in art.drawings.items():
        if text.lower().endswith(".svg"):
            place = next(at.place for _, at in nodes["drawings"].value if text in at.value)
            art.drawings[name] = _strokes_in(files["drawings"].parent, folder, text, place)
    return art


def outline_in(folder: Path, name: str, place: Place | None) -> str:
    """Return the largest shape in an SVG file as points. A `name` that is points stays so."""
    with _naming(name, place):
        if not name.lower().endswith(".svg"):
            return checked_outline(name)
        shapes, _ = _read(folder, folder, name)
        ring = max((r for shape in shapes for r in shape.rings), key=enclosed_area, default=[])
        if not enclosed_area(ring):
            raise ValueError("there is no shape in it. Draw the outline as one closed path.")
        left, top, right, bottom = _bounds(ring)
        scale = SPAN / max(right - left, bottom - top)
        corners = [((x - left) * scale, (y - top) * scale) for x, y in _corners(ring, 2 / scale)]
        return checked_outline(" ".join(f"{round(x)},{round(y)}" for x, y in corners))


def _strokes_in(folder: Path, pack: Path, name: str, place: Place) -> str:
    """Return an SVG file as strokes, as large as fits the box and standing on its foot."""
    with _naming(name, place):
        shapes, has_more = _read(folder, pack, name)
        shapes = [shape for shape in shapes if shape.fill or shape.stroke]
        points = [point for shape in shapes for ring in shape.rings for point in ring]
        if len(set(points)) < 2:
            raise ValueError("there is no shape in it. Turn its text and pictures into paths.")
        strokes = "\n".join(step for shape in shapes for step in _steps(shape, _bounds(points)))
        if strokes.count(",") > MOST_POINTS:
            raise ValueError(f"it needs over {MOST_POINTS} points, the limit. Simplify its paths.")
    if has_more:
        note(f"{place}: {problem('only-shapes', name=name)}")
    return strokes


@contextmanager
def _naming(name: str, place: Place | None) -> Iterator[None]:
    try:
        yield
    except (InputError, ValueError) as error:
        reason = error.problems[0].message if isinstance(error, InputError) else error
        raise InputError(f"'{name[:60]}': {reason}", place) from None


def _read(folder: Path, pack: Path, name: str) -> tuple[list[_Shape], bool]:
    """Return a file's shapes, and whether it shows anything besides."""
    import svgelements as svg

    path = (folder / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(pack.resolve()):
        raise ValueError("it lies outside the pack's folder. Copy it in, and name the copy.")
    data = read_bytes(path, MOST_SVG_BYTES)
    try:
        elements = list(svg.SVG.parse(io.BytesIO(data)).elements())
        shapes = [
            _Shape(
                [
                    _along([piece for piece in part if not isinstance(piece, svg.Move)])
                    for part in abs(svg.Path(each)).as_subpaths()
                ],
                _nearest_colour(each.fill),
                _nearest_colour(each.stroke),
                each.implicit_stroke_width or 0,
            )
            for each in elements
            if isinstance(each, svg.Shape)
        ]
    except (ParseError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise ValueError("this is not a whole SVG file. Save it again as plain SVG.") from None
    return shapes, any(
        isinstance(each, svg.Text | svg.Image) or {"clip-path", "mask"} & set(each.values)
        for each in elements
    )


def _along(pieces: list[Any]) -> Points:
    points = (piece.point(step / 8) for piece in pieces for step in range(9))
    return [(float(point.x), float(point.y)) for point in points]


def _nearest_colour(colour: Any) -> str:
    if colour is None or colour.value is None or colour.alpha < 25:
        return ""
    lightness, parts = colour.luma, (colour.red, colour.green, colour.blue)
    is_grey = max(parts) - min(parts) < 50
    if is_grey and not 0.4 < lightness < 0.9:
        return "ink" if lightness < 0.5 else "paper"
    return "water" if lightness > 0.55 or is_grey else "red"


def _bounds(points: Points) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _corners(ring: Points, tolerance: float) -> Points:
    import shapely

    line = shapely.LineString(ring).simplify(tolerance)
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]


def _steps(shape: _Shape, bounds: tuple[float, float, float, float]) -> Iterator[str]:
    """Yield a step for each of a shape's rings. One that lies within another is a hole."""
    import shapely

    left, top, right, bottom = bounds
    scale = BOX / max(right - left, bottom - top)
    rings = sorted(filter(None, shape.rings), key=enclosed_area, reverse=True)
    for index, ring in enumerate(rings):
        verb = _LINES.get(shape.stroke, "line")
        if shape.fill and enclosed_area(ring):
            outer = [shapely.Polygon(other) for other in rings[:index]]
            is_hole = sum(shapely.contains_xy(other, *ring[0]) for other in outer) % 2
            verb = "paper" if is_hole else shape.fill
        width = min(max(shape.width * scale, 1), 12) if shape.stroke else 0.6
        points = [
            f"{(x - (left + right) / 2) * scale + BOX / 2:.1f},{(y - bottom) * scale + BOX:.1f}"
            for x, y in _corners(ring, 0.2 / scale)
        ]
        yield f"={width:.1f} {verb} poly {' '.join(points)}"
