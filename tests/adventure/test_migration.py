"""A file of an older format prints the same words, and is upgraded when it is edited."""

import json

import pytest
from markupsafe import escape

from generator.adventure import file
from generator.adventure.edits import Draft
from generator.adventure.mentions import resolved
from generator.press.view import build_view
from tests.adventure.samples import UNTIDY, changes, read, source


def printed(text):
    view = build_view(resolved(read(text))[0])["adventure"]
    room, npc = view["rooms"][0], view["npcs"][0]
    texts = room["text"], room["title"], room["miss"], npc["look"], view["story"]["hook"]
    return [str(escape(each)) for each in texts]


def format_1(text):
    room = {"title": text, "hazard": "falling", "difficulty": "easy", "text": text, "miss": text}
    npc = {"name": "Odo", "look": text}
    whole = {"delvepress": 1, "story": {"hook": text}, "npcs": [npc], "dungeon": {"rooms": [room]}}
    return json.dumps(whole)


@pytest.mark.parametrize(
    "text",
    [
        "A *very* **wet** room, 2 * 3.",
        "_under_ snake_case C:\\games\\*.txt",
        "Bring:\n- soap\n+ a towel\n1. run",
    ],
)
def test_the_marks_of_format_1_print_as_typed(text):
    old = format_1(text)
    assert printed(old) == printed(Draft(source(old)).text()) == [text.replace("\n", "<br>")] * 5


def test_format_1_has_no_mentions_in_the_words_to_read_aloud():
    aloud, title, *_ = printed(format_1("Ask <npc-1.name>."))
    assert (aloud, title) == ("Ask &lt;npc-1.name&gt;.", "Ask Odo.")


def test_only_the_format_and_the_rules_are_changed_in_a_plain_file():
    old = f"{UNTIDY.rstrip()}\ndelvepress: 1\n"
    new = Draft(source(old)).text()
    gone, added = changes(old, new)
    assert (gone, sorted(added)) == (["delvepress: 1"], ["delvepress: 3", "rules: classic"])
    assert Draft(source(new)).text() == new


def test_a_file_that_names_no_format_is_of_the_newest():
    adventure = read("title: A *wet* day\nnpcs: [Odo]\n")
    assert (adventure.delvepress, adventure.rule_set) == (file.FORMAT, "edges")
    assert adventure.title == "A *wet* day"
