"""A folder of templates is a product: flowed or fitted, imposed, and in the theme's colours."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path

import pytest

from generator.adventure.recipe import Printing
from generator.base.errors import InputError
from generator.press.templating import copies, fonts
from tests.press.card_sheets import numbered
from tests.reading import fonts_of, pages_of
from tests.release_templates import add_release
from tests.support import call, print_kit, rolled

ROOT = Path(__file__).parents[2]
ROOMS = """
{% for room in adventure.rooms %}
{% call piece(of=room, group=GROUP) %}<p>{{ room.title }} {{ room.text }}</p>{% endcall %}
{% endfor %}"""
SIZES = "p { font-size: 20pt } .small p { font-size: 14pt } .tiny p { font-size: 9pt }"


def folder_with(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return str(folder)


def mine(folder, product, page, style="", adventure=None, form="pdf", keep=False, **printing):
    """The file and the warnings of a product of one's own."""
    files = {"mine/product.yaml": product, "mine/page.html": page, "mine/style.css": style}
    printing = Printing(templates=folder_with(folder, files), **{"paper": "a4"} | printing)
    kit = print_kit(adventure or numbered(3), Path(), printing, ["mine"], form, keep=keep)
    return kit.printed[0].files[f"mine.{form}"], [str(each) for each in kit.warnings]


def rooms_of(*lengths):
    adventure = numbered(len(lengths))
    for room, length in zip(adventure.dungeon.rooms, lengths, strict=True):
        room.text = " ".join(f"w{n}" for n in range(length))
    return adventure


def fitted(folder, adventure, more="", group="", **how):
    product = f"size: 60x80mm\nlayout: fit\nsteps: [small, tiny]\n{more}"
    return mine(folder, product, ROOMS.replace("GROUP", repr(group)), SIZES, adventure, **how)


@pytest.fixture
def passes(monkeypatch):
    """How many pieces each layout held."""
    from generator.press.weasy.internals.renderer import Renderer

    counts, lay_out = [], Renderer.pages

    def counting(renderer, body, css=""):
        counts.append(body.count('<section class="piece'))
        return lay_out(renderer, body, css)

    monkeypatch.setattr(Renderer, "pages", counting)
    return counts


@pytest.mark.parametrize(
    ("product", "paper", "size"),
    [
        ("size: a5", "letter", (148, 210)),
        ("size: 4x6in\nlandscape: true", "a4", (152.4, 101.6)),
        ("size: half", "tabloid", (215.9, 279.4)),
        ("", "a3", (297, 420)),
        ("layout: fit", "legal", (215.9, 355.6)),
    ],
)
def test_a_product_takes_its_size(tmp_path, product, paper, size):
    pdf, warnings = mine(tmp_path, product, "<h1>{{ adventure.title }}</h1>", paper=paper)
    (page,) = pages_of(pdf)
    assert (page.width, page.height) == pytest.approx(size, abs=0.01)
    assert (page.text, warnings) == ("Deck", [])


def test_only_what_overflows_is_laid_out_again(tmp_path, passes):
    pdf, warnings = fitted(tmp_path, rooms_of(3, 35, 90, 4))
    assert [page.words[0].size for page in pages_of(pdf)] == [20, 14, 9, 20]
    assert (passes, warnings) == ([4, 2, 1], [])


def test_a_group_takes_one_step(tmp_path):
    pdf, _ = fitted(tmp_path, rooms_of(3, 35), group="all")
    assert [page.words[0].size for page in pages_of(pdf)] == [14, 14]


def test_past_the_last_step_a_piece_continues_or_is_refused(tmp_path):
    pdf, (warning,) = fitted(tmp_path, rooms_of(250, 3))
    *long, short = pages_of(pdf)
    assert " ".join(page.text for page in long) == "R1 " + rooms_of(250).dungeon.rooms[0].text
    assert f"R1 does not fit, and continues on {len(long) - 1} more page" in warning
    assert short.text == "R2 w0 w1 w2"
    with pytest.raises(InputError, match="mine: R1 does not fit"):
        fitted(tmp_path, rooms_of(250), "overflow: refuse")


@pytest.mark.parametrize(
    "style",
    [
        "div { height: 10mm; overflow: hidden }",
        "div { height: 30mm; columns: 2; column-fill: auto }",
        "div { white-space: nowrap }",
        "p { position: absolute; top: 10mm }",
    ],
)
def test_text_that_is_hidden_or_overprinted_does_not_fit(tmp_path, style):
    page = "<div>{{ adventure.rooms[0].text }}</div><p>over all</p>"
    product = "size: 90x200mm\nlayout: fit\noverflow: refuse"
    mine(tmp_path, product, page, "", rooms_of(150))
    with pytest.raises(InputError, match="does not fit"):
        mine(tmp_path, product, page, style, rooms_of(150))


