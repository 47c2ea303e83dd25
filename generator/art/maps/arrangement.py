"""The map's geometry: each room's shape and picture, and the passages between them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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
from .links import OUTSIDE, WAY_IN, Link, links_of
from .openings import BORE, LINING, Opening, Plot, mouth, openings
from .routes import LONGEST, Digger, Route, Walls
from .shapes import largest, rounded
from .sites import Design, design_of

SMALL, MIDDLING, GRAND = 0.82, 1.08, 1.75  # shares of the floor space
TYPICAL_AREA = 17_500  # of a cell whose picture is drawn at its natural size
SPECK = 0.02  # the scale of a picture that there is no room for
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
    planner, tried = _Planner(design, weights, envelopes, links, escape), list[Arrangement]()
    tries = 7 if len(weights) <= 24 else 3 if len(weights) <= 60 else 1
    for number in range(tries if len(links) < 2 * len(weights) else 1):
        stubborn = [link for plan in tried[-3:] for link in plan.doors]
        tried.append(planner.attempt(Chance(seed, "arrangement", number), stubborn))
        # A cramped room is worth a few more tries, and a lost passage is worth them all.
        if min(map(_faults, tried)) < min(0.35 * (number + 1), 1):
            break
    return min(tried, key=_faults)


def _faults(plan: Arrangement) -> float:
    lost = len(plan.doors) + 9 * len(plan.approaches.keys() - plan.routes.keys())
    scales = [room.stand.scale / plan.unit for room in plan.rooms]
    cramped = max(0.62 - min(scales), 0) + max(1 - scales[-1], 0) / 2
    return lost + (2 if min(scales) < 0.35 else min(4 * cramped, 0.95))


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
        way_out = Link(len(weights) - 1, OUTSIDE, None)
        self.ends = design.door[-1], design.far_end[-1]
        self.approaches = {WAY_IN: design.door, way_out: design.far_end}
        if escape:  # the party is already inside, at the far end
            self.ends = design.far_end[-1], design.escape[-1]
            self.approaches = {way_out: design.escape}

    def attempt(self, chance: Chance, stubborn: Sequence[Link]) -> Arrangement:
        """One try. The `stubborn` links, which were lost before, pull harder on their rooms."""
        weights = [weight * chance.uniform(0.86, 1.14) for weight in self.weights]
        cells = Cutter(self.grid, weights, self.ends, chance).cells()
        cells = assign(cells, weights, [*self.links, *stubborn], self.ends, chance)
        shapes = [room_shape(cell, self.space, self.design.materials, self.unit) for cell in cells]
        stands = [
            fit(outline, shape) or _speck(cell)
            for outline, shape, cell in zip(self.envelopes, shapes, cells, strict=True)
        ]
        plots = list(map(Plot, cells, shapes, stands, self.envelopes))
        routes = self._routes(plots)
        rooms = self._rooms(plots, routes)
        routes = {link: route for link, route in routes.items() if _arrives(link, route, rooms)}
        doors = dict(
            zip((link for link in self.links if link not in routes), _letters(), strict=False)
        )
        return Arrangement(self.design, self.unit, rooms, routes, self.approaches, doors)

    def _routes(self, plots: Sequence[Plot]) -> dict[Link, Route]:
        """Short passages are dug first. Any that is shut out goes first on the next try."""
        mouths = {link: mouth(passage, self.rim) for link, passage in self.approaches.items()}
        stubs = openings(plots, list(mouths.values()), self.rim, self.unit)
        every = [*mouths.values(), *(stub for own in stubs for stub in own)]
        walls = Walls(
            [plot.cell for plot in plots], self.rim, list(dict.fromkeys(every)), gutter(self.design)
        )

        def ways(link: Link, room: int) -> list[Opening]:
            return [mouths[link]] if room == OUTSIDE else stubs[room]

        def span(link: Link) -> float:
            one, other = plots[link.start].stand, plots[link.end].stand
            return math.hypot(one.x - other.x, one.sill - other.sill)

        order, best = [*mouths, *sorted(self.links, key=span)], dict[Link, Route]()
        for _ in range(4):
            digger, routes = Digger(walls, self.unit), {}
            for link in order:
                longest = math.inf if link in mouths else LONGEST
                if route := digger.dig(link, ways(link, link.start), ways(link, link.end), longest):
                    routes[link] = route
            best = max(best, routes, key=lambda dug: (len(mouths.keys() & dug.keys()), len(dug)))
            if len(routes) == len(order):
                break
            order.sort(key=routes.__contains__)
        return best

    def _rooms(self, plots: Sequence[Plot], routes: Mapping[Link, Route]) -> list[PlacedRoom]:
        """Rooms give up what the passages need, and their pictures shrink to suit."""
        reach = (BORE / 2 + LINING) * self.unit
        lanes = [LineString([route.lane[0], *route.lane]) for route in routes.values()]
        dug = shapely.union_all([lane.buffer(reach, 3) for lane in lanes if lane.length])
        rooms = []
        for index, plot in enumerate(plots):
            stand = plot.stand
            left = plot.shape - dug
            for passing in _mouths_past(index, routes):
                left -= passing.buffer(reach, 3)
            shape = rounded(left, min(self.design.materials.rounding, 5) * self.unit)
            shafts = [
                shapely.box(x - reach, stand.sill + 4 * stand.scale, x + reach, self.design.height)
                for x in _shafts_of(index, routes)
            ]
            clear = largest(shape - shapely.union_all(shafts))
            if not clear.contains(Polygon(stand.place(plot.envelope))):
                stand = fit(plot.envelope, clear, stand.sill) or replace(stand, scale=SPECK)
            rooms.append(PlacedRoom(plot.shape, shape, stand))
        return rooms


def _arrives(link: Link, route: Route, rooms: Sequence[PlacedRoom]) -> bool:
    """Passages can cut a room in two, and only its larger part is kept."""
    ends = (link.start, route.line[0]), (link.end, route.line[-1])
    return all(
        room == OUTSIDE or shapely.contains_xy(rooms[room].shape, *end) for room, end in ends
    )


def _mouths_past(room: int, routes: Mapping[Link, Route]) -> Iterator[LineString]:
    """The outer stretch of each way in or out that leads to some other room."""
    for link, route in routes.items():
        for stub in (route.first, route.last):
            if stub.way == "outside" and room not in (link.start, link.end):
                yield LineString(stub.line)


def _shafts_of(room: int, routes: Mapping[Link, Route]) -> Iterator[float]:
    for link, route in routes.items():
        for end, stub in ((link.start, route.first), (link.end, route.last)):
            if end == room and stub.way == "floor":
                yield stub.inner[0]


def _speck(cell: Cell) -> Stand:
    """For a cell in a part of someone's outline that is too thin to hold a picture."""
    left, top, right, bottom = cell.core
    return Stand((left + right) / 2, (top + bottom) / 2, SPECK)


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(DOOR_LETTERS, repeat=length))
