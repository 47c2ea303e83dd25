"""Rolled adventures read cleanly, do not repeat themselves, and use all that is written."""

import re
from functools import cache

import pytest

from generator.base.chance import Chance
from generator.base.english import typeset
from generator.packs.entries import KINDS
from generator.packs.library import CORE
from tests.content.proofs import faults, freshness, repeats, twice
from tests.content.shelf import PACKS, THEMES, everywhere, own, own_tables, prose, tagged_texts
from tests.support import rolled, sweep

# Plain tables that the engine draws from by name.
ENGINES_OWN = re.compile(r"names|second-monster|leverage-rumour|(?:any|seed)-.*")
# After <they> comes a verb in both forms, or one that is the same for he, she and they.
UNAGREED = re.compile(r"(?i)<they> (?!<\w+\|\w+>|(?:\w+ed|had|took|fell|can|will|would)\b)")


@cache
def swept():
    """Adventures of every size and kind."""

    def one(number):
        chance = Chance("sweep", number)
        return rolled(
            f"sweep-{number}",
            players=chance.between(1, 12),
            npcs=chance.pick([0, 1, 2, 6, 6, 6, 12]),
            length=chance.pick(["speed", "standard", "epic"]),
            complexity=chance.pick(["plain", "mixed", "crazy"]),
        )

    return [one(number) for number in range(sweep(150, 2000))]


def undrawn(adventures):
    """The entries that no adventure shows."""
    rooms = [room for adventure in adventures for room in adventure.dungeon.rooms]
    shown = {room.scene for room in rooms}
    shown.update(text.lower() for adventure in adventures for _, text in prose(adventure))
    keys = [entry.key for entry in everywhere("scenes")]
    keys += [premise.key for theme in THEMES for premise in own(theme, "premises")]
    texts = [e.name for table in ("monsters", "treasures", "creditors") for e in everywhere(table)]
    texts += [role.role for role in everywhere("npcs")]
    texts += [name.text for name in everywhere("names")]
    texts += [v.edges.plan for each in everywhere("backgrounds") for v in each.variants]
    return [each for each in keys + [typeset(text).lower() for text in texts] if each not in shown]


def test_adventures_of_every_size_read_cleanly():
    assert sorted({fault for adventure in swept() for fault in faults(adventure)}) == []


@pytest.mark.skipif(sweep(True, False), reason="the quick sweep is too short to meet every entry")
def test_the_full_sweep_draws_every_entry():
    assert undrawn(swept()) == []


def test_one_adventure_leaves_most_entries_undrawn():
    adventure = rolled()
    left = undrawn([adventure])
    assert len(left) > 1000
    assert adventure.dungeon.rooms[0].scene not in left


@pytest.mark.parametrize("pack", PACKS)
def test_nothing_bars_an_entry_from_being_drawn(pack):
    written = " ".join(text for _, _, text in tagged_texts(pack)).lower()
    for table in own_tables(pack):
        entries = own(pack, table)
        assert all(entry.weight > 0 and not entry.needs for entry in entries), table
        assert twice(entry.id for entry in entries) == []
        is_called = re.search(rf"<(?:an? )?{table}>", written)
        assert table in KINDS or ENGINES_OWN.fullmatch(table) or is_called, table


def test_the_cores_premise_serves_a_theme_that_has_none(tmp_path):
    (tmp_path / "pack.yaml").write_text("theme: cellar\nname: The Cellar\n")
    (tmp_path / "words.yaml").write_text("smells: [coal]\n")
    for seed in range(10):
        adventure = rolled(seed, pack=[str(tmp_path)])
        assert adventure.story.premise in [premise.key for premise in own(CORE, "premises")]
        assert faults(adventure) == []


def test_every_verb_after_a_rolled_pronoun_agrees():
    assert UNAGREED.search("<They> keeps bees.") and UNAGREED.search("<they> <was")
    assert not UNAGREED.search("<They> <keeps|keep> bees.")
    assert [n for p in PACKS for n, _, text in tagged_texts(p) if UNAGREED.search(text)] == []


@pytest.mark.parametrize("theme", THEMES)
def test_a_standard_kit_has_no_repeats(theme):
    for seed in range(sweep(3, 30)):
        for complexity in ("plain", "mixed", "crazy"):
            assert repeats(rolled(seed, theme=theme, complexity=complexity)) == []


@pytest.mark.parametrize("theme", THEMES)
def test_the_largest_kit_has_no_scene_twice(theme):
    for seed in range(sweep(2, 20)):
        rooms = rolled(seed, theme=theme, length="epic", complexity="plain").dungeon.rooms
        assert len(rooms) == 51
        assert twice(room.scene for room in rooms) == []


def test_ten_unrelated_kits_are_three_quarters_fresh():
    for run in range(sweep(3, 30)):
        assert freshness([rolled(f"{run}-{week}") for week in range(10)]) >= 0.75, run
