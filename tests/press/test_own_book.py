"""A user's own adventure prints all that they wrote, and nothing that they did not."""

import io
import re
from functools import cache
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.base.errors import Source
from generator.press.markdown import as_markdown, as_text
from tests.press.test_kit import letters, words_in
from tests.reading import pages_of
from tests.support import call, print_kit

BOOK = """\
delvepress: 2
title: The *Last* Kettle
subtitle: A wet afternoon
author: Mole Press
credits: [Cover by A. Mole]
story:
  patron: Aunt Vi
  hook: |
    The kettle is **scalding**.

    - Bring a cup
    - Bring a saucer
  rumours: [It whistles., {text: It is empty., truth: false}]
party: {terms: Payable in biscuits.}
npcs:
  - {name: Odo, room: room-2, secret: He is the *lid*., reactions: {wary: Asks for <npc-1.name>.}}
dungeon:
  rooms:
    - {title: The Spout, hazard: none, text: "<npc-1.name> waves, <b>damply</b>."}
    - {title: The Boil, hazard: drowning, difficulty: easy, text: Bubbles.}
sections:
  - {title: Last word, text: I was thirsty.}
  - {title: First word, text: Run it once., before: job}
  - {title: In the teapot, table: [Tea, A newt, More tea, The deeds], after: room-1}
"""
BOOKS = ("keeper", "zine", "markdown", "text")


def read(text=BOOK, folder=Path()):
    return file.parse(Source("adventure.yaml", text), folder)


def pdf_of(product, text=BOOK, folder=Path()):
    kit = print_kit(read(text, folder), folder, None, [product])
    assert kit.warnings == []
    return kit.printed[0].files[f"{product}.pdf"]


@cache
def pages(product, text=BOOK):
    return pages_of(pdf_of(product, text))


def said(product, text=BOOK):
    if product in ("markdown", "text"):
        written = (as_markdown if product == "markdown" else as_text)(read(text))
        return letters(re.sub(r"[*│\\]", "", written).replace("&lt;", "<"))
    return words_in(pages(product, text))


@pytest.mark.parametrize("product", BOOKS)
class TestTheirBook:
    def test_all_that_they_wrote_is_printed(self, product):
        wanted = ["The Last Kettle", "A wet afternoon", "by Mole Press", "Cover by A. Mole."]
        wanted += ["Aunt Vi", "Payable in biscuits.", "Bring a saucer", "He is the lid."]
        wanted += ["Odo waves, <b>damply</b>.", "Asks for Odo.", "It is empty. False."]
        assert [text for text in wanted if letters(text) not in said(product)] == []

    def test_nothing_else_is_put_in_their_mouth(self, product):
        unwanted = [
            "10 Cr",
            "seed",
            "whistles. True.",
            "Rumours (d6)",
            "4 players",
            "free for any use",
        ]
        unwanted += ["Delvepress by", "pictures come from", "*"]
        assert [text for text in unwanted if letters(text) in said(product)] == []

    def test_sections_stand_where_they_say(self, product):
        order = ["Run it once", "is scalding", "damply", "teapot (d4)", "Bubbles", "I was thirsty"]
        places = [said(product).index(letters(text)) for text in order]
        assert places == sorted(places)

    def test_a_safe_room_has_no_roll(self, product):
        text = said(product)
        start = text.rindex("thespout", 0, text.index("damply"))
        own = text[start : text.index("teapot(d4)")].partition("onto2")[0]  # the rest is of room 2
        assert not re.search(r"roll|need|miss", own)
        assert "roll9+" in text[text.index("teapot(d4)") :]


def test_a_licence_is_a_sentence_of_its_own():
    assert "ccby4.0.after" in said("keeper", BOOK + "licence: CC BY 4.0\n")


def test_emphasis_is_set_in_its_own_face():
    fonts = {word.text: word.font for page in pages("keeper") for word in page.words}
    assert "Bold" in fonts["scalding."] and "Italic" in fonts["lid."]
    markdown = as_markdown(read())
    assert "> The kettle is **scalding**.\n>\n> -   Bring a cup\n> -   Bring a saucer" in markdown


def test_format_1_prints_its_asterisks_and_its_read_aloud_text_as_typed():
    text = said("keeper", BOOK.replace("delvepress: 2\n", "delvepress: 1\n"))
    assert "the*last*kettle" in text and "<npc1.name>waves" in text


def test_a_misplaced_section_is_a_warning_and_still_prints():
    adventure = read(BOOK.replace("before: job", "before: jobs"))
    (warning,) = resolved(adventure)[1]
    assert "no part or room 'jobs'" in str(warning) and "'job'" in str(warning)
    assert as_text(adventure).index("Run it once") > as_text(adventure).index("Bubbles")


