"""No deal can make a room shorter than 25 words or longer than 64."""

import re
from dataclasses import replace
from itertools import product

import pytest

from generator.packs.entries import Scene
from generator.packs.library import CORE
from generator.rules.cards import DIFFICULTIES
from tests.content.proofs import FEWEST_WORDS, MOST_WORDS
from tests.content.shelf import THEMES, creatures, own, shelf, stagings

# Damage, trait and monster cards: at most two of each, and three in all.
DEALS = [deal for deal in product(range(3), repeat=3) if sum(deal) <= 3]


def words(text, theme, extreme, names=()):
    """The length of a text when every placeholder draws its longest, or shortest, entry."""

    def drawn(found):
        if found[2].lower() in names:
            return names[found[2].lower()]
        entries = shelf(theme).tables[found[2].lower()].entries
        return (found[1] or "") + extreme((e.text for e in entries), key=lambda t: len(t.split()))

    text = re.sub(r"(?i)<a monster>", "", text)
    return len(re.sub(r"<([Aa] )?([\w-]+)>", drawn, text).split())


def span(scene, theme, names=()):
    """The fewest and most words. A monster's business is left out unless there is room for it."""

    def longest(*texts):
        return max(words(text, theme, max, names) for text in texts)

    texts = [scene.text] if isinstance(scene, Scene) else list(map(scene.text.at, DIFFICULTIES))
    name = longest(*(each.name for pack in (CORE, theme) for each in creatures(pack)))
    first = longest(scene.monster) + name
    second = longest(scene.second_monster) + name
    damage = [0, *map(longest, scene.damage or ["", ""])]
    trait = [0, *map(longest, scene.trait)]
    monsters = [0, first, first + second]
    added = max(damage[d] + trait[t] + monsters[m] for d, t, m in DEALS)
    return min(words(text, theme, min, names) for text in texts), longest(*texts) + added


@pytest.mark.parametrize("theme", THEMES)
def test_the_worst_case_of_every_scene_fits(theme):
    premises = own(CORE, "premises") + own(theme, "premises")
    casts = {each.finale: {"boss": each.boss.name, "prize": each.prize.name} for each in premises}
    for scene in stagings(CORE) + stagings(theme):
        fewest, most = span(scene, theme, casts.get(scene, ()))
        assert fewest >= FEWEST_WORDS and most <= MOST_WORDS, scene.title
        assert words(scene.short, theme, max, casts.get(scene, ())) <= 12, scene.title


def test_the_worst_case_counts_every_clause():
    scene = replace(
        own(CORE, "scenes")[0],
        text="word " * 30 + "<a scene-furniture>",
        damage=["word " * 9, "word " * 30],
        trait=["word " * 12, "word " * 13],
    )
    assert span(scene, THEMES[0]) == (32, 33 + 30 + 12)
