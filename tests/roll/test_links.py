"""Links can be written by hand, print under every rule set, and follow rerolls."""

from pathlib import Path

import pytest

import delvepress
from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.roll.reroll import reroll
from generator.rules.names import built_in_names
from tests.adventure.samples import read, source
from tests.reading import text_of
from tests.roll import situation
from tests.roll.test_situation import plain
from tests.support import rolled

BY_HAND = """
title: The Cellar
dungeon:
  rooms:
    - {id: hall, title: Hall, hazard: falling, difficulty: easy}
    - {id: vat, title: Vat, hazard: drowning, difficulty: awesome}
    - {id: laundry, title: Laundry, hazard: drowning, difficulty: difficult}
  links:
    - kind: sluice
      room: hall
      name: the kidney pump
      text: A pump wheezes here.
      changes:
        - {room: vat, need: -2, text: It has gone down to the knees.}
        - {room: laundry, need: 1, text: The washing is afloat.}
"""


@pytest.mark.parametrize("rules", built_in_names())
def test_a_written_link_prints_in_every_room_that_it_touches(rules, tmp_path):
    (tmp_path / "adventure.yaml").write_text(BY_HAND)
    (pdf,) = delvepress.render(tmp_path, tmp_path, only=["keeper"], rules=rules)
    words = ["A pump wheezes here.", "It has gone down to the knees.", "The washing is afloat."]
    printed = " ".join(text_of(pdf.read_bytes()).split())
    assert [each for each in words if each not in printed] == []


def test_the_odds_play_a_written_link():
    def vat_passed(text):
        return delvepress.odds(read(text))["rooms"][1]["passed"]

    without = BY_HAND.partition("  links:")[0]
    free = BY_HAND.replace("need: 1", "need: -1")
    assert vat_passed(free) > vat_passed(without) + 0.4


@pytest.mark.parametrize("seed", range(3))
def test_links_survive_a_reroll_of_all_that_they_touch(seed):
    before = rolled(f"links-{seed}")
    links = before.dungeon.links
    rooms = {change.room for link in links for change in link.changes} - {"room-11"}
    targets = [*sorted(rooms), links[0].id]
    after = read(reroll(source(file.as_yaml(before)), Path(), targets, "x").text)
    assert situation.link_faults(plain(after)) == resolved(after)[1] == []
    assert after.dungeon.links[0].name != links[0].name
    assert [link.kind for link in after.dungeon.links] == [link.kind for link in links]
