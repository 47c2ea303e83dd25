"""A whole kit, read back from its PDFs."""

import io
import re
from copy import deepcopy
from functools import cache
from pathlib import Path

import pikepdf
import pytest

from generator.adventure.mentions import resolved
from generator.adventure.recipe import Printing
from generator.base.errors import InputError
from generator.base.files import TEMPLATES
from generator.press.job import Job
from generator.press.proofreading import MOST_EXITS
from tests.reading import fonts_of, pages_of
from tests.support import PRODUCTS, map_aspect, print_kit, rolled, sweep

SHEETS = {"a4": (210, 297), "letter": (215.9, 279.4)}
HALVES = {"a4": (148, 210), "letter": (139.7, 215.9)}
SMALL = {"players": 2, "cards_each": 4, "characters": 3, "npcs": 2}


def letters(text):
    """Text as it compares across line breaks and small capitals."""
    return re.sub(r"[\s-]", "", text).lower()


@cache
def printed(paper, **printing):
    adventure = rolled("heron", **({} if paper == "a4" and not printing else SMALL))
    only = ("keeper", "party", "zine") if printing.get("large_print") else ()
    kit = print_kit(adventure, Path(), Printing(paper=paper, **printing), only)
    pdfs = {each.product: each.files[f"{each.product}.pdf"] for each in kit.printed}
    return resolved(adventure)[0], kit, pdfs, {name: pages_of(pdf) for name, pdf in pdfs.items()}


def words_in(pages):
    return letters(" ".join(page.text for page in pages))


