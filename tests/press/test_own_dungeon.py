"""An author's own dungeon prints their words, all of them, and nothing of ours."""

import io
import re
from collections import Counter
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from generator.adventure import file
from generator.adventure.recipe import Printing
from generator.base.errors import InputError
from generator.base.records import copied
from generator.importing.markdown_file import import_file
from generator.press.markdown import as_markdown
from generator.press.view.prose import Targets
from tests.press.test_safety import one
from tests.reading import overlapping_words, pages_of, text_of
from tests.support import call, print_kit

EXAMPLE = Path(__file__).parents[2] / "examples" / "salt-mill" / "salt-mill.md"
pytestmark = pytest.mark.xdist_group("own-dungeon")


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    return file.load(import_file(EXAMPLE, tmp_path_factory.mktemp("mill"))[0])


def words(text):
    return Counter(re.findall(r"[a-z]+", text.lower()))


@pytest.mark.parametrize(
    ("product", "printing", "pages"),
    [
        ("one-page", {"paper": "a4"}, 1),
        ("one-page", {"paper": "letter", "look": "tome"}, 1),
        ("pamphlet", {"look": "survey", "ink": "mono"}, 2),
        ("zine", {}, 4),
        ("keeper", {}, 2),
    ],
)
def test_the_example_prints_word_for_word(mill, product, printing, pages):
    pdf, warnings = one(mill, product, mill.home, **printing)
    unprinted = r"(?m)<!--.*-->|!\[.*|^(title|subtitle|author|licence):"
    assert words(text_of(pdf)) == words(re.sub(unprinted, "", EXAMPLE.read_text()) + " by")
    assert "2d6*10" in text_of(pdf) and warnings == []
    assert len(read := pages_of(pdf)) == pages
    assert not any(page.ink_outside() or overlapping_words(page) for page in read)


def test_its_kit_has_nothing_that_needs_our_game(mill):
    kit = print_kit(mill, mill.home, form="html")
    assert [each.product for each in kit.printed] == ["keeper", "one-page", "zine"]
    assert not re.search("Delvepress|Rests|Exits|Safe", as_markdown(mill))


def test_notes_never_reach_the_cards(mill):
    pdf, warnings = one(mill, "cards", mill.home)
    assert "White crust" in text_of(pdf) and "Digging" not in text_of(pdf) and warnings == []


def test_a_sheet_that_is_too_small_says_by_how_much_and_can_be_cut_to_fit(mill):
    long = copied(mill)
    long.dungeon.rooms[4].notes += "\n\n" + "Salt lies on every sill and step. " * 200
    with pytest.raises(
        InputError, match=r"longest rooms, in words, are C5 \(14\d\d\), C7"
    ) as refusal:
        one(long, "one-page", mill.home)
    over, total = map(
        int, re.search(r"(\d+) words too long, of (\d+)", str(refusal.value)).groups()
    )
    assert abs(total - 1400 - len(text_of(one(mill, "one-page", mill.home)[0]).split())) < 90
    assert "Salt lies" not in text_of(one(long, "one-page", mill.home, leave_off=["notes"])[0])
    long.dungeon.rooms[4].notes = long.dungeon.rooms[4].notes.rsplit(" ", over)[0]
    assert 200 < over < 900 and len(pages_of(one(long, "one-page", mill.home)[0])) == 1


@pytest.mark.parametrize(
    "table",
    [
        "| Drink | Effect |\n|-|-|\n" + "| Cup | Sleep<br>and<br>then<br>wake |\n" * 2,
        "| Morale " * 14 + "|\n" + "|-" * 14 + "|\n" + "| Low " * 14 + "|",
    ],
    ids=["tall", "wide"],
)
def test_a_table_prints_whole_in_a_small_column(tmp_path, table):
    (source := tmp_path / "a.md").write_text(f"# Vault\n\nCider.\n\n{table}")
    adventure = file.load(import_file(source, tmp_path / "out")[0])
    pdf, _ = one(adventure, "one-page", tmp_path)
    assert words(text_of(pdf)) == words(source.read_text().replace("<br>", " "))
    assert not pages_of(pdf)[0].ink_outside()


def test_two_maps_grow_into_the_room_that_the_text_leaves(tmp_path):
    Image.new("L", (600, 600)).save(tmp_path / "map.png")
    (source := tmp_path / "a.md").write_text("# Vault\n\n![](map.png)\n\n![](map.png)")
    adventure = file.load(import_file(source, tmp_path / "out")[0])
    pdf, _ = one(adventure, "one-page", adventure.home)
    with pikepdf.open(io.BytesIO(pdf)) as read:
        steps = pikepdf.parse_content_stream(read.pages[0], "cm")
    assert max(float(each.operands[0]) for each in steps) > 80 / 25.4 * 96  # 80 mm, in pixels


def test_a_picture_shrinks_with_the_type_to_save_a_sheet(tmp_path):
    Image.new("L", (600, 900)).save(tmp_path / "eel.png")
    rooms = (f"## {n}. Sump\n\n![](eel.png)\n\n" + "It drips.\n\n" * 12 for n in (1, 2, 3))
    (source := tmp_path / "a.md").write_text("".join(rooms))
    adventure = file.load(import_file(source, tmp_path / "out")[0])
    pdf, warnings = one(adventure, "zine", adventure.home)
    assert len(pages_of(pdf)) == 4 and warnings == []


def test_a_link_from_google_docs_finds_its_room():
    assert Targets({"2": "room-2"}).anchor("#2.-hall-of-shields") == "room-2"


def test_a_new_adventure_starts_with_nothing(tmp_path):
    assert call("new", "adventure", tmp_path / "mine").exit_code == 0
    adventure = file.load(tmp_path / "mine")
    (zine,) = print_kit(adventure, tmp_path, Printing(), ["zine"]).printed
    assert set(words(text_of(zine.files["zine.pdf"]))) == {"untitled", "the", "first", "room"}
