import re
from dataclasses import is_dataclass
from pathlib import Path
from typing import get_args, get_origin

from generator.adventure.model import Adventure
from generator.adventure.recipe import Printing, Recipe
from generator.base.records import keys_of, unwrapped
from generator.cli.rolling import roll_command

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")


def records(hint):
    hint = unwrapped(hint)[0]
    if get_origin(hint) is list:
        yield from records(get_args(hint)[0])
    elif is_dataclass(hint):
        yield hint
        for key in keys_of(hint).values():
            yield from records(key.hint)


def test_each_record_has_a_table_of_exactly_its_keys():
    documented = {}
    for section in PAGE.split("\n### ")[1:]:
        cells = re.findall(r"(?m)^\| (`[^|]*)", section.split("\n## ")[0])
        documented[section.split("\n")[0]] = sorted(re.findall(r"`(\w+)`", "".join(cells)))
    names = {"Npc": "NPC", "RoomCards": "Cards"}
    assert documented == {
        names.get(record.__name__, record.__name__): sorted(keys_of(record))
        for record in records(Adventure)
    }


def test_each_key_of_a_recipe_is_an_option():
    options = {name for param in roll_command.params for name in param.opts}
    keys = {*keys_of(Recipe), *keys_of(Printing)} - {"print"}
    assert {f"--{key.replace('_', '-')}" for key in keys} <= options
