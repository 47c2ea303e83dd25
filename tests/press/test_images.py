"""The user's pictures, as cameras and drawing programs really save them."""

import io

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from generator.base.errors import InputError
from generator.press.artwork.images import data_url, from_data_url, own_image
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
    (tmp_path / "sizeless.svg").write_text(f"<svg>{SHAPES}</svg>")
    assert (
        own_image(tmp_path, "a.svg", "colour").aspect
        == own_image(tmp_path, "sizeless.svg", "colour").aspect
        == 3
    )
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
        own_image(tmp_path, "a.svg", "colour")


@pytest.mark.parametrize(("name", "size"), [("a.webp", (40, 30)), ("phone.jpg", (8160, 6144))])
def test_webp_and_a_phones_photograph_are_read(tmp_path, name, size):
    Image.new("L", size).save(tmp_path / name)
    assert own_image(tmp_path, name, "colour").aspect == pytest.approx(4 / 3, abs=0.01)


def test_a_photograph_with_a_mistyped_tag_is_still_turned_upright(tmp_path):
    tags = Image.Exif()
    tags[0x0112], tags[0x011B] = 6, 72  # on its side; YResolution
    Image.new("RGB", (40, 20)).save(saved := io.BytesIO(), "JPEG", exif=tags)
    as_number, as_text = b"\x01\x1b\x00\x05\x00\x00\x00\x01", b"\x01\x1b\x00\x02\x00\x00\x00\x08"
    assert as_number in saved.getvalue()
    (tmp_path / "a.jpg").write_bytes(saved.getvalue().replace(as_number, as_text))
    assert own_image(tmp_path, "a.jpg", "colour").aspect == 0.5


def test_a_png_with_a_long_editing_history_is_read(tmp_path):
    (notes := PngInfo()).add_itxt("XML:com.adobe.xmp", "edited " * 300_000, zip=True)
    Image.new("L", (40, 20)).save(tmp_path / "a.png", pnginfo=notes)
    assert own_image(tmp_path, "a.png", "colour").aspect == 2


def test_what_lies_off_an_svgs_page_is_not_printed(tmp_path):
    stray = '<rect x="-900" width="1900" height="300" fill="red"/>'
    page = '<rect x="-1" width="102" height="300" fill="blue"/>'
    (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 100 300">{stray}{page}</svg>')
    colours = colours_on_card(tmp_path, "a.svg", "colour")
    assert (0, 0, 255) in colours and (255, 0, 0) not in colours


def drawn(folder, shapes):
    (folder / "a.svg").write_text(f'<svg viewBox="0 0 300 100">{shapes}</svg>')
    image = own_image(folder, "a.svg", "colour")
    kind, data = from_data_url(image.url)
    assert kind == "image/png"  # so no script can come with it
    return Image.open(io.BytesIO(data)).convert("RGBA").resize((300, 100)), image.undrawn


def test_masks_halos_and_labels_on_paths_are_drawn(tmp_path):
    picture, undrawn = drawn(
        tmp_path,
        """<script>alert(1)</script><mask id="m"><rect width="100" height="100" fill="white"/>
        <circle cx="50" cy="50" r="20"/></mask><rect width="100" height="100" fill="blue" mask="url(#m)"/>
        <text x="110" y="80" font-size="80" fill="red" stroke="white" stroke-width="20"
          paint-order="stroke">H</text><path id="p" d="M210 80H300" fill="none"/>
        <text font-size="80" fill="lime"><textPath href="#p">H</textPath></text>""",
    )
    assert picture.getpixel((10, 10)) == (0, 0, 255, 255) and picture.getpixel((50, 50))[3] == 0
    colours = {colour for _, colour in picture.getcolors(2**16)}
    assert {(255, 0, 0, 255), (0, 255, 0, 255)} <= colours and not undrawn


def test_labels_that_cannot_be_drawn_are_named(tmp_path):
    shapes = """<flowRoot><flowPara>Eel pit</flowPara></flowRoot><foreignObject>Newt pit</foreignObject>
    <switch><foreignObject>Drawn</foreignObject><text>Drawn</text></switch>"""
    assert [each.split("'")[1] for each in drawn(tmp_path, shapes)[1]] == ["Eel pit", "Newt pit"]


def test_an_svg_inside_an_svg_reads_no_file(tmp_path):
    Image.new("RGB", (4, 4), "#00ff00").save(secret := tmp_path / "secret.png")
    inner = f'<svg viewBox="0 0 9 9"><image width="9" height="9" href="{secret}"/></svg>'
    address = data_url("image/svg+xml", inner.encode())
    picture, _ = drawn(tmp_path, f'<image width="99" height="99" href="{address}"/>')
    assert picture.getbbox() is None
