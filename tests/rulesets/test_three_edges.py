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
