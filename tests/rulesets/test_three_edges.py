"""Three Edges can be taught in five minutes."""

import pytest

from generator.rulesets.loading import built_in
from generator.rulesets.rulebook import Rulebook
from tests.support import rolled


@pytest.mark.parametrize("danger", ["standard", "gentle"])
def test_the_players_rules_take_at_most_450_words(danger):
    edges, critical, *_ = Rulebook(built_in("edges"), rolled(danger=danger)).sheet().sections
    words = " ".join(f"{line.label} {line.text}" for line in edges.lines + critical.lines).split()
    assert "Overdo" in words and "Applause." in words and "Dead:" in words
    assert len(words) <= 450


@pytest.mark.parametrize(
    ("rules", "wins"),
    [
        ("edges", ["Wins a find: the element of surprise.", "Wins a find: a head start.", ""]),
        ("cairn", ["", "", ""]),
    ],
)
def test_a_way_wins_a_find_in_the_finales_first_two_scenes(rules, wins):
    adventure = rolled()
    scenes = Rulebook(built_in(rules), adventure).room(adventure.dungeon.rooms[-1]).scenes
    assert [[way.pays for way in scene.ways] for scene in scenes] == [["", each] for each in wins]
