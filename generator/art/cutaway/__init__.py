"""The map: the whole dungeon in section, from the landmark down to the way out."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ...adventure.model import Adventure
from ...base.chance import Chance
from ..chamber import chamber, empty_chamber
from ..drawing import Drawing, Point
from ..lands import land_of
from ..lettering import letter
from ..pen import Pen
from ..rock import carve
from ..subjects import landmark_of
from . import passages
from .buried import bury
from .layout import Site, centre
from .links import links_of
from .plan import Plan, plan
from .routes import SURFACE
from .surface import Surface


@dataclass(frozen=True)
class Cutaway:
    drawing: Drawing
    spots: dict[str, tuple[float, float, float, float]]  # each room's x, y, width and height
    doors: dict[frozenset[str], str]  # the letter of each pair of rooms that doors join


def cutaway(
    adventure: Adventure, aspect: float, keyed: bool = True, gutter: bool = False
) -> Cutaway:
    """A map whose width is `aspect` times its height.

    The players' map is not `keyed`: its chambers are bare. With a `gutter`, the room numbers keep
    off a fold down the middle.
    """
    seed, rooms = adventure.seed, adventure.dungeon.rooms
    planned = plan(seed, len(rooms), links_of(rooms), aspect, gutter)
    layout, chance = planned.layout, Chance(seed, "map")
    pen = Pen(chance, layout.width, layout.width / aspect)
    chambers = [(chamber if keyed else empty_chamber)(room, seed) for room in rooms]
    ways_in = (route for link, route in planned.routes.items() if link.start == SURFACE)
    entrance = next((centre(route[0])[0] for route in ways_in), None)
    landmark = landmark_of(adventure)
    surface = Surface(layout, entrance, landmark, chance.at("surface"))

    hollows = [surface.sky(), *_ways(planned, chance)]
    for site, inside in zip(layout.sites, chambers, strict=True):
        with pen.at(*site.origin, site.scale):
            hollows += [[pen.on_sheet(point) for point in hollow] for hollow in inside.hollows]
    bury(pen, layout, planned.dug, land_of(landmark), chance.at("rock"))
    grain = min(max(layout.width / math.sqrt(aspect) / 74, 7), 13)  # coarser as the map shrinks
    carve(pen.drawing, hollows, grain, min(grain / 3.9, 2.8))

    surface.draw(pen)
    for link, route in planned.routes.items():
        passages.furnish(pen, route, link.kind)
    if rooms:
        passages.daylight(pen, layout)
    for number, (site, inside) in enumerate(zip(layout.sites, chambers, strict=True)):
        with pen.at(*site.origin, site.scale):
            pen.stamp(inside.contents)
        if letters := planned.doors_of(number):
            passages.hang_doors(pen, site, letters)
        _badge(pen, site, number + 1)

    return Cutaway(
        pen.drawing,
        {room.id: site.box for room, site in zip(rooms, layout.sites, strict=True)},
        {
            frozenset((rooms[link.start].id, rooms[link.end].id)): name
            for link, name in planned.doors.items()
        },
    )


def _ways(planned: Plan, chance: Chance) -> Iterator[list[Point]]:
    """The hollows between the chambers."""
    layout = planned.layout
    ends = {cell for route in planned.routes.values() for cell in (route[0], route[-1])}
    for link, route in planned.routes.items():
        yield passages.bore(route, link.kind, chance.at(link.start, link.end))
    for number, site in enumerate(layout.sites):
        for side in (-1, 1):
            if site.porch(side) in ends or (site.finale and side == site.heading):
                yield passages.porch(site, side)
        if letters := planned.doors_of(number):
            yield from passages.lofts(site, len(letters))
    if layout.sites:
        yield passages.way_out(layout, chance.at("out"))


def _badge(pen: Pen, site: Site, number: int) -> None:
    x, y, radius = site.badge
    pen.dot(x, y, radius + 1.2, "paper")
    pen.dot(x, y, radius)
    height = radius * (1.2, 1.02, 0.68)[len(str(number)) - 1]
    letter(pen, str(number), x, y, height, "paper", 0.2)
