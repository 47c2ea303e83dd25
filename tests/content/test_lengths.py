"""Whatever its placeholders draw, a scene is short enough to take in at one hearing."""

import re

import pytest

from generator.packs.entries import Scene
from generator.packs.library import CORE
from generator.rules.cards import DIFFICULTIES
from tests.content.shelf import THEMES, own, shelf, stagings

MOST_WORDS_HEARD = 45


def most_words(text, theme, names=()):
    """The length of a text when every placeholder draws its longest entry."""

    def drawn(found):
        if found[2].lower() in names:
            return names[found[2].lower()]
        entries = shelf(theme).tables[found[2].lower()].entries
        return (found[1] or "") + max((e.text for e in entries), key=lambda t: len(t.split()))

    return len(re.sub(r"<([Aa] )?([\w-]+)>", drawn, text).split())


@pytest.mark.parametrize("theme", THEMES)
def test_the_worst_case_of_every_scene_fits(theme):
    premises = own(CORE, "premises") + own(theme, "premises")
    casts = {each.finale: {"boss": each.boss.name, "prize": each.prize.name} for each in premises}
    for scene in stagings(CORE) + stagings(theme):
        names = casts.get(scene, ())
        texts = [scene.text] if isinstance(scene, Scene) else map(scene.text.at, DIFFICULTIES)
        assert max(most_words(t, theme, names) for t in texts) <= MOST_WORDS_HEARD, scene.title
        assert most_words(scene.short, theme, names) <= 12, scene.title


def test_the_worst_case_counts_the_longest_draw():
    assert most_words("word " * 30 + "<a scene-furniture>", THEMES[0]) == 33
