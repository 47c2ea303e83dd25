"""Fronts and backs, fed through a printer that prints one side."""

from pathlib import Path

import pytest

from generator.adventure.recipe import Printing
from generator.press.paper.impose import fronts_and_backs
from tests.press.card_sheets import numbered
from tests.press.test_impose import zine_of
from tests.reading import pages_of
from tests.support import call, print_kit


def texts(pdf):
    return [page.text for page in pages_of(pdf)]


@pytest.mark.parametrize(
    ("count", "order", "backs"),
    [
        (6, "same", ["2", "4", "6"]),
        (6, "reversed", ["6", "4", "2"]),
        (5, "reversed", ["", "4", "2"]),
    ],
)
def test_every_sheet_has_a_back(count, order, backs):
    files = fronts_and_backs("a", zine_of(count, (210, 297)), order)
    assert texts(files["a-fronts.pdf"]) == ["1", "3", "5"]
    assert texts(files["a-backs.pdf"]) == backs


def test_each_two_sided_product_is_split_and_no_other():
    printing = Printing(manual_duplex="reversed", backs="long-edge", paper="a4")
    two_sided = ["cards", "rules", "zine-booklet", "pamphlet"]
    kit = print_kit(numbered(10), Path(), printing, [*two_sided, "zine"])
    files = {path.stem: data for path, data in kit.files(Path()).items()}
    assert len(files) == 3 * len(two_sided) + 1
    for name in two_sided:
        whole, fronts, backs = (texts(files[name + end]) for end in ("", "-fronts", "-backs"))
        assert [side for sheet in zip(fronts, backs[::-1], strict=True) for side in sheet] == whole


def test_the_command_names_both_files_and_later_says_that_they_are_stale(tmp_path):
    said = call("kit", "--seed=a", "--only=rules", "--manual-duplex=same", "-o", tmp_path).stderr
    assert "rules-fronts.pdf" in said and "rules-backs.pdf" in said and "warning" not in said
    said = call("render", tmp_path, "--only=rules", "--manual-duplex=off").stderr
    assert "rules-backs.pdf, rules-fronts.pdf are from an earlier printing" in said
