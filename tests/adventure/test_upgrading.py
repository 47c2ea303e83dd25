"""An upgraded file prints the same words."""

import json

import pytest
from markupsafe import escape

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.upgrading import upgrade
from generator.press.view import build_view
from tests.adventure.samples import UNTIDY, changes, read, source

AWKWARD = [
    "A *very* **wet** room, 2 * 3.",
    "_under_ snake_case C:\\games\\*.txt",
    "Bring:\n- soap\n+ a towel\n1. run\n\n2) hide",
    "Ask <npc-1.name> about *it*.",
]


def printed(text):
    view = build_view(resolved(read(text))[0])["adventure"]
    room, npc = view["rooms"][0], view["npcs"][0]
    texts = room["text"], room["title"], room["miss"], npc["look"], view["story"]["hook"]
    return [escape(each) for each in texts]


@pytest.mark.parametrize("text", AWKWARD)
def test_marks_and_mentions_print_as_they_did(text):
    room = {"title": text, "hazard": "falling", "difficulty": "easy", "text": text, "miss": text}
    old = json.dumps(
        {
            "story": {"hook": text},
            "npcs": [{"name": "Odo", "look": text}],
            "dungeon": {"rooms": [room]},
        }
    )
    assert printed(upgrade(source(old))) == printed(old)


def test_only_the_format_and_the_rules_are_added_to_a_plain_file():
    new = upgrade(source(UNTIDY))
    assert changes(UNTIDY, new) == ([], ["rules: classic", "delvepress: 2"])
    assert upgrade(source(new)) == new
    assert read(new).delvepress == file.FORMAT
