"""The map draws what the file says, and nothing on it collides."""

from dataclasses import replace
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from generator.adventure.model import Adventure, Dungeon, Exit, Monster, Room, Treasure
from generator.art.chamber import chamber, empty_chamber
from generator.art.cutaway import cutaway, passages
from generator.art.cutaway.layout import centre
from generator.art.cutaway.links import Link, links_of
from generator.art.cutaway.plan import plan
from generator.art.cutaway.routes import SURFACE
from generator.art.cutaway.surface import REACH, Surface
from generator.art.lands import LANDS
from generator.art.settings import SETTINGS
from generator.base.chance import Chance
from generator.base.located import bundled
from generator.roll.exits import roll_exits
from generator.rules.cards import DIFFICULTIES
from tests.support import sweep

ASPECTS = (0.45, 0.525, 0.76, 1, 1.47, 1.5, 1.9, 2.4)
PASSAGES = (None, "tunnel", "ladder", "stairs", "chute")


def dungeon(count, seed):
    chance = Chance(seed, "rooms")
    rooms = [
        Room(
            id=f"room-{number}",
            title="A room",
            hazard=chance.pick(("drowning", "falling")),
            difficulty=chance.pick(DIFFICULTIES),
            setting=chance.pick(list(SETTINGS)),
            monsters=[Monster(penalty=chance.between(1, 3)) for _ in range(chance.between(0, 2))],
            treasures=[Treasure()],
            exits=[Exit(f"room-{to}", by) for to, by in exits],
        )
        for number, exits in enumerate(roll_exits(count, chance))
    ]
    return Adventure(seed=str(seed), dungeon=Dungeon(rooms=rooms))


def placed(site, outline):
    scaled = affinity.scale(shapely.Polygon(outline), site.scale, site.scale, origin=(0, 0))
    return affinity.translate(scaled, *site.origin)


def touching(shapes, others):
    return set(map(tuple, shapely.STRtree(others).query(shapes, "intersects").T.tolist()))


def checked(adventure, aspect, gutter=False, keyed=True):
    """The adventure's plan, once its geometry has been found sound."""
    rooms, seed = adventure.dungeon.rooms, adventure.seed
    links = links_of(rooms)
    planned = plan(seed, len(rooms), links, aspect, gutter)
    sites, width = planned.layout.sites, planned.layout.width
    sheet = shapely.box(0, 0, width, width / aspect)
    assert {*planned.routes, *planned.doors} == {*links, Link(SURFACE, 0, "ladder")}
    assert len(set(planned.doors.values())) == len(planned.doors)

    caves = []
    for number, (site, room) in enumerate(zip(sites, rooms, strict=True)):
        hollows = (chamber if keyed else empty_chamber)(room, seed).hollows
        parts = [placed(site, hollow) for hollow in hollows]
        if letters := planned.doors_of(number):
            parts += map(shapely.Polygon, passages.lofts(site, len(letters)))
        caves.append(shapely.union_all(parts))
    badges = [shapely.Point(site.badge[:2]).buffer(site.badge[2]) for site in sites]
    routes = list(planned.routes.items())
    bores = [
        shapely.make_valid(shapely.Polygon(passages.bore(route, link.kind, Chance(seed))))
        for link, route in routes
    ]
    way_out = shapely.Polygon(passages.way_out(planned.layout, Chance(seed)))

    assert all(sheet.contains(shape) for shape in [*caves, *badges, *bores])
    assert all(one == other for one, other in touching(caves, caves) | touching(badges, badges))
    assert not touching(badges, [*caves, *bores, way_out])
    assert way_out.intersects(sheet.boundary) and not touching([way_out], caves)
    for bore, cave in touching(bores, caves):
        assert cave in (routes[bore][0].start, routes[bore][0].end)
    for one, other in touching(bores, bores):
        if one < other:
            shared = set(routes[one][1]) & set(routes[other][1])
            assert shared, "two passages cross"
            assert shared <= {routes[one][1][0], routes[one][1][-1]}
            porches = shapely.MultiPoint([centre(cell) for cell in shared]).buffer(24)
            assert porches.contains(bores[one] & bores[other])
    for link, route in routes:
        for room, cell in ((link.start, route[0]), (link.end, route[-1])):
            assert room == SURFACE or cell in (sites[room].porch(-1), sites[room].porch(1))

    entrance, _ = centre(planned.routes[Link(SURFACE, 0, "ladder")][0])
    for landmark in LANDS:
        above = Surface(planned.layout, entrance, landmark, Chance(seed))
        assert abs(above.middle - entrance) < above.size / 5, "the way in is not under it"
        assert 40 < REACH * above.size < min(above.middle, width - above.middle)

    for earlier, later in combinations(sites, 2):
        assert later.row + later.size[1] > earlier.row, "the listed order runs upward"
    assert sites[-1].row + sites[-1].size[1] == max(site.row + site.size[1] for site in sites)
    if gutter:
        assert all(abs(site.badge[0] - width / 2) > site.badge[2] + 6 for site in sites)
    return planned


