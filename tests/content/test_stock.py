"""There is enough of everything, well spread, and a picture for all of it."""

import re
from collections import Counter
from itertools import product

import pytest

from generator.adventure.props import picture_names
from generator.base.english import capital, mid_sentence
from generator.base.located import bundled
from generator.packs.library import CORE
from generator.rules.cards import DIFFICULTIES
from tests.content.proofs import twice
from tests.content.shelf import (
    PACKS,
    THEMES,
    creatures,
    everywhere,
    own,
    prose,
    shelf,
    stagings,
    trinkets,
)

HAZARDS = ("drowning", "falling")
FIGURES = {
    "drowning": {"self-pity", "debt", "greed"},
    "falling": {"in-love", "out-of-love", "trick", "falling-out"},
}
NAMED_MONSTERS = {
    "easy": "Jenny Green-Teeth, Maiden, skeletons, blood squirrels, friendly cat, big sister, blob",
    "difficult": "cave monsters, giant clams, gorgons, tripping knights, scorpions, Princess, "
    "venus fly kelp, sirens, cliff sharks",
    "awesome": "metagorgon, dragon, kraken, lava monster, Medusa, Queen",
}
BODY_OF = {
    word: body for body, words in bundled("pictures")["bodies"].items() for word in (body, *words)
}
THEME_FLOORS = {"scenes": 48, "monsters": 8, "treasures": 12, "npcs": 14, "premises": 6}
CORE_FLOORS = {"scenes": 120, "treasures": 150, "npcs": 60, "names": 300}


def short_of(pack, floors):
    return [table for table, floor in floors.items() if len(own(pack, table)) < floor]


def overused(values):
    """Those that make up more than a tenth."""
    return [value for value, count in Counter(values).items() if 10 * count > len(values)]


def test_the_measures_can_fail():
    assert short_of(CORE, THEME_FLOORS) == ["premises"]
    assert overused([*range(18), 3, 3]) == [3]
    assert overused([*range(19), 3]) == []


def test_there_are_six_themes():
    assert len(THEMES) >= 6


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_fully_stocked(theme):
    scenes = own(theme, "scenes")
    assert short_of(theme, THEME_FLOORS) == []
    assert 2 * sum(scene.difficulty == "easy" for scene in scenes) >= len(scenes)
    assert {(s.hazard, s.difficulty) for s in scenes} == set(product(HAZARDS, DIFFICULTIES))
    assert {monster.tier for monster in own(theme, "monsters")} == set(DIFFICULTIES)
    about = shelf(theme).theme
    assert all((about.name, about.about, about.entrance, about.way_out))


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_has_three_links_of_each_kind(pack):
    kinds = Counter(link.kind for link in own(pack, "links"))
    assert min(kinds[kind] for kind in ("sluice", "lure", "drop", "shortcut")) >= 3


def test_the_core_is_fully_stocked():
    scenes = own(CORE, "scenes")
    assert short_of(CORE, CORE_FLOORS) == []
    assert {(s.hazard, s.difficulty) for s in scenes} == set(product(HAZARDS, DIFFICULTIES))
    assert sum(scene.alcohol for scene in scenes) >= 10
    for hazard, kinds in FIGURES.items():
        assert kinds <= {scene.figurative for scene in scenes if scene.hazard == hazard}


def test_every_background_has_three_whole_variants():
    backgrounds = own(CORE, "backgrounds")
    assert sorted(each.d66 for each in backgrounds) == [
        10 * tens + units for tens, units in product(range(1, 7), repeat=2)
    ]
    for background in backgrounds:
        assert len(background.variants) >= 3
        for variant in background.variants:
            assert all((variant.blurb, variant.gear, variant.contact))
            assert all((variant.edges.background, variant.edges.gear, variant.edges.plan))


