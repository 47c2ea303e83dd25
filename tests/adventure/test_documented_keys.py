import re
from dataclasses import is_dataclass
from pathlib import Path
from typing import get_args, get_origin

from generator.adventure.model import Adventure, Campaign, Room
from generator.adventure.recipe import Printing, Recipe
from generator.adventure.theme_art.model import ThemeArt
from generator.base.located import bundled
from generator.base.records import keys_of, unwrapped
from generator.cli import delvepress

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "files.md").read_text(encoding="utf-8")


def records(hint):
    hint = unwrapped(hint)[0]
    if get_origin(hint) is list:
        yield from records(get_args(hint)[0])
    elif is_dataclass(hint):
        yield hint
        for key in keys_of(hint).values():
            yield from records(key.hint)


def test_the_manual_names_every_key():
    """Those of a theme's art, and those that only a campaign writes, have pages of their own."""
    named = set(re.findall(r"`(\w+)`", PAGE + (DOCS / "campaigns.md").read_text("utf-8")))
    elsewhere = {*records(ThemeArt), *records(Campaign)} - {*records(Room)}
    keys = {key for record in {*records(Adventure)} - elsewhere for key in keys_of(record)}
    assert keys - named == set()


def test_each_key_of_a_recipe_is_an_option():
    options = {name for param in delvepress.get_command(None, "roll").params for name in param.opts}
    keys = {*keys_of(Recipe), *keys_of(Printing)} - {"print"}
    assert {f"--{key.replace('_', '-')}" for key in keys} <= options


def test_each_key_that_is_treated_differently_exists():
    keys = {key for record in records(Adventure) for key in keys_of(record)}
    assert {key for listed in bundled("adventure-keys").values() for key in listed} - keys == set()
