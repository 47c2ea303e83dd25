import re
from pathlib import Path

from generator.base.records import keys_of
from generator.packs.entries import KINDS
from generator.packs.placeholders import GIVEN
from tests.support import call, rolled

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, folder):
    text = (DOCS / page).read_text(encoding="utf-8")
    files = dict(re.findall(r'```\w+ title="(.*?)"\n(.*?)```', text, re.DOTALL))
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")
    return [folder / name for name in files]


def test_the_pack_examples_make_a_clean_theme(tmp_path):
    assert len(examples("packs.md", tmp_path)) == 5
    assert call("check", "--strict", tmp_path).exit_code == 0
    adventures = [rolled(seed, pack=[str(tmp_path)], length="epic") for seed in range(6)]
    assert {each.party.creditor for each in adventures} == {"The Keeper of the Odd Socks"}
    texts = [r.text for each in adventures for r in each.dungeon.rooms if r.title == "The Rinse"]
    assert texts and all(re.search("(vests|nightcaps). They are sodden", text) for text in texts)


def test_the_four_table_examples_roll_alike(tmp_path):
    files = examples("tables.md", tmp_path)
    rolls = {call("table", file, "--count", 40, "--seed", 1).stdout for file in files}
    assert (len(files), len(rolls)) == (4, 1)
    assert set(rolls.pop().splitlines()) == {"Rain, falling sideways", "Fog", "Frogs"}


def test_every_key_and_placeholder_is_documented():
    words = set(re.findall(r"\w+", (DOCS / "packs.md").read_text(encoding="utf-8")))
    assert {key for kind in KINDS.values() for key in keys_of(kind)} | GIVEN <= words
