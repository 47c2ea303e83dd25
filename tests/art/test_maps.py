"""What the two maps show, and what the players' keeps back."""

from dataclasses import replace
from itertools import combinations

import pytest
import shapely

from generator.adventure.model import Exit, Leverage, Npc
from generator.adventure.props import picture_names
from generator.adventure.site import Site, site_names
from generator.adventure.theme_art.folders import our_art
from generator.art.maps import audiences, draw_map, map_aspect, map_fold, map_legend
from generator.art.maps.arrangement import arrange
from generator.art.maps.sites import design_of
from generator.art.maps.tags import Tag
from tests.art.dungeons import dungeon

SITES = site_names()


@pytest.fixture
def tags(monkeypatch):
    """Draws a map, and gives each room's tags, their centres and their radius."""
    found = []
    monkeypatch.setattr(audiences, "draw_tags", lambda pen, *pinned: found.append(pinned))

    def draw(adventure, audience="keeper"):
        found.clear()
        draw_map(adventure, audience)
        return found[:]

    return draw


@pytest.mark.parametrize("site", SITES)
def test_both_maps_have_the_sites_shape_and_one_arrangement(site):
    adventure = dungeon(site, 14, "shape")
    keeper, players = draw_map(adventure), draw_map(adventure, "players")
    width, height = keeper.drawing.width, keeper.drawing.height
    assert width / height == map_aspect(adventure) == map_aspect(dungeon(site, 3, "other"))
    assert keeper.boxes == players.boxes
    assert list(keeper.boxes) == [room.id for room in adventure.dungeon.rooms]
    for x, y, across, down in keeper.boxes.values():
        if map_fold(adventure) == "vertical":
            assert not x < width / 2 < x + across
        else:
            assert not y < height / 2 < y + down
    assert sum(len(mark.paths) for mark in keeper.drawing.marks) < 12_000


@pytest.mark.parametrize("count", [0, 1, 2])
def test_the_smallest_dungeons_are_drawn(count):
    adventure = dungeon("cathedral", max(count, 1), "few")
    del adventure.dungeon.rooms[count:]
    for audience in ("keeper", "players"):
        drawn = draw_map(adventure, audience)
        assert len(drawn.boxes) == count and len(drawn.drawing.marks) > 50


def test_a_theme_of_ours_has_its_site_unless_the_dungeon_names_another():
    adventure = dungeon("cave", 1, "theme")
    cave = design_of(adventure)
    adventure.theme = "whale"
    assert design_of(adventure) is cave
    adventure.dungeon.site = None
    assert design_of(adventure).site is our_art("whale").site
    adventure.theme = "laundry"
    assert design_of(adventure) is cave


def test_the_cave_lies_under_its_landmark():
    adventure, drawings = dungeon("cave", 2, "lands"), []
    for landmark in picture_names("landmarks"):
        adventure.dungeon.landmark = landmark
        drawings.append(draw_map(adventure, "players").drawing)
    assert all(one != other for one, other in combinations(drawings, 2))


def test_an_outline_sets_the_shape_of_the_sheet():
    adventure = dungeon(Site("tower", "0,0 60,0 60,100 0,100", "bottom"), 6, "own")
    assert map_aspect(adventure) == pytest.approx(0.6, abs=0.01)
    drawn = draw_map(adventure)
    assert drawn.boxes["room-0"][1] > drawn.drawing.height / 2 > drawn.boxes["room-5"][1]


def test_the_players_map_shows_only_the_rooms_shapes_and_the_way_in(monkeypatch):
    adventure = dungeon("brewery", 10, "secret")
    plan, before = arrange(adventure), draw_map(adventure, "players").drawing
    way_in = {link: route for link, route in plan.routes.items() if link.start < 0}
    stripped = replace(
        plan,
        rooms=[replace(room, shape=None, stand=None) for room in plan.rooms],
        routes=way_in,
        approaches={link: plan.approaches[link] for link in way_in},
        doors={},
    )
    monkeypatch.setattr("generator.art.maps.arrange", lambda _: stripped)
    adventure.npcs = [Npc(id="npc-1", room="room-3")]
    assert draw_map(adventure, "players").drawing == before


def test_the_players_map_numbers_only_the_first_room(tags):
    pinned = [own for own, *_ in tags(dungeon("fair", 6, "blank"), "players")]
    assert pinned == [[Tag("number", "1")]] + [[Tag("number")]] * 5


def test_the_keepers_map_marks_people_leverage_and_the_start_of_an_escape(tags):
    adventure = dungeon("tower", 6, "marks")
    adventure.story.job = "escape"
    adventure.npcs = [
        Npc(id="a", room="room-1"),
        Npc(id="b", room="room-2"),
        Npc(id="c", room="room-4", dead=True),
    ]
    adventure.story.leverage = [Leverage("secret", npc="b"), Leverage("object", room="room-3")]
    kinds = [[tag.kind for tag in own[1:] if tag.kind != "door"] for own, *_ in tags(adventure)]
    assert kinds == [["party"], ["npc"], ["npc", "leverage"], ["leverage"], [], []]
    assert map_legend("npc") != map_legend("leverage")


@pytest.mark.parametrize(("site", "count", "hub"), [("whale", 14, False), ("cave", 9, True)])
def test_tags_are_all_placed_in_their_room_and_apart(tags, site, count, hub):
    adventure = dungeon(site, count, "tags")
    rooms = adventure.dungeon.rooms
    adventure.npcs = [Npc(room=room.id) for room in rooms]
    for room in rooms if hub else ():
        room.exits = [Exit(other.id) for other in rooms]
    for (own, places, radius), room in zip(tags(adventure), arrange(adventure).rooms, strict=True):
        assert len(places) == len(own) and radius > 8
        assert shapely.contains(room.shape, shapely.points(places)).all()
        assert all(
            one.distance(other) > 2 * radius
            for one, other in combinations(shapely.points(places), 2)
        )


def test_a_rooms_words_and_setting_leave_the_arrangement_alone():
    adventure = dungeon("bathhouse", 8, "edit")
    rooms, before = adventure.dungeon.rooms, draw_map(adventure)
    rooms[4] = replace(rooms[4], title="Another", text="More words.", setting="heart")
    assert draw_map(adventure).boxes == before.boxes
