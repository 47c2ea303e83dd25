import pytest

from generator.base.files import CONTENT
from generator.packs.library import CAMPAIGN, audit_packs, library, load_pack
from generator.packs.placeholders import PLAIN_TABLES
from tests.content.keywords import called_for
from tests.content.shelf import prose
from tests.roll.campaigns import campaign, faults
from tests.support import sweep


@pytest.mark.parametrize("seed", range(sweep(2, 200)))
def test_a_campaign_keeps_to_its_record_and_ends(seed, tmp_path):
    games = campaign(seed, tmp_path)
    assert faults(games) == []
    last = games[-1][0]
    assert len(games) <= 8
    assert last.dungeon.rooms[-1].monsters[0].name == "<party.creditor>"


def test_the_referee_can_fail(tmp_path):
    games = campaign("spoilt", tmp_path, length="speed", npcs=4)[:2]
    (first, _), (second, _) = games
    gone = next(npc for npc in first.npcs if npc.name not in [n.name for n in second.npcs])
    second.party.debt += 1
    second.party.characters[0].hp += 1
    second.npcs[0].tie = f"Misses {gone.name}."
    found = "\n".join(faults(games))
    assert all(fault in found for fault in ("debt should be", "grown wrongly", "is absent"))


def test_the_campaigns_tables_are_sound_and_stocked():
    assert audit_packs([load_pack(CONTENT / CAMPAIGN)], thorough=True).errors == []
    tables = library(None, campaign=True).tables
    for entry in (e for table in tables.values() for e in table.entries if e.pack == CAMPAIGN):
        assert set(called_for(" ".join(text for _, text in prose(entry)))) <= set(entry.tags)
    assert all(len(tables[name].entries) >= 3 for name in PLAIN_TABLES if CAMPAIGN in name)
    trades = {entry.id for entry in tables["campaign-epilogue-by-trade"].entries}
    assert trades == {entry.id for entry in tables["backgrounds"].entries}
    for creditor in tables["creditors"].entries:
        assert (len(creditor.threats), len(creditor.pleas), bool(creditor.lore)) == (3, 3, True)
