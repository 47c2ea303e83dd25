"""Under a wide font or wide letter-spacing, no word is lost, cut short or overprinted."""

import shutil
from pathlib import Path

import pytest

from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.press.templating import fonts
from tests.press.test_kit import letters, words_in
from tests.press.test_products import folder_with, mine
from tests.reading import overlapping_words, pages_of
from tests.support import print_kit, rolled, sweep

WIDE = {
    "font": ':root { --text-font: "Permanent Marker"; --display-font: "Permanent Marker" }',
    "spacing": "body { letter-spacing: 0.12em }",
}


def test_overprinting_is_found_in_the_pdf_and_warned_of(tmp_path):
    pdf, (warning,) = mine(tmp_path, "size: a5", "<p>above</p><p>below</p>", "p { height: 1mm }")
    (pair,) = overlapping_words(pages_of(pdf)[0])
    assert {word.text for word in pair} == {"above", "below"}
    assert "on page 1 of mine, words overlap" in warning


@pytest.mark.parametrize("paper", sweep(["letter"], ["letter", "a4"]))
@pytest.mark.parametrize("how", WIDE)
def test_no_words_overlap_and_none_is_lost(tmp_path, how, paper):
    adventure = rolled("wide", players=2, cards_each=4, characters=2, npcs=2, complexity="crazy")
    shutil.copy(fonts.font_file("marker"), tmp_path / "wide.ttf")
    own = folder_with(tmp_path, {"shared/theme.css": WIDE[how]})
    kit = print_kit(adventure, Path(), Printing(paper=paper, templates=own))
    warned = [each.message for each in kit.warnings if "continues" not in each.message]
    assert ["has no bold or italic" in each for each in warned] == [True] * (how == "font")
    printed = {each.product: pages_of(each.files[f"{each.product}.pdf"]) for each in kit.printed}
    for name, pages in printed.items():
        assert [pair for page in pages for pair in overlapping_words(page)] == [], name
        assert "pulpitgames)" in words_in(pages), name
        assert [page.ink_outside() for page in pages] == [0] * len(pages), name
    for name in ("keeper", "cards", "zine"):
        found = words_in(printed[name])
        wanted = [w for room in resolved(adventure)[0].dungeon.rooms for w in room.text.split()]
        assert [word for word in wanted if letters(word) not in found] == [], name
