import io

import numpy as np
import pikepdf
import pytest

from generator.adventure.theme_art.folders import our_looks as looks
from generator.art.covers import cover
from generator.art.looks import outlined
from generator.art.ornaments import ornament
from generator.packs.library import our_themes
from generator.press.paper.raster import page_images
from generator.press.templating.css import Stylesheet, palette_of
from generator.press.templating.fonts import bundled_faces
from tests.support import call, rolled


def contrast_with_white(colour):
    parts = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return 1.05 / (linear @ [0.2126, 0.7152, 0.0722] + 0.05)


@pytest.mark.parametrize("name", looks())
def test_a_look_names_what_exists_and_can_be_read(name):
    look = looks()[name]
    assert all(ornament(strip, look).aspect > 40 for strip in ("waves", "spikes", "rock"))
    assert look.family in {face.family for face in bundled_faces()}
    assert contrast_with_white(look.accent) >= 4.5


@pytest.mark.parametrize("key", ["accent", "liquid", "font", "walls", "ornaments"])
def test_no_two_themes_look_alike(key):
    assert len({str(getattr(looks()[theme], key)) for theme in our_themes()}) == len(our_themes())


def test_another_themes_look_reaches_type_and_drawings(tmp_path):
    call(
        "kit", "--seed", 1, "--theme", "whale", "--look", "Fair", "--only", "rules", "-o", tmp_path
    )
    data = (tmp_path / "rules.pdf").read_bytes()
    colours = {colour for _, colour in next(page_images(data)).convert("RGB").getcolors(2**24)}
    assert tuple(bytes.fromhex(looks()["fair"].liquid[1:])) in colours
    assert tuple(bytes.fromhex(looks()["whale"].accent[1:])) not in colours
    with pikepdf.open(io.BytesIO(data)) as pdf:
        fonts = " ".join(str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values())
    assert "DelveScript" in fonts


def test_an_unknown_look_is_refused(tmp_path):
    result = call("kit", "--seed", 1, "--look", "plian", "--format", "html", "-o", tmp_path)
    assert result.exit_code == 1 and "Did you mean 'plain'?" in result.stderr


def test_the_plain_look_leaves_great_fields_of_ink_bare():
    def widest_solid(drawing):
        paths = (
            path for mark in drawing.marks if mark.fill in ("ink", "red") for path in mark.paths
        )
        return max(np.ptp(path.points, axis=0).prod() for path in paths)

    whale = cover(rolled(theme="whale", job="fetch"))
    assert widest_solid(outlined(whale)) < widest_solid(whale) / 50


def test_a_maps_tint_follows_the_accent_that_the_css_gives():
    sheet = Stylesheet(((None, ":root { --accent: #00ff00 }"),))
    assert palette_of(sheet, "colour")["pale-red"] == "#c0ffc0"
    assert palette_of(sheet, "mono")["pale-red"] == "#ffffff"
