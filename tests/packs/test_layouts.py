"""A known table, written in each layout that people use, reads back with the same odds."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from collections import Counter
from datetime import datetime
from fractions import Fraction

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument, table, text

from generator.base.errors import Source, collecting
from generator.base.locales import ENGLISH
from generator.packs.entries import label
from generator.packs.entry_summary import pieces
from generator.packs.foundry import foundry_tables
from generator.packs.importers import read_file, read_tables
from tests.support import call, sweep


def odds(found):
    total = sum(entry.weight for entry in found.entries)
    return {label(entry): Fraction(entry.weight, total) for entry in found.entries}


def read(name, written, column=""):
    tables = []
    with collecting(problems := []):
        tables = read_tables(Source(name, written), True, column)
    problems += [fault for each in tables for fault in each.faults]
    return {each.name: odds(each) for each in tables if not each.faults}, list(map(str, problems))


def shares(**weights):
    return {name: Fraction(weight, sum(weights.values())) for name, weight in weights.items()}


def as_csv(rows):
    csv.writer(out := io.StringIO(), lineterminator="\n").writerows(rows)
    return out.getvalue()


def as_markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def grids(spans, words):
    """Each layout's rows, the column to ask for, and the table's name."""
    die, half = f"d{spans[-1][1]}", (len(spans) + 1) // 2
    cells = [f"{low}–{high}" if high > low else str(low) for low, high in spans]
    rows = [list(row) for row in zip(cells, words, strict=True)]
    padded = [*rows, ["", ""]]
    head = [die, "Sky"]
    other = [[str(n), f"Smell {chr(96 + n)}"] for n in range(1, len(rows) + 1)]
    beside = [f"d{len(rows)}", "Smell"]
    opened = [[f"{spans[0][1]} or less", words[0]], *rows[1:-1], [f"{spans[-1][0]}+", words[-1]]]
    yield [head, *rows], "", "a"
    yield [head[::-1], *(row[::-1] for row in rows)], "", "a"
    yield [head, *opened], "", "a"
    yield [["", ""], head, *rows], "", "a"
    yield [["", "Weather"], head, *rows], "", "a"
    yield [head * 2, *(rows[n] + padded[n + half] for n in range(half))], "", "a"
    yield [head * 2, *(rows[n] + padded[n + 1] for n in range(0, len(rows), 2))], "", "a"
    yield (
        [[*head, "", *beside], *([*a, "", *b] for a, b in zip(rows, other, strict=True))],
        "",
        "sky",
    )
    yield [beside, *other, ["", ""], head, *rows], "", "sky"
    both = [[b[0], *a] for a, b in zip(rows, other, strict=True)]
    yield [[f"Coast: {beside[0]}", f"Hills: {die}", "Sky"], *both], "hills", "a"
    both = [[*a, b[1]] for a, b in zip(rows, other, strict=True)]
    yield [[die, "Day", "Night"], *both], "Day", "a"


@settings(max_examples=sweep(25, 1000))
@given(st.lists(st.integers(1, 6), min_size=3, max_size=10))
def test_every_layout_gives_the_same_odds(widths):
    words = [f"Rain {chr(97 + n)}" for n in range(len(widths))]
    spans = [(sum(widths[:n]) + 1, sum(widths[: n + 1])) for n in range(len(widths))]
    expected = shares(**dict(zip(words, widths, strict=True)))
    for rows, column, name in grids(spans, words):
        for file, written in ("a.csv", as_csv(rows)), ("a.md", as_markdown(rows)):
            tables, problems = read(file, written, column)
            assert (tables.get(name), problems) == (expected, []), written
    results = [{"text": w, "range": span} for w, span in zip(words, spans, strict=True)]
    foundry = json.dumps({"formula": f"1d{sum(widths)}", "results": results})
    hexes = ";a\n" + "".join(f"{n},{w}\n" for n, w in zip(widths, words, strict=True))
    ours = foundry_tables(read_tables(Source("a.txt", hexes)))["a.json"].decode()
    for file, written in ("a.json", foundry), ("a.txt", hexes), ("a.json", ours):
        assert read(file, written) == ({"a": expected}, []), written


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        ("a.md", "|dice: 4dF|X|\n|-|-|\n|-4 - -2|A|\n|−1 to +1|B|\n|2-4|C|", (15, 51, 15)),
        ("a.md", "|d3-2|X|\n|-|-|\n|-1|A|\n|0|B|\n|1|C|", (1, 1, 1)),
        ("a.md", "|2d6|X|\n|-|-|\n|6-|A|\n|7–9|B|\n|10+|C|", (15, 15, 6)),
        ("a.csv", "2W6,X\n≤3,A\n4-10,B\n>10,C", (3, 30, 3)),
        ("a.csv", 'd6,X\n"1, 2",A\n3 or 4,B\n5 and up,C', (1, 1, 1)),
        ("a.csv", "d%,X\n01-10%,A\n11-90%,B\n91-00%,C", (1, 8, 1)),
        ("a.txt", "2d6 X\n3 or less: A\n4-10: B\n11 or more: C", (3, 30, 3)),
        ("a.md", "|1-2|A|\n|-|-|\n|3-5|B|\n|6|C|", (2, 3, 1)),
        ("a.md", "> [!note]\n> |d4|X|\n> |-|-|\n> |1|A|\n> |2|B|\n> |3-4|C|", (1, 1, 2)),
        ("a.csv", "d12 + d8,X\n2,A\n3-10,B\n11-20,C", (1, 43, 52)),
        ("a.md", "Roll 2d6.\n\n|2-4|5-7|8-12|\n|-|-|-|\n|A|B|C|", (6, 15, 15)),
        ("a.csv", "d4,1,2\nX,A,B\nd4,3,4\nX,C,D", (1, 1, 1, 1)),
        ("a.md", "|Names||||\n|-|-|-|-|\n|1|A|3|C|\n|2|B|4|D|", (1, 1, 1, 1)),
        ("a.csv", "A,B,C\n1-2,3-5,6", (2, 3, 1)),
        ("a.csv", "1-2,3-5,6\nA,B,C\nAdd luck,,", (2, 3, 1)),
        ("a.txt", "Roll 2d2\nA\nB\nC", (1, 2, 1)),
        ("a.csv", "1,A,3-5,C\n2,B,,", (1, 1, 3)),
        ("a.csv", "d6,1-2,3-6\n1-3,A,B\n4-6,C,D", (1, 2, 1, 2)),
        ("a.csv", "d6,d6,X\n1-2,1-3,A\n,4-6,B\n3-6,1-3,C\n,4-6,D", (1, 1, 2, 2)),
        ("a.txt", "1 A    4 D\n2 B    5 E\n3 C    6-7 F", (1, 1, 1, 1, 1, 2)),
    ],
)
def test_dice_and_results_as_books_write_them(name, written, expected):
    assert read(name, written) == ({"a": shares(**dict(zip("ABCDEF", expected, strict=False)))}, [])


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        ("a.csv", "d2,Day,Night\n1,Crows,Owls\n2,Ewes,", ["Day: Crows; Night: Owls", "Day: Ewes"]),
        ("a.csv", "d2,1,2\nGold,10,20", ["10", "20"]),
        ("a.csv", "Name,Weight (lb)\nRope,10", ["Rope; Weight (lb): 10"]),
        ("a.csv", "d2,Name,Many\n1,Rat,2-12\n2,Ox,1-4", ["Rat; Many: 2-12", "Ox; Many: 1-4"]),
        (
            "a.md",
            "- [[Folk/Ann\\|the wife]]\n- `dice: 2d4|avg` [[Geese]]",
            ["the wife", "<2d4> Geese"],
        ),
        (
            "a.txt",
            "1 A 9-foot-\nlong, well-\nworn pi-\npe\n2 B",
            ["A 9-foot-long, well-worn pipe", "B"],
        ),
    ],
)
def test_an_entry_reads_as_it_was_meant(name, written, expected):
    assert list(read(name, written)[0]["a"]) == expected


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        ("a.csv", "mild,dire\nYou cough.,It falls.\nYou sigh.,It opens.", {"mild": 2, "dire": 2}),
        ("a.csv", "Fish,Bird\npike,wren\nroach,rook\neel,", {"fish": 3, "bird": 2}),
        (
            "a.json",
            '{"a": ["x"], "b": {"c": ["y", "z"], "d": {"e": ["w"]}}}',
            {"a": 1, "b.c": 2, "b.d.e": 1},
        ),
        (
            "a.md",
            "## Sky\n- Grey\n## Foes\n3 HP, ladle (d6)\n- Hides.\n- Bites.",
            {"sky": 1, "foes": 2},
        ),
    ],
)
def test_a_file_of_several_tables(name, written, expected):
    tables, problems = read(name, written)
    assert ({name: len(each) for name, each in tables.items()}, problems) == (expected, [])


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        ("a.csv", "Coast,Hills,X\n1-5,1-8,A\n6-10,9-10,B", ["--column: Coast, Hills."]),
        ("a.csv", "d20,X\n01-40,A\n41-97,B\n99-00,C", ["d20 cannot roll 40", "on 98 of d100"]),
        ("a.csv", "2d6kh1,X\n1-3,A\n4-6,B", ["added up"]),
        ("a.csv", "d6xd6,X\n1-10,A\n11-36,B", ["added up"]),
        ("a.md", "|dice: 1d4;1d4|X|\n|-|-|\n|1;1-4|A|\n|2-4;1-4|B|", ["added up"]),
        ("a.csv", "d6/d6,X\n1/1-3,A\n1/4-6,B", ["not all are read"]),
        ("a.csv", "Card,X\nAce,A\n2-10,B\nJ-K,C", ["not all are read"]),
        ("a.txt", "Rain (1-3)\nFog (4-5)\nFrogs (6)", ["their own odds"]),
        ("a.csv", "Rain,30%\nFog,70%", ["their own odds"]),
        ("a.json", '[{"at": [1, 2], "it": "A"}, {"at": [3, 6], "it": "B"}]', ["their own odds"]),
        ("a.csv", "d6 (advantage),X\n1-3,A\n4-6,B", ["added up"]),
        ("a.csv", "Beast,Home\nRat,Drain\nOwl,Barn", ["headings or an entry"]),
        ("a.txt", "+---+---+\n| 1 | A |\n+---+---+", ["kind of table is not read"]),
        ("a.md", "# T\n<tr><td>1</td><td>A</td></tr>", ["kind of table is not read"]),
        ("a.txt", "mood\n  damp\n  cross\npet\n  eel", ["Perchance"]),
        ("a.csv", "Chance,X\n30,A\n70,B\n100,C", ["tops of ranges"]),
        ("a.txt", "1-3   4-5   6\nRain  Fog   Frogs", ["on a line of its own"]),
        ("a.yaml", "Wick: 1\nPunt: 84", ["under `weights:`"]),
        ("a.json", '{"dice": "2d6", "list": ["A", "B"]}', ["this die has no table"]),
        ("a.txt", "output\n  A [pet]\n\npet\n  eel", ["Perchance"]),
        ("a.txt", "Table: Sky\n3:Rain\nFog", ["Inspiration Pad"]),
        ("a.txt", "# pet\nOwl\nEel\n# b\nA {pet}\nNone", ["{pet} is another tool's"]),
        ("a.txt", "{1-6} eels\nAn owl", ["{1-6} is another tool's"]),
        ("a.txt", "A {big|small} eel\nAn owl", ["{big|small} is another tool's"]),
        ("a.md", "## Sight\n- A [pet]\n## Pet\n- eel", ["[pet] is another tool's"]),
        ("a.md", "## X (d8-d4)\n- 2-10: A\n- 11-20: B", ["added up"]),
        ("a.csv", "Roll,X\n3 or less,A\n4-12,B", ["needs a die"]),
        ("a.csv", 'd4,X\n"1, 3",A\n2,B\n4,C', ["skips a number"]),
        ("a.txt", "1 A    1 D\n2 B    2 E\n3 C    3 F", ["side by side"]),
        ("a.txt", "{\\rtf1\\ansi Rain}", ["Save it as plain text"]),
        ("a.txt", ";a\n1,a [bird]", ["[bird] is no table"]),
        ("a.json", '{"origin": ["[x:#b#]#x#"], "b": ["c"]}', ["is an action"]),
    ],
)
def test_what_cannot_be_read_names_its_cause(name, written, expected):
    problems = read(name, written)[1]
    assert len(problems) == len(expected)
    assert all(cause in problem for cause, problem in zip(expected, problems, strict=True))


def rolls(path, *more):
    result = call("table", path, "--count", 120, "--seed", 1, *more)
    assert result.exit_code == 0, result.stderr
    return Counter(result.stdout.splitlines())


@pytest.mark.parametrize(
    ("name", "written", "asked", "expected"),
    [
        ("a.json", '{"pet": ["owl"], "origin": ["#pet.a#, #pet.s#"]}', "", {"an owl, owls"}),
        ("a.txt", "# Notes\n;bird\n5,heron\n\n;sight\n1,a [bird]", "", {"a heron"}),
        (
            "a.md",
            "|X|\n|-|\n|`dice: [[a^f]]`|\n^top\n\n## Fish\n|Y|\n|-|\n|eel|\n\n^f",
            "",
            {"eel"},
        ),
        ("a.md", "## Kit\n- Apron\n## Why\n|d2|X|\n|-|-|\n|1-2|Debts|", "", {"Debts"}),
        ("a.md", "## Size\n- Big\n## Color\n- Red", ":color", {"Red"}),
        ("a.md", "## Bad\n|d6|X|\n|-|-|\n|1|A|\n## Good\n- B", ":good", {"B"}),
        (
            "a.yaml",
            "version: 2\nall: {name: Fen, sounds: {rows: [Plop, Hymn]}}",
            "",
            {"Plop", "Hymn"},
        ),
        ("a.yaml", "bad: [<nowhere>]\ngood: [B]", ":good", {"B"}),
        ("a.yaml", "p: ['<s><another s>']\ns: [H, T]", "", {"HT", "TH"}),
    ],
)
def test_rolling_follows_references_and_passes_over_other_faults(
    name, written, asked, expected, tmp_path
):
    (tmp_path / name).write_text(written, encoding="utf-8")
    assert set(rolls(f"{tmp_path / name}{asked}")) == expected


def test_a_column_that_is_not_there_is_refused(tmp_path):
    (path := tmp_path / "a.csv").write_text("d2,Day,Night\n1,Crows,Owls\n2,Ewes,Bats")
    assert set(rolls(path, "--column", "night")) == {"Owls", "Bats"}
    assert "Did you mean 'Night'?" in call("table", path, "--column", "Nigth").stderr


def test_check_says_how_it_read_each_table_and_where_it_guessed(tmp_path):
    (path := tmp_path / "finds.txt").write_text("d2 Finds\n1 A candle-\nstick\n2 A pin")
    said = call("check", "--strict", path)
    assert said.exit_code == 0
    assert "finds: d2, 2 entries" in said.stderr and "read as 'candlestick'" in said.stderr


def test_a_description_reaches_the_booklet_and_foundry(tmp_path):
    (path := tmp_path / "tolls.txt").write_text("d2 Tolls\ndescription: At the bridge\n1 A\n2 B")
    call("tables", path, "-o", tmp_path / "out.html")
    assert "At the bridge" in (tmp_path / "out.html").read_text(encoding="utf-8")
    exported = json.loads(foundry_tables(read_file(path, []))["tolls.json"])
    assert exported["description"] == "At the bridge"  # and no credit to games that it owes nothing


def test_too_many_rows_to_print_are_refused(tmp_path):
    (path := tmp_path / "many.yaml").write_text("".join(f"- row {n}\n" for n in range(10_001)))
    assert "limit of 10,000" in call("tables", path, "-o", tmp_path).stderr


def save_xlsx(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def save_ods(path, rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet1")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    book.save(str(path))


def far_xlsx(path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["Z1048576"] = "Rain", "x"
    book.save(path)


def far_ods(path):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet1")
    sheet.addElement(row := table.TableRow(numberrowsrepeated=900_000))
    row.addElement(cell := table.TableCell(valuetype="string", numbercolumnsrepeated=90))
    cell.addElement(text.P(text="x"))
    book.spreadsheet.addElement(sheet)
    book.save(str(path))


def swollen_xlsx(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/worksheets/sheet1.xml", b"ab " * 15_000_000)


def echoing_xlsx(path):
    cells = "".join(f'<c r="A{row}" t="s"><v>0</v></c>' for row in range(1, 90_000))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'ab ' * 10_000}</t></si></sst>")
        book.writestr("xl/worksheets/sheet1.xml", cells)


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize(
    ("name", "save", "cause"),
    [
        ("a.xlsx", far_xlsx, "at row 1,048,576, column 26"),
        ("a.ods", far_ods, "at row 900,000, column 90"),
        ("a.xlsx", swollen_xlsx, "40 MB once unpacked"),
        ("a.xlsx", echoing_xlsx, "40 MB of text"),
    ],
)
def test_a_small_file_of_a_vast_sheet_is_refused_in_little_time_and_memory(
    name, save, cause, tmp_path
):
    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    save(tmp_path / name)
    command = [sys.executable, "-m", "generator", "table", tmp_path / name]
    said = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True)
    assert said.returncode == 1 and cause in said.stderr


@pytest.mark.parametrize(("name", "save"), [("a.xlsx", save_xlsx), ("a.ods", save_ods)])
def test_workbooks(name, save, tmp_path):
    save(tmp_path / name, [["d4", "Sky"], ["1-3", "A"], [4, "B"]])
    assert [odds(each) for each in read_file(tmp_path / name, [])] == [shares(A=3, B=1)]
    save(tmp_path / name, [["d4", "Sky"], [datetime(2026, 1, 3), "A"], [4, "B"]])
    assert "is a date" in call("check", tmp_path / name).stderr
    (tmp_path / name).write_bytes(b"PK broken")
    assert "damaged" in call("check", tmp_path / name).stderr


def test_a_pack_reads_every_kind_of_file_and_names_what_it_skips(tmp_path):
    save_xlsx(tmp_path / "sky.xlsx", [["Grey"], ["Blue"]])
    (tmp_path / "fish.json").write_text('["eel", "pike"]')
    (tmp_path / "soup.csv").write_text("leek\npea")
    save_xlsx(tmp_path / "soup.xlsx", [["leek"], ["pea"]])
    (tmp_path / "notes.docx").write_bytes(b"PK")
    (tmp_path / "package.json").write_text('{"name": "mine"}')
    said = call("check", tmp_path)
    assert said.exit_code == 0
    assert all(f"{name}: even odds, 2 entries" in said.stderr for name in ("sky", "fish", "soup"))
    assert all(
        f"{name} is skipped" in said.stderr for name in ("notes.docx", "soup.xlsx", "package.json")
    )


@pytest.mark.parametrize("link", ["names.txt", "pack.yaml"])
def test_a_link_out_of_a_pack_is_refused(link, tmp_path):
    (tmp_path / "secret").write_text("name: hush")
    (pack := tmp_path / "pack").mkdir()
    (pack / link).symlink_to(tmp_path / "secret")
    said = call("roll", "--pack", pack, "--seed", 1)
    assert (
        said.exit_code == 1 and "leads out of the pack" in said.stderr and "hush" not in said.output
    )


def test_a_link_to_a_folder_is_skipped_as_such(tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "smells.txt").write_text("Damp\nLeek\n")
    (pack / "more").symlink_to(tmp_path, target_is_directory=True)
    assert "more is skipped: it is a link to a folder" in call("check", pack).stderr


UNDER_PROSE = "{}\n\n| Roll | Beast |\n|---|---|\n| 2-5 | Rat |\n| 6-12 | Bat |\n"


@pytest.mark.parametrize(
    "above", ["Roll d4 + d8 once each watch that you are here.", "Beasts (d4+d8)"]
)
def test_the_line_above_a_table_may_name_summed_dice(above):
    assert read("a.md", UNDER_PROSE.format(above)) == ({"a": shares(Rat=10, Bat=22)}, [])


@pytest.mark.parametrize(
    ("above", "rat", "bat"), [("Roll d11+1.", 4, 7), ("They bite for d4 + d8.", 10, 26)]
)
def test_the_line_above_a_table_names_its_die_only_if_it_says_to_roll(above, rat, bat):
    assert read("a.md", UNDER_PROSE.format(above)) == ({"a": shares(Rat=rat, Bat=bat)}, [])


@pytest.mark.parametrize("line", ["Door (d2): 1 stuck; 2 open", "1-3 stuck, 4-5 locked, 6 open"])
def test_a_table_on_one_line_is_refused_but_an_entry_may_hold_one(line):
    tables, (problem,) = read("a.txt", line)
    assert not tables and "on a line of its own" in problem
    assert len(read("a.txt", f"Wall\nFloor\nA door: {line}\nRoof")[0]["a"]) == 4


def test_a_first_draw_is_not_printed_as_another():
    said = pieces("The <another beast> and <another beast>", {"beast": "beast"}, ENGLISH)
    assert "".join(piece.text for piece in said) == "The beast and another beast"


def test_foundry_finds_nothing_live_in_a_users_words(tmp_path):
    live = "[[/r 1d6]] @UUID[Actor.a] &Reference[prone] <img src=x onerror=y>"
    (path := tmp_path / "live.json").write_text(json.dumps({"a": ["plain", "LIVE"]}))
    (table,) = read_file(path, [])
    table.description = live
    table.entries[1].text = live.replace("<", "\\<")
    (exported,) = foundry_tables([table]).values()
    assert not re.search(r"\[\[/|@UUID|&(amp;)?Reference|<img", exported.decode())
    assert "[[/r 1d6]] @UUID[Actor.a]" in exported.decode().replace("\N{WORD JOINER}", "")


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("2d6*10 gp and 1d4*100 sp", "2d6*10 gp and 1d4*100 sp"),
        ("**Salt** &amp; [pepper](spice.md)", "Salt & pepper"),
        ("~~Torch~~ Lamp", "~~Torch~~ Lamp"),
        ("[x] Torch", "Torch"),
        ("Torch <!-- too dull -->", "Torch"),
        ("Torch\n<!--\n- Lamp\n-->\n%%\n- Candle\n%%", "Torch"),
    ],
)
def test_a_markdown_entry_is_rolled_as_it_reads(typed, entry):
    assert read("t.md", f"- Rope\n- {typed}\n") == ({"t": shares(Rope=1, **{entry: 1})}, [])


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("1~3 雨\n4~5 霧\n6 蛙", "their own odds"),
        ("1 à 3 Pluie\n4 à 5 Brume\n6 Grenouilles", "their own odds"),
        ("W6 Wetter\n1 bis 3 Regen\n4 bis 5 Nebel\n6 Frösche", "their own odds"),
        ("Rain (3-in-6)\nFog (2-in-6)\nFrogs (1-in-6)", "their own odds"),
        ("Rain 50%\nFog 20%\nFrogs 10%", "their own odds"),
        ("Up to 3: Rain\nUp to 5: Fog\nUp to 6: Frogs", "their own odds"),
        pytest.param("e\n" * 100_001, "over the limit of 100,000", id="long"),
        ("Weather (d4): 1. rain 2. fog 3. frogs 4. sun", "several results are on this one line"),
        ("[list=1]\n[*]Rain\n[*]Fog\n[/list]", "this kind of table is not read"),
    ],
)
def test_odds_that_are_not_read_are_never_rolled_evenly(written, cause):
    tables, problems = read("t.txt", written)
    assert not tables and cause in problems[0]


def test_a_packs_extra_column_never_joins_its_entries_in_silence(tmp_path):
    names = tmp_path / "names.csv"
    names.write_text("Name,Remarks\nZed,checked\nYan,checked\n", "utf-8")
    refused = call("npcs", "--pack", tmp_path)
    assert refused.exit_code == 1 and "head it x-Remarks" in refused.stderr
    names.write_text("Name,x-Remarks\nZed,checked\nYan,checked\n", "utf-8")
    assert list(map(label, read_file(names, [])[0].entries)) == ["Zed", "Yan"]
    (tmp_path / "hats.csv").write_text("Name,Remarks\nfez,checked\ncap,checked\n", "utf-8")
    noted = call("npcs", "--pack", tmp_path)
    assert noted.exit_code == 0 and "counts as part of each entry of 'hats'" in noted.stderr
