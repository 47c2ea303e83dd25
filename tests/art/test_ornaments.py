import pytest

from generator.art.ornaments import card_back, ornament
from generator.art.plates import plates

SIZES = {
    **dict.fromkeys(("skull", "coin", "drop", "tumble", "tankard", "die"), (24, 24)),
    **dict.fromkeys(("spade", "heart", "diamond", "club"), (10, 10)),
    **dict.fromkeys(("waves", "spikes", "rock"), (600, 14)),
    "gravestone": (90, 100),
}


@pytest.mark.parametrize(("name", "size"), SIZES.items())
def test_an_ornament_spans_its_sheet(name, size):
    drawing = ornament(name)
    left, _, right, _ = drawing.extent()
    assert (drawing.width, drawing.height) == size
    assert right - left > size[0] * 0.6


def test_pips_are_solid_in_their_suit_colour():
    for suit, colour in (("spade", "ink"), ("club", "ink"), ("heart", "red"), ("diamond", "red")):
        assert {mark.fill for mark in ornament(suit).marks} == {colour}


def test_backs_differ_by_kind_and_are_whole():
    backs = [card_back(kind, seed) for kind in plates("ornaments")["card-backs"] for seed in "abc"]
    assert len({back.svg() for back in backs}) == 12
    assert all(0 <= edge <= 150 for back in backs for edge in back.extent())
