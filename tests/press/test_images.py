"""The user's pictures, as cameras and drawing programs really save them."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from generator.base.errors import InputError
from generator.press.artwork.images import aspect_of, from_data_url, image_url
from tests.press.test_safety import one, written
from tests.reading import pages_of

SHAPES = """<style>.red { fill: red }</style><rect width="900" height="300" style="fill:#f80"/>
<rect class="red" width="300" height="300"/><rect x="800" width="100" height="300" fill="#00ff00"/>
<image x="300" width="300" height="300" href="blue%20one.png"/>"""


def colours_on_card(folder, name, ink):
    pdf, warnings = one(written(room=f"image: {name}"), "cards", folder, ink=ink)
    assert warnings == []
    return {colour for _, colour in pages_of(pdf)[0].image(40).convert("RGB").getcolors(2**20)}


def test_an_svg_is_whole_holds_its_links_and_goes_grey(tmp_path):
    Image.new("RGB", (4, 4), "#0000ff").save(tmp_path / "blue one.png")
    (tmp_path / "a.svg").write_text(f'<svg width="900" height="300px">{SHAPES}</svg>')
    url = image_url(tmp_path, "a.svg", "colour")
    assert ElementTree.fromstring(from_data_url(url)[1]).tag == "{http://www.w3.org/2000/svg}svg"
    (tmp_path / "sizeless.svg").write_text(f"<svg>{SHAPES}</svg>")
    assert aspect_of(url) == aspect_of(image_url(tmp_path, "sizeless.svg", "colour")) == 3
    assert {(255, 0, 0), (0, 255, 0), (0, 0, 255)} <= colours_on_card(tmp_path, "a.svg", "colour")
    grey = colours_on_card(tmp_path, "a.svg", "mono")
    assert all(r == g == b for r, g, b in grey) and (150, 150, 150) in grey


@pytest.mark.parametrize(
    ("svg", "said"),
    [
        (f'<svg viewBox="0 0 9 9">{SHAPES}</svg>', "it links to 'blue one.png': no such file"),
        ('<svg viewBox="0 0 9 9"><image href="../a.png"/></svg>', "lies outside"),
    ],
)
def test_an_svg_that_cannot_be_whole_says_why(tmp_path, svg, said):
    (tmp_path / "a.svg").write_text(svg)
    with pytest.raises(InputError, match=said):
        image_url(tmp_path, "a.svg", "colour")


@pytest.mark.parametrize(("name", "size"), [("a.webp", (40, 30)), ("phone.jpg", (8160, 6144))])
def test_webp_and_a_phones_photograph_are_read(tmp_path, name, size):
    Image.new("L", size).save(tmp_path / name)
    assert aspect_of(image_url(tmp_path, name, "colour")) == pytest.approx(4 / 3, abs=0.01)


def test_a_photograph_with_a_mistyped_tag_is_still_turned_upright(tmp_path):
    tags = Image.Exif()
    tags[0x0112], tags[0x011B] = 6, 72  # on its side; YResolution
    Image.new("RGB", (40, 20)).save(saved := io.BytesIO(), "JPEG", exif=tags)
    as_number, as_text = b"\x01\x1b\x00\x05\x00\x00\x00\x01", b"\x01\x1b\x00\x02\x00\x00\x00\x08"
    assert as_number in saved.getvalue()
    (tmp_path / "a.jpg").write_bytes(saved.getvalue().replace(as_number, as_text))
    assert aspect_of(image_url(tmp_path, "a.jpg", "colour")) == 0.5


def test_a_png_with_a_long_editing_history_is_read(tmp_path):
    (notes := PngInfo()).add_itxt("XML:com.adobe.xmp", "edited " * 300_000, zip=True)
    Image.new("L", (40, 20)).save(tmp_path / "a.png", pnginfo=notes)
    assert aspect_of(image_url(tmp_path, "a.png", "colour")) == 2


def test_what_lies_off_an_svgs_page_is_not_printed(tmp_path):
    stray = '<rect x="-900" width="1900" height="300" fill="red"/>'
    page = '<rect x="-1" width="102" height="300" fill="blue"/>'
    (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 100 300">{stray}{page}</svg>')
    colours = colours_on_card(tmp_path, "a.svg", "colour")
    assert (0, 0, 255) in colours and (255, 0, 0) not in colours
