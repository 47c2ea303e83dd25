from itertools import pairwise
from typing import get_args

import pytest

from generator.adventure.model import Adventure, Dungeon, Monster, Room, Treasure
from generator.adventure.props import picture_names
from generator.adventure.site import Site
from generator.adventure.theme_art.checking import check_art
from generator.adventure.theme_art.folders import our_art, shared_cover
from generator.adventure.theme_art.model import ThemeArt
from generator.art.covers import cover, cover_layout
from generator.art.maps.scenery import draw_landmark
from generator.art.pen import Pen
from generator.base.chance import Chance
from generator.rules.knacks import JobKind

LANDMARKS = picture_names("landmarks")


def landmark(name, size=100):
    pen = Pen(Chance("landmark"))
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
    left, top, right, bottom = landmark(name, size).extent()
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


@pytest.mark.parametrize("job", get_args(JobKind))
def test_each_jobs_cover_shows_the_prize_and_the_rooms_and_has_no_great_field_of_ink(job):
    def area(points):
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*points, points[0]]))) / 2

    def drawn(prize, prop):
        place = adventure("", "a toad", theme="")
        place.story.job = job
        place.dungeon.rooms[0].props = [prop]
        place.dungeon.rooms[1].treasures = [Treasure(name="a bell"), Treasure("prize", name=prize)]
        return cover(place)

    check_art(ThemeArt(cover=shared_cover(job)))
    drawing = drawn("a key", "duck")
    assert drawn("a spoon", "duck") != drawing != drawn("a key", "goat")
    solids = [path for mark in drawing.marks if mark.fill == "ink" for path in mark.paths]
    assert sum(area(path.points) for path in solids) < drawing.width * drawing.height / 20


def test_each_job_of_a_theme_has_its_own_cover():
    place, covers = adventure("a rat"), set()
    for place.story.job in get_args(JobKind):
        covers.add(cover(place).svg())
    assert len(covers) == len(get_args(JobKind))


def test_a_place_with_an_outline_and_no_cover_gets_one_made_from_it():
    barge, pyramid = adventure("a rat", theme="barge"), adventure("a rat", theme="barge")
    barge.dungeon.site = Site(outline="0,40 130,40 110,80 20,80")
    pyramid.dungeon.site = Site(outline="0,100 60,0 120,100")
    assert cover(barge) != cover(pyramid)
