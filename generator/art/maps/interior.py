"""Draws what lies within a site's outline: walls, rooms, floors and the rooms' pictures."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from ...adventure.model import Room
from ...adventure.theme_art.model import HATCHED_ROCK, Materials
from ...base.chance import Chance
from ...base.locales import Locale
from ..chamber import WALL, Chamber, chamber
from ..drawing import Drawing, Point
from ..pen import Pen, trace
from ..plates import Drawings
from ..rock import carve, roughened
from .arrangement import Arrangement, PlacedRoom, gutter
from .patterns import THINNED, cover
from .shapes import largest, paint, points_of, polygons

_BUSY = trace("-74,1 -72,-14 -50,-24 -30,-33 40,-33 68,-28 74,1")


def picture_of(
    room: Room, placed: PlacedRoom, seed: str, locale: Locale, drawings: Drawings
) -> Chamber:
    """The room's picture, with whatever hangs in it hung from the map's ceiling."""
    stand, top = placed.stand, placed.shape.bounds[1]
    xs = np.linspace(-WALL, WALL, 13)
    plumbs = [[(x, top), (x, stand.sill)] for x in stand.x + xs * stand.scale]
    tops = shapely.bounds(shapely.intersection(shapely.linestrings(plumbs), placed.shape))[:, 1]
    heights = np.nan_to_num((tops - stand.sill) / stand.scale)
    ceiling = tuple(zip(xs.tolist(), heights.round(1).tolist(), strict=True))
    return chamber(room, seed, ceiling, locale=locale, drawings=drawings)


def open_space(placed: PlacedRoom, picture: Chamber | None) -> BaseGeometry:
    """The room above its sills, and its pit."""
    left, top, right, _ = placed.shape.bounds
    pits = [
        Polygon(placed.stand.place(pit)).buffer(0.05, 1)
        for pit in (picture.pits if picture else ())
    ]
    return (
        shapely.union_all([shapely.box(left, top, right, placed.stand.sill), *pits]) & placed.shape
    )


def bare_wall(placed: PlacedRoom, materials: Materials) -> BaseGeometry:
    """The part of a room that its picture leaves empty: overhead, and beyond the banks."""
    (left, top, right, _), stand = placed.shape.bounds, placed.stand
    busy = Polygon([] if materials.full_back else stand.place(_BUSY))
    return (shapely.box(left, top, right, stand.sill) & placed.shape) - busy


def upper(shape: Polygon, share: float) -> BaseGeometry:
    """The top of a shape, down to this share of its height."""
    left, top, right, bottom = shape.bounds
    return shape & shapely.box(left, top, right, top + share * (bottom - top)) if shape else shape


def draw_rooms(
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
        rock = Drawing(0, 0)
        carve(rock, edges, max(11 * unit, 9), 0)
        pen.drawing.marks += [replace(mark, width=mark.width * THINNED) for mark in rock.marks]
    else:
        cover(pen, plan.design, plan.design.outline - hollows, materials.wall)
    cover(pen, plan.design, gutter(plan.design) & plan.design.outline, materials.spine)
    paint(pen, hollows, None, 3.8 * line)
    paint(pen, hollows, "paper")
    for wall in bare:
        cover(pen, plan.design, wall, materials.back, unit)
    for space in spaces:
        cover(pen, plan.design, largest(space), materials.trim, unit, once=True)
    _, top, _, bottom = plan.design.outline.bounds
    for shape, space in zip(shapes, spaces, strict=True):
        floor = shape - space.buffer(0.05, 1)
        is_low = not floor.is_empty and floor.bounds[3] > bottom - 0.05 * (bottom - top)
        cover(pen, plan.design, floor, (is_low and materials.cellar) or materials.floor, unit)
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
