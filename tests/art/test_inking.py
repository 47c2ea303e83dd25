import pytest

from generator.art.inking import InkStyle, hatching, ink
from generator.art.pen import Pen
from generator.art.sketch import Sketch
from generator.art.subjects import named
from generator.base.chance import Chance
from generator.base.errors import InputError


def inked(plate, **look):
    pen = Pen(Chance("plate"), 100, 100)
    ink(pen, plate, InkStyle(Chance("look"), **look))
    return pen.drawing


def test_both_mirrors_about_the_middle():
    assert inked("both ink box 10,20 30,40").extent() == pytest.approx((10, 20, 90, 40), abs=0.31)


def test_each_piece_of_a_step_keeps_its_number_until_the_next():
    assert [mark.width for mark in inked("dots 1 0,0 | 5,5 | 3 9,9").marks] == [2, 6]


def test_a_corner_has_no_handles():
    (path,) = inked("paper 0,0 50,10! 40,60 0,50").marks[0].paths
    assert path.points[2] == path.points[3] == path.points[4]
    assert path.points[5] != path.points[6]


def test_etching_shows_on_either_coat():
    for dark in (True, False):
        coat, etching = inked("coat box 0,0 50,50; etch 10,10 40,40", dark=dark).marks
        assert {coat.fill, etching.stroke} == {"ink", "paper"}


def test_hatching_skips_a_notch():
    notched = [(0, 0), (30, 0), (30, 30), (20, 30), (20, 10), (10, 10), (10, 30), (0, 30)]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in hatching(notched, 3)]
    assert len(middles) > 20
    assert not [(x, y) for x, y in middles if 10 < x < 20 and y > 10]


def test_a_halo_lies_between_the_thing_and_its_background():
    pen = Pen(Chance("halo"), 100, 100)
    pen.box((0, 0), (100, 100), "ink")
    with pen.halo(2):
        pen.box((40, 40), (20, 20), "red")
    behind, rim, thing = pen.drawing.marks
    assert (behind.fill, rim.stroke, thing.fill) == ("ink", "paper", "red")
    assert rim.paths == thing.paths


def test_names_match_whole_words_and_plurals():
    choices = {"rat mouse": "small", "leech": "wet"}
    assert named(choices, "Two LEECHES and a rat") == "wet"
    assert named(choices, "Two leeches and a rat", last=True) == "small"
    assert named(choices, "a pirate") is None


def test_a_step_needs_a_verb():
    with pytest.raises(InputError, match="no verb"):
        inked("oval 1,1 2")


@pytest.mark.parametrize(
    ("script", "middles"),
    [
        ("3x dots 1 0>10,5", [(0, 5), (5, 5), (10, 5)]),
        ("paired put pip 4,2", [(5, 2), (-5, 2)]),
        ("put pip 0,0 -2 | 0,9", [(-2, 0), (-2, 9)]),
        ("dots 1 5,roof", [(5, -15)]),
        ("either dots 1 3,3; either dots 1 3,3~.01", [(3, 3)]),
    ],
)
def test_a_sketch_repeats_mirrors_and_places_its_steps(script, middles):
    pen = Pen(Chance("sketch"))
    Sketch(pen, roof=[(0, -10), (10, -20)], parts={"pip": "dots 1 1,0"}).draw(script)
    dots = [path.points[0] for mark in pen.drawing.marks for path in mark.paths]
    assert [(round(x), round(y)) for x, y in dots] == middles