def test_the_zines_parts_can_be_ordered_and_dropped():
    zine = pages("zine", BOOK + "print: {zine_parts: [npcs, rooms, map, job]}\n")
    text = words_in(zine)
    places = [text.index(letters(each)) for each in ("the lid", "Bubbles", "The map", "scalding")]
    assert places == sorted(places) and len(zine) % 4 == 0
    assert not re.search("contents|graveyard|critical|whistles|whenstuck", text)
    assert "iwasthirsty" in text and "runitonce" in text


PICTURED = """\
delvepress: 2
title: Pictures
image: 0.png
alt: Alt 0
npcs: [{name: Odo, image: 1.png, alt: Alt 1}]
party: {characters: [{name: Nab, image: 2.png, alt: Alt 2}]}
sections: [{image: 3.png, alt: Alt 3}]
dungeon:
  image: 4.png
  alt: Alt 4
  rooms:
    - title: Pit
      hazard: falling
      difficulty: easy
      image: 5.png
      alt: Alt 5
      monsters: [{name: Blob, image: 6.png, alt: Alt 6}]
      treasures: [{name: Cup, image: 7.png, alt: Alt 7}]
"""
COLOURS = [(0, 255, 30 * number) for number in range(8)]


@pytest.fixture
def folder(tmp_path):
    for number, colour in enumerate(COLOURS):
        Image.new("RGB", (60, 40), colour).save(tmp_path / f"{number}.png")
    (tmp_path / "adventure.yaml").write_text(PICTURED)
    return tmp_path


def test_the_zine_has_each_of_their_pictures_with_its_alt_and_a_full_bleed_cover(folder):
    pdf = pdf_of("zine", PICTURED, folder)
    images = [page.image(30).convert("RGB") for page in pages_of(pdf)]
    assert set(COLOURS) <= {colour for image in images for _, colour in image.getcolors(2**20)}
    right, foot = images[0].width - 2, images[0].height - 2
    assert {images[0].getpixel((x, y)) for x in (0, right) for y in (0, foot)} == {COLOURS[0]}
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        tagged = (each for each in opened.objects if isinstance(each, pikepdf.Dictionary))
        assert {f"Alt {n}" for n in range(8)} <= {str(each.get("/Alt")) for each in tagged}


@pytest.mark.parametrize(
    ("product", "large", "wanted"),
    [
        ("keeper", False, (1, 3, 4, 5, 6, 7)),
        ("keeper", True, (1, 3, 4, 5, 6, 7)),
        ("cards", False, (1, 6, 7)),  # the room has none, so its card shows the monster
    ],
)
def test_their_pictures_are_wherever_there_is_a_place(folder, product, large, wanted):
    text = PICTURED if 5 in wanted else PICTURED.replace("      image: 5.png\n", "")
    kit = print_kit(read(text, folder), folder, Printing(large_print=large), [product])
    images = [page.image(30) for page in pages_of(kit.printed[0].files[f"{product}.pdf"])]
    found = {colour for image in images for _, colour in image.convert("RGB").getcolors(2**20)}
    assert {COLOURS[number] for number in wanted} <= found


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_their_cover_fills_the_bleed_and_its_title_keeps_clear(folder, paper):
    result = call("export", folder / "adventure.yaml", "lulu", "print-service", "--paper", paper)
    assert result.exit_code == 0 and "SHORT  cover.pdf: text" not in result.output
    for name, left in ("print-service/zine", 0), ("lulu/interior", 0), ("lulu/cover", 0.51):
        image = pages_of((folder / "export" / f"{name}.pdf").read_bytes())[0].image().convert("RGB")
        across, down = (int(left * image.width), image.width - 2), (0, image.height - 2)
        assert {image.getpixel((x, y)) for x in across for y in down} == {COLOURS[0]}


def test_the_markdown_export_has_each_of_their_pictures_with_its_alt(folder):
    assert call("export", folder / "adventure.yaml", "markdown").exit_code == 0
    (markdown,) = folder.rglob("adventure.md")
    found = dict(re.findall(r"!\[(.*)\]\((.*)\)", markdown.read_text(encoding="utf-8")))
    for number, colour in enumerate(COLOURS):
        assert Image.open(markdown.parent / found[f"Alt {number}"]).getpixel((0, 0)) == colour


@pytest.mark.parametrize("rules", ["edges", "classic"])
def test_hit_points_are_printed_only_where_they_are_written(rules):
    text = BOOK.replace("{terms: Payable in biscuits.}", "{characters: [Al, {name: Bo, hp: 4}]}")
    text += f"rules: {rules}\n"
    assert re.findall(r"\d+hp[·a-z]", said("text", text)) == ["4hp·"]


def test_the_partys_sheet_opens_with_no_debt_but_the_one_written():
    text = BOOK.replace("{terms: Payable in biscuits.}", "{characters: [Al]}")
    assert letters("The debt A spare costs") in said("party", text)
    assert letters("The debt 7 Cr") in said("party", text.replace("[Al]", "[Al], debt: 7"))
