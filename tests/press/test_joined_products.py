"""Products that are made of other products' pages."""

import io
from pathlib import Path

import pikepdf
import pytest

from generator.adventure.recipe import Printing
from generator.base.errors import InputError
from tests.reading import pages_of
from tests.support import print_kit, rolled

SOURCES = {
    "long/product.yaml": "title: Long",
    "long/page.html": '<a href="#end">One</a>'
    + "".join(f'<p style="break-before: page">Page {n}</p>' for n in range(2, 7))
    + '<p id="end">End</p>',
    "short/product.yaml": "title: Short",
    "short/page.html": "<p>Backs {{ printing.backs }}</p>",
    "empty/product.yaml": "title: Empty",
    "empty/page.html": "{{ leave_out('it is too big.') }}",
}


def printed(folder, made, only=("made",), form="pdf", **printing):
    for name, text in (SOURCES | {"made/product.yaml": made}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    printing = Printing(templates=str(folder), paper="a4", **printing)
    return print_kit(rolled("joined"), Path(), printing, only, form)


def texts(kit):
    return [page.text for page in pages_of(kit.printed[0].files["made.pdf"])]


def test_parts_come_in_order_with_bookmarks_and_one_left_out_is_named(tmp_path):
    kit = printed(
        tmp_path, "parts: [{product: short}, {product: empty}, {product: long, sides: 2}]"
    )
    assert texts(kit) == ["Backs None", "One", "Page 2"] and kit.printed[0].pages == 3
    assert kit.left_out == {"empty": "it is too big."}
    with pikepdf.open(io.BytesIO(kit.printed[0].files["made.pdf"])) as pdf:
        assert [mark.title for mark in pdf.open_outline().root] == ["Short", "Long"]
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"
        assert not any("/Dest" in link for link in pdf.pages[1].Annots)  # its page was not taken


def test_backs_choose_other_parts_and_are_folded_only_in_the_joined_file(tmp_path):
    made = "{kit: 1, parts: [{product: long}], parts_with_backs: [{product: short}]}"
    kit = printed(tmp_path, made, ("made", "short"), backs="long-edge")
    assert texts(kit) == ["Backs fold"]
    assert pages_of(kit.printed[1].files["short.pdf"])[0].text == "Backs long-edge"


def test_large_print_takes_every_side(tmp_path):
    assert (
        len(texts(printed(tmp_path, "parts: [{product: long, sides: 1}]", large_print=True))) == 6
    )


def test_html_names_the_files_to_print_instead(tmp_path):
    with pytest.raises(InputError, match=r"Print short\.html, long\.html"):
        printed(tmp_path, "parts: [{product: short}, {product: long}]", form="html")


@pytest.mark.parametrize("name", ["lnog", "made", "zine-booklet"])
def test_a_part_must_have_pages_of_its_own(tmp_path, name):
    with pytest.raises(InputError, match=f"'{name}' is not a product with a page.html"):
        printed(tmp_path, f"parts: [{{product: {name}}}]")


def test_a_booklet_is_padded_before_its_back_cover(tmp_path):
    kit = printed(tmp_path, "{pages_of: long, impose: booklet}")
    assert kit.printed[0].pages == 4
    assert [set(text.split()) for text in texts(kit)[:2]] == [
        {"Page", "6", "End", "One"},
        {"Page", "2"},
    ]