def test_the_games_own_monsters_and_no_others_are_tagged_borrowed():
    borrowed = [m for pack in PACKS for m in creatures(pack) if "borrowed" in m.tags]
    named = [(tier, name) for tier, names in NAMED_MONSTERS.items() for name in names.split(", ")]
    for tier, name in named:
        assert any(m.tier == tier and name in m.name for m in borrowed), name
    assert len(borrowed) == len(named)
    assert sum("borrowed" not in monster.tags for monster in own(CORE, "monsters")) >= 30


@pytest.mark.parametrize("pack", PACKS)
def test_every_entry_is_whole(pack):
    for scene in stagings(pack):
        assert all((scene.short, scene.monster, scene.miss, scene.clue, scene.rumour, scene.lie))
        harmless = scene.alcohol or scene.figurative not in ("", "greed", "falling-out")
        assert len(scene.damage) == (0 if harmless else 2), scene.title
        assert len(scene.insults) == 2, scene.title
        assert not scene.alcohol or scene.difficulty == "easy", scene.title
    for premise in own(pack, "premises"):
        assert len({premise.finale.text.at(each) for each in DIFFICULTIES}) == 3, premise.id
        assert all((premise.success, premise.failure, premise.leverage.secret))
        assert all((premise.rumours, premise.lies, premise.goal, premise.leverage.more))
        for needed in ("patron", "prize", "reward"):
            assert f"<{needed}>" in premise.hook.lower(), premise.id
    assert all(creature.business and creature.lore for creature in creatures(pack))
    assert all(trinket.helps for trinket in trinkets(pack))
    for role in own(pack, "npcs"):
        assert all((role.look, role.want, "<other>" in role.tie)), role.id
        assert all(each.says and each.does for each in vars(role.reactions).values()), role.id


@pytest.mark.parametrize("pack", PACKS)
def test_every_picture_named_is_one_that_is_drawn(pack):
    pictures = bundled("pictures")
    for scene in stagings(pack):
        assert pictures["settings"][scene.setting].get("hazard", scene.hazard) == scene.hazard
    assert {creature.body for creature in creatures(pack)} <= set(BODY_OF)
    assert {trinket.shape for trinket in trinkets(pack)} <= set(pictures["shapes"])
    assert pack == CORE or shelf(pack).theme.landmark in picture_names("landmarks")


def test_no_picture_serves_more_than_a_tenth():
    for packs in (PACKS, [CORE], *([CORE, theme] for theme in THEMES)):
        settings = [scene.setting for pack in packs for scene in stagings(pack)]
        bodies = [BODY_OF[creature.body] for pack in packs for creature in creatures(pack)]
        assert overused(settings) == overused(bodies) == []
        assert len(set(settings)) >= 24 and len(set(bodies)) >= 16


def test_no_title_name_or_sentence_serves_twice():
    titles = [scene.title for pack in PACKS for scene in stagings(pack)]
    titles += [title for premise in everywhere("premises") for title in premise.titles]
    names = [each.name for pack in PACKS for each in creatures(pack) + trinkets(pack)]
    names += [role.role for role in everywhere("npcs")]
    names += [name.text for name in everywhere("names")]
    tables = ("scenes", "monsters", "treasures", "npcs", "premises", "backgrounds")
    sentences = [
        text
        for table in tables
        for key, text in prose(everywhere(table))
        if key not in ("monster", "second_monster") and len(text.split()) > 5
    ]
    assert twice(titles) == twice(names) == twice(sentences) == []


@pytest.mark.parametrize("pack", PACKS)
def test_every_role_reads_after_a_name(pack):
    """A role prints in mid-sentence, as in `Odo the towel warden bought it`."""
    roles = own(pack, "npcs") + [premise.patron for premise in own(pack, "premises")]
    awkward = re.compile(r",|^(?:an?|the|this|some\w+'s)\b")
    assert [each.role for each in roles if awkward.search(each.role)] == []


@pytest.mark.parametrize("pack", PACKS)
def test_a_name_saved_with_a_capital_loses_it_again_inside_a_sentence(pack):
    names = [each.name for each in creatures(pack) + trinkets(pack)]
    assert [name for name in names if mid_sentence(capital(name)) != name] == []
