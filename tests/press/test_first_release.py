"""A template folder made with version 1 keeps printing."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from generator.adventure.recipe import Printing
from generator.press.kit import print_kit
from generator.press.templates import FIRST_RELEASE
from tests.press.card_sheets import numbered
from tests.reading import pages_of


@pytest.fixture
def folder(tmp_path):
    """As that version's `new templates` wrote it."""
    shutil.copytree(FIRST_RELEASE, folder := tmp_path / "look")
    for product in ("rules", "one-page", "tables"):
        shutil.copy(folder / "keeper/page.html", folder / product)
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8", newline="\r\n")


def printed(folder, *only, form="pdf"):
    adventure = numbered(2)
    adventure.dungeon.rooms[0].text = "Custard."
    printing = Printing(paper="a4", templates=folder and str(folder))
    kit = print_kit(adventure, Path(), printing, only, form)
    files = {each.product: each.files[f"{each.product}.{form}"] for each in kit.printed}
    return files, [str(each) for each in kit.warnings]


def colours(page):
    return {colour for _, colour in page.image(60).convert("RGB").getcolors(2**20)}


def test_an_untouched_folder_changes_nothing(folder):
    assert printed(folder) == printed(None)


def test_changed_style_type_and_page_all_show(folder):
    edit(
        folder / "cards/style.css", "#fff; background: {{ inks.ink }}", "#fff; background: #0000ff"
    )
    edit(folder / "shared/type.yaml", "aloud: {face: italic,", "aloud: {face: bold, scale: 1.5,")
    edit(
        folder / "shared/base.css",
        "a { color",
        ".logo { position: absolute; top: 2cm; right: 2cm }\na { color",
    )
    Image.new("RGB", (40, 40), "#00ff00").save(folder / "logo.png")
    logo = '<img class="logo" src="logo.png">'
    for product, call in ("cards", "furniture, page=true) }}"), ("keeper", "page=true) }}"):
        edit(folder / product / "page.html", call, call + logo)
        edit(
            folder / product / "page.html", "{{ panel(", '<div style="position:relative">{{ panel('
        )
        edit(folder / product / "page.html", logo, logo + "</div>")
    files, warnings = printed(folder, "cards", "keeper")
    plain, _ = printed(None, "cards", "keeper")
    assert warnings == []
    (cards,) = pages_of(files["cards"])
    assert {(0, 0, 255), (0, 255, 0)} <= colours(cards)
    (word,) = (word for word in cards.words if word.text == "Custard.")
    assert (word.size, word.font) == (13.5, "Delve-Bold")
    assert cards.text == pages_of(plain["cards"])[0].text
    assert all((0, 255, 0) in colours(page) for page in pages_of(files["keeper"]))
    assert "Custard." in " ".join(page.text for page in pages_of(files["keeper"]))


def test_a_page_written_from_scratch_still_prints(folder):
    page = "<div class='sheet-of-paper'>{{ forme.title }} {{ words.pages.ledger }} {{ page.kind }}"
    (folder / "cards/page.html").write_text(page + " {{ adventure.dungeon.rooms[1].title }}</div>")
    files, warnings = printed(folder, "cards")
    assert (pages_of(files["cards"])[0].text, warnings) == ("Deck: Cards The debt page R2", [])


def test_what_cannot_carry_over_is_named_with_where_it_went(folder):
    edit(folder / "shared/macros.html", "<strong>", "<strong>!")
    edit(folder / "cards/page.html", "page=true) }}", "page=true) }}<hr>")
    files, (macros, page) = printed(folder, "cards", form="html")
    assert "macros.html: " in macros and "shared/parts.html" in macros
    assert "page.html: this is used only for PDF" in page
    assert b"Custard." in files["cards"]
