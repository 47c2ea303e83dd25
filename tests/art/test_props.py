"""Props, liquids and walls: a room's picture shows what its scene names."""

from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
import shapely

from generator.adventure.model import FinaleScene, Liquid, Monster, Room, Treasure
from generator.adventure.props import prop_habits, prop_named, prop_words
from generator.adventure.theme_art.folders import our_looks
from generator.adventure.theme_art.model import Walls
from generator.art import chamber as chambers
from generator.art import props as placing
from generator.art.chamber import chamber, envelope
from generator.art.drawing import PALETTES
from generator.art.looks import look_of
from generator.art.memory import Memory
from generator.art.pen import Pen
from generator.art.props import draw_prop, prop_for
from generator.art.rooms import picture, tunnels
from generator.art.subjects import props_of, scene_as_room, setting_of
from generator.base.chance import Chance
from generator.packs.library import our_themes
from tests.art.content import our_entries
from tests.art.test_rooms import NAMED, inked, room, square
from tests.support import call, rolled, sweep

CEILING = ((-73, -40), (73, -40))

WALLS = list(dict.fromkeys(look.walls for look in our_looks().values()))


def our_rooms():
    """Every scene that we ship, as a room."""
    for entry in our_entries("scenes", "premises"):
        scene = getattr(entry, "finale", entry)
        keys = {
            key: getattr(scene, key) for key in ("title", "hazard", "setting", "liquid", "props")
        }
        main = Room(**keys, difficulty=getattr(scene, "difficulty", "difficult"))
        sides = [getattr(entry, key, None) for key in ("approach", "getaway")]
        yield from (main, *(scene_as_room(main, side) for side in sides if side))


@pytest.fixture
def placed(monkeypatch):
    """The props that get set about in rooms, each as its name and the points that it inks."""
    found = []

    def noting(pen, prop, width, height):
        before = len(pen.drawing.marks)
        draw_prop(pen, prop, width, height)
        found.append((prop.name, inked(replace(pen.drawing, marks=pen.drawing.marks[before:]))))

    monkeypatch.setattr(placing, "draw_prop", noting)
    monkeypatch.setattr(chambers, "_remembered", Memory(0))
    return found


def test_every_prop_has_a_picture_of_its_own_that_fits_its_box():
    seen = {}
    for name in prop_habits():
        pen = Pen(Chance("prop"))
        draw_prop(pen, prop_for(name), 30, 20)
        assert shapely.contains(shapely.box(-15.5, -20.5, 15.5, 0.5), inked(pen.drawing)).all(), (
            name
        )
        assert seen.setdefault(pen.drawing.svg(), name) == name


def test_the_lists_name_only_props_that_exist():
    named = [prop for facts in NAMED.values() for prop in facts.get("has", ())]
    named += [facts["made-of"] for facts in NAMED.values() if "made-of" in facts]
    assert {*named, *prop_words().values()} <= prop_habits().keys()


@pytest.mark.parametrize(
    ("noun", "prop"),
    [
        ("Casks", "barrel"),
        ("rocking horse", "rocking-horse"),
        ("rusty anchor", "anchor"),
        ("mattresses", "mattress"),
        ("quasar", None),
        ("", None),
    ],
)
def test_a_noun_finds_its_prop(noun, prop):
    assert prop_named(noun) == prop


def test_a_setting_takes_the_props_that_it_is_made_of_or_already_shows():
    assert props_of(room("raft", props=["quasar", "coffin", "candle"])) == ("coffin", ("candle",))
    assert props_of(room("raft")) == ("tub", ())
    assert props_of(room("barrel", props=["cask", "frog"])) == ("", ("frog",))


def test_our_scenes_name_only_props_that_we_draw_and_nearly_all_show_one():
    rooms = list(our_rooms())
    assert not [noun for each in rooms for noun in each.props if not prop_named(noun)]
    assert sum(any(props_of(each)) for each in rooms) > 0.98 * len(rooms) > 500


