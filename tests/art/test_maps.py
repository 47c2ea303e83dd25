"""What the two maps show, and what the players' keeps back."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
import shapely

from generator.adventure.model import Change, Exit, Leverage, Link, Npc, Room
from generator.adventure.props import picture_names
from generator.adventure.site import Site, site_names
from generator.adventure.theme_art.folders import our_art
from generator.art.drawing import PALETTES
from generator.art.maps import interior, map_legend
from generator.art.maps.arrangement import arrange
from generator.art.maps.joins import WAY_IN
from generator.art.maps.lines import MARK_KINDS
from generator.art.maps.routes import Routes
from generator.art.maps.sites import design_of
from generator.art.maps.tags import Tag, keepers_tags, players_tags
from generator.base.located import bundled
from generator.press.artwork.pictures import Pictures
from tests.art.dungeons import drawn_map, dungeon
from tests.support import map_aspect, rolled

SITES = site_names()


def map_picture(adventure, audience="keeper"):
    return Pictures(adventure, Path(), "mono", PALETTES["mono"]).map(audience)


@pytest.mark.parametrize("site", SITES)
def test_both_maps_have_the_sites_shape_and_one_arrangement(site):
    adventure = dungeon(site, 14, "shape")
    keeper, players = map_picture(adventure), map_picture(adventure, "players")
    assert keeper.aspect == map_aspect(adventure) == map_aspect(dungeon(site, 3, "other"))
    assert keeper.rooms == players.rooms
    assert [box["id"] for box in keeper.rooms] == [room.id for room in adventure.dungeon.rooms]
    start, length = ("left", "width") if keeper.fold == "vertical" else ("top", "height")
    assert not any(box[start] < 50 < box[start] + box[length] for box in keeper.rooms)
    assert sum(len(mark.paths) for mark in drawn_map(adventure).marks) < 12_000


@pytest.mark.parametrize("count", [0, 1, 2])
def test_the_smallest_dungeons_are_drawn(count):
    adventure = dungeon("cathedral", max(count, 1), "few")
    del adventure.dungeon.rooms[count:]
    for audience in ("keeper", "players"):
        assert len(map_picture(adventure, audience).rooms) == count
        assert len(drawn_map(adventure, audience).marks) > 50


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
        drawings.append(drawn_map(adventure, "players"))
    assert all(one != other for one, other in combinations(drawings, 2))


def test_an_outline_sets_the_shape_of_the_sheet():
    adventure = dungeon(Site("tower", "0,0 60,0 60,100 0,100", "bottom"), 6, "own")
    assert map_aspect(adventure) == pytest.approx(0.6, abs=0.01)
    first, *_, last = map_picture(adventure).rooms
    assert first["top"] > 50 > last["top"]


def test_an_outline_may_have_larger_numbers_than_strokes():
    large = dungeon(Site("tower", "0,0 60000,0 60000,100000 0,100000"), 2, "own")
    assert map_aspect(large) == pytest.approx(0.6, abs=0.01)


def test_the_players_map_shows_no_passage_link_or_person():
    adventure = rolled(theme="brewery")
    plan, before = arrange(adventure), drawn_map(adventure, "players")
    assert plan.routes.runs and drawn_map(adventure, "village") != before
    way_in = {join: line for join, line in plan.routes.passages.items() if join == WAY_IN}
    routes = Routes(plan.routes.numbers[:1], way_in, spare=plan.routes.spare[:1])
    assert drawn_map(replace(adventure, npcs=[]), "players", replace(plan, routes=routes)) == before


def test_the_players_map_numbers_only_the_first_room_and_leaves_out_a_secret_one():
    adventure = dungeon("fair", 5, "blank")
    for room, ends in zip(adventure.dungeon.rooms, ([1], [2], [4], [1], [2]), strict=True):
        room.exits = [Exit(f"room-{end}") for end in ends]
    for secret, rings in (False, 4), (True, 3):
        adventure.dungeon.rooms[3].exits[0].secret = secret
        tags = [tag for tag, _ in players_tags(arrange(adventure), adventure)]
        assert tags == [Tag("number", "1")] + [Tag("ring")] * rings


def tags_by_room(adventure):
    plan = arrange(adventure)
    pinned = keepers_tags(plan, adventure)
    return [
        {tag.text or tag.kind for tag, at in pinned if shapely.contains_xy(room.shape, *at)}
        for room in plan.rooms
    ]


def test_the_keepers_map_marks_people_leverage_links_keys_and_the_start_of_an_escape():
    adventure = dungeon("tower", 6, "marks")
    adventure.story.job = "escape"
    adventure.npcs = [
        Npc(id="a", room="room-1"),
        Npc(id="b", room="room-2"),
        Npc(id="c", room="room-4", dead=True),
    ]
    adventure.story.leverage = [Leverage("secret", npc="b"), Leverage("object", room="room-3")]
    adventure.dungeon.links = [Link(room="room-1", changes=[Change("room-4"), Change("gone")])]
    adventure.dungeon.rooms[4].key, adventure.dungeon.rooms[5].key = "c4", "地下"
    assert tags_by_room(adventure) == [
        {"1", "party"},
        {"2", "npc", "A"},
        {"3", "npc", "leverage"},
        {"4", "leverage"},
        {"C4", "A"},
        {"6"},
    ]


def test_the_legend_lists_the_marks_that_are_shown_and_has_words_for_all():
    adventure = dungeon("cave", 3, "legend")
    first, second, last = adventure.dungeon.rooms
    first.exits = [Exit(second.id, locked=True)]
    second.exits, last.exits = [Exit(last.id, secret=True)], [Exit(second.id)]
    assert map_picture(adventure).marks == ["secret", "locked"]
    assert map_picture(adventure, "players").marks == []
    assert len({map_legend(kind).svg("mono") for kind in MARK_KINDS}) == len(MARK_KINDS)
    assert set(MARK_KINDS) == set(bundled("locale/en/common")["legend"])


def test_tags_lie_apart():
    adventure = rolled(theme="whale")
    plan = arrange(adventure)
    places = shapely.points([at for _, at in keepers_tags(plan, adventure)])
    assert len(places) > 20
    assert all(one.distance(other) > 1.6 * plan.pitch for one, other in combinations(places, 2))


def test_a_room_with_no_hazard_of_ours_gets_no_picture(monkeypatch):
    adventure, drawn = dungeon("cave", 3, "own"), []
    adventure.dungeon.rooms[1] = Room(id="room-1", title="The Basilisk", hazard="a stare")
    monkeypatch.setattr(interior, "picture_of", lambda room, *_: drawn.append(room.id))
    map_picture(adventure)
    assert drawn == ["room-0", "room-2"]


def test_a_rooms_words_and_setting_leave_the_arrangement_alone():
    adventure = dungeon("bathhouse", 8, "edit")
    rooms, before = adventure.dungeon.rooms, map_picture(adventure)
    rooms[4] = replace(rooms[4], title="Another", text="More words.", setting="heart")
    assert map_picture(adventure).rooms == before.rooms
