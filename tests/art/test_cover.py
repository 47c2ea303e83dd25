from itertools import pairwise

import pytest

from generator.adventure.model import Adventure, Dungeon, Monster, Room
from generator.adventure.props import picture_names
from generator.adventure.theme_art.folders import our_art
from generator.art.covers import cave, cover, cover_layout
from generator.art.covers.cave import COMPOSITIONS
from generator.art.inking import extent
from generator.art.landmarks import draw_landmark
from generator.art.pen import Pen
from generator.base.chance import Chance

LANDMARKS = picture_names("landmarks")


def landmark(name, size=100):
    pen = Pen(Chance("landmark"), 0, 0)
    draw_landmark(pen, our_art(name), size)
    return pen.drawing


def adventure(*monsters, theme="tower", landmark="", seed="seed"):
    rooms = [
        Room(
            title="Pit",
            hazard="falling",
            difficulty="easy",
            monsters=[Monster(name=name)] * bool(name),
        )
        for name in monsters
    ]
    return Adventure(seed=seed, theme=theme, dungeon=Dungeon(landmark=landmark, rooms=rooms))


@pytest.mark.parametrize("name", LANDMARKS)
@pytest.mark.parametrize("size", [30, 280])
def test_a_landmark_keeps_to_its_plot(name, size):
    left, top, right, bottom = extent(landmark(name, size))
    assert -0.8 * size <= left < right <= 0.8 * size
    assert -size <= top < -0.9 * size
    assert abs(bottom) < size / 100


def test_each_landmark_is_its_own_and_the_rest_are_ruins():
    assert len({landmark(name).svg() for name in LANDMARKS}) == len(LANDMARKS)
    assert landmark("car park") == landmark("ruin")


def test_the_cover_shows_the_deepest_monster():
    dragon = cover(adventure("a rat", "a dragon"))
    assert dragon == cover(adventure("a toad", "a dragon", ""))
    assert dragon != cover(adventure("a rat", "a toad"))


def test_the_landmark_outranks_the_theme():
    whale = cover(adventure("a rat", landmark="whale"))
    assert whale == cover(adventure("a rat", theme="whale"))
    assert whale != cover(adventure("a rat"))


def test_the_places_share_no_cover_and_put_their_titles_four_ways():
    places = [adventure("a rat", theme=name) for name in LANDMARKS]
    assert len({cover(place).svg() for place in places}) == len(LANDMARKS)
    assert set(map(cover_layout, places)) == {"above", "below", "beside", "over"}


def test_an_empty_dungeon_gets_a_cover_from_any_seed():
    assert len({cover(adventure(seed=str(seed))).svg("mono") for seed in range(25)}) == 25


@pytest.mark.parametrize("plan", COMPOSITIONS)
def test_no_cave_has_a_great_field_of_ink(plan, monkeypatch):
    def area(points):
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*points, points[0]]))) / 2

    monkeypatch.setattr(cave, "COMPOSITIONS", [plan])
    for seed in "abcd":
        drawing = cover(adventure("a toad", theme="", seed=seed))
        solids = [path for mark in drawing.marks if mark.fill == "ink" for path in mark.paths]
        assert sum(area(path.points) for path in solids) < drawing.width * drawing.height / 20
