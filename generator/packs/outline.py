"""A pack's own site, whose outline is read from an SVG file into points."""

import io
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import ParseError

from ..adventure.site import Site, checked_outline, enclosed_area
from ..base.errors import InputError
from ..base.files import read_bytes

MOST_SVG_BYTES = 2**18
SPAN = 1000  # the longer side of the points that are kept
Points = list[tuple[float, float]]


@dataclass
class PackSite(Site):
    outline: str = ""  # an SVG file in the pack's folder, or points


def with_points(site: PackSite, folder: Path) -> PackSite:
    """The site as an adventure stores it, so that it prints without the pack."""
    name = site.outline
    try:
        points = _traced(_within(folder, name)) if name.lower().endswith(".svg") else name
        return PackSite(site.name, checked_outline(points), site.entrance)
    except (InputError, ValueError) as error:
        reason = error.problems[0].message if isinstance(error, InputError) else error
        raise InputError(f"'{name[:60]}': {reason}", site.place("outline")) from None


def _within(folder: Path, name: str) -> Path:
    path = (folder / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise ValueError("it lies outside the pack's folder. Copy it in, and name the copy.")
    return path


def _traced(path: Path) -> str:
    """The file's largest shape."""
    ring = max(_rings(read_bytes(path, MOST_SVG_BYTES)), key=enclosed_area, default=[])
    if not enclosed_area(ring):
        raise ValueError("there is no shape in it. Draw the outline as one closed path.")
    import shapely

    line = shapely.LineString(ring)
    left, top, right, bottom = line.bounds
    scale = SPAN / max(right - left, bottom - top)
    corners = shapely.get_coordinates(line.simplify(2 / scale)).tolist()
    return " ".join(f"{round((x - left) * scale)},{round((y - top) * scale)}" for x, y in corners)


def _rings(data: bytes) -> list[Points]:
    import svgelements as svg

    rings = []
    try:
        for shape in svg.SVG.parse(io.BytesIO(data)).select(lambda e: isinstance(e, svg.Shape)):
            for part in svg.Path(shape).as_subpaths():
                pieces = [piece for piece in part if not isinstance(piece, svg.Move)]
                points = (piece.point(step / 8) for piece in pieces for step in range(9))
                rings.append([(float(point.x), float(point.y)) for point in points])
    except (ParseError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise ValueError("this is not a whole SVG file. Save it again as plain SVG.") from None
    return rings