@pytest.mark.parametrize("count", range(1, 53))
def test_rolled_dungeons_need_no_doors(count):
    for seed in range(count, sweep(52, 52 * 20) + 1, 52):
        aspect = Chance(seed).pick(ASPECTS)
        planned = checked(dungeon(count, seed), aspect, aspect == 1.47, keyed=seed % 3 == 0)
        assert not planned.doors


@pytest.mark.parametrize("aspect", ASPECTS)
def test_a_standard_dungeon_fills_the_sheet(aspect):
    for seed in range(sweep(2, 500)):
        planned = checked(dungeon(14, seed), aspect, aspect == 1.47, keyed=False)
        assert not planned.doors
        covered = sum(site.box[2] * site.box[3] for site in planned.layout.sites)
        assert covered > 0.22 * planned.layout.width**2 / aspect
        for link, route in planned.routes.items():
            if link.kind in ("ladder", "stairs"):
                assert len({row for _, row in route}) > 1, "nowhere to draw it"


def test_reordered_rooms_and_arbitrary_exits_are_all_drawn():
    doors = 0
    for seed in range(sweep(8, 500)):
        chance = Chance(seed, "edits")
        adventure = dungeon(chance.between(2, 24), seed)
        rooms = adventure.dungeon.rooms = chance.shuffled(adventure.dungeon.rooms)
        for room in rooms if seed % 2 else ():
            ways = range(chance.between(0, 4))
            room.exits = [Exit(chance.pick(rooms).id, chance.pick(PASSAGES)) for _ in ways]
        doors += len(checked(adventure, chance.uniform(0.45, 2.4), seed % 4 == 0).doors)
    assert doors


def test_a_room_may_open_on_every_other():
    adventure = dungeon(9, "hub")
    for room in adventure.dungeon.rooms:
        room.exits = [Exit(other.id) for other in adventure.dungeon.rooms]
    planned = checked(adventure, 0.76)
    doors = cutaway(adventure, 0.76).doors
    assert len(doors) == len(planned.doors) > 10
    assert all(len(pair) == 2 for pair in doors)


def test_rooms_without_exits_join_in_order_and_unknown_ids_are_ignored():
    rooms = dungeon(4, "order").dungeon.rooms
    exits = [Exit("nowhere"), Exit("room-0")], [Exit("room-3")], [], [Exit("room-0", "chute")]
    for room, ways in zip(rooms, exits, strict=True):
        room.exits = ways
    expected = Link(3, 0, "chute"), Link(1, 2, None), Link(1, 3, None), Link(2, 3, None)
    assert links_of(rooms) == expected


@pytest.mark.parametrize(("count", "aspect"), [(0, 0.45), (0, 2.4), (1, 1), (14, 1.9), (200, 0.76)])
def test_the_drawing_has_the_asked_shape_and_a_spot_for_each_room(count, aspect):
    adventure = dungeon(count, "shape")
    drawn = cutaway(adventure, aspect, keyed=count < 200)
    width, height = drawn.drawing.width, drawn.drawing.height
    assert width / height == pytest.approx(aspect)
    assert list(drawn.spots) == [room.id for room in adventure.dungeon.rooms]
    for x, y, across, down in drawn.spots.values():
        assert 0 <= x < x + across <= width and 0 <= y < y + down <= height


def test_each_landmark_has_its_own_country():
    assert sorted(LANDS) == sorted(bundled("pictures")["landmarks"])
    adventure, below = dungeon(6, "lands"), set()
    for landmark in LANDS:
        adventure.dungeon.landmark = landmark
        drawing = cutaway(adventure, 1, keyed=False).drawing
        starts = (path.points[0] for mark in drawing.marks for path in mark.paths)
        below.add(frozenset(at for at in starts if at[1] > drawing.height / 2))
    assert len(below) == len(LANDS)


def test_the_players_map_gives_nothing_away():
    adventure, other = dungeon(10, "secret"), dungeon(10, "unlike")
    other.seed = adventure.seed
    for room, twin in zip(adventure.dungeon.rooms, other.dungeon.rooms, strict=True):
        twin.exits, twin.treasures = room.exits, []
    assert cutaway(adventure, 1, keyed=False) == cutaway(other, 1, keyed=False)
    assert cutaway(adventure, 1).drawing != cutaway(other, 1).drawing
    assert cutaway(adventure, 1).spots == cutaway(adventure, 1, keyed=False).spots


def test_changing_one_room_leaves_the_rest_alone():
    def paths():
        marks = cutaway(adventure, 0.76).drawing.marks
        return {tuple(path.points) for mark in marks for path in mark.paths}

    adventure = dungeon(10, "edit")
    rooms, before = adventure.dungeon.rooms, paths()
    rooms[4] = replace(rooms[4], setting="heart", difficulty="awesome", monsters=[])
    x, y, across, down = cutaway(adventure, 0.76).spots["room-4"]
    changed = shapely.points([point for path in before ^ paths() for point in path])
    assert len(changed)
    assert shapely.contains(shapely.box(x, y, x + across, y + down).buffer(25), changed).all()
