"""Whatever the site, the size and the exits, everything is on the map and nothing collides."""

import math
from itertools import combinations, pairwise
from pathlib import Path

import pytest
import shapely
from shapely import LineString, Polygon

from generator.adventure.model import Exit
from generator.adventure.site import Site, site_names, theme_names
from generator.art.chamber import envelope
from generator.art.maps.arrangement import arrange, gutter
from generator.art.maps.joins import OUTSIDE, WAY_IN, Join, joins_of
from generator.art.maps.routes import NUMBER
from generator.base.chance import Chance
from generator.press.artwork.pictures import Pictures
from tests.art.dungeons import dungeon
from tests.support import rolled, sweep

SITES = site_names()
PASSAGES = (None, "tunnel", "ladder", "stairs", "chute")
SHARE = 0.36  # of the sheet: twice what rooms took of a zine's spread in version 1.0
OUTLINES = {
    "ship": "0,40 30,40 30,10 60,10 60,40 130,40 110,80 20,80",
    "pyramid": "0,100 60,0 120,100",
    "cross": "30,0 60,0 60,30 90,30 90,60 60,60 60,130 30,130 30,60 0,60 0,30 30,30",
    "arch": "0,0 100,0 100,90 70,90 70,35 30,35 30,90 0,90",
    "dumbbell": "0,0 40,0 40,49 90,49 90,0 130,0 130,100 90,100 90,50 40,50 40,100 0,100",
    "plank": "0,0 400,0 400,100 0,100",
}


def overlaps(shapes, others):
    return set(map(tuple, shapely.STRtree(others).query(shapes, "intersects").T.tolist()))


def checked(adventure, smallest=0.3):
    """The adventure's arrangement, once its geometry has been found sound."""
    plan, rooms = arrange(adventure), adventure.dungeon.rooms
    routes, shapes = plan.routes, [room.shape for room in plan.rooms]
    assert {*routes.passages, *routes.doors} == {*joins_of(rooms), *plan.approaches}
    assert len(set(routes.doors.values())) == len(routes.doors)
    assert shapely.box(0, 0, plan.design.width, plan.design.height).contains(plan.design.outline)
    assert shapely.contains(plan.design.outline, shapes).all()
    assert not shapely.intersects(gutter(plan.design).buffer(-0.5), shapes).any()
    assert overlaps(shapes, shapes) == {(index, index) for index in range(len(rooms))}
    pictures = [
        Polygon(at.place(envelope(room))) for room, at in zip(rooms, plan.rooms, strict=True)
    ]
    assert shapely.contains(shapes, pictures).all()
    assert min(room.scale for room in plan.rooms) > smallest * plan.unit
    check_passages(plan, shapes)
    return plan


def check_passages(plan, shapes):
    """Each runs from number to number, touches no other number, and never runs along another."""
    numbers, radius = shapely.points(plan.routes.numbers), NUMBER * plan.pitch
    for number, shape in zip(numbers, shapes, strict=True):
        assert shape.is_empty or shape.dwithin(number, plan.pitch), "a number is out of its room"
    joins = [join for join in plan.routes.passages if OUTSIDE not in (join.start, join.end)]
    lines = [LineString(plan.routes.passages[join].points) for join in joins]
    for join, line in zip(joins, lines, strict=True):
        assert list(line.boundary.geoms) == [numbers[join.start], numbers[join.end]]
        near = set(shapely.dwithin(numbers, line, radius + plan.pitch / 2).nonzero()[0])
        assert near == {join.start, join.end}, "it grazes another room's number"
    discs = shapely.union_all(shapely.buffer(numbers, radius))
    for one, other in overlaps(lines, lines) if lines else ():
        assert one == other or ((lines[one] & lines[other]) - discs).length < 0.01, "they merge"


def share(plan):
    return sum(room.shape.area for room in plan.rooms) / (plan.design.width * plan.design.height)


@pytest.mark.parametrize("count", [5, 14, 22])
@pytest.mark.parametrize("site", SITES)
def test_each_length_of_game_fills_the_site(site, count):
    plans = [checked(dungeon(site, count, seed)) for seed in range(sweep(1, 500))]
    assert min(map(share, plans)) > SHARE
    assert sum(bool(plan.routes.doors) for plan in plans) <= len(plans) * 0.08


@pytest.mark.parametrize("site", SITES)
def test_every_size_to_52_rooms(site):
    quick = (1, 2, 3 + SITES.index(site), 22 + 5 * SITES.index(site))
    for seed, count in enumerate(sweep(quick, [*range(1, 53)] * 2)):
        plan = checked(dungeon(site, count, seed), smallest=0.2)
        assert len(plan.routes.doors) <= 1 + count // 10


