import json
from pathlib import Path

import pytest
import yaml

from generator.adventure import file
from generator.base.errors import InputError
from generator.rulesets.rulings import broken_rules
from tests.adventure.samples import MINIMAL, UNTIDY, read, source
from tests.support import rolled, sweep


@pytest.mark.parametrize("seed", range(sweep(3, 100)))
def test_an_adventure_survives_its_file(seed):
    adventure = rolled(seed, title="no: 12:30 #1", author="011")
    as_yaml, as_json = file.as_yaml(adventure), file.as_json(adventure)
    assert read(as_yaml) == read(as_json) == adventure
    assert yaml.safe_load(as_yaml) == json.loads(as_json)  # other programs read the same


def test_an_adventure_can_be_written_from_nothing():
    adventure = read(MINIMAL)
    assert [(room.id, room.need) for room in adventure.dungeon.rooms] == [
        ("room-1", 1),
        ("room-2", 2),
    ]
    assert broken_rules(adventure) == []


def test_an_untidy_file_reads_as_a_clean_one():
    adventure = read(UNTIDY)
    assert (adventure.npcs[0].want, adventure.npcs[0].hp) == ("A quiet life, and soup.", 5)
    assert (adventure.party.characters[0].gear, adventure.party.characters[0].armour) == (
        ["Rope"],
        1,
    )
    assert read(file.as_yaml(adventure)) == adventure


def test_a_new_item_never_takes_a_deleted_ones_id():
    adventure = read("party: {}\nnpcs: [{name: New}, {id: NPC-5, name: Old}]")
    assert [npc.id for npc in adventure.npcs] == ["npc-6", "npc-5"]


def test_paths_start_from_the_files_folder():
    adventure = file.parse(source(MINIMAL + r"recipe: {pack: [..\my packs\é]}"), Path("games/one"))
    assert adventure.recipe.pack == [str(Path("games/my packs/é"))]
    assert "- my packs/é" in file.as_yaml(adventure, Path("games"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not an adventure"),
        ("players: 3", "If it is a recipe"),
        ("delvepress: 4", "newer Delvepress"),
        ("party: {}\nnpcs: [{id: a}, {id: A}]", "'a' is already in use"),
        ("party: {}\nnpcs: [" + "{}," * 501 + "]", "501 entries. Use 0 to 500"),
        (MINIMAL.replace("hazard: falling", "hazrd: falling"), "(?s):9:7: .*'hazard'"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_adventure_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
