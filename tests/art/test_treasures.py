import pytest

from generator.adventure.model import Treasure
from generator.art.treasures import TREASURES, plate_of, treasure_picture
from generator.base.located import bundled

LIKENESSES, RARE_TREASURES = TREASURES["likenesses"], TREASURES["rare"]
SHAPES = list(bundled("pictures")["shapes"])


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_and_likeness_is_drawn_whole(shape):
    for name in ("a thing", *LIKENESSES.get(shape, ()), *RARE_TREASURES.get(shape, ())):
        for seed in "abcd":
            left, top, right, bottom = treasure_picture(
                Treasure(name=name, shape=shape), seed
            ).extent()
            assert 0 <= left < right <= 110
            assert 0 <= top < bottom <= 80


def test_shapes_differ_and_repeat():
    def pictures():
        return [treasure_picture(Treasure(shape=shape), "seed").svg() for shape in SHAPES]

    assert len(set(pictures())) == len(SHAPES)
    assert pictures() == pictures()


def test_the_name_finds_the_closest_likeness():
    hats = RARE_TREASURES["hat"]
    assert plate_of(Treasure(name="a helmet like a rabbit", shape="hat")) == hats["rabbit"]
    assert plate_of(Treasure(name="a rabbit", shape="key")) == plate_of(Treasure(shape="key"))
    assert set(RARE_TREASURES) <= set(SHAPES)