@pytest.mark.xdist_group("kit")
@pytest.mark.parametrize("paper", SHEETS)
class TestKit:
    def test_every_product_prints_without_a_warning(self, paper):
        _, kit, pdfs, _ = printed(paper)
        assert list(pdfs) == list(PRODUCTS)
        assert (kit.warnings, kit.left_out) == ([], {})

    def test_page_sizes_and_counts(self, paper):
        adventure, *_, pages = printed(paper)
        turned = SHEETS[paper][::-1]
        sizes = {"zine": HALVES[paper], "zine-booklet": turned, "mini-zine": turned}
        if map_aspect(adventure) >= 1.1:
            sizes["one-page"] = turned
        for name, product in pages.items():
            for page in product:
                assert (page.width, page.height) == pytest.approx(
                    sizes.get(name, SHEETS[paper]), abs=0.1
                )
        assert [len(pages[name]) for name in ("rules", "one-page", "mini-zine")] == [2, 1, 1]
        assert len(pages["zine"]) % 4 == 0
        assert len(pages["zine-booklet"]) * 2 == len(pages["zine"])

    def test_no_page_is_blank_or_inks_the_margin(self, paper):
        for name, product in printed(paper)[3].items():
            for number, page in enumerate(product, 1):
                assert page.ink(50).mean() > 0.01, (name, number)
                assert page.ink_outside() == 0, (name, number)

    def test_every_word_is_printed(self, paper):
        adventure, _, _, pages = printed(paper)
        rooms, story = adventure.dungeon.rooms, adventure.story
        reactions = [text for npc in adventure.npcs for text in vars(npc.reactions).values()]
        keyed = [story.hook, story.success, story.failure, *reactions, adventure.dungeon.way_out]
        keyed += [rumour.text for rumour in story.rumours]
        keyed += [text for room in rooms for text in (room.title, room.text, room.miss)]
        keyed += [door.clue for door in rooms[0].exits]
        keyed += [text for npc in adventure.npcs for text in (npc.want, npc.tie, npc.secret)]

        def people(spare):
            chosen = [pc for pc in adventure.party.characters if pc.spare == spare]
            return [text for pc in chosen for text in (pc.name, pc.blurb, pc.contact, *pc.gear)]

        treasures = [text for room in rooms for t in room.treasures for text in (t.name, t.helps)]
        expected = {
            "keeper": keyed,
            "zine": keyed + people(False) + [m.lore for room in rooms for m in room.monsters],
            "party": [*people(False), adventure.party.terms],
            "cards": [room.text for room in rooms] + treasures + people(True),
            "one-page": [story.hook, *(room.title for room in rooms)],
            "mini-zine": [story.hook, *(room.title for room in rooms)],
        }
        for name, texts in expected.items():
            found = words_in(pages[name])
            assert [text for text in texts if letters(text) not in found] == [], name

    def test_every_product_has_credits_and_only_embedded_fonts(self, paper):
        _, _, pdfs, pages = printed(paper)
        for name, product in pages.items():
            text = words_in(product)
            assert "ghazarian" in text and "morningstar" in text and "heron" in text, name
            fonts = fonts_of(pdfs[name])
            assert all(fonts.values()) and all(font.startswith("Delve") for font in fonts), name

    def test_smallest_type(self, paper):
        for name, product in printed(paper)[3].items():
            least = min(word.size for page in product for word in page.words)
            assert least >= (8 if name == "one-page" else 7) - 0.02, name

    def test_the_keepers_first_page_is_enough_to_start(self, paper):
        adventure, _, _, pages = printed(paper)
        first = words_in(pages["keeper"][:1])
        needed = [adventure.story.hook, adventure.story.goal, "may call a break", "deaths"]
        needed += [rumour.text for rumour in adventure.story.rumours]
        assert [text for text in needed if letters(text) not in first] == []

    def test_a_rooms_whole_entry_is_on_one_of_at_most_six_pages(self, paper):
        adventure, _, _, pages = printed(paper)
        assert len(pages["keeper"]) <= 6
        links, numbers = adventure.dungeon.links, adventure.numbers()
        for room in adventure.dungeon.rooms:
            needed = [room.text, room.miss, room.injury, *room.insults]
            needed += [text for way in room.ways for text in (way.text, way.find)]
            needed += [each.name for each in (*room.monsters, *room.treasures)]
            needed += [door.clue for door in room.exits if numbers[door.to] > numbers[room.id]]
            needed += [link.text for link in links if link.room == room.id]
            needed += [each.text for link in links for each in link.changes if each.room == room.id]
            for npc in (npc for npc in adventure.npcs if npc.room == room.id):
                needed += [npc.look, npc.want, *vars(npc.reactions).values()]
            page = next(page for page in pages["keeper"] if letters(room.text) in words_in([page]))
            assert [text for text in needed if letters(text) not in words_in([page])] == []

    def test_tonight_is_at_most_thirteen_sides(self, paper):
        assert len(printed(paper)[3]["tonight"]) <= 13

    def test_tonight_has_each_players_first_spare_and_the_cards_have_both(self, paper):
        adventure, _, _, pages = printed(paper)
        blurbs = [letters(pc.blurb) for pc in adventure.party.characters if pc.spare]
        found = [
            sum(each in words_in(pages[name]) for each in blurbs) for name in ("tonight", "cards")
        ]
        assert found == ([4, 8] if adventure.players == 4 else [4, 4])  # two would not fill a sheet

    def test_the_players_pages_spoil_nothing(self, paper):
        adventure, _, _, pages = printed(paper)
        text = words_in(pages["party"])
        for rumour in adventure.story.rumours:  # which may name a room
            assert letters(rumour.text) in text
            text = text.replace(letters(rumour.text), "")
        assert not any(letters(room.title) in text for room in adventure.dungeon.rooms)
        assert "true," not in text and "false," not in text

    def test_the_zine_can_be_navigated(self, paper):
        adventure, _, pdfs, pages = printed(paper)
        rooms = adventure.dungeon.rooms
        with pikepdf.open(io.BytesIO(pdfs["zine"])) as pdf, pdf.open_outline() as outline:
            assert "/StructTreeRoot" in pdf.Root
            marks = [item for top in outline.root for item in (top, *top.children)]
            assert {room.title for room in rooms} <= {item.title for item in marks}
            names = pikepdf.NameTree(pdf.Root.Names.Dests)

            def links(*numbers):
                return {str(a.Dest) for n in numbers for a in pdf.pages[n - 1].get("/Annots", [])}

            anchors = {f"room-{n}" for n in range(1, len(rooms) + 1)}
            assert anchors <= links(2)
            contents = pages["zine"][1]
            for number, room in enumerate(rooms, 1):
                index = pdf.pages.index(pikepdf.Page(names[f"room-{number}"][0]))
                taken = pages["zine"][
                    index : index + (2 if room is rooms[-1] else 1)
                ]  # a finale has two
                assert letters(room.text) in words_in(taken)
                entry = re.escape(letters(f"{number} {room.title}")) + rf"\.*{index + 1}"
                assert re.search(entry, words_in([contents]))


def test_large_print_is_16_point_throughout_and_loses_nothing():
    adventure, kit, _, pages = printed("letter", large_print=True)
    assert kit.warnings == []
    for name, product in pages.items():
        assert min(word.size for page in product for word in page.words) >= 15.98, name
        assert [page.ink_outside() for page in product] == [0] * len(product), name
    for name in ("keeper", "zine"):
        found = {word.text for page in pages[name] for word in page.words}
        wanted = {
            word for room in adventure.dungeon.rooms for word in room.text.split() if word.isalpha()
        }
        assert wanted <= found
    assert len(pages["zine"]) % 4 == 0


def pdf_of(adventure, product, **how):
    (done,) = print_kit(adventure, Path(), how.pop("printing", None), [product], **how).printed
    return done.files[f"{product}.pdf"]


def test_gentle_danger_changes_the_rules_and_the_cards():
    def text(product, danger):
        adventure = rolled(rules="classic", danger=danger, players=1, cards_each=2, npcs=0)
        return words_in(pages_of(pdf_of(adventure, product)))

    assert "missescostnothing" in text("rules", "gentle")
    assert "missescostnothing" not in text("rules", "standard")
    assert "margin" in text("cards", "standard")
    assert "margin" not in text("cards", "gentle")


