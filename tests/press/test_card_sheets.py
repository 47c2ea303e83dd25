"""cards.pdf, measured, turned over and cut up."""

from itertools import product

import pytest

from generator.base.errors import InputError
from generator.press.artwork import pictures
from generator.press.paper.settings import Settings, save_settings
from generator.press.paper.sizes import card_size_named, grid_for, paper_named
from tests.press.card_sheets import (
    backs_on_cards,
    crosses,
    cut_out,
    numbered,
    printed,
    true_place,
)
from tests.reading import pages_of
from tests.support import sweep

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
BACKS = ("long-edge", "short-edge", "fold")
SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "index": (76.2, 127),
    "square": (76.2, 76.2),
    "44x63mm": (44, 63),
    "3.5x2.25in": (88.9, 57.15),
    "12x9cm": (120, 90),
}


@pytest.fixture(autouse=True)
def quick_pictures(monkeypatch):
    monkeypatch.setattr(pictures, "room_picture", lambda *_: pictures.ornament("skull"))


@pytest.mark.parametrize(
    ("size", "paper"),
    sweep(list(zip(SIZES, ["letter", "a4"] * 4, strict=True)), list(product(SIZES, PAPERS))),
)
def test_cards_are_cut_to_size_inside_the_margin(size, paper):
    grid = grid_for(paper_named(paper), card_size_named(size).size)
    count = grid.columns * grid.rows
    pdf = printed(numbered(count), card_size=size, paper=paper)
    (page,), marks = pages_of(pdf), crosses(pdf, 0)
    assert sorted((page.width, page.height)) == pytest.approx(PAPERS[paper], abs=0.01)
    assert len(marks) == (grid.columns + 1) * (grid.rows + 1)
    for number in range(1, count + 1):
        (title,) = (word for word in page.words if word.text == f"R{number}")
        assert cut_out(marks, title)[2:] == pytest.approx(SIZES[size], abs=0.1)
    assert page.ink_outside() == 0
    assert "actual size" in page.text and "seed deck" in page.text and "5 cm" in page.text
    for letter, (x, y) in product(page.characters, marks):  # the labels too
        assert not (
            letter.left - 2 < x < letter.right + 2 and letter.top - 2 < y < letter.bottom + 2
        )


@pytest.mark.parametrize(
    ("count", "paper", "backs", "size"),
    sweep(
        [
            (1, "a4", "short-edge", "poker"),
            (3, "letter", "fold", "poker"),
            (9, "letter", "long-edge", "poker"),
            (10, "a4", "short-edge", "poker"),
            (3, "a4", "long-edge", "3.5x2.5in"),
            (3, "a4", "short-edge", "3.5x2.5in"),
        ],
        list(product((1, 3, 9, 10, 40), PAPERS, BACKS, ("poker", "3.5x2.5in"))),
    ),
)
def test_every_back_lies_behind_its_own_front(count, paper, backs, size):
    pdf = printed(numbered(count), paper=paper, backs=backs, card_size=size)
    cards = backs_on_cards(pdf, backs)
    assert sorted(cards) == list(range(1, count + 1))
    for number, (room, place) in cards.items():
        assert room == number
        assert place == pytest.approx(true_place(size), abs=0.1)
    assert [page.ink_outside() for page in pages_of(pdf)] == [0] * len(pages_of(pdf))


def test_a_sheet_of_backs_says_what_it_is_and_no_more():
    adventure = numbered(1)
    adventure.dungeon.rooms[0].text = "Custard."
    front, back = pages_of(printed(adventure, backs="long-edge"))
    assert "back of 1 ·" in back.text and "flip on the long edge" in back.text
    for secret in ("R1", "Custard", "Roll", "Finale"):
        assert secret in front.text and secret not in back.text


def test_no_sheet_holds_only_a_card_or_two():
    sheets = pages_of(printed(numbered(11), paper="a4"))
    assert [page.text.count("Roll") for page in sheets] == [6, 5]


def test_the_offset_moves_only_the_backs(monkeypatch, tmp_path):
    before = {backs: printed(numbered(2), backs=backs) for backs in ("long-edge", "fold")}
    monkeypatch.setenv("DELVEPRESS_SETTINGS", str(tmp_path))
    save_settings(Settings(2, -3))
    assert printed(numbered(2), backs="fold") == before["fold"]
    front, back = pages_of(before["long-edge"])
    same_front, moved = pages_of(printed(numbered(2), backs="long-edge"))
    assert (front.ink() == same_front.ink()).all()
    shifts = {
        (old.size > 7, round(new.x - old.x, 1), round(new.y - old.y, 1))
        for old, new in zip(back.words, moved.words, strict=True)
    }
    assert shifts == {(True, 2, -3), (False, 0, 0)}  # the sheet's own label stays


@pytest.mark.parametrize(
    ("size", "backs", "said"),
    [
        ("30x30cm", "none", "Up to 197x273mm or"),
        ("15x15cm", "fold", "beside its back"),
        ("50x50mm", "none", "The smallest is 44x63mm"),
        ("pokre", "none", "Did you mean 'poker'"),
        ("63x88", "none", "with units"),
    ],
)
def test_a_size_that_cannot_be_printed_says_what_could(size, backs, said):
    with pytest.raises(InputError, match=said):
        printed(numbered(1), card_size=size, backs=backs)
