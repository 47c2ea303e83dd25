"""Our rule sets, before any page is laid out."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from generator.adventure import file
from generator.adventure.model import Adventure, Dungeon, Monster, Room
from generator.rules.names import built_in_names
from generator.rules.rooms import RoomCards
from generator.rulesets.loading import built_in
from generator.rulesets.rulebook import Rulebook
from generator.rulesets.rulings import broken_rules
from tests.adventure.samples import MINIMAL, read
from tests.support import call, rolled

each_rule_set = pytest.mark.parametrize("name", built_in_names())


def played(name, room, danger="standard"):
    rooms = [room, Room(id="last", title="Last", hazard="none")]
    return Rulebook(built_in(name), Adventure(danger=danger, dungeon=Dungeon(rooms=rooms))).room(
        room
    )


@each_rule_set
def test_every_card_changes_what_is_printed(name):
    full, brief = {}, {}
    kinds = list(product(("easy", "difficult", "awesome"), range(3), range(3), range(4), [False]))
    kinds += product(["easy"], [0], range(3), range(4), [True])
    for kind in kinds:
        difficulty, damage, traits, penalty, alcohol = kind
        room = Room(id="a", title="A", hazard="falling", difficulty=difficulty, alcohol=alcohol)
        room.cards = RoomCards(damage=["2S", "3S"][:damage], traits=["2H", "3H"][:traits])
        room.monsters = [Monster(name="Eel", penalty=penalty)] * bool(penalty)
        rules = played(name, room)
        full[kind] = rules.kind, rules.roll, rules.stakes, [m.text for m in rules.monsters]
        brief[kind] = rules.kind, rules.short_roll, rules.brief, [m.brief for m in rules.monsters]
    # Two different cards may come to the same, as a bigger die does in Cairn.
    for one, other in combinations(kinds, 2):
        if sum(a != b for a, b in zip(one, other, strict=True)) == 1:
            assert full[one] != full[other] and brief[one] != brief[other], (one, other)


@each_rule_set
def test_a_safe_room_asks_for_nothing(name):
    room = Room(id="a", title="A", hazard="none", cards=RoomCards(damage=["2S"], traits=["2H"]))
    rules = played(name, room)
    assert rules.kind == "Safe"
    assert not any(
        (rules.roll, rules.short_roll, rules.need, rules.pips, rules.stakes, rules.brief)
    )


@each_rule_set
def test_the_rule_set_changes_nothing_that_is_rolled(name):
    adventure = rolled("same", rules=name)
    assert adventure.rules == name
    assert file.plain(replace(adventure, rules="edges")) == file.plain(rolled("same"))


def test_the_next_game_keeps_the_rules(tmp_path):
    for text, rules in (MINIMAL, "edges"), (MINIMAL + "rules: Neutral\n", "neutral"):
        (tmp_path / file.NAME).write_text(text)
        assert rolled(after=str(tmp_path)).rules == rules


@pytest.mark.parametrize(
    ("name", "warned"),
    [
        ("edges", ["room-1", "pc-1"]),
        ("underground", ["pc-1"]),
        ("drowning", ["room-1"]),
        ("neutral", []),
    ],
)
def test_only_a_games_own_rules_can_be_broken(name, warned):
    adventure = read(
        f"rules: {name}\nparty: {{characters: [{{hp: 13}}]}}\n"
        "dungeon: {rooms: [{title: T, hazard: falling, difficulty: easy, cards: {damage: [2H]}}]}"
    )
    assert [problem.about for problem in broken_rules(adventure)] == warned


def test_odds_are_refused_where_they_would_be_guesses(tmp_path):
    (tmp_path / file.NAME).write_text(MINIMAL + "rules: drowning\n")
    result = call("odds", tmp_path)
    assert result.exit_code and "no honest odds" in result.stderr and not result.stdout
    assert "The Puddle" in call("odds", tmp_path, "--rules", "edges").stdout


def test_a_worksheet_says_what_each_card_could_buy():
    adventure = Adventure(dungeon=Dungeon(hands=[["KS", "7H"], ["AD", "10C"]]))
    first, second = Rulebook(built_in("drowning"), adventure).worksheets()
    uses = {
        card.rank + card.suit: {use.label: use.text for use in card.uses}
        for card in first.cards + second.cards
    }
    assert uses["KS"] == {
        "Base": "difficult room",
        "Monster": "difficult, −2",
        "Damage": "+1d6",
        "Raise": "by itself",
    }
    assert uses["7H"].keys() == {"Base", "Monster", "Trait", "Raise"}
    assert (uses["7H"]["Raise"], uses["AD"]["Monster"]) == ("7 of 10", "awesome, −3")
    assert Rulebook(built_in("edges"), adventure).worksheets() == []
