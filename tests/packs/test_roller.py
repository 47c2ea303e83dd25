from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.chance import Chance
from generator.base.errors import InputError, Source
from generator.packs.importers import read_tables
from generator.packs.library import About, Library
from generator.packs.roller import TableRoller
from tests.support import sweep

TABLES = """
fish: [eel]
pet: [cat, dog]
ouroboros: [<ouroboros>]
floor:
  - {text: puddle, needs: [wet]}
  - {text: rug, needs: [not wet]}
rain:
  - {text: rain, sets: [wet]}
"""


def written(text, tables=TABLES, seed=0):
    found = read_tables(Source("t.yaml", tables))
    roller = TableRoller(Library(About(), {table.name: table for table in found}))
    return roller.expander(Chance(seed), {"they": "they"}).phrase(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<A fish>, a <fish>. <fish>", "An eel, an eel. Eel"),
        ("<plural fish> <is|are> <3d1>", "eels are 3"),
        ("<2d1 fish>, <1d1 fish> <is|are>", "2 eels, 1 eel is"),
        ("<fish as lunch> for <lunch>", "eel for eel"),
        ("<They> <swims|swim>", "They swim"),
        ("<<fish> and 1 < 2 > 0 <npc-2.name>", "<fish> and 1 < 2 > 0 <npc-2.name>"),
        ("<floor>", "rug"),
        ("<rain>, <floor>", "rain, puddle"),
    ],
)
def test_placeholders(text, expected):
    assert written(text) == expected


def test_an_entry_remembers_its_draw_unless_it_asks_for_another():
    for seed in range(10):
        first, same, other = written("<pet> <pet> <another pet>", seed=seed).split()
        assert first == same != other


def test_loops_and_runaway_expansion_are_refused():
    with pytest.raises(InputError, match="a loop"):
        written("<ouroboros>")
    laughs = "".join(f"t{n}: ['{f'<another t{n + 1}>' * 9}']\n" for n in range(9)) + "t9: [ha]"
    with pytest.raises(InputError, match="limit of 5,000 placeholders"):
        written("<t0>", laughs)
    with pytest.raises(InputError, match="200,000 letters"):
        written("<big>" * 30, f"big: [{'x' * 10_000}]")
    with pytest.raises(InputError, match="1,000 dice"):
        written("<1001d6>")


_BITS = st.sampled_from(
    [*"<<<>>> |.d6²", "a ", "another ", "plural ", " as x", "fish", "2d6", "d0"]
)


@settings(max_examples=sweep(200, 20_000))
@given(st.lists(_BITS, max_size=20).map("".join) | st.text())
def test_any_text_is_written_or_refused(text):
    with suppress(InputError):
        assert isinstance(written(text, "fish: [eel]"), str)
