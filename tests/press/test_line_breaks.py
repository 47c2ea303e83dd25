"""Lines are filled, however tightly they are set and wherever their bold words fall."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
import weasyprint
from weasyprint.text.fonts import FontConfiguration

from generator.press.templating.fonts import bundled_faces
from tests.press.test_products import mine
from tests.reading import pages_of

COLUMNS = Path(__file__).parents[2] / "templates" / "shared" / "columns.css"
TEXT = "<span>To be there.</span> A fruit cake should be fed a spoonful of brandy a week."


def test_no_step_breaks_a_line_inside_opening_words_that_fit():
    steps = re.findall(r"\.column \{ (.*spacing.*) \}", COLUMNS.read_text(encoding="utf-8"))
    html = f"""<style>@font-face {{ font-family: Text; src: url({bundled_faces()[0].path.as_uri()}) }}
    @page {{ size: 400px 90000px }} p {{ font: 11px Text }}</style>"""
    for step in steps:
        html += "".join(f'<p style="width:{n / 10}px;{step}">{TEXT}</p>' for n in range(1250, 1450))
    page = weasyprint.HTML(string=html).render(font_config=FontConfiguration()).pages[0]
    paragraphs = page._page_box.children[0].children[0].children
    assert min(paragraph.children[0].width for paragraph in paragraphs) > 90


@pytest.mark.parametrize("ending", [" <b>Dodge</b>", "\n"])
def test_a_first_word_is_not_left_alone_when_the_rest_just_fits(tmp_path, ending):
    line = f"Alone to admire it, and forbid sandwiches.{ending}"
    html = "".join(f'<p style="width: {half / 2}px">{line}</p>' for half in range(320, 400))
    pdf, _ = mine(tmp_path, "size: a4", html, "p { font-size: 11px }")
    for page in pages_of(pdf):
        for first, second in pairwise(page.words):
            assert first.text != "Alone" or second.left > first.right
