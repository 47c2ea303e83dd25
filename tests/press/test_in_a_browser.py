"""HTML output, fitted by its own script in Chromium and printed from there."""

from pathlib import Path

import pytest

from generator.adventure.recipe import Printing
from tests.press.test_products import fitted, rooms_of
from tests.reading import overlapping_words, pages_of
from tests.support import print_kit, rolled

pytestmark = pytest.mark.xdist_group("browser")


def printed_by(browser, html):
    page = browser.new_page()
    page.set_content(html.decode())
    page.wait_for_selector("html[data-fitted]", state="attached")
    pdf = page.pdf(prefer_css_page_size=True)
    page.close()
    return pages_of(pdf)


def test_the_browser_takes_the_same_steps_and_loses_no_word(browser, tmp_path):
    adventure = rooms_of(3, 35, 90, 250)
    pages = printed_by(browser, fitted(tmp_path, adventure, form="html")[0])
    assert [page.words[0].size for page in pages[:4]] == pytest.approx([20, 14, 9, 9], abs=0.05)
    assert "w249" in " ".join(page.text for page in pages[4:])


def test_cards_and_sheets_come_out_as_in_the_pdf(browser):
    adventure = rolled("browser", players=2, cards_each=4, characters=2, npcs=2)
    printing = Printing(paper="letter", backs="long-edge")
    html, pdf = (
        print_kit(adventure, Path(), printing, ["party", "cards"], form).printed
        for form in ("html", "pdf")
    )
    for ours, theirs in zip(pdf, html, strict=True):
        expected = pages_of(*ours.files.values())
        pages = printed_by(browser, *theirs.files.values())
        assert len(pages) == len(expected)
        for page, same in zip(pages, expected, strict=True):
            assert (page.width, page.height) == pytest.approx((same.width, same.height), abs=0.3)
            assert len(page.characters) == pytest.approx(len(same.characters), rel=0.02)
            assert overlapping_words(page) == []
