"""Booklets and mini-zines, folded."""

import io

import pikepdf
import pytest

from generator.press.paper.impose import booklet
from generator.press.paper.sizes import paper_named
from tests.press.card_sheets import numbered, printed
from tests.reading import POINT, pages_of


def zine_of(count, size):
    """Pages that say only their number."""
    font = {"/Type": pikepdf.Name.Font, "/Subtype": pikepdf.Name.Type1}
    font["/BaseFont"] = pikepdf.Name.Helvetica
    with pikepdf.new() as pdf:
        for number in range(1, count + 1):
            page = pdf.add_blank_page(page_size=[side / POINT for side in size])
            page.Resources = pikepdf.Dictionary({"/Font": {"/F": font}})
            page.Contents = pdf.make_stream(b"BT /F 20 Tf 200 300 Td (%d) Tj ET" % number)
        pdf.save(saved := io.BytesIO())
    return saved.getvalue()


def leafed_through(pdf):
    """Each half-page's text, once the sheets are printed on the short edge, nested and folded.

    Turned about its short edge, a sheet's right half has the left half of its other side behind it.
    """
    sides, first, last = pages_of(pdf), [], []
    for outer, inner in zip(sides[::2], sides[1::2], strict=True):
        half = outer.width / 2
        left, right = (0, 0, half, outer.height), (half, 0, half, outer.height)
        assert outer.width > outer.height
        first += [outer.text_in(right), inner.text_in(left)]
        last = [inner.text_in(right), outer.text_in(left), *last]
    return first + last


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("count", range(8, 41, 4))
def test_a_booklet_folds_into_reading_order(count, paper):
    paper = paper_named(paper)
    pdf = booklet(zine_of(count, paper.half), paper.size, 6)
    assert leafed_through(pdf) == [str(number) for number in range(1, count + 1)]
    assert {word.turn for page in pages_of(pdf) for word in page.words} == {0}


def test_a_real_booklet_reads_in_order_and_keeps_out_of_the_margin():
    pdf = printed(numbered(1), "zine-booklet", paper="letter")
    cover, *inside, back = leafed_through(pdf)
    assert "Deck" in cover and "Delvepress" in back
    for number, text in enumerate(inside, 2):
        assert str(number) in text.split()[-3:]
    assert {page.ink_outside() for page in pages_of(pdf)} == {0}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_mini_zine_is_a_ring_of_pages(paper):
    """Slit and folded, its pages run along the foot of the sheet and back along the top."""
    (page,) = pages_of(printed(numbered(2), "mini-zine", paper=paper))
    width, height, ring = page.width / 4, page.height / 2, []
    for column, row in [(n, 1) for n in range(4)] + [(n, 0) for n in (3, 2, 1, 0)]:
        words = [w for w in page.words if w.within((column * width, row * height, width, height))]
        assert {word.turn for word in words} == {0 if row else 180}
        foot = max(words, key=lambda word: abs(word.y - height)).text
        ring.append(int(foot) if foot.isdigit() else 1)
    start = ring.index(1)
    assert ring[start:] + ring[:start] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert start % 2  # the covers meet at a fold, with a leaf's edge on either side
    assert page.ink_outside() == 0


def test_the_inner_pages_of_a_thick_booklet_move_towards_the_fold():
    paper = paper_named("a4").size
    sides = pages_of(booklet(zine_of(44, (148.5, 210)), paper))
    lefts = {word.text: word.left for side in sides for word in side.words}
    assert lefts["21"] - lefts["29"] == pytest.approx(-0.3, abs=0.02)  # on sheets 11 and 8
    assert lefts["22"] - lefts["28"] == pytest.approx(0.2, abs=0.02)
