from fractions import Fraction
from itertools import product

import pytest

from generator.rules import cards, people, tries
from generator.rules.cards import card_named
from generator.rules.rooms import RoomCards
from tests.roll import referee


def test_the_worked_example():
    rooms = [
        RoomCards("KS", raises=[["7S", "4S"]]),
        RoomCards("QH", damage=["6S"]),
        RoomCards("4C", traits=["7H"], monsters=["3C"]),
    ]
    assert (
        " ".join(sorted(card for room in rooms for card in room.all)) == "3C 4C 4S 6S 7H 7S KS QH"
    )
    assert [(r.difficulty, r.penalties, r.treasures, list(r.faults())) for r in rooms] == [
        ("awesome", [], 0, []),
        ("difficult", [], 0, []),
        ("easy", [1], 1, []),
    ]


def test_a_keeper_may_raise_with_a_face_card_but_not_past_awesome():
    assert list(RoomCards("2S", raises=[["KS"], ["AH"]]).faults()) == []
    assert list(RoomCards("JS", raises=[["KS"], ["AH"]]).faults())


@pytest.mark.parametrize("need", [1, 2, 3])
def test_pass_chances_match_every_throw_of_six_dice(need):
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    # Enough rolls hit if the `need`th highest does.
    deciders = [sorted(rolls)[-need] for rolls in product(totals, repeat=3)]
    for penalty in range(8):
        passes = sum(roll >= 7 + penalty for roll in deciders)
        assert tries.pass_chance(need, 7 + penalty) == Fraction(passes, 6**6)


def test_pass_chances_match_the_published_table():
    for need, row in referee.PASS_TABLE.items():
        assert [round(100 * float(tries.pass_chance(need, 7 + n)), 1) for n in range(5)] == row


def test_hand_sizes():
    standard = [cards.cards_each("standard", players) for players in range(1, 13)]
    assert standard == [32, 16, 11, 8, 6, 5, 5, 4, 4, 3, 3, 3]


def test_few_players_still_get_a_dungeon():
    assert [cards.cards_each("speed", players) for players in range(1, 6)] == [13, 7, 5, 3, 3]


def test_morale():
    found = [people.nerve(roll) for roll in range(2, 13)]
    assert found == ["breaks"] * 4 + ["wavers"] * 3 + ["holds"] * 4


def test_cards_as_people_write_them():
    assert [card_named(text) for text in ("ks", "Td", "10d", "A♥")] == ["KS", "10D", "10D", "AH"]
    with pytest.raises(ValueError, match="rank then suit"):
        card_named("1S")
