"""The tags of reading PDFs, read back as a screen reader would."""

import io
import re
from functools import cache
from pathlib import Path

import pikepdf
import pytest

from generator.adventure.recipe import Printing
from generator.press.paper.pdf_files import Section, joined
from tests.press.test_own_book import BOOK, pdf_of, read
from tests.support import call, print_kit

pytestmark = pytest.mark.xdist_group("tagging")

PRODUCTS = ("keeper", "rules", "one-page", "zine", "pamphlet", "screen")
PAINTS = {"Tj", "TJ", "Do", "f", "f*", "S", "B", "B*", "sh"}


@cache
def printed(product):
    return pdf_of(product)


def elements(element):
    yield element
    for kid in element.K:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            assert kid.P.objgen == element.objgen
            yield from elements(kid)


def letters_of(font):
    pairs = re.findall(rb"<(\w{4})> <(\w+)>", font.ToUnicode.read_bytes().split(b"bfchar", 1)[1])
    return {
        bytes.fromhex(a.decode()): bytes.fromhex(b.decode()).decode("utf-16-be") for a, b in pairs
    }


def marks_on(page):
    """The text of each mark, by its number. Nothing may be painted outside a mark."""
    fonts = {name: letters_of(font) for name, font in page.Resources.Font.items()}
    marks, opened, letters = {}, [], {}
    for operands, operator in pikepdf.parse_content_stream(page):
        if (step := str(operator)) in ("BMC", "BDC"):
            opened.append(int(operands[1].MCID) if step == "BDC" else None)
            marks[opened[-1]] = ""
        elif step == "EMC":
            opened.pop()
        elif step == "Tf":
            letters = fonts[str(operands[0])]
        elif step in PAINTS:
            assert len(opened) == 1
            shown = {"Tj": operands, "TJ": operands and operands[0]}.get(step, [])
            codes = b"".join(bytes(each) for each in shown if isinstance(each, pikepdf.String))
            marks[opened[0]] += "".join(letters[code] for code in re.findall(b"..", codes, re.S))
    marks.pop(None, None)
    return marks


def heard(data):
    """Each element's role and own words, in order. Every mark and link must have its element."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        tree = pdf.Root.StructTreeRoot
        parents, found = pikepdf.NumberTree(tree.ParentTree), []
        marks = {page.obj.objgen: marks_on(page) for page in pdf.pages}
        links = {link.objgen for page in pdf.pages for link in page.get("/Annots", [])}
        for element in elements(tree.K):
            words = ""
            for kid in element.K:
                if isinstance(kid, int) or kid.get("/Type") == "/MCR":
                    page, mark = (element.Pg, kid) if isinstance(kid, int) else (kid.Pg, kid.MCID)
                    assert parents[page.StructParents][mark].objgen == element.objgen
                    words += marks[page.objgen].pop(mark)
                elif kid.get("/Type") == "/OBJR":
                    assert element.S == "/Link" and str(kid.Obj.Contents)
                    assert parents[kid.Obj.StructParent].objgen == element.objgen
                    links.remove(kid.Obj.objgen)
            said = str(element.Alt) if element.S == "/Figure" else words
            found.append((str(element.S)[1:], " ".join(said.split())))
        assert not links and not any(marks.values())
    return found


def xmp_of(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        xmp = pdf.open_metadata()
        return [xmp.get(key) for key in ("dc:creator", "dc:description", "pdfuaid:part")]


@pytest.mark.parametrize("product", PRODUCTS)
def test_all_is_tagged_or_an_artefact_and_no_heading_level_is_skipped(product):
    found = heard(printed(product))
    levels = [int(role[1]) for role, _ in found if re.fullmatch(r"H\d", role)]
    assert levels and all(b <= a + 1 for a, b in zip([0, *levels], levels, strict=False))
    assert all(words and words != "Ornament" for role, words in found if role == "Figure")
    assert xmp_of(printed(product)) == [["Mole Press"], "A wet afternoon", "1"]


def test_running_heads_are_passed_over_and_lists_are_lists():
    found = heard(printed("keeper"))
    assert [role for role, words in found if "Last Kettle" in words] == ["H1"]
    assert [words for role, words in found if role == "LBody"] == [
        "• Bring a cup",
        "• Bring a saucer",
    ]


def test_words_stay_apart_at_the_ends_of_lines_and_between_styles():
    text = BOOK.replace("I was thirsty.", "a **b** *c* " * 90)
    assert ("P", ("a b c " * 90).strip()) in heard(pdf_of("keeper", text))


def test_the_pamphlet_is_read_from_its_cover_and_not_as_it_is_imposed():
    words = " ".join(words for _, words in heard(printed("pamphlet")))
    places = [words.index(each) for each in ("Kettle", "Aunt Vi", "Bubbles")]
    assert places == sorted(places)


def test_the_party_is_tagged_only_in_large_print():
    adventure = read(BOOK.replace("{terms: Payable in biscuits.}", "{characters: [{name: Nab}]}"))
    small, large = (
        print_kit(adventure, Path(), Printing(large_print=each), ["party"]).printed[0].files
        for each in (False, True)
    )
    assert ("H1", "Nab") in heard(large["party.pdf"])
    with pikepdf.open(io.BytesIO(small["party.pdf"])) as pdf:
        assert "/StructTreeRoot" not in pdf.Root


def test_joined_parts_keep_their_tags_and_their_links_stay_in_their_own_part():
    part = printed("keeper")
    whole = joined([Section(part), Section(part)])
    assert heard(whole) == heard(part) + heard(part)[1:]
    with pikepdf.open(io.BytesIO(whole)) as pdf:
        second = pdf.pages[len(pdf.pages) // 2 :]
        targets = {link.Dest[0].objgen for page in second for link in page.get("/Annots", [])}
        assert targets and targets <= {page.obj.objgen for page in second}


def test_pdf_ua_is_not_declared_with_a_missing_letter_or_the_users_templates(tmp_path):
    lacking = print_kit(read(BOOK.replace("Bubbles", "\U0010fffd")), Path(), None, ["keeper"])
    assert xmp_of(lacking.printed[0].files["keeper.pdf"])[2] is None
    (tmp_path / "adventure.yaml").write_text(BOOK)
    (tmp_path / "own" / "rules").mkdir(parents=True)
    (tmp_path / "own" / "rules" / "style.css").write_text("p { color: red }")
    words = ("--only", "rules", "--templates", tmp_path / "own")
    assert call("render", tmp_path / "adventure.yaml", *words).exit_code == 0
    own = (tmp_path / "rules.pdf").read_bytes()
    assert heard(own) and xmp_of(own) == [["Mole Press"], "A wet afternoon", None]


def test_the_same_adventure_gives_the_same_bytes():
    assert pdf_of("keeper") == printed("keeper")