def test_spare_height_goes_to_what_can_grow(tmp_path):
    page = '<p>a</p><div class="grow most"></div><p>b</p><div class="grow"></div><p>c</p>'
    style = ".piece { padding: 10mm } p { line-height: 5mm } .most { max-height: 20mm }"
    a, b, c = pages_of(mine(tmp_path, "size: a5\nlayout: fit", page, style)[0])[0].words
    assert (b.bottom - a.bottom, c.bottom - a.bottom) == pytest.approx((25, 185), abs=0.1)


def test_a_reprint_lays_out_only_the_piece_that_changed(tmp_path, passes):
    adventure = rooms_of(3, 35, 90)
    own = Printing(templates=str(tmp_path), paper="a4")
    fitted(tmp_path, adventure, keep=True)
    passes.clear()
    print_kit(adventure, Path(), own, ["mine"], keep=True)
    assert passes == []
    adventure.dungeon.rooms[0].text = "changed"
    warm = print_kit(adventure, Path(), own, ["mine"], keep=True)
    assert passes == [1]
    assert warm.printed == print_kit(adventure, Path(), own, ["mine"]).printed


@pytest.mark.parametrize(
    ("fold", "sides"),
    [("trifold", [[5, 6, 1], [2, 3, 4]]), ("mini-zine", [[5, 4, 3, 2, 6, 7, 8, 1]])],
)
def test_a_folded_sheet_has_its_pages_in_order(tmp_path, fold, sides):
    count = sum(map(len, sides))
    page = f"{{% for n in range({count}) %}}{{% call piece() %}}{{{{ n + 1 }}}}{{% endcall %}}{{% endfor %}}"
    pdf, _ = mine(tmp_path, f"layout: fit\nimpose: {fold}", page)
    for side, numbers in zip(pages_of(pdf), sides, strict=True):
        words = sorted(side.words, key=lambda word: (word.turn == 0, word.x))
        assert [int(word.text) for word in words] == numbers
        assert {word.turn for word in words[-3:]} == {0}


def test_a_piece_runs_through_the_pages_that_it_names(tmp_path):
    page = "{% call piece(pages=[2, 6]) %}{{ adventure.rooms[0].text }}{% endcall %}"
    pdf, _ = mine(tmp_path, "layout: fit\nimpose: trifold", page, "", rooms_of(400))
    outside, inside = pages_of(pdf)
    assert inside.text_in((0, 0, 99, 210)).startswith("w0 w1")
    assert outside.text_in((99, 0, 99, 210)).endswith("w398 w399")


def test_the_accent_reaches_the_drawings_but_not_mono(tmp_path):
    def colours(**printing):
        pdf, _ = mine(
            tmp_path, "size: a5", "{{ icon('heart').img() }}", "img { width: 5cm }", **printing
        )
        return {
            colour
            for n, colour in pages_of(pdf)[0].image(40).convert("RGB").getcolors(2**16)
            if n > 200
        }

    folder_with(tmp_path, {"shared/theme.css": ":root { --leaf: green; --accent: var(--leaf) }"})
    assert colours() == {(255, 255, 255), (0, 128, 0)}
    assert colours(ink="mono") == {(255, 255, 255), (0, 0, 0)}


def test_a_font_file_needs_only_to_be_named(tmp_path):
    shutil.copy(fonts.font_file("large-regular"), tmp_path / "my font.ttf")
    for family in ("Atkinson Hyperlegible", "my font"):
        style = f"body {{ font-family: '{family}' }}"
        pdf, warnings = mine(tmp_path, "size: a5", "Words", style)
        assert list(fonts_of(pdf)) == [family.replace(" ", "-")]
        assert len(warnings) == 1 and "has no bold or italic" in warnings[0]
    assert b"data:font/ttf" in mine(tmp_path, "size: a5", "Words", style, form="html")[0]
    (tmp_path / "broken.otf").write_text("not a font")
    with pytest.raises(InputError, match=r"broken\.otf: this is not a whole font"):
        mine(tmp_path, "size: a5", "Words")


