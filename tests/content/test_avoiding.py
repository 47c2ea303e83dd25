"""What is avoided is in no printed word. tests/content/keywords.py is a second opinion on that."""

from pathlib import Path

import pytest

from generator.base.avoiding import avoided_word, texts_in
from generator.base.phrases import phrases
from generator.packs.library import library
from generator.packs.roller import TableRoller
from generator.rules.names import built_in_names
from generator.rulesets.avoiding import without_avoided
from generator.rulesets.loading import built_in, read_rule_set
from generator.rulesets.money import as_printed
from tests.content.keywords import called_for
from tests.content.shelf import THEMES, prose, shelf
from tests.reading import text_of
from tests.support import print_kit, rolled, sweep

TAGS = list(phrases()["tags"])


def slips(text, tags):
    text = " ".join(text.split()).replace("Bully Pulpit", "")  # a publisher, in the credits
    return [avoided_word(text, tags), *map(called_for(text).get, tags)]


@pytest.mark.parametrize(
    ("text", "tag"),
    [("Two skeletons", "corpses"), ("The vicar’s hat", "religion"), ("A bluebottle", "insects")],
)
def test_a_word_gives_its_tag_away(text, tag):
    assert avoided_word(text, [tag])
    assert not avoided_word(text, ["alcohol"]) and not avoided_word("A pirate grates", TAGS)


@pytest.mark.parametrize("theme", THEMES)
def test_no_entry_that_may_be_drawn_has_an_avoided_word(theme):
    roller = TableRoller(library(theme, campaign=True), TAGS)
    entries = [
        e for name in roller.library.tables if name != "backgrounds" for e in roller.entries(name)
    ]
    assert len(entries) > 500
    assert not any(slips(" ".join(text for e in entries for _, text in prose(e)), TAGS))


def test_words_that_are_never_drawn_again_suit_any_table():
    seeds = [library(None).tables[f"seed-{part}"].entries for part in ("nouns", "adjectives")]
    assert not any(slips(" ".join(texts_in(seeds)), TAGS))
    for theme in (shelf(name).theme for name in THEMES):
        others = [tag for tag in TAGS if tag not in theme.tags]
        assert not any(slips(f"{theme.name} {theme.entrance} {theme.way_out}", others)), theme.name


@pytest.mark.parametrize("name", built_in_names())
def test_a_rule_set_keeps_every_numbered_rule_whatever_is_avoided(name):
    def marks(rule_set):
        return [
            line.mark for part in rule_set.words.sheet.sections for line in part.lines if line.mark
        ]

    mild = without_avoided(built_in(name), frozenset(TAGS))
    assert marks(mild) == marks(built_in(name))
    assert not any(slips(" ".join(texts_in(mild.words.knacks)), TAGS))


def test_a_milder_case_stands_in_but_never_one_of_another_rule(tmp_path):
    (tmp_path / "rules.yaml").write_text(
        "name: Mine\n"
        "room:\n"
        "  kind: [{when: need = 1, text: Blood}, Death]\n"
        "  roll: [Lose a limb, Lose your way]\n"
        "  need: Roll twice. Drink on a 1. Go on.\n"
    )
    room = without_avoided(read_rule_set(tmp_path), frozenset(["gore", "alcohol"])).words.room
    assert [case.text for case in room.kind] == ["", "Death"]
    assert (room.roll[0].text, room.need[0].text) == ("Lose your way", "Roll twice. Go on.")


def test_a_users_untagged_entry_is_avoided_and_so_is_one_that_needs_it(tmp_path):
    (tmp_path / "words.yaml").write_text("treasures: [a jar of <pets>, a flute]\npets: [spiders]")
    rooms = rolled(pack=[str(tmp_path)], avoid=["spiders"]).dungeon.rooms
    names = [treasure.name for room in rooms for treasure in room.treasures]
    assert "A flute" in names and "A jar of spiders" not in names


def words_found(adventure, tags, only):
    """By file, the avoided words in a kit's PDFs."""
    kit = print_kit(adventure, Path(), only=only)
    assert kit.printed
    texts = {name: text_of(pdf) for each in kit.printed for name, pdf in each.files.items()}
    found = {name: list(filter(None, slips(text, tags))) for name, text in texts.items()}
    return {name: words for name, words in found.items() if words}, " ".join(texts.values())


@pytest.mark.parametrize("rules", built_in_names())
def test_no_pdf_has_a_word_of_any_tag_when_all_are_avoided(rules):
    adventure = rolled(rules, rules=rules, avoid=TAGS, length="speed")
    only = [] if rules == "edges" else sweep(["rules"], [])
    assert words_found(adventure, TAGS, only)[0] == {}


def newer_texts(adventure):
    """One list each of links, insults, tricks and handouts."""
    rooms = adventure.dungeon.rooms
    return [
        [link.text for link in adventure.dungeon.links],
        [insult for room in rooms for insult in room.insults],
        [monster.trick for room in rooms for monster in room.monsters],
        [paper.text for paper in adventure.handouts],
    ]


@pytest.mark.parametrize("tag", TAGS)
def test_no_pdf_has_a_word_of_the_one_tag_that_is_avoided(tag):
    """The seed is one that would have the tag, and has each kind of text even without it.

    The rule set is one that prints tricks and has a debt to demand.
    """
    for seed in range(40):
        if any(slips(" ".join(texts_in(rolled(seed, length="speed"))), [tag])):
            adventure = rolled(seed, length="speed", avoid=[tag], rules="underground")
            if all(newer_texts(adventure)):
                break
    else:
        pytest.fail("no seed tempts this tag")
    found, printed = words_found(adventure, [tag], sweep(["keeper", "handouts"], []))
    assert found == {}
    for texts in newer_texts(as_printed(adventure)[0]):
        assert any(letters(text)[:20] in letters(printed) for text in texts), texts


def letters(text):
    return "".join(filter(str.isalpha, text.lower()))
