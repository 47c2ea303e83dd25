import pytest

from generator.adventure.model import Monster
from generator.art.monsters import BODIES, draw_monster, monster_picture
from generator.art.pen import Pen
from generator.art.subjects import body_of
from generator.base.chance import Chance
from generator.base.located import bundled


def drawn(body, name="", size=40, seed=0):
    pen = Pen(Chance(seed))
    draw_monster(pen, Monster(name=name, body=body), size)
    return pen.drawing


def inks(drawing):
    """What was drawn, apart from the shake."""
    return [(mark.fill, mark.stroke, len(mark.paths)) for mark in drawing.marks]


def test_every_body_that_content_may_name_is_drawn():
    assert sorted(BODIES) == sorted(bundled("pictures")["bodies"])


@pytest.mark.parametrize("body", BODIES)
def test_a_monster_fills_its_square_and_stays_inside(body):
    for words in BODIES[body]:
        for title in ("a", "a gang of", "the mayor", "a wizard waiter"):
            for size in (14, 48, 154):
                left, top, right, bottom = drawn(body, f"{title} {words.split()[0]}", size).extent()
                assert -size / 2 <= left < right <= size / 2
                assert -size <= top < -size / 40 < bottom <= 0
                assert max(right - left, bottom - top) > size * 0.9


@pytest.mark.parametrize("body", BODIES)
def test_a_named_monster_looks_the_same_whatever_the_pen(body):
    assert len({repr(inks(drawn(body, "Gerald", seed=seed))) for seed in range(8)}) == 1


def test_unnamed_monsters_vary():
    assert len({repr(inks(drawn("blob", seed=seed))) for seed in range(12)}) > 4


def test_the_name_picks_the_variant():
    def has_water(name):
        return any(mark.fill == "water" for mark in drawn("blob", name).marks)

    assert has_water("the entire Sea")
    assert not has_water("a seasick blob")


@pytest.mark.parametrize("name", ["", "???", "Ёжик", "a colony of cliff sharks", "Death itself"])
def test_the_bestiary_picture_is_whole(name):
    picture = monster_picture(Monster(name=name, body="no such body"), "seed")
    assert (picture.width, picture.height) == (64, 64)
    assert all(0 <= edge <= 64 for edge in picture.extent())


def test_the_body_may_name_a_kind_and_outranks_the_name():
    examiner = Monster(name="the Gull Examiner", body="Owl")
    assert body_of(examiner) == "bird owl"
    assert inks(drawn("owl", examiner.name)) != inks(drawn("bird", examiner.name))
    assert body_of(Monster(name="an owl", body="bird")) == "bird"


def test_no_word_asks_for_two_plates_of_one_body():
    for plates in BODIES.values():
        words = " ".join(plates).split()
        assert len(words) == len(set(words))
