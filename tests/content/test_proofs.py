"""The proofreader finds each fault that it is trusted to find."""

import pytest

from tests.content.proofs import faults, freshness, repeats, slips
from tests.support import rolled


@pytest.mark.parametrize(
    ("slip", "text"),
    [
        ("leftover placeholder", "Swim the <soup>."),
        ("straight quote", "It isn't deep."),
        ("stray space", "Swim  across."),
        ("stray space", "Swim across ."),
        ("doubled stop", "Swim across.."),
        ("doubled word", "Swim across across it."),
        ("doubled article", "Ask Odo the this year’s volunteer."),
        ("doubled article", "Enter a the kraken."),
        ("lower-case start", "a blob waits."),
        ("lower-case start", "Jump. a blob waits."),
        ("capital mid-sentence", "Behind you is An eel."),
        ("agreement", "Secretly they keeps bees."),
        ("agreement", "They is late."),
        ("agreement", "She have left."),
        ("agreement", "It pays 1 Crowns."),
        ("wrong article", "A eel waits."),
        ("wrong article", "Enter an goose."),
        ("wrong article", "Wait a hour."),
        ("wrong article", "It is an useful rope."),
        ("open quote", "It says “Jump."),
        ("unfinished", "To find the sentence"),
    ],
)
def test_each_slip_is_caught(slip, text):
    assert slips(text) == [slip]


def test_good_english_passes():
    assert slips("An heir and a unicorn wait an hour. “Oh!” they say. Group A is late.") == []


@pytest.mark.parametrize(
    ("fault", "part", "key", "value"),
    [
        ("dangling", lambda a: a.story, "success", "Thank <npc-99.name>."),
        ("dangling", lambda a: a.story.rumours[0], "room", "room-99"),
        ("dangling", lambda a: a.dungeon.rooms[-1], "treasures", []),
        ("dangling", lambda a: a.npcs[-1], "tie", "Nobody helps."),
        ("dangling", lambda a: a.party.characters[0], "contact", "Nobody writes."),
        ("length", lambda a: a.dungeon.rooms[0], "text", "Too short."),
        ("length", lambda a: a.dungeon.rooms[0], "text", " ".join(["Far too long."] * 22)),
        ("wrong article", lambda a: a.party.characters[0], "gear", ["A awl"]),
        ("straight quote", lambda a: a.npcs[0].reactions, "wary", "Won't help."),
    ],
)
def test_a_spoilt_adventure_is_caught(fault, part, key, value):
    adventure = rolled()
    assert faults(adventure) == []
    setattr(part(adventure), key, value)
    assert any(found.startswith(fault) for found in faults(adventure))


def test_repeats_are_caught():
    adventure = rolled()
    first, second, *_, finale = adventure.dungeon.rooms
    second.scene = first.scene
    first.treasures.append(finale.treasures[0])
    adventure.npcs[1].role = adventure.npcs[0].role
    assert repeats(adventure) == [first.scene, finale.treasures[0].name, adventure.npcs[0].role]


def test_the_same_kit_twice_is_half_fresh():
    assert freshness([rolled(), rolled()]) == 0.5
