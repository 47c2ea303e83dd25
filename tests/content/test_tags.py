"""Content tags are complete, so that `avoid:` can be trusted."""

import pytest

from generator.adventure.mentions import resolved
from generator.base.phrases import phrases
from tests.content.keywords import KEYWORDS, called_for
from tests.content.proofs import repeats
from tests.content.shelf import PACKS, THEMES, prose, shelf, tagged_texts
from tests.support import rolled, sweep

TAGS = list(phrases()["tags"])


def untagged(text, tags):
    return {tag: word for tag, word in called_for(text).items() if tag not in tags}


def words_of(adventure):
    return " ".join(text for _, text in prose(resolved(adventure)[0]))


def tags_of(adventure):
    return {tag for thing in (adventure.story, *adventure.things()) for tag in thing.tags}


def test_a_missing_tag_is_caught():
    assert untagged("A cobweb, and a wasp in gin.", {"insects"}) == {
        "alcohol": "gin",
        "spiders": "cobweb",
    }
    assert untagged("A pirate begins to grate.", set()) == {}


def test_the_tags_listed_are_the_tags_used():
    used = {tag for pack in PACKS for _, tags, _ in tagged_texts(pack) for tag in tags}
    used.update(tag for theme in THEMES for tag in shelf(theme).theme.tags)
    assert used == set(TAGS) == set(KEYWORDS)


@pytest.mark.parametrize("pack", PACKS)
def test_every_keyword_has_its_tag(pack):
    about = shelf(pack).theme
    pieces = [*tagged_texts(pack), ("pack.yaml", set(), " ".join(t for _, t in prose(about)))]
    missing = {
        name: found
        for name, tags, text in pieces
        if " seed-" not in name and (found := untagged(text, {*tags, *about.tags}))
    }
    assert missing == {}


@pytest.mark.parametrize("theme", THEMES)
def test_a_kit_carries_the_tags_of_all_that_it_says(theme):
    for seed in range(sweep(3, 30)):
        adventure = rolled(seed, theme=theme, length="epic")
        assert untagged(words_of(adventure), tags_of(adventure)) == {}, seed


@pytest.mark.parametrize("tag", TAGS)
def test_every_theme_can_do_without_any_one_tag(tag):
    for theme in THEMES:
        for seed in range(sweep(1, 5)):
            adventure = rolled(f"{tag}-{seed}", theme=theme, avoid=[tag])
            assert repeats(adventure) == []
            assert not any(tag in thing.tags for thing in adventure.things())
            # Asking for the cathedral by name outranks avoiding religion.
            if tag not in shelf(theme).theme.tags:
                assert tag not in called_for(words_of(adventure)), (theme, seed)


@pytest.mark.parametrize(
    ("theme", "tag"), [("brewery", "alcohol"), ("cathedral", "religion"), ("whale", "gore")]
)
def test_a_rolled_theme_is_not_one_that_is_avoided(theme, tag):
    def themes(**keys):
        return {rolled(seed, length="speed", npcs=0, **keys).theme for seed in range(30)}

    assert themes() - themes(avoid=[tag]) == {theme}
