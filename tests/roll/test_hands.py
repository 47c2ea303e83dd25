import pytest

from generator.base.errors import InputError
from generator.rulesets.rulings import broken_rules
from tests.support import rolled


def test_rooms_are_built_from_the_cards_on_the_table():
    adventure = rolled(hand=["KS QH 7S 10d A♥", "2c, 3c; Ts"])
    hands = [["KS", "QH", "7S", "10D", "AH"], ["2C", "3C", "10S"]]
    assert (adventure.players, adventure.dungeon.hands) == (2, hands)
    for seat, hand in enumerate(hands, 1):
        used = [
            card for room in adventure.dungeon.rooms if room.hand == seat for card in room.cards.all
        ]
        assert sorted(used) == sorted(hand)
    assert broken_rules(adventure) == []


@pytest.mark.parametrize("written", ["10 d k s", "10 ♦\ufe0f K ♠", "10♦K♠", " 10D,KS, "])
def test_a_slip_with_one_reading_is_accepted(written):
    assert rolled(hand=[written]).dungeon.hands == [["10D", "KS"]]


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["KS 2H", "3H ks"], "KS is given twice, in hands 1 and 2"),
        (["KS K♠"], "KS is given twice, in hand 1"),
        (["10 KS"], "'10' is not a playing card"),
        (["1 0 d KS"], "'1' is not a playing card"),
        (["K 10 d s"], "'K' is not a playing card"),
        (["11H joker"], "(?s)'11H'.*'joker'"),
        (["KS"], "at least 2 cards"),
    ],
)
def test_a_bad_hand_is_named(hands, message):
    with pytest.raises(InputError, match=message):
        rolled(hand=hands)


def test_each_player_needs_a_hand():
    with pytest.raises(InputError, match="players is 3"):
        rolled(hand=["KS 2H"], players=3)
