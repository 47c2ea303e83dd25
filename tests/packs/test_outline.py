"""A pack's site: one of ours, or an outline of its own."""

import shutil

import pytest

from generator.adventure.file import load
from generator.base.errors import InputError
from generator.packs.pack import load_pack
from tests.support import call, map_aspect

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">{}</svg>'
HULL = SVG.format(
    '<circle r="5"/><g transform="scale(1 .5)"><path d="M0 0H150C150 200 100 200 75 200S0 200 0 0z"/></g>'
)


def pack(folder, site, svg=HULL):
    (folder := folder / "barge").mkdir()
    (folder / "pack.yaml").write_text(f"theme: barge\nname: The Barge\nsite: {site}\n")
    (folder / "hull.svg").write_text(svg)
    return folder


def test_a_pack_may_choose_one_of_our_sites(tmp_path):
    assert load_pack(pack(tmp_path, "Tower")).about.site.name == "tower"


def test_the_adventure_keeps_the_largest_shape_and_needs_the_pack_no_more(tmp_path):
    folder, saved = pack(tmp_path, "{outline: hull.svg, entrance: top}"), tmp_path / "a.yaml"
    rolled = call("roll", "--seed", 1, "--pack", folder, "--theme", "barge", "-o", saved)
    assert rolled.exit_code == 0, rolled.output
    shutil.rmtree(folder)
    adventure = load(saved)
    assert adventure.dungeon.site.entrance == "top"
    assert map_aspect(adventure) == pytest.approx(1.5, abs=0.01)


@pytest.mark.parametrize(
    ("outline", "svg", "message"),
    [
        ("hull.svg", "<svg", "not a whole SVG"),
        ("hull.svg", SVG.format("<text>Barge</text>"), "no shape"),
        ("hull.svg", SVG.format('<rect width="200" height="10"/>'), "Fatten it"),
        ("hull.svg", SVG.format('<path d="M0 0H100V5H5V100H0z"/>'), "too thin"),
        ("../hull.svg", HULL, "outside the pack's folder"),
        ("gone.svg", HULL, "gone.svg"),
        ("'0,0 9,0 9'", HULL, "pairs of numbers"),
        ("'0,0 9,0 nan,9'", HULL, "under a million"),
    ],
)
def test_a_bad_outline_is_refused_with_its_place(tmp_path, outline, svg, message):
    with pytest.raises(InputError, match=message) as caught:
        load_pack(pack(tmp_path, f"{{outline: {outline}}}", svg))
    assert caught.value.problems[0].place.line == 3
