"""The Keeper's pages and the zine of rolled adventures, read back."""

import io
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import pikepdf
import pytest
from pypdfium2 import PdfDocument

from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.base.files import TEMPLATES
from tests.press.test_kit import letters, words_in
from tests.reading import pages_of
from tests.support import print_kit, rolled, sweep

THEMES = ("whale", "tower", "bathhouse", "fair", "cathedral", "brewery")
KITS = sweep(
    [("whale", "letter", "edges")],
    [(theme, ("letter", "a4")[n % 2], "edges") for n, theme in enumerate(THEMES)]
    + [("tower", "a4", rules) for rules in ("classic", "underground", "drowning", "neutral")],
)


@cache
def printed(theme, paper, rules):
    adventure = rolled("books", theme=theme, rules=rules)
    kit = print_kit(adventure, Path(), Printing(paper=paper), ["keeper", "zine"])
    assert kit.warnings == []
    pdfs = {each.product: each.files[f"{each.product}.pdf"] for each in kit.printed}
    return resolved(adventure)[0], pdfs, {name: pages_of(pdf) for name, pdf in pdfs.items()}


def missing(texts, pages):
    found = words_in(pages)
    return [text for text in texts if letters(text) not in found]


def tags(element):
    if isinstance(element, pikepdf.Array):
        return [tag for each in element for tag in tags(each)]
    if not isinstance(element, pikepdf.Dictionary):
        return []
    return [str(element.get("/S")), *tags(element.get("/K"))]


@pytest.mark.xdist_group("books")
@pytest.mark.parametrize("kit", KITS, ids="-".join)
class TestBooks:
    def test_the_first_page_has_honest_odds_and_the_last_two_have_the_finale(self, kit):
        adventure, _, pages = printed(*kit)
        story, first = adventure.story, pages["keeper"][:1]
        wanted = [story.success, story.failure]
        if kit[2] == "edges":
            wanted += [story.costly, story.goal, *(piece.text for piece in story.leverage)]
        assert missing(wanted, pages["keeper"][-2:]) == []
        has_odds = not missing(["careless", "ordinary", "careful", "Playing time"], first)
        assert has_odds == (kit[2] == "edges")

    def test_the_zine_is_playable_alone(self, kit):
        adventure, _, pages = printed(*kit)
        rooms, text = adventure.dungeon.rooms, words_in(pages["zine"])
        wanted = [each.helps for room in rooms for each in room.treasures]
        if kit[2] == "edges":
            scenes = [*rooms, rooms[-1].approach, rooms[-1].getaway]
            wanted += [each.text for scene in scenes for each in (scene, *scene.ways)]
            wanted += [gear for pc in adventure.party.characters for gear in pc.gear]
            wanted += ["Critical Damage", adventure.story.costly]
        assert missing(wanted, pages["zine"]) == []
        assert not re.search("keeper’s(first)?page|rulessheet", text)
        assert "d66" not in text or "ratcatcher" in text

    def test_the_zine_is_short_and_each_room_is_whole_on_its_page(self, kit):
        adventure, _, pages = printed(*kit)
        zine, rooms = pages["zine"], adventure.dungeon.rooms
        assert len(zine) in (16, 20) and missing([rooms[0].text], zine[:4]) == []
        for room in rooms[:-1]:
            wanted = [room.text, *(each.helps for each in room.treasures)]
            wanted += [npc.look for npc in adventure.npcs if npc.room == room.id]
            for link in adventure.dungeon.links:
                wanted += [link.text] if link.room == room.id else []
                wanted += [change.text for change in link.changes if change.room == room.id]
            assert any(missing(wanted, [page]) == [] for page in zine), room.title

    def test_the_keepers_finale_is_on_one_page(self, kit):
        adventure, _, pages = printed(*kit)
        finale = adventure.dungeon.rooms[-1]
        scenes = [finale.approach, finale, finale.getaway] if kit[2] == "edges" else [finale]
        wanted = [each.text for each in scenes] + [each.lore for each in finale.monsters]
        assert any(missing(wanted, [page]) == [] for page in pages["keeper"])

    def test_no_exit_parts_a_need_or_a_roll_between_lines(self, kit):
        for name, pdf in printed(*kit)[1].items():
            text = "".join(page.get_textpage().get_text_range() for page in PdfDocument(pdf))
            assert re.findall(r"(?:, need(?: \d(?: of)?)?|\d\+/) ?[\r\n]", text) == [], name

    def test_pages_are_full(self, kit):
        for name, pages in printed(*kit)[2].items():
            for number, page in enumerate(pages, 1):
                rows = page.ink(20).any(axis=1)
                rows = rows[: int(len(rows) * 0.92)]  # without the footer
                assert rows.nonzero()[0].max() > 0.62 * len(rows), (name, number)

    def test_the_zines_headings_skip_no_level(self, kit):
        with pikepdf.open(io.BytesIO(printed(*kit)[1]["zine"])) as pdf:
            found = tags(pdf.Root.StructTreeRoot)
        levels = [int(tag[2]) for tag in found if re.fullmatch(r"/H\d", tag)]
        assert levels[0] == 1 and levels.count(1) == 1
        assert all(after <= before + 1 for before, after in pairwise(levels))


@pytest.mark.parametrize("characters", sweep([6, 12], range(4, 40, 3)))
def test_hoping_that_the_party_is_short_changes_no_page_of_the_zine(characters, tmp_path):
    ours = (TEMPLATES / "zine/page.html").read_text("utf-8")
    exact = ours.replace("lay_out(each, hopeful) }}", "lay_out(each, false) }}")
    assert exact != ours
    (tmp_path / "zine").mkdir()
    (tmp_path / "zine/page.html").write_text(exact, "utf-8")
    adventure = rolled("books", length="speed", characters=characters)

    def texts(templates):
        kit = print_kit(adventure, Path(), Printing(templates=templates), ["zine"])
        return [words_in([page]) for page in pages_of(kit.printed[0].files["zine.pdf"])]

    assert texts(None) == texts(str(tmp_path))


def test_large_print_enlarges_the_rules():
    kit = print_kit(rolled("books"), Path(), Printing(large_print=True), ["rules"])
    pages = pages_of(kit.printed[0].files["rules.pdf"])
    assert min(word.size for page in pages for word in page.words) >= 15.98
    assert missing(["Critical Damage", "Rat-Catcher", "Morningstar"], pages) == []
