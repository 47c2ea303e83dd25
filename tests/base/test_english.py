import pytest

from generator.base import english


@pytest.mark.parametrize(
    "phrase",
    [
        *["an eel", "a goose", "an hour", "an heir", "a hero", "a unicorn", "an unimpressed ox"],
        *["a ewe", "a one-eyed cat", "an onion", "a used towel", "an urn", "an usher", "an NPC"],
        *["a UFO", "an 8-foot pole", "an 11", "a 110", "an “honest” man", "an éclair", "an X-ray"],
        *["an upended boat", "an unarmed cook", "a utensil", "an utter fool", "a uvula"],
    ],
)
def test_articles_go_by_sound(phrase):
    article, rest = phrase.split(" ", 1)
    assert english.article(rest) == article


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("a potion of healing", "potions of healing"),
        ("witch-in-training", "witches-in-training"),
        ("Goose", "Geese"),
        ("highwayman", "highwaymen"),
        ("human", "humans"),
        ("ferry", "ferries"),
        ("donkey", "donkeys"),
        ("penknife", "penknives"),
        ("dwarf", "dwarves"),
        ("roof", "roofs"),
        ("stomach", "stomachs"),
        ("torch", "torches"),
        ("wet sheep", "wet sheep"),
        ("dormouse", "dormice"),
    ],
)
def test_plurals(one, many):
    assert english.plural(one) == many


@pytest.mark.parametrize(
    ("typed", "set_"),
    [
        ('"It\'s wet," she said.', "“It’s wet,” she said."),
        ("\"Say 'when'.\"", "“Say ‘when’.”"),
        ("Get 'em - the cooks' hats...", "Get ’em – the cooks’ hats…"),
        ('("no")', "(“no”)"),
    ],
)
def test_quotes_and_dashes(typed, set_):
    assert english.typeset(typed) == set_ == english.typeset(set_)


def test_capitals_look_past_quotes_and_leave_names():
    assert english.capital("“oh, McTavish”") == "“Oh, McTavish”"
    assert english.mid_sentence("The Night Manager") == "the Night Manager"
    assert english.mid_sentence("Theodora") == "Theodora"


def test_counts_and_lists():
    assert [english.counted(n, "Crown") for n in (0, 1, 2)] == ["0 Crowns", "1 Crown", "2 Crowns"]
    assert english.listed(["a", "b", "c"], "or") == "a, b or c"
