"""Markdown as people write it, in any text."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import escape

from generator.adventure.model import Adventure, Section
from generator.press.markdown import as_markdown
from generator.press.proofreading import text_warnings
from generator.press.view import build_view
from generator.press.view.prose import Targets, as_blocks, prose
from tests.press.test_safety import one, written
from tests.reading import text_of

PASTED = """| Cargo | Fare |
| --- | --: |
| Goat | 2d6*10 |

> The rope is **wet**.

#### The ferryman

He is called Osk.[^1] See [the tides](https://example.org/tides).

1. Nobody
4. A newt
   - with a query

![The ferry](ferry.png)

[^1]: He is not.

<!-- give Osk

a hat -->

\\page
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A *wet* **cat**", "<p>A <em>wet</em> <strong>cat</strong></p>"),
        ("One\nline.\n\nTwo.", "<p>One line.</p><p>Two.</p>"),
        ("1066. A *bad* year", "<p>1066. A <em>bad</em> year</p>"),
        (r"5 \* 3 * 2_000_", "<p>5 * 3 * 2_000_</p>"),
        ("2d6*10 and 1d4*100", "<p>2d6*10 and 1d4*100</p>"),
        ("2d6 *10 and 1d4* 5", "<p>2d6 *10 and 1d4* 5</p>"),
        ("(d4+1)*HD, level*d6", "<p>(d4+1)*HD, level*d6</p>"),
        ("*2d6*10* or **3*d8**", "<p><em>2d6*10</em> or <strong>3*d8</strong></p>"),
        ("- a\n  - b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("1. a\n1. b", "<ol><li>a</li><li>b</li></ol>"),
        ("**HP** 4\n**AC** 7", "<p><strong>HP</strong> 4<br><strong>AC</strong> 7</p>"),
        ("a wrapped\n**line**", "<p>a wrapped <strong>line</strong></p>"),
        ("Loot: 6 gp and a\n**gem**", "<p>Loot: 6 gp and a <strong>gem</strong></p>"),
        ("1: Rain\n   2: Fog", "<p>1: Rain<br>   2: Fog</p>"),
        ("[[[[[[[ [Pit](#7)", '<p>[[[[[[[ <a href="#room-3">Pit</a></p>'),
        ("Go.\n\n[Trap]: Deadly", "<p>Go.</p><p>[Trap]: Deadly</p>"),
        ("To C4, not C44 or 7", '<p>To <a href="#room-2">C4</a>, not C44 or 7</p>'),
        ("[Pit](#7-the-pit) [x](#no)", '<p><a href="#room-3">Pit</a> x</p>'),
        ("[a](javascript:b.c)", "<p>[a](javascript:b.c)</p>"),
        ("<!-- all of it -->", ""),
    ],
)
def test_a_text_is_set_as_its_writer_meant(text, expected):
    shown = str(as_blocks(prose(text, Targets({"C4": "room-2", "7": "room-3"}))))
    assert shown.replace(' class="text"', "") == expected


@given(st.text('ab \n*_-\\<>"&#[]()|', max_size=60))
def test_no_letter_is_lost_and_no_tag_is_the_users(text):
    text = text.replace("](", "] (").replace("]:", "] :")  # an address is not printed
    result = prose(text)
    for shown in as_blocks(result), escape(result):
        assert "|" in text or shown.count("&lt;") == text.count("<")
    assert "|" in text or [c for c in result if c in "ab<"] == [c for c in text if c in "ab<"]
    assert '"' not in escape(result)


def test_a_row_longer_than_its_tables_head_keeps_its_cells():
    assert prose("| a |\n|---|\n| b | c \\| d |").split() == ["a", "b", "c", "|", "d"]


def test_pasted_markdown_prints_without_its_marks_or_comments():
    adventure = written()
    adventure.sections = [Section(text=PASTED)]
    pdf, warnings = one(adventure, "keeper")
    printed = text_of(pdf)
    assert "2." not in printed
    for words in (
        "Cargo Fare Goat 2d6*10",
        "The rope is wet.",
        "4.",
        "He is not",
    ):
        assert words in printed
    assert not any(mark in printed for mark in ("|", "**", "###", "[^", "give Osk", "\\page"))
    assert ["ferry.png" in each for each in warnings] == [True]


def test_the_markdown_export_keeps_its_structure():
    exported = as_markdown(Adventure(sections=[Section(text=PASTED)]))
    expected = str(as_blocks(prose(PASTED))).replace("h4", "h5")  # under the export's own title
    assert expected in as_blocks(prose(exported))


@pytest.mark.parametrize(
    ("title", "rows", "marks", "heading"),
    [
        ("Mood (2d6)", ["a"] * 11, "2 3 4 5 6 7 8 9 10 11 12", "Mood (2d6)"),
        ("Sky (d6)", ["1-3: Rain", "4-5: Fog", "6: Frogs"], "1-3 4-5 6", "Sky (d6)"),
        ("Sky", ["2. Rain", "3. Fog", "4. Hail", "5+: Frogs"], "2 3 4 5+", "Sky"),
        ("d66 doors", ["a"] * 36, "11 12 13 14 15 16 21", "d66 doors"),
        ("Tea", ["a", "b", "c", "d"], "1 2 3 4", "Tea (d4)"),
        ("Tea (d8)", ["a", "b", "c"], "• • •", "Tea (d8)"),
    ],
)
def test_a_sections_table_follows_its_die(title, rows, marks, heading):
    adventure = Adventure(sections=[Section(title, table=rows)])
    (section,) = build_view(adventure)["adventure"]["sections"]
    assert " ".join(row["mark"] for row in section["rows"]).startswith(marks)
    assert section["heading"] == heading
    assert bool(text_warnings(adventure)) == ("•" in marks)


def test_right_to_left_text_is_warned_of():
    assert "right-to-left" in text_warnings(Adventure(title="שלום"))[0].message


NESTED = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(8))


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize(
    ("room", "said"),
    [
        ("text: " + "word " * 50_000, "over the limit of 20,000"),
        ('notes: "' + "- a\\n" * 13_000 + '"', "over the limit of 12,000"),
        ('notes: "' + ("word " * 900 + "\\n\\n") * 150 + '"', "over the limit of 600,000"),
        ("text: " + "a" * 19_000, "over the limit of 2,000"),
        ('notes: "' + "|a" * 1500 + "\\n" + "|-" * 1500 + '"', "over the limit of 100"),
        ("image: nested.svg", "over the limit of 200,000"),
    ],
    ids=["paragraph", "items", "letters", "word", "columns", "shapes"],
)
def test_what_is_past_a_limit_is_refused_under_a_cap(tmp_path, room, said):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
        resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))

    (tmp_path / "nested.svg").write_text(f'<svg><rect id="a0" width="1" height="1"/>{NESTED}</svg>')
    (tmp_path / "adventure.yaml").write_text(f"dungeon:\n  rooms:\n  - title: A\n    {room}\n")
    command = [sys.executable, "-m", "generator", "render", tmp_path]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, preexec_fn=cap, capture_output=True, text=True)
    assert done.returncode == 1 and said in done.stderr


def test_a_name_too_long_for_its_card_breaks_with_a_hyphen():
    name = "Unterwasseratmungszaubertrankflasche"
    pdf, _ = one(written(room=f"treasures: [{name}]", top="language: de"), "cards")
    assert re.search(r"Unterwasser\w*[-‐]", text_of(pdf))
