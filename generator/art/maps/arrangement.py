"""The map's geometry: each room's shape and picture, and the lines between them.

`cells` cuts the outline up, `assignment` gives each room a cell, and `routes` lays the passages and
links. Of a few tries, the one with the fewest crossings and cramped rooms is kept.
No room lies on the line that halves the map's longer side, because a zine folds there.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely import Polygon

from ...adventure.model import Adventure, Room
from ...adventure.theme_art.strokes import read_points
from ...base.chance import Chance
from ..chamber import envelope
from ..drawing import Point
from .assignment import Seating, Ties
from .board import Board
from .cells import Cell, Cutter, Grid
from .joins import OUTSIDE, WAY_IN, Join, Run, Stop, joins_of, links_of, reached
from .routes import Routes, lay_links, lay_passages
from .shapes import largest, rounded
from .sites import Design, design_of

SMALL, MIDDLING, GRAND = 0.82, 1.08, 1.75  # shares of the floor space
TYPICAL_AREA = 17_500  # of a cell whose picture is drawn at its natural size
SPECK = 0.02  # the scale of a picture that there is no room for
GUTTER = 0.024  # of the longer side, kept free of rooms
PITCH = 11  # of the grid that routes follow, at the scale of a typical room
WIDEST_PITCH = 14.5  # so that a few large rooms do not get clumsy lines
SHORT_ROUTE = 20  # squares
LINING = 2.3  # the least wall inside the outline
_ACROSS = (0.5, 0.35, 0.65, 0.17, 0.83, 0.01, 0.99)  # places to try, as shares of the slack
_DOWN = (0.7, 0.5, 0.99, 0.3, 0.01)


@dataclass(frozen=True)
class PlacedRoom:
    """A room's shape, and where its picture's origin goes: in the middle, level with its sills."""

    shape: Polygon
    x: float
    sill: float
    scale: float

    def place(self, points: Sequence[Point]) -> list[Point]:
        return [(self.x + x * self.scale, self.sill + y * self.scale) for x, y in points]

    @property
    def height(self) -> float:
        """Return the y of its middle, which is greater for a lower room."""
        return self.shape.centroid.y if self.shape else self.sill


@dataclass(frozen=True)
class Arrangement:
    design: Design
    unit: float  # the scale of a typical room, which walls and routes follow
    pitch: float  # of the grid that routes follow
    rooms: list[PlacedRoom]
    joins: tuple[Join, ...]
    approaches: Mapping[Join, tuple[Point, ...]]  # what the ways in and out add to their routes
    routes: Routes

    def known_rooms(self) -> dict[int, PlacedRoom]:
        """Return, by index, all rooms but those that can be found only through a secret exit."""
        hidden = reached(self.joins) - reached([join for join in self.joins if not join.secret])
        return {index: room for index, room in enumerate(self.rooms) if index not in hidden}


@dataclass(frozen=True)
class _Brief:
    """All that an arrangement depends on, so that it is worked out once for every product."""

    design: Design
    seed: str
    weights: tuple[float, ...]
    envelopes: tuple[tuple[Point, ...], ...]
    joins: tuple[Join, ...]
    stops: tuple[Stop, ...]
    runs: tuple[Run, ...]
    escape: bool


def arrange(adventure: Adventure) -> Arrangement:
    """Return the same for the same seed, site, exits, links and kinds of room, whatever their words."""
    rooms, (stops, runs) = adventure.dungeon.rooms, links_of(adventure.dungeon)
    return _arranged(
        _Brief(
            design_of(adventure),
            adventure.seed,
            importance(rooms),
            tuple(map(envelope, rooms)),
            joins_of(rooms),
            stops,
            runs,
            adventure.story.job == "escape",
        )
    )


def importance(rooms: Sequence[Room]) -> tuple[float, ...]:
    """The worst rooms are as grand as the finale, so that size does not tell players which it is."""
    worst = sorted(range(1, len(rooms) - 1), key=lambda index: -rooms[index].play_tier)
    grand = {len(rooms) - 1, *(worst[: 1 + len(rooms) // 11] or [0])}
    return tuple(
        GRAND if index in grand else MIDDLING if room.monsters or room.need > 1 else SMALL
        for index, room in enumerate(rooms)
    )


def gutter(design: Design) -> Polygon:
    """The strip along the fold."""
    half, x, y = max(design.width, design.height) * GUTTER / 2, design.width / 2, design.height / 2
    if design.fold_axis:
        return shapely.box(0, y - half, design.width, y + half)
    return shapely.box(x - half, 0, x + half, design.height)


@lru_cache(maxsize=8)
def _arranged(brief: _Brief) -> Arrangement:
    count = len(brief.weights)
    if not count:
        return Arrangement(brief.design, 1, PITCH, [], (), {}, Routes([]))
    planner, least = _Planner(brief), math.inf
    tries = 9 if count <= 24 else 2 if count <= 60 else 1
    for number in range(tries if len(brief.joins) < 2 * count else 1):
        rooms = planner.rooms(number)
        if (faults := planner.room_faults(rooms)) < least:
            board = planner.board(rooms)
            routes = lay_passages(board, brief.joins, planner.approaches)
            if (faults := faults + _route_faults(routes)) < least:
                least, best = faults, (rooms, board, routes)
        if least < 0.45 * (number + 1):  # each try makes us a little less particular
            break
    rooms, board, routes = best
    lay_links(board, routes, brief.stops, brief.runs)
    unit, pitch, approaches = planner.unit, planner.pitch, planner.approaches
    return Arrangement(brief.design, unit, pitch, rooms, brief.joins, approaches, routes)


def _route_faults(routes: Routes) -> float:
    """Return how hard the passages are to follow. The ways in and out count for less."""
    faults = 3.0 * len(routes.doors)
    for join, line in routes.passages.items():
        weight = 0.4 if OUTSIDE in (join.start, join.end) else 1
        faults += weight * (2 * line.crossings + max(len(line.points) - SHORT_ROUTE, 0) / 50)
    return faults


class _Planner:
    def __init__(self, brief: _Brief) -> None:
        self.brief, design, count = brief, brief.design, len(brief.weights)
        self.unit = math.sqrt(design.outline.area / max(count, 9) / TYPICAL_AREA)
        self.pitch = min(PITCH * self.unit, WIDEST_PITCH)
        self.grid = Grid(design, count)
        self.space = design.outline.buffer(-LINING * self.unit, 2) - gutter(design)
        way_out = Join(count - 1, OUTSIDE)
        self.ends = design.door[-1], design.far_end[-1]
        self.approaches = {WAY_IN: design.door, way_out: design.far_end}
        if brief.escape:  # the party is already inside, at the far end
            self.ends = design.far_end[-1], design.escape[-1]
            self.approaches = {way_out: design.escape}
        self.ties = Ties(
            joined=[(join.start, join.end) for join in brief.joins],
            linked=[(run.start, run.end) for run in brief.runs],
            falling=[(join.start, join.end) for join in brief.joins if join.kind == "chute"]
            + [(run.start, run.end) for run in brief.runs if run.is_downhill],
        )

    def rooms(self, attempt: int) -> list[PlacedRoom]:
        """Place the rooms. If much must fall, most attempts run from the top to the bottom."""
        brief, design, ends = self.brief, self.brief.design, self.ends
        chance = Chance(brief.seed, "arrangement", attempt)
        if self.ties.is_steep and attempt % 3 < 2:
            _, top, _, bottom = design.outline.bounds
            ends = (ends[0][0], top), (ends[1][0], bottom)
        weights = [weight * chance.uniform(0.86, 1.14) for weight in brief.weights]
        cells = Cutter(self.grid, weights, ends, chance).cells()
        cells = Seating(cells, weights, self.ties, ends).settled(chance)
        return list(map(_fitted, cells, map(self._shape, cells), brief.envelopes))

    def _shape(self, cell: Cell) -> Polygon:
        """Return the cell, less its walls, under the site's kind of roof."""
        materials, unit = self.brief.design.materials, self.unit
        inset = materials.thickness * unit / 2
        left, top, right, bottom = cell.bounds
        side = inset + 1.5 * unit  # doorways need a thicker wall than hatches do
        within = shapely.box(left + side, top + inset, right - side, bottom - inset)
        if not (whole := largest(within & self.space)):
            return whole
        left, top, right, bottom = whole.bounds
        across, down = right - left, bottom - top
        # Tall cells have more to spare.
        rise = min(max(down - across * 0.46, down * 0.16), across * 0.3)
        roof = [(left + x * across, top + y * rise) for x, y in read_points(materials.roof)]
        under = Polygon([*roof, (right, bottom), (left, bottom)])
        return rounded(whole & under, min(materials.rounding * unit, min(across, down) / 4))

    def room_faults(self, rooms: Sequence[PlacedRoom]) -> float:
        """Return how badly the rooms lie: cramped, far from their doors, or with a fall uphill."""
        drops = [rooms[lower].height - rooms[upper].height for upper, lower in self.ties.falling]
        scales = [room.scale / self.unit for room in rooms]
        cramped = max(0.62 - min(scales), 0) + max(1 - scales[-1], 0) * 0.7
        areas = [room.shape.area for room in rooms]
        cramped += 2 * max(1 - areas[-1] * len(areas) / (sum(areas) or 1), 0)  # the finale
        doors = zip((rooms[0], rooms[-1]), shapely.points(self.ends), strict=True)
        away = sum(door.distance(room.shape) for room, door in doors if room.shape) / self.unit
        uphill = sum(drop < 3 * self.pitch for drop in drops)
        far = 0 if self.ties.is_steep else away / 50
        return 4 * uphill + far + 3 * (1 if min(scales) < 0.35 else cramped)

    def board(self, rooms: Sequence[PlacedRoom]) -> Board:
        pictures = [
            Polygon(room.place(outline))
            for room, outline in zip(rooms, self.brief.envelopes, strict=True)
        ]
        return Board(self.brief.design, self.pitch, [room.shape for room in rooms], pictures)


def _fitted(cell: Cell, shape: Polygon, outline: Sequence[Point]) -> PlacedRoom:
    """Make a picture as large as fits a shape. Where the site is too thin for one, it is a speck."""
    left, top, right, bottom = cell.core
    found = PlacedRoom(shape, (left + right) / 2, (top + bottom) / 2, SPECK)
    if shape.is_empty:
        return found
    points = np.array(outline)
    low, high = points.min(0), points.max(0)
    corner, far_corner = np.array(shape.bounds).reshape(2, 2)
    shares = np.array([(x, y) for y in _DOWN for x in _ACROSS])
    shapely.prepare(shape)
    fits, too_big = 0.0, float(((far_corner - corner) / (high - low)).min())
    for attempt in range(7):
        scale = (fits + too_big) / 2 if attempt > 1 else too_big * (0.99, 0.85)[attempt]
        origins = corner - low * scale + shares * (far_corner - corner - (high - low) * scale)
        inside = shapely.contains(shape, shapely.polygons(points * scale + origins[:, None]))
        if inside.any():
            x, y = origins[inside.argmax()].tolist()
            found, fits = PlacedRoom(shape, x, y, scale), scale
        else:
            too_big = scale
        if fits > too_big * 0.98:
            break
    return found
