import json
from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.packs.booklet import booklet, ranges
from generator.packs.entries import TextEntry
from generator.packs.foundry import foundry_tables
from generator.packs.selection import select, with_cited
from generator.packs.tables import Table
from generator.rules.knacks import KNACKS
from tests.support import call, sweep


@settings(max_examples=sweep(80, 2000))
@given(st.lists(st.integers(1, 12) | st.integers(1, 10**6), min_size=1, max_size=40))
def test_every_throw_has_one_row_and_weights_are_honoured(weights):
    table = Table("t", [TextEntry(text=str(n), weight=weight) for n, weight in enumerate(weights)])
    die, rows, exact = ranges(table)
    hits = Counter()
    for throw in product("123456", repeat=len(die) - 1):
        (entry,) = [entry for span, entry in rows if int("".join(throw)) in span]
        hits[entry] += 1
    again = hits.pop(None, 0)
    assert again < hits.total()
    for entry in table.entries:
        error = abs(Fraction(hits[entry], hits.total()) - Fraction(entry.weight, sum(weights)))
        assert hits[entry] and (error == 0 if exact else error < 0.035)


def flat(row):
    words = (word for text in row["texts"] for word in text["words"])
    return "".join(f"[{w['text']} {w['table']}]" if w["table"] else w["text"] for w in words)


def tables_of(book):
    return [table for chapter in book["chapters"] for table in chapter["tables"]]


def test_placeholders_become_cross_references(tmp_path):
    (path := tmp_path / "t.yaml").write_text(
        "room:\n- <A fish> bites <fish>; <2d6 another fish> <is|are> here\n- <another fish> <d6>\n"
        "fish: [eel, cod, dab, ling, pike]"
    )
    room, fish = tables_of(booklet(select([f"{path}:room"])))
    assert [(row["results"], flat(row)) for row in room["rows"]] == [
        ("1–3", "A [fish 2] bites the same fish; 2d6 more [fish 2] are here"),
        ("4–6", "[fish 2] d6"),
    ]
    assert (fish["number"], fish["die"], flat(fish["rows"][-1])) == (2, "d6", "Roll again.")


def test_the_default_booklet_needs_only_d6s_and_leads_nowhere_else():
    book = booklet(select([], "whale"))
    tables = tables_of(book)
    assert {table["die"] for table in tables} <= {"d6", "d66", "d666"}
    assert "<" not in json.dumps(book)
    backgrounds = {row["results"]: flat(row) for row in tables[0]["rows"]}
    assert len(backgrounds) == 36 and backgrounds["21"].startswith("Rat-Catcher")
    steps = [step for chapter in book["chapters"] for step in chapter["steps"]]
    cited = {word["table"] for step in steps for word in step["texts"][1]["words"]} - {None}
    assert cited == {t["number"] for c in book["chapters"] if c["steps"] for t in c["tables"]}


def test_the_booklet_and_the_table_command_have_what_a_situation_needs():
    tables = {table["title"]: table for table in tables_of(booklet(select([], "whale")))}

    def labels(title):
        rows = [row for row in tables[title]["rows"] if row["texts"][0]["kind"] != "again"]
        return [{text["label"] for text in row["texts"]} for row in rows]

    knacks = {f"{knack.replace('-', ' ').capitalize()}:" for knack in KNACKS}
    assert {len(row & knacks) for row in labels("Easy drowning")} == {2}
    assert all({"Gear:", "Knacks:"} <= row for row in labels("Backgrounds"))
    assert all("Would take:" in row for row in labels("NPCs"))
    assert [{"Leverage:", "Prize:"} <= row for row in labels("Premises")] == [True] * 6
    for table, wanted in (
        ("scenes", knacks),
        ("premises", {"Leverage:"}),
        ("backgrounds", {"Knacks:"}),
    ):
        said = call("table", table, "--seed", 1).stdout
        assert any(label in said for label in wanted), said


def test_foundry_tables(tmp_path):
    (tmp_path / "a.txt").write_text("2-6 Fish & <i>\n7-12 Meet <names>")
    (tmp_path / "b.csv").write_text("Sky,Weight\nRain,3\nFog,1")
    chosen = select([str(tmp_path), "backgrounds"])
    tables = with_cited(chosen.tables, chosen.library)
    files = {name: json.loads(data) for name, data in foundry_tables(tables).items()}
    assert {name: table["formula"] for name, table in files.items() if name != "names.json"} == {
        "a.json": "2d6",
        "b.json": "1d4",
        "backgrounds.json": "1d6*10+1d6",
    }
    assert [(r["type"], r["range"], r["description"]) for r in files["a.json"]["results"]] == [
        ("text", [2, 6], "Fish &amp; &lt;i&gt;"),
        ("text", [7, 12], "Meet [roll on Names]"),
    ]
    assert [r["range"] for r in files["b.json"]["results"]] == [[1, 3], [4, 4]]
    assert files["backgrounds.json"]["results"][6]["name"] == "Rat-Catcher"
    assert files["names.json"]["results"]