def test_html_holds_the_folders_own_pictures(tmp_path):
    (tmp_path / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    page, style = "<img src=logo.svg> src='logo.svg'", "body { background: url('logo.svg') }"
    html = mine(tmp_path, "size: a5", page, style, form="html")[0].decode()
    assert html.count("logo.svg") == 1  # the one that is only words


def test_a_mistake_in_css_is_told_with_its_file_and_line(tmp_path):
    _, (warning,) = mine(tmp_path, "size: a5", "Words", "p { color: red }\np { colr: red }")
    assert re.search(r"mine.style\.css:2:1: .*colr: red.*unknown property", warning)


@pytest.mark.parametrize(
    ("product", "said"),
    [
        ("size: a55", "product.yaml:1:7: no size 'a55'. Did you mean 'a5'"),
        ("size: 1x1mm", "from 20 to 2000 mm"),
        ("layuot: fit", "Did you mean 'layout'"),
        ("impose: trifold", "needs `layout: fit`"),
        ("needs: partty", "Did you mean 'party'"),
    ],
)
def test_a_mistake_in_product_yaml_says_how_to_mend_it(tmp_path, product, said):
    with pytest.raises(InputError, match=said):
        mine(tmp_path, product, "Words")


def test_no_temporary_fonts_are_left(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    shutil.copy(fonts.font_file("marker"), tmp_path / "fresh.ttf")  # so that fonts start afresh
    first, second = (mine(tmp_path, "size: a5", "Words")[0] for _ in range(2))
    assert first == second and list(temporary.iterdir()) == []
    (tmp_path / "fresh.ttf").unlink()
    mine(tmp_path, "size: a5", "Words")


def test_rules_without_a_party_print_no_party_sheets():
    adventure = rolled(players=1, cards_each=2, rules="drowning")
    kit = print_kit(adventure, Path(), form="html")
    assert "party" not in [*kit.left_out, *(each.product for each in kit.printed)]
    with pytest.raises(InputError, match="party: these rules have no party"):
        print_kit(adventure, Path(), only=["party"])


def test_an_unchanged_copy_from_a_release_is_passed_over(tmp_path, monkeypatch):
    folder_with(tmp_path / "release", {"rules/page.html": "<p>Old\nrules {{ gone }}</p>"})
    monkeypatch.setattr(copies, "RELEASED", tmp_path / "list")
    monkeypatch.setattr(copies, "released", lambda: set(copies.RELEASED.read_text().splitlines()))
    copies.RELEASED.touch()
    add_release(tmp_path / "release")

    def rules(page):
        own = folder_with(tmp_path / "own", {"rules/page.html": page})
        kit = print_kit(rolled("copies"), Path(), Printing(templates=own), ["rules"], "html")
        return kit.printed[0].files["rules.html"]

    assert b"Old" not in rules("\ufeff<p>Old\r\nrules {{ gone }}</p>\r\n")
    assert b"My rules" in rules("<p>My rules</p>")


def test_an_outdated_macro_of_the_users_is_named(tmp_path):
    own = folder_with(tmp_path, {"shared/two-columns.html": "{% macro page() %}{% endmacro %}"})
    with pytest.raises(InputError, match=r"two-columns\.html.*earlier release"):
        print_kit(rolled("copies"), Path(), Printing(templates=own), ["rules"], "html")


def test_the_manuals_own_printable_prints(tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "templates.md").read_text("utf-8")
    files = dict(re.findall(r"`(my-look/\S+)`[^`]*:\n\n```\w+\n(.*?)```", manual, re.S))
    assert len(files) == 4
    folder_with(tmp_path, files)
    monkeypatch.chdir(tmp_path)
    assert (
        call("roll", "--seed", "1", "--npcs", "3", "-o", "output/TITLE/adventure.yaml").exit_code
        == 0
    )
    result = call(
        *shlex.split(re.search(r"delvepress (render .*--only wanted)", manual)[1]), "--strict"
    )
    assert result.exit_code == 0, result.output
    pages = pages_of((tmp_path / "output/TITLE/wanted.pdf").read_bytes())
    assert len(pages) == 3 and all("wanted" in page.text.lower() for page in pages)
    assert (11, 110, 79) in {
        colour for _, colour in pages[0].image(40).convert("RGB").getcolors(2**16)
    }


def test_pieces_without_their_layout_name_the_missing_key(tmp_path):
    (folder := tmp_path / "look" / "poster").mkdir(parents=True)
    (folder / "product.yaml").write_text("title: Poster\n")
    (folder / "page.html").write_text("{% call piece() %}Wanted{% endcall %}")
    only = ("--only", "poster", "--templates", folder.parent, "-o", tmp_path / "out")
    assert "`layout: fit`" in call("kit", "--seed", 1, "--length", "speed", *only).stderr


def test_fragments_measured_together_are_as_if_measured_apart(tmp_path):
    page = """{% set texts = ["One", "<br>Two" * 70, "Three<br>lines<br>here"] | map("safe") | list %}
    TOGETHER{% for text in texts %}
    <p>{% for each in measure(text) %}{{ each.height | round }} {% endfor %}</p>{% endfor %}"""
    apart, together = (
        pages_of(mine(tmp_path, "size: a4", page.replace("TOGETHER", call))[0])[0].text.split()
        for call in ("", "{{ measure_together(texts) }}")
    )
    assert apart == together and len(set(apart)) == 4


def test_the_pictures_of_a_joined_product_are_those_of_its_parts():
    kit = print_kit(rolled("heron"), Path(), None, ["tonight", "party"], "png")
    tonight, party = (each.files for each in kit.printed)
    first = list(tonight.values()).index(party["party-1.png"])
    assert tonight[f"tonight-{first + 2:02}.png"] == party["party-2.png"]
    assert len(set(tonight.values())) == kit.printed[0].pages
