import pytest

from generator.rulesets.facts import fatal_rooms
from generator.rulesets.rulings import broken_rules
from tests.adventure.samples import read

ROOM = "{{title: T, hazard: drowning, difficulty: {}, {}}}"


def dungeon(*rooms):
    return read(f"dungeon: {{rooms: [{', '.join(ROOM.format(*room) for room in rooms)}]}}")


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ("cards: {base: 5D, damage: [2H]}", "damage cards are black"),
        ("cards: {base: 5D, traits: [2S]}", "trait cards are red"),
        ("cards: {base: KD}", "make it difficult"),
        ("cards: {base: 5D, damage: [2S]}, alcohol: yes", "an alcohol room is easy"),
        ("cards: {base: 5D}, monsters: [Eel]", "these buy no monster"),
        ("cards: {base: 5D}, treasures: [Cork]", "give 0 treasures"),
        ("monsters: [Eel, Cat, Dog]", "at most two monsters"),
    ],
)
def test_a_broken_rule_is_named(keys, rule):
    [problem] = broken_rules(dungeon(("easy", keys)))
    assert rule in problem.message
    assert (problem.about, problem.place.line) == ("room-1", 1)


def test_a_room_without_cards_owes_them_nothing():
    assert broken_rules(dungeon(("awesome", "monsters: [Eel], treasures: [A, B, C]"))) == []


def test_a_card_has_one_job():
    [problem] = broken_rules(dungeon(("easy", "cards: {base: 5D}"), ("easy", "cards: {base: 5d}")))
    assert "5D is also in room 1" in problem.message


def test_characters_have_limits():
    problems = broken_rules(read("party: {characters: [{hp: 13, armour: 3}, {hp: 12, armour: 2}]}"))
    assert [problem.about for problem in problems] == ["pc-1", "pc-1"]


def test_a_drink_before_an_awesome_drowning_is_fatal():
    adventure = dungeon(
        ("easy", "alcohol: yes"), ("awesome", ""), ("easy", "alcohol: yes"), ("difficult", "")
    )
    assert fatal_rooms(adventure) == {"room-1": 2}