def test_mono_has_no_colour():
    (page,) = pages_of(pdf_of(rolled(**SMALL), "one-page", printing=Printing(ink="mono")))
    assert all(r == g == b for _, (r, g, b) in page.image(40).convert("RGB").getcolors(2**16))


def test_a_drink_before_an_awesome_drowning_is_flagged():
    adventure = rolled(rules="classic", **SMALL)
    first, second = adventure.dungeon.rooms[:2]
    first.alcohol, second.hazard, second.difficulty = True, "drowning", "awesome"
    assert "diesoutrightinroom2" in words_in(pages_of(pdf_of(adventure, "keeper")))


def test_a_reprint_lays_out_only_what_changed_and_equals_a_cold_print(monkeypatch):
    from generator.press.weasy.internals.renderer import Renderer

    adventure, laid_out, pages = rolled(**SMALL), set(), Renderer.pages
    print_kit(adventure, Path(), None, ["zine", "party"], keep=True)

    def watched(self, body, css="", **options):
        laid_out.update([self.document.product.name] if body else [])
        return pages(self, body, css, **options)

    monkeypatch.setattr(Renderer, "pages", watched)
    adventure.dungeon.rooms[0].text = adventure.dungeon.rooms[0].text.replace("e", "a", 1)
    warm = print_kit(adventure, Path(), None, ["zine", "party"], keep=True)
    assert laid_out == {"zine"}  # the party sheets hold no room
    assert warm.printed == print_kit(adventure, Path(), None, ["zine", "party"]).printed


def test_reprints_that_reuse_a_first_page_or_its_frame_equal_cold_prints():
    adventure, only = rolled(**SMALL), ["keeper"]
    print_kit(adventure, Path(), None, only, keep=True)
    for owner, key in ((adventure.story, "success"), (adventure.dungeon.rooms[0], "text")):
        setattr(owner, key, f"Drip. {getattr(owner, key)}")
        warm = print_kit(adventure, Path(), None, only, keep=True)
        assert warm.printed == print_kit(adventure, Path(), None, only).printed


def test_new_words_in_a_room_draw_nothing_again():
    adventure = rolled(**SMALL)
    room = next(each for each in adventure.dungeon.rooms if each.monsters)

    def drawn():
        pictures = Job(adventure, Path()).pictures()
        return [pictures.stamps[each.url] for each in (pictures.map(), pictures.of(room))]

    before = drawn()
    room.notes = room.ways[0].text = room.monsters[0].text = room.monsters[0].trick = "Drip."
    assert all(old is new for old, new in zip(before, drawn(), strict=True))


def test_too_many_exits_are_refused():
    adventure = rolled(**SMALL)
    first = adventure.dungeon.rooms[0]
    first.exits *= MOST_EXITS + 1
    with pytest.raises(InputError, match="exits are over the limit of 2,000"):
        print_kit(adventure, Path())


@pytest.mark.parametrize("product", sweep(["keeper", "party"], ["keeper", "party", "zine"]))
def test_very_long_texts_run_on_and_lose_no_word(product):
    adventure = rolled(players=1, cards_each=2, characters=1, npcs=1)
    ramble = " ".join(f"w{n}" for n in range(2500))
    adventure.dungeon.rooms[0].text = adventure.party.characters[0].blurb = ramble
    adventure.title = "Very " * 80
    pages = pages_of(pdf_of(adventure, product))
    assert set(ramble.split()) <= {word.text for page in pages for word in page.words}
    assert sum(page.ink_outside() for page in pages) == 0


def test_larger_type_loses_nothing_and_keeps_off_the_footer(tmp_path):
    (tmp_path / "shared").mkdir()
    theme = (TEMPLATES / "shared/theme.css").read_text(encoding="utf-8")
    (tmp_path / "shared/theme.css").write_text(theme + "html body { font-size: 14pt }")
    adventure = rolled(**SMALL)
    pages = pages_of(pdf_of(adventure, "keeper", printing=Printing(templates=str(tmp_path))))
    assert all(
        letters(npc.reactions.helpful) in words_in(pages) for npc in resolved(adventure)[0].npcs
    )
    for page in pages:
        footer = next(word for word in page.words if word.text == "actual")
        assert all(word.size < 7.1 for word in page.words if word.bottom > footer.top - 1)


def test_the_record_makes_way_for_a_long_ending():
    adventure = deepcopy(rolled("heron"))
    adventure.story.success += " And there was much rejoicing." * 40
    kit = print_kit(adventure, Path(), Printing(paper="letter"), ("keeper",))
    pages = pages_of(kit.printed[0].files["keeper.pdf"])
    has_record = ["whathappened" in letters(page.text) for page in pages]
    assert len(pages) == 6 and any(has_record[:-1]) and "rejoicing" in pages[-1].text
