"""Sites: the places that maps are cross-sections of, read from content/sites/."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import get_args

import shapely
from shapely import LineString, Polygon, affinity
from shapely.ops import nearest_points

from ...adventure.model import Adventure
from ...adventure.site import Side, SiteName
from ...base.chance import Chance
from ...base.located import bundled
from ..drawing import Colour, Point
from ..pen import trace
from .shapes import largest, points_of, region

SHEET_AREA = 650_000  # about the same for every site, so that lines print equally thick
NARROWEST, WIDEST = 0.5, 2.0  # of a sheet round someone's own outline
FATTEN = 9  # so that a passage gets through its thinnest neck
BORDER = 60  # between that outline and the sheet's edge
_OUTWARD: dict[Side, Point] = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}


@dataclass(frozen=True)
class Materials:
    """How a site's inside is built. The names are patterns'."""

    wall: str  # between the rooms
    spine: str  # the thick wall along the fold
    floor: str
    cellar: str  # the floor of the lowest rooms
    trim: str  # along each ceiling
    back: str  # on the wall behind each room
    roof: tuple[Point, ...]  # a ceiling's profile, as shares of its span and its rise
    thickness: float  # of the walls
    rounding: float  # of the rooms' corners
    roughness: float
    casing: Colour  # round the passages
    full_back: bool  # the back wall shows behind the picture too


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
    materials: Materials
    land: str  # whose props to use, if not the dungeon's landmark's
    behind: str
    front: str
    parts: Mapping[str, str]
    variation: Variation
    unbent: Polygon  # the outline as the scenery knows it

    @property
    def fold_axis(self) -> int:
        """0 if a fold that halves the longer side is at some x, and 1 if it is at some y."""
        return int(self.height > self.width)


def design_of(adventure: Adventure) -> Design:
    """The dungeon's site; else its theme's, which files from before sites rely on; else the cave."""
    site = adventure.dungeon.site
    if site and site.outline:
        return _own(site.name, site.outline, site.entrance)
    themed = adventure.theme if adventure.theme in get_args(SiteName) else "cave"
    return _varied(site.name if site else themed, adventure.seed)


@cache
def _plain(name: str) -> Design:
    facts = bundled(f"sites/{name}")
    width, height = trace(facts["sheet"])[0]
    inside = facts["materials"]
    materials = Materials(
        inside["wall"],
        inside.get("spine", ""),
        inside["floor"],
        inside.get("cellar", inside["floor"]),
        inside.get("trim", ""),
        inside.get("back", ""),
        trace(inside.get("roof", "0,0 1,0")),
        float(inside["thickness"]),
        float(inside["rounding"]),
        float(inside.get("roughness", 0)),
        inside.get("casing", "red"),
        "full_back" in inside,
    )
    outline = largest(region(facts["outline"]))
    return Design(
        width,
        height,
        outline,
        trace(facts["door"]),
        trace(facts["far_end"]),
        trace(facts.get("escape", facts["door"])),
        trace(facts["party"])[0],
        materials,
        "" if name == "cave" else name,
        facts["behind"],
        facts.get("front", ""),
        facts.get("parts", {}),
        Variation(width, sway=trace(facts["sway"])[0]),
        outline,
    )


@lru_cache(maxsize=16)
def _varied(name: str, seed: str) -> Design:
    plain, chance = _plain(name), Chance(seed, "site")
    phases = chance.uniform(0, math.tau), chance.uniform(0, math.tau)
    move = replace(plain.variation, mirrored=chance.happens(0.4), phases=phases)
    edge = points_of(plain.outline.exterior.segmentize(40))
    return replace(
        plain,
        outline=largest(Polygon([move(*point) for point in edge]).simplify(0.4)),
        door=tuple(move(*point) for point in plain.door),
        far_end=tuple(move(*point) for point in plain.far_end),
        escape=tuple(move(*point) for point in plain.escape),
        party=move(*plain.party),
        variation=move,
    )


@lru_cache(maxsize=16)
def _own(name: str, points: str, entrance: Side) -> Design:
    shape = Polygon(largest(shapely.make_valid(Polygon(trace(points)))).exterior)
    left, top, right, bottom = shape.bounds
    aspect = min(max((right - left) / (bottom - top), NARROWEST), WIDEST)
    width, height = round(math.sqrt(SHEET_AREA * aspect)), round(math.sqrt(SHEET_AREA / aspect))
    scale = min((width - 2 * BORDER) / (right - left), (height - 2 * BORDER) / (bottom - top))
    shift = (width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2
    placed = affinity.affine_transform(shape, [scale, 0, 0, scale, *shift])
    outline = largest(Polygon(placed.buffer(FATTEN, 2).exterior).simplify(0.6))
    out_x, out_y = _OUTWARD[entrance]
    door, far_end = (_mouth(outline, side * out_x, side * out_y) for side in (1, -1))
    party = door[0][0] + 36 * abs(out_y), door[0][1] - 14 * abs(out_x) + 14 * abs(out_y)
    hull = f"hull {bundled(f'sites/{name}')['materials']['hull']} 13"
    materials, still = _plain(name).materials, Variation(width)
    return Design(
        width,
        height,
        outline,
        door,
        far_end,
        door,
        party,
        materials,
        "",
        hull,
        "",
        {},
        still,
        outline,
    )


def _mouth(outline: Polygon, out_x: float, out_y: float) -> tuple[Point, ...]:
    """A straight way in, at the roomy part of the outline that lies furthest in this direction."""
    middle = outline.centroid
    afar = shapely.Point(middle.x + out_x * 4000 + out_y * 900, middle.y + out_y * 4000)
    start = nearest_points(largest(outline.buffer(-20)) or outline, afar)[0]
    ray = LineString([(start.x, start.y), (start.x + out_x * 4000, start.y + out_y * 4000)])
    x, y = max(points_of(ray & outline), key=lambda point: point[0] * out_x + point[1] * out_y)
    return (x + out_x * 20, y + out_y * 20), (x, y)