def test_props_keep_out_of_the_rock_and_off_the_monsters(placed):
    rooms, wanted, drawn = list(our_rooms())[:: sweep(9, 1)], 0, 0
    for count, each in enumerate(rooms):
        each.monsters = [Monster(name="rat", penalty=3)] * (count % 3)
        each.treasures = [Treasure()] * (count % 2)
        placed.clear()
        walls = WALLS[count % len(WALLS)]
        inside = chamber(each, "seed", walls=walls)
        free = shapely.Polygon(inside.hollows[0]).buffer(2.5)
        free -= shapely.union_all([square(perch).buffer(-1.5) for perch in inside.perches])
        everywhere = shapely.union_all([*map(shapely.Polygon, inside.hollows)]).buffer(4)
        assert shapely.contains(everywhere, inked(inside.contents)).all() or walls.open_sky, (
            each.title
        )
        for name, points in placed:
            assert shapely.contains(free, points).all(), (each.title, name)
        wanted, drawn = wanted + len(props_of(each)[1]), drawn + len(placed)
    assert drawn > 0.97 * wanted


def test_the_map_shows_one_prop_within_the_rooms_envelope(placed):
    for setting, hazard in (("well", "drowning"), ("stairs", "falling"), ("", "none")):
        each = room(setting, hazard, props=["piano", "cat"])
        placed.clear()
        chamber(each, "seed", CEILING)
        ((name, points),) = placed
        assert name == "piano"
        assert shapely.contains(shapely.Polygon(envelope(each)).buffer(1.5), points).all()


def test_an_unknown_prop_is_passed_over_and_check_says_so(tmp_path):
    assert picture(room(props=["quasar"]), "a") == picture(room(), "a")
    (tmp_path / "scenes.yaml").write_text(
        "scenes:\n  - {title: A, hazard: falling, difficulty: easy, text: B., props: [ankor]}\n"
    )
    (tmp_path / "adventure.yaml").write_text(
        "delvepress: 2\ndungeon:\n  rooms:\n    - {title: A, hazard: none, props: [ankor]}\n"
    )
    for name in ("scenes.yaml", "adventure.yaml"):
        result = call("check", tmp_path / name)
        assert result.exit_code == 0
        assert "no picture for the prop 'ankor'" in result.output


@pytest.mark.parametrize("setting", ["pool", "pan", "tar", "silo", "wave"])
def test_a_liquid_replaces_all_the_water(setting):
    marks = chamber(room(setting, liquid="red"), "a").contents.marks
    colours = {colour for mark in marks for colour in (mark.fill, mark.stroke)}
    assert "liquid-red" in colours
    assert "water" not in colours


def test_liquids_differ_in_colour_and_in_mono():
    liquids = get_args(Liquid)
    assert len({PALETTES["colour"][f"liquid-{liquid}"] for liquid in liquids}) == len(liquids)
    assert set(PALETTES["mono"].values()) == {"#000000", "#ffffff"}
    monos = {picture(room(liquid=liquid), "a").svg("mono") for liquid in (None, *liquids)}
    assert len(monos) == len(liquids) + 1


def test_each_theme_has_walls_of_its_own():
    walls = {look_of(rolled(theme=theme, players=2)).walls for theme in our_themes()}
    assert walls == set(WALLS) - {Walls()}
    for one, other in combinations(WALLS, 2):
        assert picture(room(), "a", one) != picture(room(), "a", other)


@pytest.mark.parametrize("walls", WALLS)
def test_a_cards_tunnels_have_the_same_walls_on_both_sides(walls):
    drawing = tunnels(walls, {})
    for mark in (mark for mark in drawing.marks if mark.width > 2.5):
        xs = [x for path in mark.paths for x, _ in path.points]
        assert min(xs) < 0 < drawing.width < max(xs) < drawing.width + 20


def test_a_finales_other_scenes_have_their_own_pictures():
    finale = room("pan", liquid="red", props=["stamp"], penalties=[3])
    scene = scene_as_room(finale, FinaleScene(hazard="falling", text="The stairs give way."))
    assert (setting_of(scene), scene.liquid, scene.props, scene.monsters) == (
        "stairs",
        None,
        [],
        [],
    )
    last = rolled(theme="whale").dungeon.rooms[-1]
    assert last.approach.setting and last.getaway.props
