"""Inks and boxes, read back from what is exported for each service."""

import io
import zipfile

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from generator.press.exports.inks import as_cmyk
from generator.press.exports.preflight import preflight, rules_of
from generator.press.exports.zine import LuluBook
from generator.press.paper.raster import text_margins
from tests.press.test_impose import zine_of
from tests.support import call

pytestmark = pytest.mark.xdist_group("services")

ADVENTURE = """\
delvepress: 2
title: The Damp Cellar
author: Mole Press
story: {hook: The cellar is damp.}
dungeon:
  rooms:
    - {title: The Step, hazard: falling, difficulty: easy, text: It is not there., image: step.png}
    - {title: The Puddle, hazard: drowning, difficulty: easy, text: It is deeper than it looks.}
"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("services")
    (folder / "adventure.yaml").write_text(ADVENTURE)
    picture = Image.new("RGBA", (60, 30), (10, 0, 70, 255))
    picture.paste((0, 0, 0, 0), (0, 0, 30, 30))
    picture.save(folder / "step.png")
    result = call(
        "export", folder, "drivethru", "lulu", "itch", "print-service", "--paper", "letter"
    )
    assert result.exit_code == 0, result.stderr
    return folder / "export", result.stderr


def inches(box):
    return [round(float(side) / 72, 3) for side in box]


def words(path, page):
    return pypdfium2.PdfDocument(path)[page].get_textpage().get_text_range()


def test_drivethru_cards_are_pdf_x_in_four_inks_with_backs_first(exported):
    path = exported[0] / "drivethru" / "cards.pdf"
    with pikepdf.open(path) as pdf:
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion) == ("1.4", "PDF/X-1a:2003")
        assert {tuple(inches(page.trimbox)) for page in pdf.pages} == {(0.125, 0.125, 2.625, 3.625)}
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        forms = [each for each in streams if each.get("/Subtype") == "/Form"]
        colours = [
            step for form in forms for step in pikepdf.parse_content_stream(form, "k K rg RG g G")
        ]
        assert {str(step.operator) for step in colours} == {"k", "K"}
        inks = {tuple(map(float, step.operands)) for step in colours}
        assert max(map(sum, inks)) <= 2.4
        assert {ink for ink in inks if ink[3] > 0.8} == {(0, 0, 0, 1)}
        (image,) = [each for each in streams if each.get("/Subtype") == "/Image"]
        pixels = np.asarray(pikepdf.PdfImage(image).as_pil_image()).astype(int)
        assert "/SMask" not in image and pixels.shape[2] == 4
        assert pixels[0, 0].sum() == 0 and 230 < pixels[0, -1].sum() / 2.55 <= 240
    # The job's card comes first, and then the first room's.
    assert "not there" in words(path, 3) and "not there" not in words(path, 2)


def test_the_preflight_names_a_coarse_picture_and_nothing_else(exported):
    short = [line for line in exported[1].splitlines() if "SHORT" in line]
    assert len(short) == 2 and all("ppi (300 asked)" in line for line in short)


def test_the_preflight_fails_a_file_that_was_made_for_another_service(exported):
    pdf = (exported[0] / "print-service" / "cards.pdf").read_bytes()
    failed = " ".join(c.finding for c in preflight("a", pdf, rules_of("drivethru")) if not c.passed)
    assert all(fault in failed for fault in ("rgb", "no output intent", "is translucent"))


def test_lulu_gets_single_pages_and_a_cover_in_one_piece(exported):
    folder = exported[0] / "lulu"
    with (
        pikepdf.open(folder / "interior.pdf") as interior,
        pikepdf.open(folder / "cover.pdf") as cover,
    ):
        assert len(interior.pages) % 4 == 0
        assert {tuple(inches(page.mediabox)) for page in interior.pages} == {(0, 0, 5.75, 8.75)}
        assert [inches(page.trimbox) for page in cover.pages] == [[0.125, 0.125, 11.125, 8.625]]
    assert "damp cellar" in " ".join(words(folder / "cover.pdf", 0).lower().split())


def test_itch_gets_a_cover_previews_a_blurb_and_a_zip(exported):
    folder = exported[0] / "itch"
    assert Image.open(folder / "cover.png").size == (630, 500)
    assert len(list(folder.glob("preview-*.png"))) >= 3
    assert "The cellar is damp." in (folder / "blurb.md").read_text(encoding="utf-8")
    with zipfile.ZipFile(folder / "the-damp-cellar.zip") as archive:
        zine, booklet = (
            io.BytesIO(archive.read(f"{name}.pdf")) for name in ("zine", "zine-booklet")
        )
    assert pikepdf.open(booklet).pdf_version == pikepdf.open(zine).pdf_version == "1.7"


def test_no_colour_takes_too_much_ink_and_greys_take_only_black():
    steps = np.linspace(0, 1, 18, dtype=np.float32)
    every = np.stack(np.meshgrid(steps, steps, steps), axis=-1)
    assert as_cmyk(every, 240).sum(axis=-1).max() <= 2.4
    assert as_cmyk(np.array([0.25, 0.25, 0.25], np.float32), 240).tolist() == [0, 0, 0, 0.75]


def test_pdf_x_defines_no_lab_colour(exported):
    with pikepdf.open(exported[0] / "drivethru" / "cards.pdf") as pdf:
        pdf.save(plain := io.BytesIO(), qdf=True)
    assert b"/Lab" not in plain.getvalue()


def test_the_preflight_checks_the_cards_size(exported):
    assert "2.50 x 3.50 in: order poker" in exported[1]
    checks = preflight("a.pdf", zine_of(1, (76.2, 127)), rules_of("drivethru"))
    assert [each.passed for each in checks if "3.00 x 5.00" in each.finding] == [False]


@pytest.mark.parametrize(("pages", "gutter"), [(60, 0.5), (64, 0.625)])
def test_a_thick_book_keeps_a_wider_gutter(pages, gutter):
    with pikepdf.open(io.BytesIO(zine_of(pages, (148, 210)))) as source:
        for page in source.pages:
            page.Contents = source.make_stream(b"BT /F 20 Tf 20 300 Td (H) Tj 365 0 Td (H) Tj ET")
        source.save(saved := io.BytesIO())
    interior = LuluBook(saved.getvalue(), rules_of("lulu")).interior(None)
    assert min(text_margins(interior, spine_only=True)) == pytest.approx(gutter, abs=0.01)
    assert all(
        each.passed for each in preflight("a", interior, rules_of("lulu")) if " in " in each.finding
    )


def test_itchs_previews_of_the_rooms_are_too_small_to_read(exported):
    previews = {path.stem.split("-", 2)[2]: path for path in exported[0].glob("itch/preview-*")}
    for product in "one-page", "cards", "keeper":
        assert max(Image.open(previews[product]).size) <= 11 * 30  # 8 pt type is 3 pixels high
