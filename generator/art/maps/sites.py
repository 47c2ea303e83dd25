"""Sites: the places that maps are cross-sections of, as one adventure has them."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap

import shapely
from shapely import LineString, Polygon, affinity
from shapely.ops import nearest_points

from ...adventure.model import Adventure
from ...adventure.site import CAVE, Side, theme_names
from ...adventure.theme_art.folders import our_art
from ...adventure.theme_art.model import Materials, SiteArt
from ...adventure.theme_art.strokes import read_points
from ...base.chance import Chance
from ..drawing import Point
from .shapes import largest, points_of, region

SHEET_AREA = 650_000  # about the same for every site, so that lines print equally thick
NARROWEST, WIDEST = 0.5, 2.0  # of a sheet round someone's own outline
FATTEN = 9  # so that a passage gets through its thinnest neck
BORDER = 60  # between that outline and the sheet's edge
_OUTWARD: dict[Side, Point] = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}


@dataclass(frozen=True)
class Variation:
    """How one seed's copy of a site is bent and mirrored."""

    width: float
    mirrored: bool = False
    sway: Point = (0, 0)
    phases: Point = (0, 0)

    def __call__(self, x: float, y: float) -> Point:
        across = x + self.sway[0] * math.sin(y / 190 + self.phases[0])
        down = y + self.sway[1] * math.sin(x / 190 + self.phases[1])
        return self.width - across if self.mirrored else across, down


@dataclass(frozen=True, eq=False)
class Design:
    """A site as one adventure has it. Its scenery is still to be put through `variation`."""

    width: float
    height: float
    outline: Polygon  # the space for rooms
    door: tuple[Point, ...]  # the passage from outside to just short of the outline
    far_end: tuple[Point, ...]  # likewise
    escape: tuple[Point, ...]  # where an escape ends: the door, unless the site has a better way
    party: Point  # where they stand outside the door
    site: SiteArt
    materials: Materials
    variation: Variation
    unbent: Polygon  # the outline as the scenery knows it

    @property
    def fold_axis(self) -> int:
        """0 if a fold that halves the longer side is at some x, and 1 if it is at some y."""
        return int(self.height > self.width)


def our_site_name(adventure: Adventure) -> str:
    """Return the name of the site of ours that the map shows, or "" if it shows the user's."""
    if site := adventure.dungeon.site:
        return "" if site.outline else site.name
    if adventure.art and adventure.art.site:
        return ""
    return adventure.theme if adventure.theme in theme_names() else CAVE


def design_of(adventure: Adventure) -> Design:
    """Return the dungeon's site, or else its theme's, or else the cave."""
    named = adventure.dungeon.site
    if named and named.outline:
        ours = _our_site(named.name)
        site = SiteArt(named.outline, entrance=named.entrance)
        site.materials, site.patterns = ours.materials, ours.patterns
    elif not named and adventure.art and adventure.art.site:
        site = adventure.art.site
    else:
        site = _our_site(our_site_name(adventure))
    return _design(site, adventure.seed if site.sheet else "")


def _our_site(name: str) -> SiteArt:
    site = our_art(name).site
    assert site  # the cave's lies under all our art
    return site


@lru_cache(maxsize=16)
def _design(site: SiteArt, seed: str) -> Design:
    if site.sheet:
        (width, height), unbent = read_points(site.sheet)[0], largest(region(site.outline))
        chance = Chance(seed, "site")
        phases = chance.uniform(0, math.tau), chance.uniform(0, math.tau)
        move = Variation(width, chance.happens(0.4), read_points(site.sway)[0], phases)
        edge = points_of(unbent.exterior.segmentize(40))
        outline = largest(Polygon([move(*point) for point in edge]).simplify(0.4))
    else:
        width, height, unbent = _on_a_sheet(site.outline)
        move, outline = Variation(width), unbent
    out_x, out_y = _OUTWARD[site.entrance]
    door = read_points(site.door) or _mouth(unbent, out_x, out_y)
    far_end = read_points(site.far_end) or _mouth(unbent, -out_x, -out_y)
    beside = door[0][0] + 36 * abs(out_y), door[0][1] - 14 * abs(out_x) + 14 * abs(out_y)
    return Design(
        width,
        height,
        outline,
        tuple(starmap(move, door)),
        tuple(starmap(move, far_end)),
        tuple(starmap(move, read_points(site.escape) or door)),
        move(*(read_points(site.party)[0] if site.party else beside)),
        site,
        site.materials or _our_site(CAVE).materials or Materials(),
        move,
        unbent,
    )


def _on_a_sheet(outline: str) -> tuple[float, float, Polygon]:
    """Return the width and height of a sheet that suits an outline, and the outline on it."""
    # A dungeon's own outline may have larger numbers than `read_points` allows.
    pairs = outline.removeprefix("poly").replace("!", "").split()
    points = [[float(number) for number in pair.split(",")] for pair in pairs]
    shape = Polygon(largest(shapely.make_valid(Polygon(points))).exterior)
    left, top, right, bottom = shape.bounds
    aspect = min(max((right - left) / (bottom - top), NARROWEST), WIDEST)
    width, height = round(math.sqrt(SHEET_AREA * aspect)), round(math.sqrt(SHEET_AREA / aspect))
    scale = min((width - 2 * BORDER) / (right - left), (height - 2 * BORDER) / (bottom - top))
    shift = (width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2
    placed = affinity.affine_transform(shape, [scale, 0, 0, scale, *shift])
    return width, height, largest(Polygon(placed.buffer(FATTEN, 2).exterior).simplify(0.6))


def _mouth(outline: Polygon, out_x: float, out_y: float) -> tuple[Point, ...]:
    """A straight way in, at the roomy part of the outline that lies furthest in this direction."""
    middle = outline.centroid
    afar = shapely.Point(middle.x + out_x * 4000 + out_y * 900, middle.y + out_y * 4000)
    start = nearest_points(largest(outline.buffer(-20)) or outline, afar)[0]
    ray = LineString([(start.x, start.y), (start.x + out_x * 4000, start.y + out_y * 4000)])
    x, y = max(points_of(ray & outline), key=lambda point: point[0] * out_x + point[1] * out_y)
    return (x + out_x * 20, y + out_y * 20), (x, y)
