"""The map's geometry: each room's shape and picture, and the passages between them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product

import shapely
from shapely import LineString, Polygon

from ...adventure.model import Adventure, Room
from ...base.chance import Chance
from ..chamber import envelope
from ..drawing import Point
from .assignment import assign
from .cells import Cell, Cutter, Grid
from .fitting import Stand, fit, room_shape
from .links import OUTSIDE, Link, links_of
from .routes import BORE, LINING, LONGEST, Digger, Opening, Plot, Route, Walls, mouth, openings
from .shapes import largest, rounded
from .sites import Design, design_of

SMALL, MIDDLING, GRAND = 0.82, 1.08, 1.75  # shares of the floor space
TYPICAL_AREA = 17_500  # of a cell whose picture is drawn at its natural size
GUTTER = 0.024  # of the longer side, kept free of rooms
DOOR_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would pass for numbers
Envelopes = tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class PlacedRoom:
    whole: Polygon  # as the players see it
    shape: Polygon  # less what passages take from it
    stand: Stand


@dataclass(frozen=True)
class Arrangement:
    design: Design
    unit: float  # the scale of a typical room, which walls and passages follow
    rooms: list[PlacedRoom]
    routes: Mapping[Link, Route]
    approaches: Mapping[Link, tuple[Point, ...]]  # what the ways in and out add to their routes
    doors: Mapping[Link, str]  # the letter of each link that has no route


def arrange(adventure: Adventure) -> Arrangement:
    """The same for the same seed, site, exits and kinds of room, whatever their words."""
    rooms, escape = adventure.dungeon.rooms, adventure.story.job == "escape"
    envelopes = tuple(map(envelope, rooms))
    design, links = design_of(adventure), links_of(rooms)
    return _arranged(design, adventure.seed, importance(rooms), envelopes, links, escape)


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
def _arranged(
    design: Design,
    seed: str,
    weights: tuple[float, ...],
    envelopes: Envelopes,
    links: tuple[Link, ...],
    escape: bool,
) -> Arrangement:
    if not weights:
        return Arrangement(design, 1, [], {}, {}, {})
    planner, attempts = _Planner(design, weights, envelopes, links, escape), []
    tries = 9 if len(weights) <= 24 else 4 if len(weights) <= 60 else 1
    for number in range(tries if len(links) < 2 * len(weights) else 1):
        attempts.append(planner.attempt(Chance(seed, "arrangement", number)))
        # A cramped room is worth a few more tries, and a lost passage is worth them all.
        if min(attempt.faults for attempt in attempts) < min(0.3 * (number + 1), 1):
            break
    return planner.finish(min(attempts, key=lambda attempt: attempt.faults))


@dataclass(frozen=True)
class _Attempt:
    shapes: list[Polygon]
    stands: list[Stand]
    routes: dict[Link, Route]
    faults: float


class _Planner:
    def __init__(
        self,
        design: Design,
        weights: Sequence[float],
        envelopes: Envelopes,
        links: Sequence[Link],
        escape: bool,
    ) -> None:
        self.design, self.weights, self.envelopes, self.links = design, weights, envelopes, links
        self.unit = unit = math.sqrt(design.outline.area / max(len(weights), 9) / TYPICAL_AREA)
        self.grid = Grid(design, len(weights))
        self.space = design.outline.buffer(-LINING * unit, 2) - gutter(design)
        self.rim = design.outline.buffer(-BORE / 2 * unit, 2).simplify(1.2 * unit)
        way_in, way_out = Link(OUTSIDE, 0, None), Link(len(weights) - 1, OUTSIDE, None)
        self.ends = design.door[-1], design.far_end[-1]
        self.approaches = {way_in: design.door, way_out: design.far_end}
        if escape:  # the party is already inside, at the far end
            self.ends, self.approaches = self.ends[::-1], {way_out: design.door}

    def attempt(self, chance: Chance) -> _Attempt:
        cutter = Cutter(self.grid, self.weights, chance)
        cells = cutter.cells(*self.ends)
        cells = assign(cells, self.weights, self.links, self.ends, chance)
        shapes = [room_shape(cell, self.space, self.design.materials, self.unit) for cell in cells]
        stands = [
            fit(outline, shape) or _speck(cell)
            for outline, shape, cell in zip(self.envelopes, shapes, cells, strict=True)
        ]
        routes = self._routes(list(map(Plot, cells, shapes, stands, self.envelopes)))
        lost = sum(link not in routes for link in [*self.links, *[*self.approaches] * 5])
        cramped = max(0.0, 0.62 - min(stand.scale for stand in stands) / self.unit)
        cramped += max(0.0, 1 - stands[-1].scale / self.unit) / 2
        return _Attempt(shapes, stands, routes, lost + min(4 * cramped, 0.95))

    def _routes(self, plots: Sequence[Plot]) -> dict[Link, Route]:
        """Short passages are dug first. Any that is shut out goes first on the next try."""
        mouths = {link: mouth(passage, self.rim) for link, passage in self.approaches.items()}
        stubs = openings(plots, list(mouths.values()), self.rim, self.unit)
        every = [*mouths.values(), *(stub for own in stubs for stub in own)]
        walls = Walls([plot.cell for plot in plots], self.rim, list(dict.fromkeys(every)), gutter(self.design))

        def ways(link: Link, room: int) -> list[Opening]:
            return [mouths[link]] if room == OUTSIDE else stubs[room]

        def span(link: Link) -> float:
            one, other = plots[link.start].stand, plots[link.end].stand
            return math.hypot(one.x - other.x, one.sill - other.sill)

        order, best = [*mouths, *sorted(self.links, key=span)], dict[Link, Route]()
        for _ in range(6):
            digger, routes = Digger(walls, self.unit), {}
            for link in order:
                longest = math.inf if link in mouths else LONGEST
                if route := digger.dig(link, ways(link, link.start), ways(link, link.end), longest):
                    routes[link] = route
            best = max(best, routes, key=lambda dug: (len(mouths.keys() & dug.keys()), len(dug)))
            if len(best) == len(order):
                break
            order.sort(key=routes.__contains__)
        return best

    def finish(self, attempt: _Attempt) -> Arrangement:
        """Rooms give up what the passages need, and their pictures shrink to suit."""
        reach = (BORE / 2 + LINING) * self.unit
        lanes = [LineString(route.lane) for route in attempt.routes.values() if route.lane[1:]]
        dug = shapely.union_all([lane.buffer(reach, 3) for lane in lanes])
        rooms = []
        for index, (whole, stand) in enumerate(zip(attempt.shapes, attempt.stands, strict=True)):
            shape = rounded(whole - dug, min(self.design.materials.rounding, 5) * self.unit)
            shafts = [
                shapely.box(x - reach, stand.sill + 4 * stand.scale, x + reach, self.design.height)
                for x in _shafts_of(index, attempt.routes)
            ]
            clear = largest(shape - shapely.union_all(shafts))
            outline = self.envelopes[index]
            if not clear.contains(Polygon(stand.place(outline))):
                stand = fit(outline, clear, stand.sill) or stand
            rooms.append(PlacedRoom(whole, shape, stand))
        lost = [link for link in self.links if link not in attempt.routes]
        doors = dict(zip(lost, _letters(), strict=False))
        return Arrangement(self.design, self.unit, rooms, attempt.routes, self.approaches, doors)


def _shafts_of(room: int, routes: Mapping[Link, Route]) -> Iterator[float]:
    for link, route in routes.items():
        for end, stub in ((link.start, route.first), (link.end, route.last)):
            if end == room and stub.way == "floor":
                yield stub.inner[0]


def _speck(cell: Cell) -> Stand:
    """For a cell in a part of someone's outline that is too thin to hold a picture."""
    left, top, right, bottom = cell.core
    return Stand((left + right) / 2, (top + bottom) / 2, 0.02)


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(DOOR_LETTERS, repeat=length))
