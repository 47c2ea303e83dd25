"""Users' words stay words, and printing reads only what it should."""

import re
from pathlib import Path

import pytest
from PIL import Image

from generator.adventure import file
from generator.adventure.recipe import Printing
from generator.base.errors import InputError, Source
from generator.press.proofreading import proofread
from tests.press.test_kit import letters, words_in
from tests.reading import fonts_of, pages_of
from tests.support import print_kit

MARKUP = '</style><b x="y">{{ 7*7 }} & url(a) src="b" <!PAGES>'


def written(folder=Path(), title="Damp", room="", top=""):
    text = f"""
title: '{title}'
{top}
dungeon:
  rooms:
    - title: '{title}'
      hazard: drowning
      difficulty: easy
      text: 'It is wet. {title}'
      {room}
"""
    return file.parse(Source("adventure.yaml", text), folder)


def one(adventure, product, folder=Path(), form="pdf", **printing):
    kit = print_kit(adventure, folder, Printing(**printing), [product], form)
    return kit.printed[0].files[f"{product}.{form}"], [str(each) for each in kit.warnings]


def test_an_adventure_written_from_nothing_prints_every_product():
    kit = print_kit(written(), Path())
    assert (len(kit.printed), kit.warnings) == (10, [])


def test_markup_prints_as_text():
    adventure = written(title=MARKUP, top=f"author: '{MARKUP}'\nseed: '{MARKUP}'")
    pdf, warnings = one(adventure, "one-page")
    assert letters(f"It is wet. {MARKUP}") in words_in(pages_of(pdf))
    assert warnings == []
    for done in print_kit(adventure, Path(), form="html").printed:
        (html,) = (data.decode() for data in done.files.values())
        assert html.count("</style>") == 1 and "<b x=" not in html
        addresses = re.findall(r' src="([^"]*)', html) + re.findall(
            r"url\(\"?([^)]*)", html.partition("<style>")[2].partition("</style>")[0]
        )
        assert all(address.startswith("data:") for address in addresses)


def test_greek_cyrillic_and_accents_print_from_the_embedded_fonts():
    title = "Żółć Βυθός Омут"
    pdf, warnings = one(written(title=title), "one-page")
    assert words_in(pages_of(pdf)).count(letters(title)) == 3
    assert warnings == []
    assert all(font.startswith("Delve") for font in fonts_of(pdf))


def test_a_letter_that_no_font_has_is_named_with_its_place():
    warnings = [str(each) for each in proofread(written(room="miss: A 水 again"), Path())]
    assert len(warnings) == 1
    assert warnings[0].startswith(
        "adventure.yaml:10:15: no embedded font has '水' (U+6C34), in room-1.miss"
    )


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


@pytest.mark.parametrize("name", ["my pic é.png", "a.JPG", "a.svg"])
def test_a_users_picture_is_printed(tmp_path, name):
    if name.endswith("svg"):
        (tmp_path / name).write_text(SVG.format('<path d="M0 0H9V9H0" fill="#00ff00"/>'))
    else:
        Image.new("RGB", (40, 40), "#00ff00").save(tmp_path / name)
    for product, where in ("cards", "room"), ("mini-zine", "top"):
        pdf, warnings = one(written(**{where: f"image: {name}"}), product, tmp_path)
        colours = pages_of(pdf)[0].image(30).convert("RGB").getcolors(2**20)
        assert sum(count for count, (r, g, b) in colours if g > 240 and r + b < 30) > 200
        assert warnings == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../outside.png", "lies outside"),
        ("link.png", "lies outside"),
        ("missing.png", "no such file"),
        ("words.png", "not a whole PNG"),
        ("words.svg", "not a whole SVG"),
        ("huge.png", "50 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_at_its_line(tmp_path, name, cause):
    (folder := tmp_path / "kit").mkdir()
    Image.new("1", (4, 4)).save(tmp_path / "outside.png")
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    for words in ("words.png", "words.svg"):
        (folder / words).write_text("not a picture")
    if name == "huge.png":
        Image.new("1", (8000, 6300)).save(folder / name)
    with pytest.raises(InputError, match=rf"adventure.yaml:10:14: .*{cause}"):
        one(written(room=f"image: {name}"), "cards", folder)


def test_an_svg_cannot_reach_other_files(tmp_path):
    Image.new("RGB", (4, 4), "#00ff00").save(secret := tmp_path / "secret.png")
    (folder := tmp_path / "kit").mkdir()
    (folder / "a.svg").write_text(
        SVG.format(f'<image width="9" height="9" href="{secret.as_uri()}"/>')
    )
    pdf, warnings = one(written(room="image: a.svg"), "cards", folder)
    assert (0, 255, 0) not in {
        colour for _, colour in pages_of(pdf)[0].image(30).convert("RGB").getcolors(2**20)
    }
    assert any("was not read" in warning for warning in warnings)


def own_template(folder, name, text):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return str(folder)


def test_the_users_templates_win(tmp_path):
    own = own_template(tmp_path, "one-page/style.css", ".masthead::after { content: ' mine' }")
    assert "mine" in words_in(pages_of(one(written(), "one-page", templates=own)[0]))


@pytest.mark.parametrize(
    "text",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ adventure.npcs.append(1) }}",
        "{{ nothing }}",
        "{% if %}",
        "{{ 1 / 0 }}",
    ],
)
def test_a_template_that_fails_or_pries_is_named(tmp_path, text):
    own_template(tmp_path, "one-page/product.yaml", "layout: fit")
    own = own_template(tmp_path, "one-page/page.html", f"\n{text}")
    with pytest.raises(InputError, match=r"page.html:2:1: this template failed"):
        one(written(), "one-page", form="html", templates=own)


def test_a_template_cannot_read_outside_its_folder(tmp_path):
    (secret := tmp_path / "secret.css").write_text(".masthead::after { content: 'leaked' }")
    own = own_template(tmp_path / "own", "one-page/page.html", "{% include '../secret.css' %}")
    with pytest.raises(InputError, match="outside"):
        one(written(), "one-page", templates=own)
    own = own_template(
        tmp_path / "other",
        "shared/shell.html",
        f'<link rel=stylesheet href="{secret.as_uri()}">{{{{ body }}}}',
    )
    pdf, warnings = one(written(), "one-page", templates=own)
    assert "leaked" not in words_in(pages_of(pdf))
    assert any("was not read" in warning for warning in warnings)
