"""The one-page, mini-zine and pamphlet are each playable alone, or say why they are left out."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from generator import api
from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.base.errors import InputError, Source
from generator.press.view import build_view
from generator.press.view.packing import block_of, pack
from tests.press.test_kit import letters, words_in
from tests.reading import POINT, Page, overlapping_words, pages_of
from tests.support import print_kit, rolled, sweep

THEMES = ("whale", "brewery", "cathedral", "bathhouse", "fair", "tower")
PAPERS = ("a4", "letter")
KINDS = ("play", "npc", "linked", "find")
RELEASED = Path(__file__).parent.parent / "released" / "format-1"


def pages_from(adventure, product, folder=Path(), **printing):
    """Its pages, having checked what is true of every one."""
    kit = print_kit(adventure, folder, Printing(**printing), [product])
    pages = pages_of(kit.printed[0].files[f"{product}.pdf"])
    assert [each for each in kit.warnings if "renderer" in each.message] == []
    for page in pages:
        assert (page.ink_outside(), overlapping_words(page)) == (0, [])
    return pages, kit.warnings


def least_size(pages):
    return min(word.size for page in pages for word in page.words)


def what_a_table_needs(adventure):
    view = build_view(resolved(adventure)[0], product="one-page")
    story, rooms = view["adventure"]["story"], view["adventure"]["rooms"]
    lines = story["brief_job_rules"] + story["endings"] + story["leverage_lines"]
    needs = [story["hook"], view["credit"]["line"], rooms[-1]["monsters"][0]["lore"]]
    for npc in view["adventure"]["cast"]:
        needs += [npc["name"], *(note["text"] for note in npc["notes"] if "name" not in note)]
    for room in rooms:
        needs += [room["title"], room["treasure_names"], *room["insults"]]
        needs += [monster["name"] for monster in room["monsters"]]
        for link in room["links"]:
            lines += [link, *link["lines"]]
        for scene in room["scenes"] or [room]:
            needs.append(", ".join([f"{scene['kind']} {scene['short_roll']}", *scene["brief"]]))
            needs.append((scene["short"], scene["text"]))
            needs += [way["text"] + way["pays"] for way in scene["ways"]]
            needs += [line["label"] for line in scene["changes"]]
            lines += scene["brief_changes"]
    return [need for need in needs + [line["text"] for line in lines] if need]


def upside_down(page):
    """PDFium misorders a line that stands on its head, as half of a mini-zine does."""
    if all(word.turn == 0 for word in page.words):
        return page
    page._page.set_rotation(180)
    turned = Page(page._document, 0)
    assert turned.words
    page._page.set_rotation(0)
    return turned


def missing(needs, pages):
    """A tuple is met by any one of its texts."""
    text = words_in([*pages, *map(upside_down, pages)])
    choices = [need if isinstance(need, tuple) else (need,) for need in needs]
    return [each for each in choices if not any(letters(one) in text for one in each if one)]


def map_share(page):
    """The largest drawing's part of the sheet."""
    boxes = [each.get_bounds() for each in page._page.get_objects(max_depth=1)]
    largest = max((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return largest * POINT**2 / (page.width * page.height)


def longest_gap(page):
    """The tallest bare stretch, in mm, of any upright strip 45 mm wide within the margins."""
    ink, longest = page.ink(dpi=50)[14:-14, 14:-14], 0
    for left in range(0, ink.shape[1] - 88, 22):
        run = 0
        for is_inked in ink[:, left : left + 88].any(axis=1):
            run = 0 if is_inked else run + 1
            longest = max(longest, run)
    return longest / 50 * 25.4


@pytest.mark.parametrize("seed", range(sweep(3, 60)))
def test_a_standard_game_can_be_run_from_the_page(seed):
    adventure = rolled(seed, theme=THEMES[seed % 6], author="A. Keeper", licence="CC BY 4.0")
    (page,), warnings = pages_from(adventure, "one-page", paper=PAPERS[(seed + seed // 6) % 2])
    needs = [*what_a_table_needs(adventure), "three tries", "A. Keeper", "CC BY 4.0"]
    assert missing(needs, [page]) == []
    assert least_size([page]) >= 7.48
    assert map_share(page) >= 1 / 6
    assert (page.width > page.height) == (THEMES[seed % 6] in ("whale", "brewery", "cathedral"))
    assert (longest_gap(page) < 30, warnings) == (True, [])


@pytest.mark.parametrize("seed", range(sweep(1, 12)))
@pytest.mark.parametrize(
    ("product", "length", "count", "least"),
    [
        ("mini-zine", "standard", 1, 7),
        ("pamphlet", "speed", 2, 8),
        ("pamphlet", "epic", 2, 7.5),
    ],
)
def test_each_is_playable_alone(product, length, count, least, seed):
    adventure = rolled(seed, theme=THEMES[seed // 2 % 6], length=length)
    pages, warnings = pages_from(adventure, product, paper=PAPERS[seed % 2 - 1])
    assert missing(what_a_table_needs(adventure), pages) == []
    assert (len(pages), warnings) == (count, [])
    assert least_size(pages) >= least - 0.02


@pytest.mark.parametrize("paper", sweep(["letter"], PAPERS))
def test_a_file_of_the_first_format_keeps_its_rolls_and_rumours(paper):
    adventure = rolled(rules="classic", author="A. Keeper", licence="CC BY 4.0")
    (page,), warnings = pages_from(adventure, "one-page", paper=paper)
    adventure = resolved(adventure)[0]
    needs = [each.text for each in adventure.story.rumours] + ["How to play"]
    needs += [f"{r.difficulty} {r.hazard} {7 + r.penalty}+" for r in adventure.dungeon.rooms]
    assert (missing(needs, [page]), warnings) == ([], [])
    saved = file.load(RELEASED / "adventure.yaml")
    pages, _ = pages_from(saved, "one-page", RELEASED, paper=paper)
    assert missing([room.title for room in saved.dungeon.rooms], pages) == []


@pytest.mark.parametrize("seed", range(sweep(1, 24)))
def test_the_preset_fits_at_8_point_with_its_whole_texts(seed):
    adventure = api.roll("one-page", seed=str(seed), theme=THEMES[seed % 6], players=3 + seed % 4)
    pages, _ = pages_from(adventure, "one-page", paper=PAPERS[seed // 6 % 2 - 1])
    texts = [room.text for room in resolved(adventure)[0].dungeon.rooms]
    assert missing([*what_a_table_needs(adventure), *texts, "three tries"], pages) == []
    assert least_size(pages) >= 7.98


@given(st.lists(st.tuples(st.sampled_from(KINDS), st.integers(20, 200)), min_size=1, max_size=9))
def test_a_column_never_parts_a_heading_or_a_short_entry(paragraphs):
    blocks = []
    for kind, letters_in_it in paragraphs:
        text = "x" * letters_in_it
        html = ["<h2>Title</h2>", f'<p class="keyed">{text}</p>', f'<p class="{kind}">{text}</p>']
        blocks += map(block_of, html)
    packing = pack(blocks, [{"width": 60, "height": height} for height in (90, 200, 120)], 8)
    assert [block for column in packing.columns for block in column] == blocks
    assert {column[0].kind for column in packing.columns if column} == {"heading"}


OWN = """
delvepress: 2
title: {title}
subtitle: An afternoon in a cellar
author: Mole Press
licence: {licence}
credits: [Maps by Vole]
image: green.png
sections:
  - {{title: A word first, text: Bring *two* towels., before: job}}
  - {{title: Smells, table: [Coal, Damp, Cheese, Fear]}}
dungeon:
  rooms:
    - {{title: The Steps, hazard: falling, difficulty: easy, text: They stop., image: red.png}}
    - {{title: The Pantry, hazard: none, text: It is dry.}}
    - {{title: The Sump, hazard: drowning, difficulty: easy, text: It is wet.}}
"""


@pytest.mark.parametrize("product", ["one-page", "mini-zine", "pamphlet"])
def test_the_authors_own_parts_are_printed_whole(tmp_path, product):
    title = "The Very Long and Lamentable History of the Cellar " * 3
    licence = "All rights are reserved, including the right to be left alone" + ", and so on" * 20
    for name, colour in (("green", "#00ff00"), ("red", "#ff00ff")):
        Image.new("RGB", (90, 60), colour).save(tmp_path / f"{name}.png")
    source = Source("adventure.yaml", OWN.format(title=title, licence=licence))
    pages, warnings = pages_from(file.parse(source, tmp_path), product, tmp_path)
    own = ["An afternoon in a cellar", "Mole Press", "Maps by Vole", "Bring two towels", "Cheese"]
    assert (missing([title, licence, *own], pages), warnings) == ([], [])
    colours = {colour for page in pages for _, colour in page.image(30).getcolors(2**20)}
    assert {(0, 255, 0), (255, 0, 255)} <= {colour[:3] for colour in colours}


@pytest.mark.parametrize("product", sweep(["one-page"], ["one-page", "mini-zine"]))
def test_a_huge_dungeon_keeps_every_room_and_says_that_it_was_shortened(product):
    adventure = rolled(1, cards_each=10, complexity="plain")
    pages, _ = pages_from(adventure, product, paper="letter")
    titles = [room.title for room in adventure.dungeon.rooms]
    assert len(titles) == 39 and missing([*titles, "Shortened to fit"], pages) == []
    assert least_size(pages) >= 6.98


@pytest.mark.parametrize("product", ["one-page", "mini-zine"])
def test_a_dungeon_too_big_is_left_out_with_a_reason(product):
    adventure = rolled(length="epic", complexity="plain")
    kit = print_kit(adventure, Path(), None, [product, "rules"], "html")
    assert [each.product for each in kit.printed] == ["rules"]
    assert "51 rooms" in kit.left_out[product] and "rooms would" in kit.left_out[product]
    with pytest.raises(InputError, match="do not fit at 7 pt"):
        print_kit(adventure, Path(), None, [product], "html")


@pytest.mark.parametrize(
    ("rules", "length", "panels"),
    sweep([("edges", "epic", 5)], [("edges", "epic", 5), ("underground", "standard", 4)]),
)
def test_the_screen_has_every_room_and_person_on_landscape_panels(rules, length, panels):
    adventure = rolled(rules=rules, length=length)
    pages, warnings = pages_from(adventure, "screen", paper="letter")
    assert ([page.width > page.height for page in pages], warnings) == ([True] * panels, [])
    adventure = resolved(adventure)[0]
    needs = [room.title for room in adventure.dungeon.rooms] + [adventure.story.success]
    needs += [text for npc in adventure.npcs for text in (npc.name, npc.want)]
    assert missing([*needs, "Critical Damage", "Bully Pulpit Games"], pages) == []
