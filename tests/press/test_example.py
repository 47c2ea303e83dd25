"""The manual's worked example prints whole, on both papers."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from generator.adventure import file
from generator.press.markdown import as_markdown
from tests.press.test_kit import letters, words_in
from tests.reading import pages_of
from tests.support import call, print_kit

EXAMPLE = Path(__file__).parents[2] / "examples" / "cake" / "adventure.yaml"
PAPERS = ("a4", "letter")
PROSE = {"title", "subtitle", "author", "licence", "credits", "text", "table", "hook", "look"}
PROSE |= {"success", "costly", "failure", "creditor", "terms", "blurb", "gear", "want", "tie"}
PROSE |= {"secret", "hostile", "wary", "friendly", "helpful", "way_out", "miss", "lore", "helps"}
PROSE |= {"background", "plan", "name", "role", "entrance", "clue"}


@cache
def printed(paper):
    adventure = file.load(EXAMPLE)
    adventure.print.paper = paper
    kit = print_kit(adventure, EXAMPLE.parent, None, ["one-page", "pamphlet", "zine"])
    assert kit.warnings == []
    return {name: pages_of(pdf) for each in kit.printed for name, pdf in each.files.items()}


def phrases(value, key=""):
    """What the author wrote, between the mentions."""
    if isinstance(value, dict):
        items = [(name, item) for name, item in value.items() if name not in ("print", "site")]
        return [each for name, item in items for each in phrases(item, name)]
    if isinstance(value, list):
        return [each for item in value for each in phrases(item, key)]
    return re.split(r"<.*?>|\n- |\n\n", value.replace("*", "")) if key in PROSE else []


def missing(texts, pages):
    said = words_in(pages)
    return [text for text in texts if letters(text) not in said]


def test_it_has_no_problems():
    assert "no problems" in call("check", EXAMPLE).output


def test_its_blurb_ends_with_the_credits():
    assert as_markdown(file.load(EXAMPLE), "blurb").endswith("Made with Delvepress.\n")


@pytest.mark.parametrize("paper", PAPERS)
class TestOnEachPaper:
    written = yaml.safe_load(EXAMPLE.read_text(encoding="utf-8"))

    def test_the_zine_has_every_sentence_in_sixteen_pages(self, paper):
        pages = printed(paper)["zine.pdf"]
        assert missing(phrases(self.written), pages) == []
        assert len(pages) == 16

    @pytest.mark.parametrize(("product", "sides"), [("one-page.pdf", 1), ("pamphlet.pdf", 2)])
    def test_a_single_sheet_has_the_sections_the_patron_and_each_room(self, paper, product, sides):
        pages = printed(paper)[product]
        rooms = [room["title"] for room in self.written["dungeon"]["rooms"]]
        assert missing([*phrases(self.written["sections"]), "Marjoram", *rooms], pages) == []
        assert len(pages) == sides

    def test_a_section_with_no_place_follows_the_adventure(self, paper):
        said = words_in(printed(paper)["one-page.pdf"])
        assert said.index(letters("How it ends")) < said.index(letters("Nobody here is wicked"))
