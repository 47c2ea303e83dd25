"""However tightly a column is set, a line that opens in bold or italic is filled."""

import re
from pathlib import Path

import weasyprint
from weasyprint.text.fonts import FontConfiguration

from generator.press.templating.fonts import bundled_faces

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