@pytest.mark.parametrize("theme", theme_names())
def test_every_link_is_drawn_and_water_drops_and_slides_run_downhill(theme):
    for seed in range(sweep(1, 100)):
        adventure = rolled(theme=theme, seed=str(seed))
        routes = checked(adventure).routes
        assert len({run.letter for run in routes.runs}) == len(adventure.dungeon.links) > 0
        falls = [line.points for run, line in routes.runs.items() if run.kind != "lure"]
        assert falls and all(points[0][1] < points[-1][1] for points in falls)


def test_a_chute_runs_downhill_even_in_a_site_that_is_climbed():
    adventure = dungeon("tower", 8, "chute")
    rooms = adventure.dungeon.rooms
    for room, after in pairwise(rooms):
        room.exits = [Exit(after.id, "chute" if room is rooms[3] else "ladder")]
    line = checked(adventure).routes.passages[Join(3, 4, "chute", one_way=True)]
    assert line.points[0][1] < line.points[-1][1]


def test_the_most_rooms_that_a_file_may_have():
    plan = checked(dungeon("whale", 200, "most"), smallest=0)
    assert len(plan.routes.doors) < 40


def test_reordered_rooms_and_arbitrary_exits_are_all_drawn():
    doors = 0
    for seed in range(sweep(5, 200)):
        chance = Chance(seed, "edits")
        adventure = dungeon(chance.pick(SITES), chance.between(2, 20), seed)
        rooms = adventure.dungeon.rooms = chance.shuffled(adventure.dungeon.rooms)
        for room in rooms if seed % 2 else ():
            ways = range(chance.between(0, 4))
            room.exits = [Exit(chance.pick(rooms).id, chance.pick(PASSAGES)) for _ in ways]
        doors += len(checked(adventure, smallest=0).routes.doors)
    assert doors


def test_a_room_may_open_on_every_other():
    adventure = dungeon("tower", 9, "hub")
    for room in adventure.dungeon.rooms:
        room.exits = [Exit(other.id) for other in adventure.dungeon.rooms]
    doors = Pictures(adventure, Path(), "mono", {}).doors()
    assert len(doors) == len(checked(adventure).routes.doors) > 10


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_of_ones_own(name):
    for seed in range(sweep(1, 20)):
        chance = Chance(name, seed)
        site = Site(
            chance.pick(SITES), OUTLINES[name], chance.pick(("left", "right", "top", "bottom"))
        )
        checked(dungeon(site, chance.between(4, 16), seed), smallest=0.2)


@pytest.mark.parametrize("site", SITES)
def test_the_journey_runs_from_the_door_and_an_escape_runs_to_it(site):
    adventure = dungeon(site, 12, "journey")
    for job in ("fetch", "escape"):
        adventure.story.job = job
        plan = checked(adventure)
        door = shapely.Point((plan.design.escape if job == "escape" else plan.design.door)[-1])
        first, finale = (plan.rooms[index].shape.distance(door) for index in (0, -1))
        near, far = (finale, first) if job == "escape" else (first, finale)
        assert near < far / 4
        assert (WAY_IN in plan.routes.passages) == (job == "fetch")


def test_important_rooms_are_larger_but_the_finale_is_not_always_the_largest():
    largest, ratios = [], []
    for site in SITES:
        plan = arrange(dungeon(site, 14, 1))
        areas = [room.shape.area for room in plan.rooms]
        largest.append(areas[-1] == max(areas))
        ratios.append(areas[-1] / min(areas))
    assert min(ratios) > 1.4
    assert not all(largest)


def test_seeds_vary_the_site():
    outlines = [arrange(dungeon("whale", 1, seed)).design.outline for seed in range(5)]
    assert all(one.hausdorff_distance(other) > 1 for one, other in combinations(outlines, 2))
    assert math.isclose(outlines[0].area, outlines[1].area, rel_tol=0.02)


def test_rooms_without_exits_join_in_order_and_unknown_ids_are_ignored():
    rooms = dungeon("cave", 4, "order").dungeon.rooms
    exits = [Exit("nowhere"), Exit("room-0")], [Exit("room-3")], [], [Exit("room-0", "chute")]
    for room, ways in zip(rooms, exits, strict=True):
        room.exits = ways
    expected = Join(3, 0, "chute", one_way=True), Join(1, 2), Join(1, 3), Join(2, 3)
    assert joins_of(rooms) == expected
