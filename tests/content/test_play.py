"""Our packs give every scene its ways and every story its job, and use the knacks evenly."""

from collections import Counter

import pytest

from generator.base.files import CONTENT
from generator.packs.library import CORE
from generator.rules.knacks import JOB_KINDS, KNACKS
from tests.content.shelf import PACKS, THEMES, everywhere, own, stagings
from tests.support import call


def with_ways(pack):
    sides = [scene for each in own(pack, "premises") for scene in (each.approach, each.getaway)]
    return stagings(pack) + sides


def uneven(knacks):
    """Those used less than two thirds, or more than three halves, of an equal share."""
    counts = Counter(knacks)
    share = counts.total() / len(KNACKS)
    return {k: counts[k] for k in KNACKS if not share * 2 / 3 <= counts[k] <= share * 3 / 2}


def test_an_uneven_spread_is_caught():
    assert uneven(KNACKS * 3) == {}
    assert uneven(KNACKS[1:] * 3) == {KNACKS[0]: 0}


@pytest.mark.parametrize("pack", PACKS)
def test_check_finds_nothing_over_its_budget(pack):
    result = call("check", "--strict", CONTENT / (pack if pack == CORE else f"themes/{pack}"))
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("pack", PACKS)
def test_every_scene_has_two_ways_and_the_knacks_are_used_evenly(pack):
    for scene in with_ways(pack):
        assert len({way.knack for way in scene.ways}) == 2, scene.title
        assert all(way.text and way.short for way in scene.ways), scene.title
    assert uneven(way.knack for scene in with_ways(pack) for way in scene.ways) == {}
    assert [s.title for s in stagings(pack) if not (s.second_monster and s.props)] == []


def test_backgrounds_and_gear_use_the_knacks_evenly():
    backgrounds = own(CORE, "backgrounds")
    gear = [piece for each in backgrounds for variant in each.variants for piece in variant.gear]
    assert all(len(set(each.knacks)) == 2 for each in backgrounds)
    assert all(piece.knack for piece in gear)
    assert uneven(knack for each in backgrounds for knack in each.knacks) == {}
    assert uneven(piece.knack for piece in gear) == {}


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_three_kinds_of_job(theme):
    jobs = Counter(premise.job for premise in own(theme, "premises"))
    assert len(jobs) >= 3 and jobs["fetch"] <= 2


def test_every_premise_and_npc_is_playable():
    assert {premise.job for premise in everywhere("premises")} == set(JOB_KINDS)
    for premise in everywhere("premises"):
        leverage = premise.leverage
        assert all((leverage.secret, leverage.object.name, leverage.object.text, leverage.favour))
        assert premise.costly, premise.id
        assert bool(premise.entrance) == bool(premise.way_out) == (premise.job == "escape")
    assert [npc.id for npc in everywhere("npcs") if not npc.wanted] == []
