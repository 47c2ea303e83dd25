import re

import pypdfium2
import pytest

from tests.support import call, sweep


def pages_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [
            (page.get_size(), " ".join(page.get_textpage().get_text_range().split()))
            for page in pdf
        ]


@pytest.mark.parametrize(("rules", "most"), sweep([("edges", 10)], [("edges", 10), ("classic", 8)]))
def test_the_default_booklet(tmp_path, rules, most):
    result = call("tables", "-o", tmp_path, "--paper", "letter", "--rules", rules, "--strict")
    assert result.exit_code == 0, result.stderr
    pages = pages_of(tmp_path / "tables.pdf")
    assert 4 <= len(pages) <= most
    assert all(size == pytest.approx((612, 792), abs=0.1) for size, _ in pages)
    assert "Alyx Ghazarian" in pages[0][1] and "Jason Morningstar" in pages[0][1]
    whole = " ".join(text for _, text in pages)
    assert "backgrounds (table 1)" in whole and "Rat-Catcher" in whole and "<" not in whole


def test_no_word_is_lost_however_long_the_rows(tmp_path):
    rows = [
        " ".join(f"r{row}w{n}" for n in range(count)) for row, count in enumerate([3, 900, 90] * 2)
    ]
    (path := tmp_path / "long.txt").write_text("\n".join(f'{row} ("<pet>").' for row in rows))
    (pets := tmp_path / "pet.txt").write_text("cat\ndog")
    assert call("tables", path, pets, "-o", tmp_path / "t.pdf", "--strict").exit_code == 0
    whole = " ".join(text for _, text in pages_of(tmp_path / "t.pdf"))
    assert sorted(re.findall(r"r\dw\d+", whole)) == sorted(" ".join(rows).split())
    assert len(re.findall(r"\(“pet \(table 2\)”\)\.", whole)) >= 4  # two may break at a line's end


def test_html_keeps_text_as_text_and_png_is_numbered(tmp_path):
    (path := tmp_path / "t.csv").write_text("d20,Thing\n1-19,<<script>x & co\n20,y")
    call("tables", path, "-o", tmp_path / "t.html")
    html = (tmp_path / "t.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;x &amp; co" in html
    assert "Ghazarian" not in html and "Morningstar" not in html
    assert ">d20<" in html and "1–19" in html
    call("tables", path, "-o", tmp_path, "--format", "png")
    assert (tmp_path / "tables-1.png").read_bytes().startswith(b"\x89PNG")
