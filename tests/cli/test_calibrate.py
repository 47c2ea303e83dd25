"""The test sheet, printed by a printer that drifts, read, and typed in."""

import re
import shlex
from itertools import product

import pytest

from generator.press.paper.settings import Settings, load_settings
from generator.press.paper.sizes import card_size_named, grid_for, paper_named
from tests.press.card_sheets import backs_on_cards, numbered, printed, strokes, through, true_place
from tests.reading import pages_of
from tests.support import call, sweep

FLIPS = ("long-edge", "short-edge")
PORTRAIT, LANDSCAPE = "poker", "3.5x2.5in"


@pytest.fixture(autouse=True)
def fresh_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("DELVEPRESS_SETTINGS", str(tmp_path / "settings"))


def against_the_light(pdf, flip, drift):
    """The numbers of the marks that the front's two long lines run through, or between."""
    back, reading = pages_of(pdf)[1], []
    numbers = [word for word in back.words if re.fullmatch(r"−?\d+", word.text)]
    for axis in (0, 1):
        front, marks = (
            [(a, b) for a, b in strokes(pdf, side) if abs(a[axis] - b[axis]) < 0.01]
            for side in (0, 1)
        )
        start, end = max(front, key=lambda line: abs(line[0][1 - axis] - line[1][1 - axis]))
        read = []
        for a, b in marks:
            middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            seen = through(back, flip, *middle, drift)
            along = min(start[1 - axis], end[1 - axis]), max(start[1 - axis], end[1 - axis])
            if abs(seen[axis] - start[axis]) < 0.6 and along[0] < seen[1 - axis] < along[1]:
                beside = [n for n in numbers if abs((n.x, n.y)[1 - axis] - middle[1 - axis]) < 1.5]
                label = min(beside, key=lambda n: abs((n.x, n.y)[axis] - middle[axis]))
                read.append(int(label.text.replace("−", "-")))
        reading.append(sum(read) / len(read))
    return reading


@pytest.mark.parametrize(
    ("flip", "paper", "drift"),
    sweep(
        [("long-edge", "a4", (3, -1.5)), ("short-edge", "letter", (-2.5, -4))],
        list(product(FLIPS, ("a4", "letter"), [(3, -1.5), (-2.5, -4), (0, 9)])),
    ),
)
def test_the_reading_cancels_the_printers_drift(flip, paper, drift, tmp_path):
    sheets = (
        grid_for(paper_named(paper), card_size_named(s).size).sheet for s in (PORTRAIT, LANDSCAPE)
    )
    assert [sheet.width > sheet.height for sheet in sheets] == [False, True]
    assert call("calibrate", "--backs", flip, "--paper", paper, "-o", tmp_path).exit_code == 0
    pdf = (tmp_path / "calibrate.pdf").read_bytes()
    assert {page.ink_outside() for page in pages_of(pdf)} == {0}
    assert f"on the {flip.replace('-', ' ')}" in pages_of(pdf)[0].text
    command = re.search(r"delvepress (calibrate .*?… .*?…)", pages_of(pdf)[1].text)[1]
    for number in against_the_light(pdf, flip, drift):
        command = command.replace("…", f"{number:g}", 1)
    assert call(*shlex.split(command)).exit_code == 0
    # A duplex unit drifts alike whichever flip is asked for.
    for size, backs in product((PORTRAIT, LANDSCAPE), FLIPS):
        cards = printed(numbered(1), card_size=size, backs=backs, paper=paper)
        assert backs_on_cards(cards, backs, drift)[1][1] == pytest.approx(true_place(size), abs=0.1)


def test_a_reading_may_be_typed_as_it_is_printed():
    assert call("calibrate", "--right", "−1,5", "--down", "2mm").exit_code == 0
    assert load_settings() == Settings(-1.5, 2)


@pytest.mark.parametrize(
    "words", ["--right 1", "--right 11 --down 0", "--right nan --down 0", "--backs fold"]
)
def test_a_wrong_call_leaves_the_offset_alone(words):
    call("calibrate", "--right", 1, "--down", 2)
    assert call("calibrate", *words.split()).exit_code == 2
    assert load_settings() == Settings(1, 2)
