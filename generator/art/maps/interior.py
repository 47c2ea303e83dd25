"""Draws what lies within a site's outline: walls, rooms, floors and the rooms' pictures."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from ...adventure.model import Adventure, Room
from ...adventure.theme_art.model import HATCHED_ROCK
from ...adventure.theme_art.strokes import read_points
from ...base.chance import Chance
from ...base.locales import Locale
from ..chamber import PROFILES, WALL, Chamber, chamber
from ..drawing import Point
from ..lettering import can_letter, letter
from ..looks import art_of
from ..pen import Pen, roughened
from ..walls import ROCK, hatched_rock
from .arrangement import Arrangement, PlacedRoom, gutter
from .patterns import THINNED, fill, lightened
from .shapes import largest, paint, points_of, polygons

LARGEST_SOLID = 900  # in a room's picture, whose whole area is about 10,000
TITLE_LINE = 12  # letters


def draw_keepers_rooms(pen: Pen, plan: Arrangement, adventure: Adventure, locale: Locale) -> None:
    """Draw every room with its picture. A room that has none shows its title."""
    busy = () if plan.design.materials.full_back else read_points(PROFILES["busy"])
    pictures, spaces, bare = [], [], []
    for room, placed in zip(adventure.dungeon.rooms, plan.rooms, strict=True):
        has_picture = room.setting or not room.is_own
        picture = picture_of(room, placed, adventure, locale) if has_picture else None
        pictures.append(picture)
        pits = [Polygon(placed.place(pit)) for pit in (picture.pits if picture else ())]
        left, top, right, _ = placed.shape.bounds
        above = shapely.box(left, top, right, placed.sill)
        spaces.append(
            shapely.union_all([above, *shapely.buffer(pits, 0.05, quad_segs=1)]) & placed.shape
        )
        bare.append((above & placed.shape) - Polygon(placed.place(busy)) if picture else Polygon())
    _draw_rooms(pen, plan, [placed.shape for placed in plan.rooms], spaces, bare)
    for room, placed, picture in zip(adventure.dungeon.rooms, plan.rooms, pictures, strict=True):
        with pen.at(placed.x, placed.sill, placed.scale):
            if picture:
                pen.stamp(lightened(picture.contents, LARGEST_SOLID))
            else:
                _draw_title(pen, room)


def draw_players_rooms(pen: Pen, plan: Arrangement) -> None:
    """Draw the rooms empty, but for those that only a secret exit leads to."""
    shapes = [placed.shape for placed in plan.known_rooms().values()]
    spaces = [_upper(shape, 0.93) for shape in shapes]
    _draw_rooms(pen, plan, shapes, spaces, [_upper(shape, 0.5) for shape in shapes])


def picture_of(room: Room, placed: PlacedRoom, adventure: Adventure, locale: Locale) -> Chamber:
    """The room's picture, with whatever hangs in it hung from the map's ceiling."""
    xs, top = np.linspace(-WALL, WALL, 13), placed.shape.bounds[1]
    plumbs = [[(x, top), (x, placed.sill)] for x in placed.x + xs * placed.scale]
    tops = shapely.bounds(shapely.intersection(shapely.linestrings(plumbs), placed.shape))[:, 1]
    heights = np.nan_to_num((tops - placed.sill) / placed.scale)
    ceiling = tuple(zip(xs.tolist(), heights.round(1).tolist(), strict=True))
    return chamber(room, adventure.seed, ceiling, ROCK, locale, art_of(adventure).drawings)


def _draw_title(pen: Pen, room: Room) -> None:
    rows = textwrap.wrap(room.title.upper(), TITLE_LINE)
    if len(rows) <= 3 and all(map(can_letter, rows)):
        for index, row in enumerate(reversed(rows)):
            letter(pen, row, (8, -7 - index * 11.5), 8, weight=0.13)


def _upper(shape: Polygon, share: float) -> BaseGeometry:
    """The top of a shape, down to this share of its height."""
    left, top, right, bottom = shape.bounds
    return shape & shapely.box(left, top, right, top + share * (bottom - top)) if shape else shape


def _draw_rooms(
    pen: Pen,
    plan: Arrangement,
    shapes: Sequence[Polygon],
    spaces: Sequence[BaseGeometry],
    bare: Sequence[BaseGeometry],
) -> None:
    """Draw the rooms, ready to be furnished.

    What of a room is not open space is its floor. The `bare` parts show the site's back wall.
    """
    materials, unit, chance = plan.design.materials, plan.unit, pen.chance
    line = 0.8 * unit**0.7
    hollows = _rough(shapely.union_all(shapes), materials.roughness * unit, chance)
    if materials.wall == HATCHED_ROCK:
        edges = [points_of(part.exterior)[:-1] for part in shapes if part]
        paint(pen, plan.design.outline, "paper")
        rock = hatched_rock(edges, max(11 * unit, 9))
        pen.drawing.marks.append(replace(rock, width=rock.width * THINNED))
    else:
        fill(pen, plan.design.site, plan.design.outline - hollows, materials.wall)
    fill(pen, plan.design.site, gutter(plan.design) & plan.design.outline, materials.spine)
    paint(pen, hollows, None, 3.8 * line)
    paint(pen, hollows, "paper")
    for wall in bare:
        fill(pen, plan.design.site, wall, materials.back, unit)
    for space in spaces:
        fill(pen, plan.design.site, largest(space), materials.trim, unit, once=True)
    _, top, _, bottom = plan.design.outline.bounds
    for shape, space in zip(shapes, spaces, strict=True):
        floor = shape - space.buffer(0.05, 1)
        is_low = not floor.is_empty and floor.bounds[3] > bottom - 0.05 * (bottom - top)
        fill(pen, plan.design.site, floor, (is_low and materials.cellar) or materials.floor, unit)
        paint(pen, floor, None, line)


def _rough(shape: BaseGeometry, reach: float, chance: Chance) -> BaseGeometry:
    if not reach:
        return shape

    def chipped(ring: BaseGeometry) -> list[Point]:
        return roughened(points_of(ring.simplify(reach)), chance, reach, 6 * reach)

    parts = [
        Polygon(chipped(part.exterior), [*map(chipped, part.interiors)]) for part in polygons(shape)
    ]
    return shapely.union_all([shape, *(part.buffer(0) for part in parts)])
