from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.chance import Chance
from generator.base.dice import Dice
from generator.base.spans import is_span, span_named
from tests.support import sweep


@pytest.mark.parametrize(("count", "sides"), [(1, 1), (1, 20), (2, 6), (3, 4), (4, 3)])
def test_ways_match_brute_force(count, sides):
    throws = product(range(1, sides + 1), repeat=count)
    assert Dice(count, sides, -1).ways() == Counter(sum(throw) - 1 for throw in throws)


@pytest.mark.parametrize("name", ["d6", "2d6+1", "d66", "3d4x10", "d%"])
def test_rolls_follow_the_ways(name):
    dice, chance, throws = Dice.named(name), Chance(name), 8000
    ways, seen = dice.ways(), Counter(dice.roll(chance) for _ in range(throws))
    expected = {face: throws * n / sum(ways.values()) for face, n in ways.items()}
    assert seen.keys() == ways.keys()
    chi_squared = sum((seen[face] - n) ** 2 / n for face, n in expected.items())
    assert chi_squared < len(ways) + 4 * (2 * len(ways)) ** 0.5


def test_d66_is_tens_and_units():
    assert list(Dice.named("D66").ways()) == [10 * a + b for a in range(1, 7) for b in range(1, 7)]


def test_a_thousand_dice_is_the_limit():
    assert 1000 <= Dice.named("1000d6").roll(Chance()) <= 6000
    with pytest.raises(ValueError, match="1,000 dice"):
        Dice.named("1001d6")


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [("4", 4, 4), ("11–16", 11, 16), ("1 to 3", 1, 3), ("00", 100, 100), ("9-0", 9, 10)],
)
def test_spans(text, low, high):
    assert span_named(text) == range(low, high + 1)


@settings(max_examples=sweep(200, 20_000))
@given(st.text("0123456789dD%+-x×−–. to²٣", max_size=9) | st.text())
def test_any_text_is_read_or_refused(text):
    with suppress(ValueError):
        assert span_named(text) and is_span(text)
    try:
        dice = Dice.named(text)
    except ValueError as error:
        assert str(error).startswith("'")  # ours, which quotes the text
    else:
        assert Dice.named(str(dice)) == dice
